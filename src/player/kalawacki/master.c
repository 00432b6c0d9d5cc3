#include "player/kalawacki/master.h"

#include "platform/memory.h"
#include "search/alphabeta.h"
#include "solve/kalawacki/endgame.h"

#include <stdlib.h>

enum {
    MOST_CARDS = 6, /* with more, the solver seldom finishes in the time of a move */
    SEARCH_TURN = 1 << 15,
    SOLVER_TURN = 1 << 10,
};

typedef struct {
    thinker base;
    duru_goal goal;
    uint64_t default_memory; /* for the solver */

    thinker *search;
    search_report found;
    bool search_done;

    endgame *solver;
    endgame_state state;
    uint64_t steps;
} partners;

static duru_status start(thinker *base, const search_task *task, duru_error *error) {
    partners *self = (partners *)base;
    const kalawacki_position *position = game_kalawacki_position(task->game);
    search_task shared = *task;
    shared.memory -= task->memory / 2;
    self->goal = task->goal;
    self->found = (search_report){0};
    self->search_done = false;
    self->steps = 0;
    self->state = ENDGAME_TOO_LARGE;
    if (position->edge[KALAWACKI_AMBOS] <= MOST_CARDS) {
        const uint64_t memory = task->memory ? task->memory / 2 : self->default_memory;
        self->state = endgame_start(self->solver, position, task->moves, memory);
    }
    return self->search->start(self->search, &shared, error);
}

static uint64_t nodes_of(const partners *self) {
    return self->found.nodes + self->steps;
}

static uint64_t at_most(uint64_t turn, uint64_t limit) {
    return limit && limit < turn ? limit : turn;
}

/* Whichever of the two has done less goes next. */
static void take_turn(partners *self, search_limits limits) {
    const bool solving = self->state == ENDGAME_WORKING;
    if (solving && (self->search_done || self->steps < self->found.nodes)) {
        uint64_t steps = at_most(SOLVER_TURN, limits.nodes);
        self->steps += steps;
        self->state = endgame_advance(self->solver, &steps);
        self->steps -= steps;
    } else {
        limits.nodes = solving ? at_most(SEARCH_TURN, limits.nodes) : limits.nodes;
        self->search_done =
            self->search->run(self->search, &limits, &self->found) == DURU_STOP_DONE;
    }
}

/* A search that has gone as deep as it can may still have only estimates to show. */
static bool is_done(const partners *self) {
    if (self->state != ENDGAME_WORKING) {
        return self->state == ENDGAME_SOLVED || self->search_done;
    }
    bool all_exact = true;
    for (int i = 0; i < self->found.count; i++) {
        all_exact &= self->found.lines[i].exact;
    }
    return self->search_done && (all_exact || self->goal == DURU_GOAL_MOVE);
}

static duru_stop run(thinker *base, const search_limits *limits, search_report *report) {
    partners *self = (partners *)base;
    const uint64_t before = nodes_of(self);
    search_limits left = *limits;
    while (!is_done(self) &&
           (self->found.depth == 0 ||
            !search_must_pause(limits, nodes_of(self) - before, self->found.depth))) {
        left.nodes = limits->nodes ? limits->nodes - (nodes_of(self) - before) : 0;
        take_turn(self, left);
    }
    *report = self->found;
    report->nodes = nodes_of(self);
    if (self->state == ENDGAME_SOLVED) {
        endgame_lines(self->solver, report);
    }
    return is_done(self) ? DURU_STOP_DONE : search_pause_reason(limits);
}

static void free_partners(thinker *base) {
    partners *self = (partners *)base;
    if (self->search) {
        self->search->free(self->search);
    }
    endgame_free(self->solver);
    free(self);
}

thinker *kalawacki_master_new(void) {
    partners *self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    const uint64_t ample = (uint64_t)256 << 20;
    *self = (partners){.base = {start, run, free_partners},
                       .default_memory = at_most(ample, memory_available() / 16),
                       .search = alphabeta_new(),
                       .solver = endgame_new()};
    if (!self->search || !self->solver) {
        free_partners(&self->base);
        return NULL;
    }
    return &self->base;
}
