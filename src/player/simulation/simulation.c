#include "player/simulation/simulation.h"

#include "base/error.h"
#include "base/progress.h"
#include "duru/engine.h"
#include "platform/threads.h"
#include "player/simulation/observer.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    sim_results findings;
    duru_status status;
    duru_error error;
} worker_result;

typedef struct {
    const duru_game *start;
    const simulation_settings *settings;
    _Atomic uint64_t games_begun;
    atomic_bool over;
    worker_result *results; /* one a thread */
} simulation;

/* One game in progress. */
typedef struct {
    const simulation_settings *settings;
    duru_game *game;
    duru_engine *engine; /* or NULL */
    random_stream random;
    uint64_t dice;
    sim_observer observer;
} trial;

/* Each game has a new engine, which knows nothing of the games that its thread played before. */
static duru_status make_engine(trial *self, duru_error *error) {
    enum { BYTES_A_NODE = 16, MOST_NODES = 1 << 22 };
    const uint64_t nodes = self->settings->nodes;
    duru_status status = duru_engine_new(&self->engine, error);
    if (status != DURU_OK) {
        return status;
    }
    duru_engine_set_threads(self->engine, 1);
    duru_engine_set_memory(self->engine, BYTES_A_NODE * (nodes < MOST_NODES ? nodes : MOST_NODES));
    duru_engine_set_seed(self->engine, random_next(&self->random));
    return duru_engine_set_level(self->engine, self->settings->level, error);
}

/* Only level "max" says what it really expects, and only its estimates need checking. */
static duru_status think(trial *self, duru_error *error) {
    duru_status status = duru_engine_start(self->engine, self->game, DURU_GOAL_MOVE, error);
    if (status != DURU_OK) {
        return status;
    }
    duru_engine_run(self->engine, 0, self->settings->nodes, 0);
    const duru_line *line = duru_engine_line(self->engine, 0);
    if (self->settings->nodes && !line->proved && duru_game_kind(self->game) != DURU_KALAH) {
        sim_observe_chance(&self->observer, self->game, line->score);
    }
    return DURU_OK;
}

/* Like the levels, it plays an endless move only if it has no other. */
static duru_move random_move(trial *self) {
    const duru_move *chosen = duru_game_move(self->game, 0);
    uint32_t seen = 0;
    for (size_t i = 0; i < duru_game_move_count(self->game); i++) {
        const duru_move *move = duru_game_move(self->game, i);
        if (!move->endless && random_below(&self->random, ++seen) == 0) {
            chosen = move;
        }
    }
    return *chosen;
}

static duru_status play_ply(trial *self, duru_error *error) {
    if (!self->engine || duru_game_ply(self->game) < (size_t)self->settings->opening_plies) {
        const duru_move move = random_move(self);
        return sim_observe_move(&self->observer, self->game, move.text, self->dice, error);
    }
    const duru_status status = think(self, error);
    return status == DURU_OK ? sim_observe_move(&self->observer, self->game,
                                                duru_engine_best(self->engine), self->dice, error)
                             : status;
}

static duru_status play_game(const simulation *job, uint64_t number, sim_results *findings,
                             duru_error *error) {
    /* Counted from the top, so that no game shares its stream with one that a net was fitted on. */
    trial self = {job->settings, .random = random_from(job->settings->seed, ~number)};
    self.dice = random_next(&self.random);
    sim_observe_start(&self.observer, job->start);
    duru_status status = duru_game_copy(job->start, &self.game, error);
    if (status == DURU_OK && job->settings->level) {
        status = make_engine(&self, error);
    }
    while (status == DURU_OK && duru_game_result(self.game) == DURU_UNFINISHED &&
           duru_game_ply(self.game) < SIM_MAX_PLIES) {
        status = play_ply(&self, error);
    }
    if (status == DURU_OK) {
        sim_observe_end(&self.observer, self.game);
        sim_add_game(findings, self.observer.samples);
    }
    duru_engine_free(self.engine);
    duru_game_free(self.game);
    return status;
}

static void work(void *context, int worker) {
    simulation *job = context;
    worker_result *own = &job->results[worker];
    const duru_progress *progress = &job->settings->progress;
    const uint64_t games = job->settings->games;
    for (uint64_t number; !job->over && (number = job->games_begun++) < games;) {
        own->status = play_game(job, number, &own->findings, &own->error);
        if (own->status == DURU_OK && worker == 0 &&
            !progress_report(progress, duru_game_spec(job->start), number, games)) {
            own->status = FAIL(&own->error, DURU_STOPPED, "the simulation was stopped");
        }
        if (own->status != DURU_OK) {
            job->over = true;
        }
    }
}

duru_status simulation_run(const duru_game *start, const simulation_settings *settings,
                           sim_results *findings, duru_error *error) {
    const int threads = threads_to_use(settings->threads);
    simulation job = {start, settings, .results = calloc((size_t)threads, sizeof *job.results)};
    if (!job.results) {
        return FAIL_NO_MEMORY(error);
    }
    threads_run(threads, work, &job);
    duru_status status = DURU_OK;
    for (const worker_result *each = job.results; each < job.results + threads; each++) {
        sim_merge(findings, &each->findings);
        if (status == DURU_OK && each->status != DURU_OK) {
            status = FAIL(error, each->status, "%s", each->error.message);
        }
    }
    free(job.results);
    return status;
}
