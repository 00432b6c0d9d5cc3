#include "games/kalawacki/net/net.h"

#include "games/kalawacki/search/outcomes.h"

#include <stdlib.h>

extern const unsigned char data_kalawacki_net[];

const wacki_net *wacki_net_built_in(void) {
    return (const wacki_net *)(const void *)data_kalawacki_net;
}

void wacki_net_seal(wacki_net *net) {
    const uint8_t *bytes = (const uint8_t *)net;
    uint64_t sum = 0;
    for (size_t at = offsetof(wacki_net, input); at < sizeof *net; at++) {
        sum = scramble(sum + bytes[at] + 1);
    }
    memcpy(net->magic, WACKI_NET_MAGIC, sizeof net->magic);
    net->version = WACKI_NET_VERSION;
    net->checksum = (uint32_t)sum;
}

static int stage_of(int cards) {
    static const uint8_t by_pairs[KALAWACKI_MAX_CARDS / 2 + 1] = {
        0, 0, 1, 2, 3, 4,  4,  5,  5,  6,  6,  6,  7,  7,  7,  8,  8,  8, 8,
        9, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 11, 11, 11, 11, 11, 11, 11};
    return by_pairs[cards / 2];
}

typedef uint16_t words8 __attribute__((vector_size(16)));

/* Sums the words whole, and their high bytes apart. What the low bytes came to follows. */
static void add_inputs(const wacki_net *net, const wacki_features *features,
                       int16_t units[WACKI_UNITS]) {
    enum { LANES = 8, VECTORS = WACKI_UNITS / 2 / LANES };
    words8 whole[VECTORS] = {0};
    words8 high[VECTORS] = {0};
    for (int i = 0; i < features->count; i++) {
        const uint16_t *row = net->input[features->list[i]];
        for (int part = 0; part < VECTORS; part++) {
            words8 words;
            memcpy(&words, row + part * LANES, sizeof words);
            whole[part] += words;
            high[part] += words >> 8;
        }
    }
    const uint16_t zero = (uint16_t)(features->count * WACKI_INPUT_ZERO);
    for (int part = 0; part < VECTORS; part++) {
        const words8 first = whole[part] - (high[part] << 8) - zero;
        const words8 second = high[part] - zero;
        memcpy(units + part * LANES, &first, sizeof first);
        memcpy(units + (VECTORS + part) * LANES, &second, sizeof second);
    }
}

int wacki_odds(const wacki_net *net, const kalawacki_position *position, wacki_activity *activity) {
    activity->stage = stage_of(position->edge[KALAWACKI_AMBOS]);
    activity->lead = kalawacki_lead(position, (duru_side)position->turn);
    wacki_features_of(position, &activity->features);
    int16_t *restrict units = activity->units;
    add_inputs(net, &activity->features, units);
    for (int unit = 0; unit < WACKI_UNITS; unit++) {
        units[unit] = (int16_t)(units[unit] > 0 ? units[unit] : 0);
    }
    const wacki_output *output = &net->output[activity->stage];
    int32_t sum = 0;
    for (int unit = 0; unit < WACKI_UNITS; unit++) {
        sum += units[unit] * output->weight[unit];
    }
    return sum / WACKI_UNIT_ONE + output->lead * activity->lead + output->bias;
}

/* The logistic curve. A parabola stands for 2^-x between whole powers, to within 0.3%. */
int wacki_score_of_odds(int odds) {
    enum { ONE = 1 << 16, LONGEST_ODDS = 15 * WACKI_WEIGHT_ONE };
    const uint32_t size = (uint32_t)(abs(odds) < LONGEST_ODDS ? abs(odds) : LONGEST_ODDS);
    const uint32_t part = size % WACKI_WEIGHT_ONE;
    const uint32_t against =
        (ONE - 43 * part + 11 * part * part / WACKI_WEIGHT_ONE) >> (size / WACKI_WEIGHT_ONE);
    const int score = (int)(WACKI_WON * (ONE - against) / (ONE + against));
    return odds < 0 ? -score : score;
}

int wacki_score(const wacki_net *net, const kalawacki_position *position) {
    wacki_activity activity;
    int result = 0;
    return result_is_settled(position, &result)
               ? result * WACKI_WON
               : wacki_score_of_odds(wacki_odds(net, position, &activity));
}
