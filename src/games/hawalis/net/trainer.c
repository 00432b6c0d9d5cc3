#include "games/hawalis/net/trainer.h"

#include <math.h>
#include <string.h>

static float noise(random_stream *random, float size) {
    return size * (float)(2 * random_fraction(random) - 1);
}

/* Features that stand for an amount start on a slope, so that neighbours begin alike. */
static void add_slope(net_trainer *trainer, int first, int count, int unit, float rise) {
    for (int i = 0; i < count; i++) {
        trainer->input[first + i][unit] += rise * ((float)i / (float)(count - 1) - 0.5F);
    }
}

void trainer_init(net_trainer *trainer, random_stream *random) {
    memset(trainer, 0, sizeof *trainer);
    for (int unit = 0; unit < NET_UNITS; unit++) {
        for (int feature = 0; feature < NET_FEATURES; feature++) {
            trainer->input[feature][unit] = noise(random, 0.05F);
        }
        add_slope(trainer, FEATURE_COUNTERS, NET_COUNTERS + 1, unit, noise(random, 1.5F));
        add_slope(trainer, SIDE_FEATURES + FEATURE_COUNTERS, NET_COUNTERS + 1, unit,
                  noise(random, 1.5F));
        add_slope(trainer, FEATURE_LEAD, NET_LEADS, unit, noise(random, 2.0F));
        for (int output = 0; output < NET_OUTPUTS; output++) {
            float weight = noise(random, 0.1F);
            for (int stage = 0; stage < NET_STAGES; stage++) {
                trainer->output[stage][output][unit] = weight;
            }
        }
    }
}

static float clipped(float value, float limit) {
    return value > limit ? limit : value < -limit ? -limit : value;
}

/* Cross-entropy for the odds. Each kind of work counts as far as its result is likely, and an
 * outlier no more than a fourfold error. */
static void output_errors(const sample *example, const float outputs[NET_OUTPUTS],
                          float errors[NET_OUTPUTS]) {
    errors[NET_ODDS] = 2 * (1 / (1 + exp2f(-outputs[NET_ODDS])) - example->chance);
    errors[NET_WIN_WORK] =
        example->chance / 2 * clipped(outputs[NET_WIN_WORK] - example->win_work, 2);
    errors[NET_LOSS_WORK] =
        (1 - example->chance) / 2 * clipped(outputs[NET_LOSS_WORK] - example->loss_work, 2);
}

static inline void add_scaled(float *restrict to, const float *restrict from, float scale) {
#pragma GCC unroll 16
    for (int unit = 0; unit < NET_UNITS; unit++) {
        to[unit] += scale * from[unit];
    }
}

/* In lanes, since the compiler may not reorder a sum of floats. */
static inline float dot(const float *a, const float *b) {
    enum { LANES = 8 };
    float lanes[LANES] = {0};
    for (int unit = 0; unit < NET_UNITS; unit += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            lanes[lane] += a[unit + lane] * b[unit + lane];
        }
    }
    float sum = 0;
    for (int lane = 0; lane < LANES; lane++) {
        sum += lanes[lane];
    }
    return sum;
}

void trainer_learn(net_trainer *trainer, const hawalis_rules *rules, const sample *example,
                   float rate) {
    const hawalis_board board = hawalis_board_of_key(example->key);
    const int stage = net_stage(hawalis_key_counters(example->key));
    uint16_t features[MAX_FEATURES];
    const int count = board_features(rules, &board, features);

    float units[NET_UNITS] = {0};
    for (int i = 0; i < count; i++) {
        add_scaled(units, trainer->input[features[i]], 1);
    }
    for (int unit = 0; unit < NET_UNITS; unit++) {
        units[unit] = units[unit] > 0 ? units[unit] : 0;
    }
    float outputs[NET_OUTPUTS];
    for (int output = 0; output < NET_OUTPUTS; output++) {
        outputs[output] = trainer->bias[stage][output] + dot(units, trainer->output[stage][output]);
    }

    float errors[NET_OUTPUTS];
    output_errors(example, outputs, errors);
    float blame[NET_UNITS] = {0};
    for (int output = 0; output < NET_OUTPUTS; output++) {
        add_scaled(blame, trainer->output[stage][output], errors[output]);
        add_scaled(trainer->output[stage][output], units, -rate / 2 * errors[output]);
        trainer->bias[stage][output] -= rate / 2 * errors[output];
    }
    for (int unit = 0; unit < NET_UNITS; unit++) {
        blame[unit] = units[unit] > 0 ? blame[unit] : 0;
    }
    for (int i = 0; i < count; i++) {
        add_scaled(trainer->input[features[i]], blame, -rate);
    }
}

/* Weights are bounded so that no position can overflow the net's integers. */
static int16_t rounded(float weight, int one) {
    const int limit = INT16_MAX / MAX_FEATURES;
    return (int16_t)lrintf(clipped(weight * (float)one, (float)limit));
}

void trainer_export(const net_trainer *trainer, hawalis_net *net) {
    memset(net, 0, sizeof *net);
    memcpy(net->magic, NET_MAGIC, sizeof net->magic);
    net->version = NET_VERSION;
    for (int unit = 0; unit < NET_UNITS; unit++) {
        for (int feature = 0; feature < NET_FEATURES; feature++) {
            net->input[feature].unit[unit] = rounded(trainer->input[feature][unit], NET_UNIT_ONE);
        }
    }
    for (int stage = 0; stage < NET_STAGES; stage++) {
        for (int output = 0; output < NET_OUTPUTS; output++) {
            net->bias[stage][output] = (int32_t)lrintf(trainer->bias[stage][output] * NET_ONE);
            for (int unit = 0; unit < NET_UNITS; unit++) {
                net->output[stage][output].unit[unit] =
                    rounded(trainer->output[stage][output][unit], NET_WEIGHT_ONE);
            }
        }
    }
}
