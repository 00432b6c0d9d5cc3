#include "player/kalawacki/master.h"

#include "base/minmax.h"
#include "platform/memory.h"
#include "player/partnership.h"
#include "solve/kalawacki/endgame.h"

enum {
    MOST_CARDS = 6,       /* with more, the solver seldom finishes in the time of a move */
    MOST_STEPS = 1 << 10, /* at a time, since the solver does not watch the clock */
};

typedef struct {
    partnership partners;
    uint64_t default_memory; /* for the solver */
    endgame *solver;
    endgame_state state;
} master;

static duru_status start(partnership *partners, const search_task *task, duru_error *error) {
    (void)error;
    master *self = (master *)partners;
    const kalawacki_position *position = game_kalawacki_position(task->game);
    partners->search_memory = task->memory - task->memory / 2;
    self->state = ENDGAME_TOO_LARGE;
    if (position->edge[KALAWACKI_AMBOS] <= MOST_CARDS) {
        const uint64_t memory = task->memory ? task->memory / 2 : self->default_memory;
        self->state = endgame_start(self->solver, position, task->moves, memory);
    }
    return DURU_OK;
}

static double share(const partnership *partners) {
    return ((const master *)partners)->state == ENDGAME_WORKING;
}

static uint64_t prove(partnership *partners, const search_limits *limits, uint64_t nodes) {
    (void)limits;
    master *self = (master *)partners;
    const uint64_t steps = min_u64(nodes, MOST_STEPS);
    uint64_t left = steps;
    self->state = endgame_advance(self->solver, &left);
    return steps - left;
}

/* A search that has gone as deep as it can may still have only estimates to show. */
static bool has_answer(const partnership *partners) {
    bool all_exact = true;
    for (int i = 0; i < partners->estimates.count; i++) {
        all_exact &= partners->estimates.lines[i].exact;
    }
    return ((const master *)partners)->state == ENDGAME_SOLVED ||
           (partners->search_finished && (all_exact || partners->task.goal == DURU_GOAL_MOVE));
}

static void amend(const partnership *partners, search_report *report) {
    const master *self = (const master *)partners;
    if (self->state == ENDGAME_SOLVED) {
        endgame_lines(self->solver, report);
    }
}

static void release(partnership *partners) {
    endgame_free(((master *)partners)->solver);
}

thinker *kalawacki_master_new(void) {
    static const prover_kind prover = {start, share, prove, NULL, has_answer, amend, release};
    endgame *solver = endgame_new();
    master *self = solver ? (master *)partnership_new(&prover, sizeof *self) : NULL;
    if (!self) {
        endgame_free(solver);
        return NULL;
    }
    const uint64_t ample = (uint64_t)256 << 20;
    self->default_memory = min_u64(ample, memory_available() / 16);
    self->solver = solver;
    return &self->partners.base;
}
