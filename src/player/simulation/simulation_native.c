#include "duru/simulation.h"

#include "base/error.h"
#include "core/descriptor.h"
#include "platform/threads.h"
#include "player/engine_stop.h"
#include "player/levels.h"
#include "player/openings.h"
#include "player/series.h"
#include "player/simulation/observer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct duru_simulation {
    duru_game *start;
    duru_simulation_settings settings;
    series games;
    sim_layout layout;
    sim_sums cells[SIM_CELLS];
};

typedef struct {
    duru_game *game; /* kept only if its record is wanted */
    bool too_long;
    sim_observer observer;
} played_game;

/* The budget of level "max", or 0 for a player who has its own. */
static uint64_t nodes_a_move(const duru_simulation_settings *settings) {
    int level = 0;
    return level_find(settings->level, &level, NULL) == DURU_OK && level == LEVEL_MAX
               ? settings->nodes
               : 0;
}

/* --- Playing, on the workers --- */

/* Each game has a new engine, which knows nothing of the games that its thread played before. */
static duru_status make_engine(const duru_simulation *self, uint64_t seed, duru_engine **engine,
                               duru_error *error) {
    enum { BYTES_A_NODE = 16, MOST_NODES = 1 << 22 };
    const uint64_t nodes = nodes_a_move(&self->settings);
    const duru_status status = duru_engine_new(engine, error);
    if (status != DURU_OK) {
        return status;
    }
    engine_share_stop(*engine, &self->games.over);
    duru_engine_set_threads(*engine, 1);
    duru_engine_set_memory(*engine, BYTES_A_NODE * (nodes < MOST_NODES ? nodes : MOST_NODES));
    duru_engine_set_nets(*engine, self->settings.nets);
    duru_engine_set_seed(*engine, seed);
    return duru_engine_set_level(*engine, self->settings.level, error);
}

/* Only level "max" says what it really expects, and only its estimates need checking. */
static duru_status think(duru_engine *engine, uint64_t nodes, played_game *played,
                         duru_error *error) {
    const duru_status status = duru_engine_start(engine, played->game, DURU_GOAL_MOVE, error);
    if (status != DURU_OK) {
        return status;
    }
    duru_engine_run(engine, 0, nodes, 0);
    const duru_line *line = duru_engine_line(engine, 0);
    if (nodes && !line->proved) {
        sim_observe_score(&played->observer, played->game, line->score);
    }
    return DURU_OK;
}

/* `engine` is NULL for a random move. */
static duru_status play_ply(const duru_simulation *self, duru_engine *engine, random_stream *random,
                            uint64_t dice, played_game *played, duru_error *error) {
    duru_status status = DURU_OK;
    if (!engine) {
        const duru_move move = *random_move(played->game, random);
        status = duru_game_play_seeded(played->game, move.text, dice, error);
    } else if ((status = think(engine, nodes_a_move(&self->settings), played, error)) == DURU_OK) {
        status = duru_game_play_seeded(played->game, duru_engine_best(engine), dice, error);
    }
    if (status == DURU_OK) {
        sim_observe_move(&played->observer, played->game);
        played->too_long = series_adjudicate(played->game, self->settings.max_plies);
    }
    return status;
}

static void release_game(void *outcome) {
    played_game *played = outcome;
    duru_game_free(played->game);
    played->game = NULL;
}

static duru_status play_game(void *context, int worker, uint64_t number, void *outcome,
                             duru_error *error) {
    (void)worker;
    const duru_simulation *self = context;
    played_game *played = outcome;
    /* Counted from the top, so that no game shares its stream with one that a net was trained on.
     */
    random_stream random = random_from(self->settings.seed, ~number);
    const uint64_t dice = random_next(&random);
    duru_engine *engine = NULL;
    sim_observe_start(&played->observer, &self->layout, self->start);
    played->observer.nets = self->settings.nets;
    duru_status status = duru_game_copy(self->start, &played->game, error);
    if (status == DURU_OK && !is_random_player(self->settings.level)) {
        status = make_engine(self, random_next(&random), &engine, error);
    }
    for (int ply = 0; status == DURU_OK && !self->games.over &&
                      duru_game_result(played->game) == DURU_UNFINISHED;
         ply++) {
        const bool opening = ply < self->settings.opening_plies;
        status = play_ply(self, opening ? NULL : engine, &random, dice, played, error);
    }
    if (status == DURU_OK) {
        sim_observe_end(&played->observer, played->game, played->too_long);
    }
    if (!self->settings.take_record) {
        release_game(played);
    }
    duru_engine_free(engine);
    return status;
}

/* --- Counting, on the caller's thread --- */

static duru_status count_game(void *context, uint64_t number, const void *outcome,
                              duru_error *error) {
    duru_simulation *self = context;
    const duru_simulation_settings *settings = &self->settings;
    const played_game *played = outcome;
    for (int cell = 0; cell < SIM_CELLS; cell++) {
        sim_add_sample(&self->cells[cell], played->observer.samples[cell]);
    }
    if (!played->game) {
        return DURU_OK;
    }
    char name[32];
    snprintf(name, sizeof name, "%s%s",
             is_random_player(settings->level) ? "" : LEVEL_PLAYER_PREFIX, settings->level);
    duru_record *record = NULL;
    duru_status status = series_record(played->game, name, name, number + 1,
                                       played->too_long ? "too long" : NULL, &record, error);
    if (status == DURU_OK) {
        status = settings->take_record(settings->context, record, error);
    }
    duru_record_free(record);
    return status;
}

/* --- The whole run --- */

duru_status duru_simulation_check(const duru_simulation *simulation, duru_error *error) {
    if (!simulation) {
        return FAIL(error, DURU_BAD_INPUT, "no simulation was given");
    }
    const duru_simulation_settings *settings = &simulation->settings;
    int level = 0;
    if (!is_random_player(settings->level) &&
        level_find(settings->level, &level, NULL) != DURU_OK) {
        return FAIL(error, DURU_BAD_INPUT, "unknown level '%.32s': use " PLAYER_CHOICES,
                    settings->level ? settings->level : "");
    }
    if (settings->games < 1 || settings->games > DURU_SIMULATION_MAX_GAMES) {
        return FAIL(error, DURU_BAD_INPUT, "a simulation has from 1 to %d games",
                    DURU_SIMULATION_MAX_GAMES);
    }
    if (level == LEVEL_MAX && !settings->nodes) {
        return FAIL(error, DURU_BAD_INPUT, "level max needs a limit of nodes");
    }
    if (level == LEVEL_MAX && !settings->opening_plies &&
        !kind_has_die(duru_game_kind(simulation->start))) {
        return FAIL(error, DURU_BAD_INPUT,
                    "level max would play one game of %s over and over: add --opening 2",
                    duru_game_spec(simulation->start));
    }
    return series_check_plies(settings->opening_plies, settings->max_plies, error);
}

duru_status duru_simulation_run(duru_simulation *simulation, duru_error *error) {
    const duru_status status = duru_simulation_check(simulation, error);
    if (status != DURU_OK) {
        return status;
    }
    memset(simulation->cells, 0, sizeof simulation->cells);
    simulation->games = (series){.tasks = simulation->settings.games,
                                 .games_a_task = 1,
                                 .threads = threads_to_use(simulation->settings.threads),
                                 .name = "simulation",
                                 .stage = duru_game_spec(simulation->start),
                                 .progress = simulation->settings.progress,
                                 .play = play_game,
                                 .count = count_game,
                                 .release = release_game,
                                 .outcome_size = sizeof(played_game),
                                 .context = simulation};
    return series_run(&simulation->games, error);
}

duru_status duru_simulation_new(const duru_game *start, duru_simulation **simulation,
                                duru_error *error) {
    if (!simulation) {
        return FAIL(error, DURU_BAD_INPUT, "no place was given for the simulation");
    }
    *simulation = NULL;
    duru_simulation *made = calloc(1, sizeof *made);
    if (!made) {
        return FAIL_NO_MEMORY(error);
    }
    const duru_status status = series_copy_start(start, &made->start, error);
    if (status != DURU_OK) {
        free(made);
        return status;
    }
    made->settings =
        (duru_simulation_settings){.level = "5", .nodes = 2000, .games = 1000, .max_plies = 1000};
    sim_lay_out(start, &made->layout);
    *simulation = made;
    return DURU_OK;
}

void duru_simulation_free(duru_simulation *simulation) {
    if (simulation) {
        duru_game_free(simulation->start);
        free(simulation);
    }
}

duru_simulation_settings *duru_simulation_settings_of(duru_simulation *simulation) {
    return simulation ? &simulation->settings : NULL;
}

/* --- The figures --- */

uint64_t duru_simulation_games(const duru_simulation *simulation) {
    return duru_simulation_estimate(simulation, DURU_TOPIC_GAME, 0, DURU_MEASURE_PLIES).count;
}

const duru_subject *duru_simulation_subject(const duru_simulation *simulation, duru_topic topic,
                                            int row) {
    const int rows =
        simulation && (unsigned)topic < SIM_TOPICS ? simulation->layout.rows[topic] : 0;
    bool observed = false;
    for (int each = 0; each < rows; each++) {
        observed |= simulation->cells[sim_cell(topic, each, 0)].games > 0;
    }
    return observed && row >= 0 && row < rows ? &simulation->layout.subjects[topic][row] : NULL;
}

duru_estimate duru_simulation_estimate(const duru_simulation *simulation, duru_topic topic, int row,
                                       int column) {
    const duru_measure *measure = duru_topic_measure(topic, column);
    return measure && duru_simulation_subject(simulation, topic, row)
               ? sim_estimate(simulation->cells[sim_cell(topic, row, column)], measure->unit)
               : sim_estimate((sim_sums){0}, DURU_UNIT_COUNT);
}

duru_estimate duru_simulation_difference(const duru_simulation *simulation,
                                         const duru_simulation *baseline, int column) {
    return sim_difference(duru_simulation_estimate(simulation, DURU_TOPIC_GAME, 0, column),
                          duru_simulation_estimate(baseline, DURU_TOPIC_GAME, 0, column));
}
