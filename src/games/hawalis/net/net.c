#include "games/hawalis/net/net.h"

extern const unsigned char data_hawalis_net[];
extern const size_t data_hawalis_net_size;

#define SHAPE(its_features, its_units)                                                             \
    {                                                                                              \
        .features = (its_features), .most_active = MAX_FEATURES, .units = (its_units),             \
        .stages = NET_STAGES, .outputs = NET_OUTPUTS, .unit_one = 128, .weight_one = 256,          \
        .output_one = NET_ONE                                                                      \
    }

static const net_shape small_shape = SHAPE(NET_FEATURES, NET_UNITS);
static const net_shape big_shape = SHAPE(BIG_NET_FEATURES, BIG_NET_UNITS);

const net_kind hawalis_net_kind = {&small_shape, &big_shape,
                                   NET_SOURCES(data_hawalis_net, hawalis_teacher)};

hawalis_net net_built_in(void) {
    return (hawalis_net){net_default(&hawalis_net_kind), false};
}

void net_evaluator_init(net_evaluator *evaluator, hawalis_net net, const hawalis_rules *rules) {
    evaluator->net = net;
    evaluator->rules = rules;
    for (int slot = 0; slot < NET_MEMO_SIDES; slot++) {
        evaluator->sides[slot].side = (hawalis_side){0};
    }
}

/* The slot of the memo that has a side, which it puts there if need be. Each role has its own. */
KERNEL size_t recall_side(const net_shape *shape, net_evaluator *evaluator, hawalis_side side,
                          net_role role) {
    const uint64_t hash = (side.half[0] + (side.half[1] << 4)) * 0x9e3779b97f4a7c15U;
    const size_t slots = NET_MEMO_SUMS / (size_t)shape->units / 2;
    const size_t slot = role * slots + (size_t)((hash >> 32) * slots >> 32);
    net_side *known = &evaluator->sides[slot];
    if (!hawalis_same_side(known->side, side)) {
        uint16_t features[MAX_SIDE_FEATURES];
        const int count = side_features(evaluator->rules, evaluator->net.big, side, role,
                                        &known->outline, features);
        net_sum(shape, evaluator->net.weights, features, count,
                &evaluator->sums[slot * (size_t)shape->units]);
        known->side = side;
    }
    return slot;
}

/* The first `count` outputs. */
KERNEL void evaluate_as(const net_shape *shape, net_evaluator *evaluator,
                        const hawalis_board *board, int count, int *outputs) {
    const net_weights *net = evaluator->net.weights;
    const size_t units = (size_t)shape->units;
    const size_t mover_slot = recall_side(shape, evaluator, board->mover, ROLE_MOVER);
    const size_t other_slot = recall_side(shape, evaluator, board->other, ROLE_OTHER);
    const side_outline *mover = &evaluator->sides[mover_slot].outline;
    const side_outline *other = &evaluator->sides[other_slot].outline;
    uint16_t features[CONTACT_FEATURES];
    contact_features(mover, other, features);

    uint16_t sums[BIG_NET_UNITS];
    net_sum(shape, net, features, CONTACT_FEATURES, sums);
    net_add_row(shape->units, sums, &evaluator->sums[mover_slot * units]);
    net_add_row(shape->units, sums, &evaluator->sums[other_slot * units]);
    const int stage = net_stage(mover->counters + other->counters);
    for (int output = 0; output < count; output++) {
        outputs[output] = net_output(shape, net, sums, stage * NET_OUTPUTS + output, 0);
    }
}

KERNEL void evaluate(net_evaluator *evaluator, const hawalis_board *board, int count,
                     int *outputs) {
    if (evaluator->net.big) {
        evaluate_as(&big_shape, evaluator, board, count, outputs);
    } else {
        evaluate_as(&small_shape, evaluator, board, count, outputs);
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
