#include "player/hawalis/master.h"

#include "base/error.h"
#include "platform/memory.h"
#include "player/hawalis/inquiry.h"
#include "search/alphabeta.h"
#include "solve/hawalis/book/book.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* A round, for each thread. It gives proofs about three quarters of the time. */
    PROOF_NODES = 1 << 13,
    SEARCH_NODES = 1 << 14,
    DISTANCE_BYTES = 16 << 20, /* a distance cannot be paused, and this bounds its time */
};

typedef struct {
    thinker base;
    search_task task;
    strategy_file book;
    inquiry ask;
    uint64_t memory, first_proof_node;

    thinker *search;
    uint32_t searched_moves; /* 0 until the search has been started on this task */
    bool search_finished;
    search_report estimates;
    uint64_t search_nodes;
} master;

/* --- Starting --- */

static uint64_t memory_for(const search_task *task) {
    return task->memory ? task->memory : min_u64((uint64_t)1 << 30, memory_available() / 2);
}

/* Proofs get three quarters of the memory, and alpha-beta the rest. */
static duru_status set_up_solver(master *self, const search_task *task, duru_error *error) {
    hawalis_solver *solver = &self->ask.solver;
    if (solver->prover && task->threads == self->task.threads &&
        task->memory == self->task.memory) {
        return DURU_OK;
    }
    inquiry_free(&self->ask);
    self->memory = memory_for(task);
    const solver_setup setup = {task->tables, task->threads, self->memory / 4 * 3, DISTANCE_BYTES};
    duru_status status = solver_init(solver, &setup, error);
    if (status != DURU_OK) {
        inquiry_free(&self->ask);
        return status;
    }
    const bool has_book = task->book
                              ? book_read(task->book, task->book_size, &self->book, NULL) == DURU_OK
                              : book_built_in(&self->book);
    solver->book = has_book ? &self->book : NULL;
    return DURU_OK;
}

/* A move that is proved to lose is not worth choosing while another may not. */
static uint32_t moves_to_search(const master *self) {
    uint32_t hopeful = self->ask.open_moves;
    for (uint32_t known = self->task.moves & ~hopeful; known;) {
        const int move = pop_bit(&known);
        hopeful |= (uint32_t)(self->ask.lines[move].proved != DURU_LOSS) << move;
    }
    return hopeful && self->task.goal == DURU_GOAL_MOVE ? hopeful : self->task.moves;
}

static duru_status start_search(master *self, duru_error *error) {
    search_task task = self->task;
    task.moves = self->searched_moves = moves_to_search(self);
    task.memory = self->memory / 4;
    self->search_nodes += self->estimates.nodes;
    self->estimates = (search_report){0};
    self->search_finished = false;
    return self->search->start(self->search, &task, error);
}

static duru_status start(thinker *base, const search_task *task, duru_error *error) {
    master *self = (master *)base;
    duru_status status = set_up_solver(self, task, error);
    if (status != DURU_OK) {
        return status;
    }
    self->task = *task;
    self->first_proof_node = solver_nodes(&self->ask.solver);
    self->search_nodes = self->estimates.nodes = 0;
    if (!inquiry_start(&self->ask, task)) {
        return FAIL_NO_MEMORY(error);
    }
    return start_search(self, error);
}

/* --- Reporting --- */

static uint64_t nodes_of(const master *self) {
    return solver_nodes(&self->ask.solver) - self->first_proof_node + self->search_nodes +
           self->estimates.nodes;
}

static bool is_proved(const master *self, int move) {
    return !(self->ask.open_moves >> move & 1);
}

static void write_report(const master *self, search_report *report) {
    const inquiry *ask = &self->ask;
    *report = self->estimates;
    report->nodes = nodes_of(self);
    report->wants_time = ask->choosing && !ask->stuck;
    if (self->task.goal == DURU_GOAL_MOVE && ask->best != INQUIRY_NO_MOVE) {
        report->count = 1;
        report->lines[0] = (search_line){
            .score = search_chance(HUGE_VAL), .length = 1, .moves = {(uint8_t)ask->best}};
    }
    for (int i = 0; i < report->count; i++) {
        const int move = report->lines[i].moves[0];
        report->lines[i] = is_proved(self, move) ? ask->lines[move] : report->lines[i];
    }
    search_sort_lines(report);
    search_put_first(report, ask->best);
}

/* --- Running --- */

static bool finished(const master *self) {
    const inquiry *ask = &self->ask;
    const bool forced = self->task.goal == DURU_GOAL_MOVE && count_bits(self->task.moves) == 1;
    const bool answered = ask->every_move ? !ask->open_moves : ask->best != INQUIRY_NO_MOVE;
    return forced || (inquiry_finished(ask) && (answered || self->search_finished));
}

static uint64_t round_nodes(const master *self, uint64_t a_thread, uint64_t run_ends) {
    const uint64_t left = run_ends > nodes_of(self) ? run_ends - nodes_of(self) : 1;
    return min_u64(a_thread * (uint64_t)self->task.threads, left);
}

static void prove(master *self, const search_limits *limits, uint64_t run_ends) {
    const uint64_t nodes =
        solver_nodes(&self->ask.solver) + round_nodes(self, PROOF_NODES, run_ends);
    inquiry_advance(
        &self->ask,
        &(proof_limits){.nodes = nodes, .deadline = limits->deadline, .stop = limits->stop});
}

static bool search_favours_a_loss(const master *self) {
    return self->estimates.count &&
           !(moves_to_search(self) >> self->estimates.lines[0].moves[0] & 1);
}

static void estimate(master *self, const search_limits *limits, uint64_t run_ends) {
    if (search_favours_a_loss(self)) {
        const search_report last = self->estimates;
        if (start_search(self, NULL) != DURU_OK) { /* for want of memory: its last word stands */
            self->estimates = last;
            self->search_nodes -= last.nodes;
            self->search_finished = true;
        }
    }
    /* While a known win is being proved again, estimates are only a last resort. */
    const bool needed =
        !self->estimates.count || !self->ask.choosing || self->ask.stuck || limits->depth;
    if (!self->search_finished && needed) {
        search_limits slice = *limits;
        slice.nodes = round_nodes(self, SEARCH_NODES, run_ends);
        self->search_finished =
            self->search->run(self->search, &slice, &self->estimates) == DURU_STOP_DONE;
    }
}

static duru_stop run(thinker *base, const search_limits *limits, search_report *report) {
    master *self = (master *)base;
    const uint64_t nodes_before = nodes_of(self);
    const uint64_t run_ends = limits->nodes ? nodes_before + limits->nodes : UINT64_MAX;
    if (!self->estimates.count) {
        estimate(self, limits, finished(self) ? nodes_before : run_ends);
    }
    while (!finished(self)) {
        if (!inquiry_finished(&self->ask)) {
            prove(self, limits, run_ends);
        }
        if (!finished(self)) {
            estimate(self, limits, run_ends);
        }
        const int depth = self->search_finished ? limits->depth : self->estimates.depth;
        if (search_must_pause(limits, nodes_of(self) - nodes_before, depth)) {
            break;
        }
    }
    write_report(self, report);
    return finished(self) ? DURU_STOP_DONE : search_pause_reason(limits);
}

static void free_master(thinker *base) {
    master *self = (master *)base;
    inquiry_free(&self->ask);
    self->search->free(self->search);
    free(self);
}

thinker *hawalis_master_new(void) {
    master *self = calloc(1, sizeof *self);
    thinker *search = self ? alphabeta_new() : NULL;
    if (!search) {
        free(self);
        return NULL;
    }
    self->base = (thinker){start, run, free_master};
    self->search = search;
    return &self->base;
}
