#include "player/kalah/master.h"

#include "base/bits.h"
#include "base/error.h"
#include "base/minmax.h"
#include "base/value.h"
#include "platform/memory.h"
#include "search/alphabeta.h"
#include "solve/kalah/valuation.h"

#include <math.h>
#include <stdlib.h>

enum {
    TURN_NODES = 1 << 15, /* for each thread; a proof's node takes several times an estimate's */
    /* With more seeds in play a proof is seldom had at the board, and gets little of the time. */
    HOPEFUL_SEEDS = 50,
    BRIEF_TURN_NODES = 1 << 10,
};

typedef struct {
    thinker base;
    search_task task;
    uint64_t memory;
    kalah_book book;
    valuation values;
    uint64_t first_proof_node;
    bool proved, stuck;

    thinker *search;
    bool search_finished;
    search_report estimates;

    bool proving; /* the two take turns */
    uint64_t turn_ends;
} master;

/* --- Starting --- */

/* Proofs get three quarters of the memory, and alpha-beta the rest. */
static bool set_up_prover(master *self, const search_task *task) {
    if (!self->values.prover || task->threads != self->task.threads ||
        task->memory != self->task.memory) {
        const uint64_t ample = (uint64_t)1 << 30;
        self->memory = task->memory ? task->memory : min_u64(memory_available() / 2, ample);
        kalah_prover_free(self->values.prover);
        self->values.prover = kalah_prover_new(
            &(kalah_prover_setup){task->tables, task->threads, self->memory / 4 * 3});
    }
    return self->values.prover;
}

static duru_status start(thinker *base, const search_task *task, duru_error *error) {
    master *self = (master *)base;
    if (!set_up_prover(self, task)) {
        return FAIL_NO_MEMORY(error);
    }
    kalah_prover *prover = self->values.prover;
    self->task = *task;
    self->values = (valuation){
        .prover = prover,
        .book = kalah_book_serves(&self->book, kalah_prover_rules(prover)) ? &self->book : NULL,
        .board = *game_kalah_board(task->game),
        .moves = task->moves,
        .every_move = task->goal == DURU_GOAL_ANALYSIS};
    valuation_start(&self->values);
    self->first_proof_node = prover->nodes;
    self->proved = self->stuck = self->search_finished = false;
    self->proving = true; /* so the first turn goes to the estimates */
    self->turn_ends = 0;
    self->estimates = (search_report){0};
    search_task estimating = *task;
    estimating.memory = self->memory / 4;
    return self->search->start(self->search, &estimating, error);
}

/* --- Reporting --- */

static uint64_t nodes_of(const master *self) {
    return self->values.prover->nodes - self->first_proof_node + self->estimates.nodes;
}

/* An estimate is kept within what is proved. */
static void improve_line(const valuation *values, search_line *line) {
    const int move = line->moves[0];
    const int least = margin_of_share(&values->board, values->shares[move].least);
    const int most = margin_of_share(&values->board, values->shares[move].most);
    line->score = fmin(fmax(line->score, least), most);
    if (least == most) {
        line->proved = value_of_lead(least);
        line->length = valuation_line(values, move, line->moves, SEARCH_MAX_LINE);
    }
}

/* Where the book has ended, it has left only what can be proved in good time. */
static bool beyond_book(const valuation *values) {
    return values->book && seeds_in_play(&values->board) < values->book->header.down_to;
}

static void write_report(const master *self, search_report *report) {
    const valuation *values = &self->values;
    const int best = valuation_best(values);
    *report = self->estimates;
    report->nodes = nodes_of(self);
    report->wants_time = !self->proved && !self->stuck && beyond_book(values);
    improve_line(values, &report->lines[0]);
    const int promised = margin_of_share(&values->board, values->shares[best].least);
    if (!values->every_move && (self->proved || promised >= report->lines[0].score)) {
        report->lines[0] = (search_line){.score = promised, .length = 1, .moves = {(uint8_t)best}};
    }
    for (int i = 0; i < report->count; i++) {
        improve_line(values, &report->lines[i]);
    }
    search_sort_lines(report);
    search_put_first(report, best);
}

/* --- Running --- */

static bool finished(const master *self) {
    const bool forced = self->task.goal == DURU_GOAL_MOVE && count_bits(self->task.moves) == 1;
    return forced || self->proved || self->search_finished;
}

/* Turns go on from run to run, so that short runs are shared as long ones are. */
static void pass_turn(master *self) {
    self->proving = !self->proving;
    const bool hopeful = seeds_in_play(&self->values.board) <= HOPEFUL_SEEDS;
    const uint64_t nodes = self->proving && !hopeful ? BRIEF_TURN_NODES : TURN_NODES;
    self->turn_ends = nodes_of(self) + (uint64_t)self->task.threads * nodes;
}

static void prove(master *self, const search_limits *limits, uint64_t nodes) {
    enum { BRIEF_TABLE_NODES = 1 << 17 };
    kalah_prover *prover = self->values.prover;
    const kalah_limits slice = {.nodes = prover->nodes + nodes,
                                .deadline = limits->deadline,
                                .longest_table =
                                    limits->nodes ? limits->nodes + BRIEF_TABLE_NODES : 0,
                                .stop = limits->stop};
    self->proved = valuation_run(&self->values, &slice);
    self->stuck = atomic_load(&prover->context.state) == WALK_NO_MEMORY;
}

static void estimate(master *self, const search_limits *limits, uint64_t nodes) {
    search_limits slice = *limits;
    slice.nodes = nodes;
    self->search_finished =
        self->search->run(self->search, &slice, &self->estimates) == DURU_STOP_DONE;
}

static duru_stop run(thinker *base, const search_limits *limits, search_report *report) {
    master *self = (master *)base;
    const uint64_t nodes_before = nodes_of(self);
    const uint64_t run_ends = limits->nodes ? nodes_before + limits->nodes : UINT64_MAX;
    if (!self->estimates.count) {
        estimate(self, limits, 1);
        prove(self, limits, 1); /* the book or the tables may have the answer */
    }
    while (!finished(self) &&
           !search_must_pause(limits, nodes_of(self) - nodes_before, self->estimates.depth)) {
        if (nodes_of(self) >= self->turn_ends || (self->proving && self->stuck)) {
            pass_turn(self);
        }
        const uint64_t ends = min_u64(self->turn_ends, run_ends);
        (self->proving ? prove : estimate)(self, limits, ends - nodes_of(self));
    }
    write_report(self, report);
    return finished(self) ? DURU_STOP_DONE : search_pause_reason(limits);
}

static void free_master(thinker *base) {
    master *self = (master *)base;
    kalah_prover_free(self->values.prover);
    self->search->free(self->search);
    free(self);
}

thinker *kalah_master_new(void) {
    master *self = calloc(1, sizeof *self);
    thinker *search = self ? alphabeta_new() : NULL;
    if (!search) {
        free(self);
        return NULL;
    }
    self->base = (thinker){start, run, free_master};
    self->search = search;
    kalah_book_built_in(&self->book);
    return &self->base;
}
