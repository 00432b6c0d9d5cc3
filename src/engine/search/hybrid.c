#include "engine/search/hybrid.h"

#include "base/bits.h"
#include "base/minmax.h"
#include "core/descriptor.h"
#include "engine/search/alphabeta.h"
#include "engine/solve/solved_starts.h"
#include "platform/memory.h"

#include <math.h>
#include <stdlib.h>

enum { TURN_NODES = 1 << 14 }; /* the search's, for each thread */

bool hybrid_same_resources(const hybrid_searcher *self, const search_task *task) {
    return task->threads == self->task.threads && task->memory == self->task.memory;
}

uint64_t hybrid_split_memory(hybrid_searcher *self, const search_task *task) {
    const uint64_t ample = (uint64_t)1 << 30;
    const uint64_t memory = task->memory ? task->memory : min_u64(ample, memory_available() / 2);
    self->search_memory = memory / 4;
    return memory / 4 * 3;
}

/* --- Solved starts --- */

/* Only before the first move, since the result knows nothing of repetitions. */
static search_line solved_start_line(const search_task *task) {
    solved_line solved;
    if (duru_game_ply(task->game) > 0 || !solved_start_find(task->game, &solved) ||
        !(task->moves >> solved.moves[0] & 1)) {
        return (search_line){0};
    }
    const bool has_margin = kind_has_margin(duru_game_kind(task->game));
    return (search_line){.score = has_margin ? solved.margin : search_proved_score(solved.value),
                         .proved = solved.value,
                         .length = 1,
                         .moves = {solved.moves[0]}};
}

/* No other move can do better, whatever its estimate. */
static void amend_by_solved_start(const hybrid_searcher *self, search_report *report) {
    const int best = self->solved.moves[0];
    for (search_line *line = report->lines; line < report->lines + report->count; line++) {
        line->score = fmin(line->score, self->solved.score);
        if (line->moves[0] == best && line->proved == DURU_UNKNOWN) {
            *line = self->solved;
        }
    }
    search_sort_lines(report);
    search_put_first(report, best);
}

/* --- Starting --- */

static uint32_t hopeful_moves(const hybrid_searcher *self) {
    return self->prover->hopeful_moves ? self->prover->hopeful_moves(self) : self->task.moves;
}

static duru_status start_search(hybrid_searcher *self, duru_error *error) {
    search_task task = self->task;
    task.moves = hopeful_moves(self);
    task.memory = self->search_memory;
    const duru_status status = self->search->start(self->search, &task, error);
    self->search_finished = status != DURU_OK;
    if (status == DURU_OK) {
        self->other_nodes += self->estimates.nodes;
        self->estimates = (search_report){0};
    }
    return status;
}

static duru_status start(searcher *base, const search_task *task, duru_error *error) {
    hybrid_searcher *self = (hybrid_searcher *)base;
    const duru_status status = self->prover->start(self, task, error);
    if (status != DURU_OK) {
        return status;
    }
    self->task = *task;
    self->solved = solved_start_line(task);
    self->other_nodes = self->estimates.nodes = 0;
    self->owed = 0;
    return start_search(self, error);
}

/* --- Turns --- */

static uint64_t nodes_of(const hybrid_searcher *self) {
    return self->other_nodes + self->estimates.nodes;
}

static bool finished(const hybrid_searcher *self) {
    const bool forced = self->task.goal == DURU_GOAL_MOVE && count_bits(self->task.moves) == 1;
    return forced || self->prover->has_answer(self) ||
           (self->search_finished && self->prover->share(self) == 0);
}

static void estimate(hybrid_searcher *self, const search_limits *limits, uint64_t nodes) {
    const uint64_t before = self->estimates.nodes;
    search_limits turn = *limits;
    turn.nodes = nodes;
    self->search_finished =
        self->search->run(self->search, &turn, &self->estimates) == DURU_STOP_DONE;
    self->owed += self->prover->share(self) * (double)(self->estimates.nodes - before);
}

static void prove(hybrid_searcher *self, const search_limits *limits, uint64_t nodes) {
    const uint64_t visited = self->prover->prove(self, limits, nodes);
    self->other_nodes += visited;
    self->owed -= (double)visited;
}

/* If there is no memory to begin again, the search's last word stands. */
static void give_up_hopeless_move(hybrid_searcher *self, const search_limits *limits) {
    const bool hopeless = !(hopeful_moves(self) >> self->estimates.lines[0].moves[0] & 1);
    if (hopeless && start_search(self, NULL) == DURU_OK) {
        /* It overruns the clock a little, since the transposition table soon brings the depth back.
         */
        estimate(self, &(search_limits){.stop = limits->stop}, TURN_NODES / 4);
    }
}

/* `allowance` is the nodes left in the run. */
static void take_turn(hybrid_searcher *self, const search_limits *limits, uint64_t allowance) {
    const double share = self->prover->share(self);
    const uint64_t turn = (uint64_t)TURN_NODES * (uint64_t)self->task.threads;
    if (share > 0 && (self->owed > 0 || self->search_finished)) {
        prove(self, limits, min_u64((uint64_t)(share * (double)turn) + 1, allowance));
    } else {
        estimate(self, limits, share > 0 ? min_u64(turn, allowance) : allowance);
    }
    give_up_hopeless_move(self, limits);
}

/* A finished search gets no deeper, so then a limit on depth ends the run after about a turn. */
static bool must_pause(const hybrid_searcher *self, const search_limits *limits, uint64_t visited) {
    const bool as_deep_as_may_be = self->search_finished && visited >= TURN_NODES;
    return search_must_pause(limits, visited,
                             as_deep_as_may_be ? limits->depth : self->estimates.depth);
}

static duru_stop run(searcher *base, const search_limits *limits, search_report *report) {
    hybrid_searcher *self = (hybrid_searcher *)base;
    if (self->solved.length && self->task.goal == DURU_GOAL_MOVE) {
        *report = (search_report){.depth = 1, .count = 1, .lines = {self->solved}};
        return DURU_STOP_DONE;
    }
    const uint64_t before = nodes_of(self);
    if (!self->estimates.count) {
        estimate(self, limits, 1);
        if (!limits->glance && !finished(self) && self->prover->share(self) > 0) {
            prove(self, limits, 1); /* the book or the tables may have the answer */
            give_up_hopeless_move(self, limits);
        }
    }
    while (!finished(self) && !must_pause(self, limits, nodes_of(self) - before)) {
        const uint64_t most = limits->nodes ? limits->nodes : UINT64_MAX;
        take_turn(self, limits, most - (nodes_of(self) - before));
    }
    *report = self->estimates;
    report->nodes = nodes_of(self);
    self->prover->amend(self, report);
    if (self->solved.length) {
        amend_by_solved_start(self, report);
    }
    return finished(self) ? DURU_STOP_DONE : search_pause_reason(limits);
}

static void free_hybrid(searcher *base) {
    hybrid_searcher *self = (hybrid_searcher *)base;
    self->prover->release(self);
    self->search->free(self->search);
    free(self);
}

hybrid_searcher *hybrid_new(const prover_kind *prover, size_t size) {
    hybrid_searcher *self = calloc(1, size);
    searcher *search = self ? alphabeta_new() : NULL;
    if (!search) {
        free(self);
        return NULL;
    }
    self->base = (searcher){start, run, free_hybrid};
    self->prover = prover;
    self->search = search;
    return self;
}
