/* Fitted value iteration. Each round plays games, labels their positions from the endgame tables or
 * by a short search with the net so far, and takes one gradient step on each. */
#include "games/kalah/net/train.h"

#include "base/bits.h"
#include "base/error.h"
#include "games/kalah/rules/position.h"
#include "games/kalah/tables/build.h"
#include "platform/memory.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    ROUND_POSITIONS = 1 << 15,
    TABLE_SEEDS = 18,
    FEWEST_SEEDS = 13, /* the solver has tables below this almost at once */
    LABEL_DEPTH = 4,
};

typedef struct {
    kalah_board features;
    int stage;
    float gain;
} sample;

typedef struct {
    kalah_net net;
    kalah_weights rounded;
    float input[KALAH_NET_LANES][KALAH_NET_COUNTS][KALAH_NET_UNITS];
    float output[KALAH_NET_STAGES][KALAH_NET_UNITS];
    game_spec spec;
    tablebase base;
    kalah_tables *tables;
    random_stream random;
    float rate;
    uint64_t games;
    sample samples[ROUND_POSITIONS];
} learner;

static float random_within(random_stream *random, float size) {
    return size * ((float)random_below(random, 2001) / 1000 - 1);
}

static void begin_weights(learner *self) {
    for (int unit = 0; unit < KALAH_NET_UNITS; unit++) {
        for (int lane = 0; lane < KALAH_NET_LANES; lane++) {
            const float slope = random_within(&self->random, 0.1F);
            for (int count = 0; count < KALAH_NET_COUNTS; count++) {
                self->input[lane][count][unit] =
                    slope * (float)(count - 2) + random_within(&self->random, 0.1F);
            }
        }
        for (int stage = 0; stage < KALAH_NET_STAGES; stage++) {
            self->output[stage][unit] = unit % 2 ? 0.3F : -0.3F;
        }
    }
}

/* The limit keeps a sum over the lanes within 16 bits. */
static void round_layer(const float *weights, kalah_net_layer *layer) {
    const float limit = (float)INT16_MAX / KALAH_NET_LANES - 1;
    for (int unit = 0; unit < KALAH_NET_UNITS; unit++) {
        layer->unit[unit] =
            (int16_t)lroundf(fminf(fmaxf(weights[unit] * KALAH_NET_ONE, -limit), limit));
    }
}

static void round_weights(learner *self) {
    for (int lane = 0; lane < KALAH_NET_LANES; lane++) {
        for (int count = 0; count < KALAH_NET_COUNTS; count++) {
            round_layer(self->input[lane][count], &self->rounded.input[lane][count]);
        }
    }
    for (int stage = 0; stage < KALAH_NET_STAGES; stage++) {
        round_layer(self->output[stage], &self->rounded.output[stage]);
    }
    kalah_net_init(&self->net, &self->spec, &self->rounded);
}

static sample labelled(const learner *self, const kalah_board *board, int seeds) {
    sample made = {kalah_net_features(&self->net, board), kalah_net_stage(seeds), 0};
    if (seeds <= TABLE_SEEDS) {
        const kalah_wide_board wide = kalah_widen(board);
        made.gain = (float)(2 * layers_share(self->tables, &wide) - seeds);
    } else {
        made.gain =
            (float)kalah_net_look(&self->net, board, LABEL_DEPTH, &(uint64_t){0}) / KALAH_NET_SEED;
    }
    return made;
}

/* Plays the move that looks best once each has an error of up to so many seeds. Returns whether the
 * turn has passed. */
static bool play_move(learner *self, kalah_board *board, uint32_t blur) {
    const kalah_board before = *board;
    int best = INT_MIN;
    bool passed = false;
    for (uint32_t pits = kalah_moves(&before); pits;) {
        kalah_board after;
        const bool again = kalah_play(&self->net.rules, &before, pop_bit(&pits), &after).again;
        const int lead = KALAH_NET_SEED * kalah_lead(&after) +
                         kalah_net_look(&self->net, &after, 0, &(uint64_t){0});
        const int score =
            (again ? lead : -lead) + (int)random_below(&self->random, blur * KALAH_NET_SEED);
        if (score > best) {
            best = score;
            passed = !again;
            *board = after;
        }
    }
    return passed;
}

/* As in a proof, one side plays well and the other tries much. Samples are shuffled as they come.
 */
static int play_game(learner *self, int count) {
    enum { CAREFUL = 3, CARELESS = 20 };
    self->spec.seeds = 4 + (int)random_below(&self->random, 3);
    const kalah_position start = kalah_start(&self->spec);
    kalah_board board = kalah_narrow(&start.board);
    bool careful = random_below(&self->random, 2);
    while (count < ROUND_POSITIONS) {
        careful ^= play_move(self, &board, careful ? CAREFUL : CARELESS);
        const int seeds = sum_bytes(kalah_without_stores(&board).lanes);
        if (seeds < FEWEST_SEEDS || kalah_over(&self->net.rules, &board)) {
            break;
        }
        const uint32_t place = random_below(&self->random, (uint32_t)count + 1);
        self->samples[count++] = self->samples[place];
        self->samples[place] = labelled(self, &board, seeds);
    }
    return count;
}

/* Large errors count no more than moderate ones. */
static void learn_from(learner *self, const sample *known) {
    const float largest = 2;
    const float output_rate = 0.05F;
    float *rows[KALAH_NET_LANES];
    float hidden[KALAH_NET_UNITS] = {0};
    for (int lane = 0; lane < KALAH_NET_LANES; lane++) {
        rows[lane] = self->input[lane][known->features.lanes[lane]];
        for (int unit = 0; unit < KALAH_NET_UNITS; unit++) {
            hidden[unit] += rows[lane][unit];
        }
    }
    float *output = self->output[known->stage];
    float miss = known->gain;
    for (int unit = 0; unit < KALAH_NET_UNITS; unit++) {
        hidden[unit] = hidden[unit] > 0 ? hidden[unit] : 0;
    }
    for (int unit = 0; unit < KALAH_NET_UNITS; unit++) {
        miss -= hidden[unit] * output[unit];
    }
    const float step = self->rate * fminf(fmaxf(miss, -largest), largest);
    float change[KALAH_NET_UNITS];
    for (int unit = 0; unit < KALAH_NET_UNITS; unit++) {
        change[unit] = step * output[unit] * (float)(hidden[unit] > 0);
        output[unit] += output_rate * step * hidden[unit];
    }
    for (int lane = 0; lane < KALAH_NET_LANES; lane++) {
        for (int unit = 0; unit < KALAH_NET_UNITS; unit++) {
            rows[lane][unit] += change[unit];
        }
    }
}

static void run_round(learner *self) {
    for (int count = 0; count < ROUND_POSITIONS; self->games++) {
        count = play_game(self, count);
    }
    for (int i = 0; i < ROUND_POSITIONS; i++) {
        learn_from(self, &self->samples[i]);
    }
    round_weights(self);
}

static duru_status fit_net(learner *self, uint64_t games, uint64_t seed, thread_pool *pool,
                           duru_error *error) {
    const float first_rate = 0.004F;
    thread_pool quiet = pool_new(pool->threads, NULL);
    self->tables = layers_new(&self->spec, &self->base);
    if (!self->tables) {
        return FAIL_NO_MEMORY(error);
    }
    const duru_status status =
        kalah_build(self->tables, TABLE_SEEDS, DURU_TO_MEMORY, &quiet, error);
    self->random = random_from(seed, self->spec.capture_empty != 0);
    begin_weights(self);
    round_weights(self);
    while (status == DURU_OK && !pool->stopped && self->games < games) {
        self->rate = first_rate * (1 - (float)self->games / (float)games);
        run_round(self);
        pool_report(pool, pool->done + self->games);
    }
    pool->done += games;
    return status == DURU_OK ? pool_status(pool, error) : status;
}

duru_status kalah_fit(uint64_t games, uint64_t seed, thread_pool *pool, kalah_net_file *file,
                      duru_error *error) {
    *file = (kalah_net_file){.magic = KALAH_NET_MAGIC, .version = KALAH_NET_VERSION};
    snprintf(pool->stage, sizeof pool->stage, "fitting");
    pool->total = 2 * games;
    duru_status status = DURU_OK;
    for (int rule = 0; status == DURU_OK && rule < 2; rule++) {
        learner *self = large_alloc(sizeof *self);
        if (!self) {
            return FAIL_NO_MEMORY(error);
        }
        self->spec = spec_default(DURU_KALAH);
        self->spec.capture_empty = rule;
        status = fit_net(self, games, seed, pool, error);
        file->weights[rule] = self->rounded;
        layers_free(self->tables);
        tablebase_free(&self->base);
        large_free(self, sizeof *self);
    }
    return status;
}
