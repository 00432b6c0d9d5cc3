#include "games/hawalis/net/net.h"

extern const unsigned char data_hawalis_net[];

const hawalis_net *net_built_in(void) {
    return (const hawalis_net *)(const void *)data_hawalis_net;
}

void net_evaluator_init(net_evaluator *evaluator, const hawalis_net *net,
                        const hawalis_rules *rules) {
    evaluator->net = net;
    evaluator->rules = rules;
    for (int slot = 0; slot < 1 << NET_MEMO_BITS; slot++) {
        evaluator->memo[ROLE_MOVER][slot].side = (hawalis_side){0};
        evaluator->memo[ROLE_OTHER][slot].side = (hawalis_side){0};
    }
}

static inline void add_row(net_layer *units, const net_layer *row) {
#pragma GCC unroll 16
    for (int part = 0; part < NET_PARTS; part++) {
        units->part[part] += row->part[part];
    }
}

static void describe_side(const net_evaluator *evaluator, hawalis_side side, net_role role,
                          net_side *described) {
    uint16_t features[MAX_SIDE_FEATURES];
    int count = side_features(evaluator->rules, side, role, &described->outline, features);
    net_layer units = evaluator->net->input[features[0]];
    for (int i = 1; i < count; i++) {
        add_row(&units, &evaluator->net->input[features[i]]);
    }
    described->units = units;
    described->side = side;
}

static inline const net_side *recall_side(net_evaluator *evaluator, hawalis_side side,
                                          net_role role) {
    uint64_t hash = (side.half[0] + (side.half[1] << 4)) * 0x9e3779b97f4a7c15U;
    net_side *known = &evaluator->memo[role][hash >> (64 - NET_MEMO_BITS)];
    if (!hawalis_same_side(known->side, side)) {
        describe_side(evaluator, side, role, known);
    }
    return known;
}

/* Returns the stage of the game. */
static inline int hidden_layer(net_evaluator *evaluator, const hawalis_board *board,
                               net_layer *units) {
    const net_side *mover = recall_side(evaluator, board->mover, ROLE_MOVER);
    const net_side *other = recall_side(evaluator, board->other, ROLE_OTHER);
    uint16_t features[CONTACT_FEATURES];
    contact_features(&mover->outline, &other->outline, features);

    *units = mover->units;
    add_row(units, &other->units);
    for (int i = 0; i < CONTACT_FEATURES; i++) {
        add_row(units, &evaluator->net->input[features[i]]);
    }
    for (int part = 0; part < NET_PARTS; part++) {
        units->part[part] &= units->part[part] > 0;
    }
    return net_stage(mover->outline.counters + other->outline.counters);
}

static inline int output_of(const hawalis_net *net, const net_layer *units, int stage, int output) {
    int32_t sum = 0;
    for (int unit = 0; unit < NET_UNITS; unit++) {
        sum += units->unit[unit] * net->output[stage][output].unit[unit];
    }
    return net->bias[stage][output] + sum / (NET_UNIT_ONE * NET_WEIGHT_ONE / NET_ONE);
}

void net_evaluate(net_evaluator *evaluator, const hawalis_board *board, int outputs[NET_OUTPUTS]) {
    net_layer units;
    const int stage = hidden_layer(evaluator, board, &units);
    for (int output = 0; output < NET_OUTPUTS; output++) {
        outputs[output] = output_of(evaluator->net, &units, stage, output);
    }
}

int net_odds(net_evaluator *evaluator, const hawalis_board *board) {
    net_layer units;
    const int stage = hidden_layer(evaluator, board, &units);
    return output_of(evaluator->net, &units, stage, NET_ODDS);
}
