#include "games/kalawacki/net/net.h"

#include "games/kalawacki/search/outcomes.h"

#include <stdlib.h>

extern const unsigned char data_kalawacki_net[];
extern const size_t data_kalawacki_net_size;

enum { UNITS = 64 };

static const net_shape shape = {.features = WACKI_FEATURES,
                                .most_active = WACKI_MOST_FEATURES,
                                .units = UNITS,
                                .stages = WACKI_STAGES,
                                .outputs = 1,
                                .unit_one = 32,
                                .weight_one = WACKI_ODDS_ONE,
                                .output_one = WACKI_ODDS_ONE,
                                .packed = true};

const net_kind kalawacki_net_kind = {.shape = &shape,
                                     NET_SOURCES(data_kalawacki_net, kalawacki_teacher)};

KERNEL int wacki_odds_kernel(const net_weights *net, const kalawacki_position *position) {
    net_input input;
    uint16_t sums[UNITS];
    wacki_features_of(position, &input);
    net_sum(&shape, net, input.features, input.count, sums);
    return net_output(&shape, net, sums, input.stage, input.direct);
}

DISPATCH(int, wacki_odds, (const net_weights *net, const kalawacki_position *position),
         (net, position))

/* The logistic curve. A parabola stands for 2^-x between whole powers, to within 0.3%. */
int wacki_score_of_odds(int odds) {
    enum { ONE = 1 << 16, LONGEST_ODDS = 15 * WACKI_ODDS_ONE };
    const uint32_t size = (uint32_t)(abs(odds) < LONGEST_ODDS ? abs(odds) : LONGEST_ODDS);
    const uint32_t part = size % WACKI_ODDS_ONE;
    const uint32_t against =
        (ONE - 43 * part + 11 * part * part / WACKI_ODDS_ONE) >> (size / WACKI_ODDS_ONE);
    const int score = (int)(WACKI_WON * (ONE - against) / (ONE + against));
    return odds < 0 ? -score : score;
}

int wacki_score(const net_weights *net, const kalawacki_rules *rules,
                const kalawacki_position *position) {
    int result = 0;
    return result_is_settled(rules, position, &result)
               ? result * WACKI_WON
               : wacki_score_of_odds(wacki_odds(net, position));
}
