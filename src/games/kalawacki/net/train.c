/* The games of a batch are played by the rounded net, which is the one that will be used. Their
 * gradients then move an unrounded copy, by Adam's rule. */
#include "games/kalawacki/net/train.h"

#include "base/error.h"
#include "base/progress.h"
#include "games/kalawacki/net/self_play.h"
#include "platform/threads.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { BATCH_GAMES = 64, WARM_UP_BATCHES = 100 };

static const float first_rate = 0.008F; /* it falls evenly to 0 */

/* A weight in the fitting, with the running means of its gradient and of that squared. */
typedef struct {
    float value, drift, spread;
} parameter;

enum { OUTPUT_LEAD = WACKI_UNITS, OUTPUT_BIAS, OUTPUT_WIDTH };

typedef struct {
    wacki_net *net;
    uint64_t seed;
    parameter input[WACKI_FEATURES][WACKI_UNITS];
    parameter output[WACKI_STAGES][OUTPUT_WIDTH];
    float input_gradient[WACKI_FEATURES][WACKI_UNITS];
    float output_gradient[WACKI_STAGES][OUTPUT_WIDTH];

    /* The batch in hand. */
    uint64_t first_game;
    int games;
    atomic_int games_begun;
    wacki_lesson lessons[BATCH_GAMES];
} fitting;

/* To the nearest step, within `most` steps of 0. */
static int round_weight(parameter *weight, float one, int most) {
    const float limit = (float)most / one;
    weight->value = weight->value < limit ? weight->value : limit;
    weight->value = weight->value > -limit ? weight->value : -limit;
    return (int)(weight->value * one + ((float)most + 0.5F)) - most;
}

static int input_byte(parameter *weight) {
    return WACKI_INPUT_ZERO + round_weight(weight, WACKI_UNIT_ONE, WACKI_INPUT_ZERO - 1);
}

static int16_t output_weight(parameter *weight) {
    return (int16_t)round_weight(weight, WACKI_WEIGHT_ONE, WACKI_MOST_WEIGHT);
}

static void round_net(fitting *self) {
    for (int feature = 0; feature < WACKI_FEATURES; feature++) {
        parameter *row = self->input[feature];
        for (int unit = 0; unit < WACKI_UNITS / 2; unit++) {
            self->net->input[feature][unit] =
                (uint16_t)(input_byte(&row[unit + WACKI_UNITS / 2]) << 8 | input_byte(&row[unit]));
        }
    }
    for (int stage = 0; stage < WACKI_STAGES; stage++) {
        wacki_output *output = &self->net->output[stage];
        for (int unit = 0; unit < WACKI_UNITS; unit++) {
            output->weight[unit] = output_weight(&self->output[stage][unit]);
        }
        output->lead = output_weight(&self->output[stage][OUTPUT_LEAD]);
        output->bias = output_weight(&self->output[stage][OUTPUT_BIAS]);
    }
}

static void randomise(fitting *self) {
    random_stream random = random_from(self->seed, 0);
    for (int unit = 0; unit < WACKI_UNITS; unit++) {
        for (int feature = 0; feature < WACKI_FEATURES; feature++) {
            self->input[feature][unit].value = (float)(random_fraction(&random) - 0.5) / 10;
        }
        for (int stage = 0; stage < WACKI_STAGES; stage++) {
            self->output[stage][unit].value = unit % 2 ? 0.1F : -0.1F;
        }
    }
}

static void play_batch(void *context, int worker) {
    (void)worker;
    fitting *self = context;
    for (int game = self->games_begun++; game < self->games; game = self->games_begun++) {
        random_stream random = random_from(self->seed, 1 + self->first_game + (uint64_t)game);
        wacki_self_play(self->net, &random, &self->lessons[game]);
    }
}

/* The loss is the cross-entropy, whose slope against the odds is just the surprise. */
static void add_gradient(fitting *self, const struct lesson_ply *ply) {
    const wacki_activity *activity = &ply->activity;
    const int16_t *weights = self->net->output[activity->stage].weight;
    const float surprise = (float)ply->surprise / WACKI_WON;
    float *output = self->output_gradient[activity->stage];
    float blame[WACKI_UNITS];
    for (int unit = 0; unit < WACKI_UNITS; unit++) {
        int weight = weights[unit] & -(activity->units[unit] > 0);
        blame[unit] = surprise / WACKI_WEIGHT_ONE * (float)weight;
        output[unit] += surprise / WACKI_UNIT_ONE * (float)activity->units[unit];
    }
    output[OUTPUT_LEAD] += surprise * (float)activity->lead;
    output[OUTPUT_BIAS] += surprise;
    for (int i = 0; i < activity->features.count; i++) {
        float *row = self->input_gradient[activity->features.list[i]];
        for (int unit = 0; unit < WACKI_UNITS; unit++) {
            row[unit] += blame[unit];
        }
    }
}

/* The weights shrink a little too, which keeps those of rare features small. A row without a
 * gradient is left alone, lest its running means fade into the slow subnormal numbers. */
static void step_row(parameter *row, float *gradient, int width, float rate) {
    const float shrinkage = 0.05F;
    for (int i = 0; i < width; i++) {
        if (gradient[i] != 0) {
            parameter *weight = &row[i];
            weight->drift += (gradient[i] - weight->drift) * 0.1F;
            weight->spread += (gradient[i] * gradient[i] - weight->spread) * 0.005F;
            float step = weight->drift / sqrtf(weight->spread + 1e-4F);
            weight->value += rate * (step - shrinkage * weight->value);
            gradient[i] = 0;
        }
    }
}

static void learn_batch(fitting *self, float rate) {
    for (int game = 0; game < self->games; game++) {
        for (int ply = 0; ply < self->lessons[game].plies; ply++) {
            add_gradient(self, &self->lessons[game].ply[ply]);
        }
    }
    for (int feature = 0; feature < WACKI_FEATURES; feature++) {
        step_row(self->input[feature], self->input_gradient[feature], WACKI_UNITS, rate);
    }
    for (int stage = 0; stage < WACKI_STAGES; stage++) {
        step_row(self->output[stage], self->output_gradient[stage], OUTPUT_WIDTH, rate / 2);
    }
    round_net(self);
}

static float rate_at(uint64_t played, uint64_t games) {
    const uint64_t batch = played / BATCH_GAMES + 1;
    const float warmth = batch < WARM_UP_BATCHES ? (float)batch / WARM_UP_BATCHES : 1;
    return first_rate * warmth * (float)(games - played) / (float)games;
}

duru_status wacki_fit(uint64_t games, uint64_t seed, int threads, duru_progress progress,
                      wacki_net *net, duru_error *error) {
    fitting *self = calloc(1, sizeof *self);
    if (!self) {
        return FAIL_NO_MEMORY(error);
    }
    self->net = net;
    self->seed = seed;
    threads = threads_to_use(threads);
    randomise(self);
    round_net(self);
    for (uint64_t played = 0; played < games; played += BATCH_GAMES) {
        if (!progress_report(&progress, "self-play", played, games)) {
            free(self);
            return FAIL(error, DURU_STOPPED, "the fitting was stopped");
        }
        self->first_game = played;
        self->games = games - played < BATCH_GAMES ? (int)(games - played) : BATCH_GAMES;
        self->games_begun = 0;
        threads_run(threads < self->games ? threads : self->games, play_batch, self);
        learn_batch(self, rate_at(played, games));
    }
    free(self);
    wacki_net_seal(net);
    return DURU_OK;
}
