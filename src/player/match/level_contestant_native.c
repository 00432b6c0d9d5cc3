#include "base/error.h"
#include "player/match/contestant.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    contestant base;
    const char *level;
    const contestant_limits *limits;
    duru_engine *engine;
} level_contestant;

/* Without a clock a game must not depend on which games this thread played before, so the engine
 * is a new one. */
static duru_status begin_game(contestant *base, uint64_t seed, duru_error *error) {
    level_contestant *self = (level_contestant *)base;
    if (!self->engine || self->limits->seconds == 0) {
        duru_engine_free(self->engine);
        duru_status status = duru_engine_new(&self->engine, error);
        if (status == DURU_OK) {
            status = duru_engine_set_tables_folder(self->engine, self->limits->tables, error);
        }
        if (status != DURU_OK) {
            return status;
        }
    }
    duru_engine_set_threads(self->engine, 1);
    duru_engine_set_memory(self->engine, self->limits->memory);
    duru_engine_set_seed(self->engine, seed);
    return duru_engine_set_level(self->engine, self->level, error);
}

static duru_status choose(contestant *base, const duru_game *game, contestant_answer *answer,
                          duru_error *error) {
    static const contestant_limits own_budget = {0};
    const level_contestant *self = (level_contestant *)base;
    duru_status status = duru_engine_start(self->engine, game, DURU_GOAL_MOVE, error);
    if (status != DURU_OK) {
        return status;
    }
    bool is_max = strcmp(duru_engine_level(self->engine), "max") == 0;
    const contestant_limits *limits = is_max ? self->limits : &own_budget;
    duru_engine_run(self->engine, limits->seconds, limits->nodes, limits->depth);
    return duru_game_find_move(game, duru_engine_best(self->engine), &answer->move, NULL, error);
}

static void free_contestant(contestant *base) {
    duru_engine_free(((level_contestant *)base)->engine);
    free(base);
}

duru_status level_contestant_new(const char *level, const contestant_limits *limits,
                                 contestant **made, duru_error *error) {
    level_contestant *self = malloc(sizeof *self);
    if (!self) {
        return FAIL_NO_MEMORY(error);
    }
    *self = (level_contestant){{begin_game, choose, free_contestant}, level, limits, NULL};
    *made = &self->base;
    return DURU_OK;
}
