#include "games/kalawacki/search/full_strength.h"

#include "base/minmax.h"
#include "engine/search/hybrid.h"
#include "games/kalawacki/rules/position.h"
#include "games/kalawacki/solve/endgame.h"
#include "platform/memory.h"

enum {
    MOST_CARDS = 6,       /* with more, the solver seldom finishes in the time of a move */
    MOST_STEPS = 1 << 10, /* at a time, since the solver does not watch the clock */
};

typedef struct {
    hybrid_searcher hybrid;
    uint64_t default_memory; /* for the solver */
    endgame *solver;
    endgame_state state;
} full_strength;

static duru_status start(hybrid_searcher *hybrid, const search_task *task, duru_error *error) {
    (void)error;
    full_strength *self = (full_strength *)hybrid;
    const kalawacki_position *position = game_kalawacki_position(task->game);
    hybrid->search_memory = task->memory - task->memory / 2;
    self->state = ENDGAME_TOO_LARGE;
    if (position->edge[KALAWACKI_AMBOS] <= MOST_CARDS) {
        const uint64_t memory = task->memory ? task->memory / 2 : self->default_memory;
        self->state = endgame_start(self->solver, game_kalawacki_rules(task->game), position,
                                    task->moves, memory);
    }
    return DURU_OK;
}

static double share(const hybrid_searcher *hybrid) {
    return ((const full_strength *)hybrid)->state == ENDGAME_WORKING;
}

static uint64_t prove(hybrid_searcher *hybrid, const search_limits *limits, uint64_t nodes) {
    (void)limits;
    full_strength *self = (full_strength *)hybrid;
    const uint64_t steps = min_u64(nodes, MOST_STEPS);
    uint64_t left = steps;
    self->state = endgame_advance(self->solver, &left);
    return steps - left;
}

/* A search that has gone as deep as it can may still have only estimates to show. */
static bool has_answer(const hybrid_searcher *hybrid) {
    bool all_exact = true;
    for (int i = 0; i < hybrid->estimates.count; i++) {
        all_exact &= hybrid->estimates.lines[i].exact;
    }
    return ((const full_strength *)hybrid)->state == ENDGAME_SOLVED ||
           (hybrid->search_finished && (all_exact || hybrid->task.goal == DURU_GOAL_MOVE));
}

static void amend(const hybrid_searcher *hybrid, search_report *report) {
    const full_strength *self = (const full_strength *)hybrid;
    if (self->state == ENDGAME_SOLVED) {
        endgame_lines(self->solver, report);
    }
}

static void release(hybrid_searcher *hybrid) {
    endgame_free(((full_strength *)hybrid)->solver);
}

searcher *kalawacki_full_strength_new(void) {
    static const prover_kind prover = {start, share, prove, NULL, has_answer, amend, release};
    endgame *solver = endgame_new();
    full_strength *self = solver ? (full_strength *)hybrid_new(&prover, sizeof *self) : NULL;
    if (!self) {
        endgame_free(solver);
        return NULL;
    }
    const uint64_t ample = (uint64_t)256 << 20;
    self->default_memory = min_u64(ample, memory_available() / 16);
    self->solver = solver;
    return &self->hybrid.base;
}
