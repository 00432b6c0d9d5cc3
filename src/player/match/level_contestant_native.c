#include "base/error.h"
#include "platform/threads.h"
#include "player/engine_stop.h"
#include "player/match/contestant.h"
#include "player/openings.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    contestant base;
    const char *level;
    const duru_match_settings *settings;
    const atomic_bool *stop;
    duru_engine *engine; /* NULL for random play */
    random_stream random;
} level_contestant;

static uint64_t memory_for_an_engine(const duru_match_settings *settings) {
    const uint64_t usual = (uint64_t)16 << 20;
    const uint64_t engines = 2 * (uint64_t)threads_to_use(settings->threads);
    return settings->memory ? (settings->memory - 1) / engines + 1 : usual;
}

/* Without a clock a game must not depend on which games this thread played before, so the engine
 * is a new one. */
static duru_status begin_game(contestant *base, uint64_t seed, duru_error *error) {
    level_contestant *self = (level_contestant *)base;
    if (is_random_player(self->level)) {
        self->random = random_from(seed, 0);
        return DURU_OK;
    }
    if (!self->engine || self->settings->seconds == 0) {
        duru_engine_free(self->engine);
        duru_status status = duru_engine_new(&self->engine, error);
        if (status == DURU_OK) {
            duru_engine_set_nets(self->engine, self->settings->nets);
            status = duru_engine_set_tables_folder(self->engine, self->settings->tables, error);
        }
        if (status != DURU_OK) {
            return status;
        }
    }
    engine_share_stop(self->engine, self->stop);
    duru_engine_set_threads(self->engine, 1);
    duru_engine_set_memory(self->engine, memory_for_an_engine(self->settings));
    duru_engine_set_seed(self->engine, seed);
    return duru_engine_set_level(self->engine, self->level, error);
}

static duru_status choose(contestant *base, const duru_game *game, contestant_answer *answer,
                          duru_error *error) {
    static const duru_match_settings own_budget = {0};
    level_contestant *self = (level_contestant *)base;
    if (!self->engine) {
        answer->move = random_move(game, &self->random);
        return DURU_OK;
    }
    duru_status status = duru_engine_start(self->engine, game, DURU_GOAL_MOVE, error);
    if (status != DURU_OK) {
        return status;
    }
    bool is_max = strcmp(duru_engine_level(self->engine), "max") == 0;
    const duru_match_settings *limits = is_max ? self->settings : &own_budget;
    duru_engine_run(self->engine, limits->seconds, limits->nodes, limits->depth);
    return duru_game_find_move(game, duru_engine_best(self->engine), &answer->move, NULL, error);
}

static void free_contestant(contestant *base) {
    duru_engine_free(((level_contestant *)base)->engine);
    free(base);
}

duru_status level_contestant_new(const char *level, const duru_match_settings *settings,
                                 const atomic_bool *stop, contestant **made, duru_error *error) {
    level_contestant *self = malloc(sizeof *self);
    if (!self) {
        return FAIL_NO_MEMORY(error);
    }
    *self =
        (level_contestant){{begin_game, choose, free_contestant}, level, settings, .stop = stop};
    *made = &self->base;
    return DURU_OK;
}
