/* Reinforcement learning by self-play. The threads play a batch of games with the net so far, and
 * one step then learns from them all, in order. So the number of threads has no bearing on it. */
#include "engine/net/train.h"

#include "base/error.h"
#include "base/progress.h"
#include "engine/net/file.h"
#include "engine/net/optimiser.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { WARM_UP_BATCHES = 100 };

typedef struct {
    const net_teacher *teacher;
    const duru_fit_plan *plan;
    bool big;
    duru_game *start;
    duru_tables *tables;
    net_optimiser *optimiser;
    int threads;
    uint8_t *workspaces;
    uint64_t games;
    duru_fit_report done;

    net_episode *batch;
    int batch_games;
    atomic_int games_begun;
} trainer;

/* It builds its own: larger ones from a folder would give another net. */
static duru_status build_tables(trainer *self, duru_error *error) {
    duru_status status = duru_tables_new(duru_game_spec(self->start), &self->tables, error);
    if (status != DURU_OK) {
        return status;
    }
    duru_tables_set_threads(self->tables, self->plan->threads);
    duru_tables_set_memory(self->tables, self->plan->memory);
    int reach = self->teacher->table_reach;
    for (; reach > 2; reach--) {
        const duru_tables_plan *cost = NULL;
        duru_tables_estimate(self->tables, reach, DURU_TO_MEMORY, &cost, NULL);
        if (cost && cost->positions / self->teacher->table_positions_a_game <= self->games) {
            break;
        }
    }
    return duru_tables_extend(self->tables, reach, &self->plan->progress, error);
}

static void play_batch(void *context, int worker) {
    trainer *self = context;
    bool prepared = !self->teacher->prepare;
    for (int game = self->games_begun++; game < self->batch_games; game = self->games_begun++) {
        net_episode *episode = &self->batch[game];
        episode->start = self->start;
        episode->tables = self->tables;
        episode->net = optimiser_net(self->optimiser);
        episode->big = self->big;
        episode->workspace = self->workspaces + (size_t)worker * self->teacher->workspace_bytes;
        episode->random = random_from(self->plan->seed, 1 + self->done.games + (uint64_t)game);
        episode->count = 0;
        if (!prepared) {
            self->teacher->prepare(episode);
            prepared = true;
        }
        self->teacher->play(episode);
    }
}

/* The rate rises while Adam's means fill, and falls evenly to 0. */
static float rate_now(const trainer *self) {
    const uint64_t batch = self->done.games / (uint64_t)self->teacher->batch_games + 1;
    const float warmth = batch < WARM_UP_BATCHES ? (float)batch / WARM_UP_BATCHES : 1;
    return self->teacher->rate * warmth * (float)(self->games - self->done.games) /
           (float)self->games;
}

/* False if a game ran out of memory. */
static bool learn_from_batch(trainer *self) {
    for (int game = 0; game < self->batch_games; game++) {
        const net_episode *episode = &self->batch[game];
        if (episode->out_of_memory) {
            return false;
        }
        for (int i = 0; i < episode->count; i++) {
            optimiser_add(self->optimiser, &episode->samples[i]);
        }
        self->done.positions += (uint64_t)episode->count;
        self->done.cut_short += episode->cut_short;
    }
    optimiser_step(self->optimiser, rate_now(self));
    self->done.games += (uint64_t)self->batch_games;
    return true;
}

static duru_status run_batches(trainer *self, duru_error *error) {
    while (self->done.games < self->games) {
        if (!progress_report(&self->plan->progress, "self-play", self->done.games, self->games)) {
            return FAIL(error, DURU_STOPPED, "the fitting was stopped");
        }
        self->batch_games =
            (int)min_u64(self->games - self->done.games, (uint64_t)self->teacher->batch_games);
        self->games_begun = 0;
        threads_run(self->threads, play_batch, self);
        if (!learn_from_batch(self)) {
            return FAIL_NO_MEMORY(error);
        }
    }
    return DURU_OK;
}

/* Settles the teacher and the shape. A net that is refined keeps its own. */
static duru_status choose_method(trainer *self, const net_kind *kind, duru_error *error) {
    const net_teacher *teacher = kind ? kind->teacher : NULL;
    const char *refusal = !teacher           ? "the game has none"
                          : teacher->refusal ? teacher->refusal(self->start)
                                             : NULL;
    if (refusal) {
        return FAIL(error, DURU_BAD_INPUT, "no net can be fitted to %.200s: %s",
                    duru_game_spec(self->start), refusal);
    }
    const duru_fit_plan *plan = self->plan;
    if (plan->from_proofs && (!teacher->from_proofs || !plan->start)) {
        return FAIL(error, DURU_BAD_INPUT, "only a Hawalis net can be refined from proofs");
    }
    if (self->big && !kind->big_shape) {
        return FAIL(error, DURU_BAD_INPUT, "only Hawalis has a big net");
    }
    const bool starts_big = plan->start && net_is_big(plan->start, self->start);
    if (self->big && plan->start && !starts_big) {
        return FAIL(error, DURU_BAD_INPUT, "a big net cannot be refined from a small one");
    }
    self->big |= starts_big;
    self->teacher = plan->from_proofs ? teacher->from_proofs : teacher;
    return DURU_OK;
}

static duru_status train(trainer *self, duru_nets *nets, duru_error *error) {
    const net_kind *kind = descriptor_of(self->start)->net;
    duru_status status = choose_method(self, kind, error);
    if (status != DURU_OK) {
        return status;
    }
    const duru_fit_plan *plan = self->plan;
    const net_teacher *teacher = self->teacher;
    self->games = plan->games ? plan->games : teacher->games;
    self->threads = min_int(threads_to_use(plan->threads), teacher->batch_games);
    const size_t workspace_bytes = (size_t)self->threads * teacher->workspace_bytes + 1;
    self->workspaces = large_alloc(workspace_bytes);
    self->batch = calloc((size_t)teacher->batch_games, sizeof *self->batch);
    self->optimiser =
        optimiser_new(net_shape_of(kind, self->big), teacher,
                      plan->start ? net_for(plan->start, self->start) : NULL, plan->seed);
    status = self->workspaces && self->batch && self->optimiser ? DURU_OK : FAIL_NO_MEMORY(error);
    if (status == DURU_OK && teacher->table_reach) {
        status = build_tables(self, error);
    }
    if (status == DURU_OK) {
        status = run_batches(self, error);
    }
    if (status == DURU_OK) {
        status =
            nets_add_weights(nets, self->start, optimiser_net(self->optimiser), self->big, error);
    }
    large_free(self->workspaces, workspace_bytes);
    free(self->batch);
    free(self->optimiser);
    duru_tables_free(self->tables);
    return status;
}

static duru_status fit(duru_nets *nets, const char *spec, const duru_fit_plan *plan, bool big,
                       duru_fit_report *report, duru_error *error) {
    REQUIRE(nets && plan && report, error);
    trainer self = {.plan = plan, .big = big};
    duru_status status = duru_game_new(spec, NULL, &self.start, error);
    if (status == DURU_OK) {
        status = train(&self, nets, error);
    }
    duru_game_free(self.start);
    *report = self.done;
    return status;
}

duru_status duru_nets_fit(duru_nets *nets, const char *spec, const duru_fit_plan *plan,
                          duru_fit_report *report, duru_error *error) {
    return fit(nets, spec, plan, false, report, error);
}

duru_status duru_nets_fit_big(duru_nets *nets, const char *spec, const duru_fit_plan *plan,
                              duru_fit_report *report, duru_error *error) {
    return fit(nets, spec, plan, true, report, error);
}
