#include "games/hawalis/net/net.h"

#include <string.h>

extern const unsigned char data_hawalis_net[];
extern const size_t data_hawalis_net_size;

static const net_shape shape = {.features = NET_FEATURES,
                                .most_active = MAX_FEATURES,
                                .units = NET_UNITS,
                                .stages = NET_STAGES,
                                .outputs = NET_OUTPUTS,
                                .unit_one = 128,
                                .weight_one = 256,
                                .output_one = NET_ONE};

const net_kind hawalis_net_kind = {&shape, NET_SOURCES(data_hawalis_net, hawalis_teacher)};

const hawalis_net *net_built_in(void) {
    return net_default(&hawalis_net_kind);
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

static void describe_side(const net_evaluator *evaluator, hawalis_side side, net_role role,
                          net_side *described) {
    uint16_t features[MAX_SIDE_FEATURES];
    const int count = side_features(evaluator->rules, side, role, &described->outline, features);
    uint16_t sums[NET_UNITS];
    net_sum(&shape, evaluator->net, features, count, sums);
    memcpy(described->sums, sums, sizeof sums);
    described->side = side;
}

KERNEL const net_side *recall_side(net_evaluator *evaluator, hawalis_side side, net_role role) {
    uint64_t hash = (side.half[0] + (side.half[1] << 4)) * 0x9e3779b97f4a7c15U;
    net_side *known = &evaluator->memo[role][hash >> (64 - NET_MEMO_BITS)];
    if (!hawalis_same_side(known->side, side)) {
        describe_side(evaluator, side, role, known);
    }
    return known;
}

/* The first `count` outputs. */
KERNEL void evaluate(net_evaluator *evaluator, const hawalis_board *board, int count,
                     int *outputs) {
    const net_side *mover = recall_side(evaluator, board->mover, ROLE_MOVER);
    const net_side *other = recall_side(evaluator, board->other, ROLE_OTHER);
    uint16_t features[CONTACT_FEATURES];
    contact_features(&mover->outline, &other->outline, features);

    uint16_t sums[NET_UNITS];
    net_sum(&shape, evaluator->net, features, CONTACT_FEATURES, sums);
    net_add_row(NET_UNITS, sums, mover->sums);
    net_add_row(NET_UNITS, sums, other->sums);
    const int stage = net_stage(mover->outline.counters + other->outline.counters);
    for (int output = 0; output < count; output++) {
        outputs[output] = net_output(&shape, evaluator->net, sums, stage * NET_OUTPUTS + output, 0);
    }
}

KERNEL void net_evaluate_kernel(net_evaluator *evaluator, const hawalis_board *board,
                                int *outputs) {
    evaluate(evaluator, board, NET_OUTPUTS, outputs);
}

KERNEL int net_odds_kernel(net_evaluator *evaluator, const hawalis_board *board) {
    int odds = 0;
    evaluate(evaluator, board, 1, &odds);
    return odds;
}

DISPATCH_VOID(net_evaluate,
              (net_evaluator * evaluator, const hawalis_board *board, int outputs[NET_OUTPUTS]),
              (evaluator, board, outputs))
DISPATCH(int, net_odds, (net_evaluator * evaluator, const hawalis_board *board), (evaluator, board))
