#include "games/hawalis/net/features.h"

#include "base/bits.h"

static int net_column(const hawalis_rules *rules, int column) {
    if (rules->columns == NET_COLUMNS) {
        return column;
    }
    int last = rules->columns - 1;
    return (2 * column * (NET_COLUMNS - 1) + last) / (rules->holes - 2);
}

static int net_hole(const hawalis_rules *rules, int hole) {
    int row = hole >= rules->columns;
    return row * NET_COLUMNS + net_column(rules, hole - row * rules->columns);
}

/* The set of holes in which a side's moves end. */
static uint32_t last_holes(const hawalis_rules *rules, hawalis_side side, uint32_t moves) {
    uint32_t ends = 0;
    while (moves) {
        hawalis_side sown = side;
        int last = hawalis_sow(rules, &sown, pop_bit(&moves));
        ends |= last == HAWALIS_ENDLESS ? 0 : 1U << last;
    }
    return ends;
}

static side_outline outline_of(const hawalis_rules *rules, hawalis_side side, net_role role,
                               uint32_t ends) {
    side_outline outline = {.counters = hawalis_counters(side)};
    const int aim = role == ROLE_MOVER ? 0 : HAWALIS_MAX_COLUMNS;
    const int exposed = HAWALIS_MAX_COLUMNS - aim;
    for (int outer = 0; outer < min_int(rules->columns, HAWALIS_MAX_COLUMNS); outer++) {
        int inner = rules->holes - 1 - outer;
        int column = role == ROLE_MOVER ? outer : rules->columns - 1 - outer;
        int both = side.hole[inner] + side.hole[outer];
        outline.lanes[exposed + column] =
            (uint8_t)(both & -((side.hole[inner] | rules->capture_column) != 0));
        outline.lanes[aim + column] = (uint8_t)(0U - (ends >> inner & 1));
    }
    return outline;
}

/* Of a side's holes, and of the inner ones where its moves end. Returns how many it wrote. */
KERNEL int small_hole_features(const hawalis_rules *rules, hawalis_side side, uint32_t aims,
                               net_role role, uint16_t *features) {
    const int first = role == ROLE_MOVER ? 0 : SIDE_FEATURES;
    int count = 0;
    for (uint32_t occupied = hawalis_occupied(side); occupied;) {
        int hole = pop_bit(&occupied);
        int height = min_int(side.hole[hole], NET_HEIGHTS) - 1;
        features[count++] =
            (uint16_t)(first + FEATURE_HOLE + net_hole(rules, hole) * NET_HEIGHTS + height);
    }
    while (aims) {
        features[count++] = (uint16_t)(first + FEATURE_AIM + net_column(rules, pop_bit(&aims)));
    }
    return count;
}

KERNEL int big_hole_features(const hawalis_rules *rules, hawalis_side side, uint32_t aims,
                             net_role role, uint16_t *features) {
    const int first = NET_FEATURES + (role == ROLE_MOVER ? 0 : BIG_SIDE_FEATURES);
    int count = 0;
    for (uint32_t occupied = hawalis_occupied(side); occupied;) {
        int hole = pop_bit(&occupied);
        int height = min_int(side.hole[hole], NET_HEIGHTS) - 1;
        int next = min_int(side.hole[hole + 1 < rules->holes ? hole + 1 : 0], NET_NEXT_HEIGHTS - 1);
        features[count++] =
            (uint16_t)(first + (hole * NET_HEIGHTS + height) * NET_NEXT_HEIGHTS + next);
    }
    while (aims) {
        features[count++] = (uint16_t)(first + BIG_FEATURE_AIM + pop_bit(&aims));
    }
    return count;
}

KERNEL int side_features_kernel(const hawalis_rules *rules, bool big, hawalis_side side,
                                net_role role, side_outline *outline, uint16_t *features) {
    const int first = role == ROLE_MOVER ? 0 : SIDE_FEATURES;
    const uint32_t moves = hawalis_moves(rules, side);
    const uint32_t ends = last_holes(rules, side, moves);
    const uint32_t aims = ends >> rules->columns;
    *outline = outline_of(rules, side, role, ends);

    int count = big ? big_hole_features(rules, side, aims, role, features)
                    : small_hole_features(rules, side, aims, role, features);
    int singles = hawalis_two_or_more(side) ? 0 : NET_MOVE_COUNTS;
    features[count++] = (uint16_t)(first + FEATURE_MOVES + singles +
                                   min_int(count_bits(moves), NET_MOVE_COUNTS - 1));
    features[count++] =
        (uint16_t)(first + FEATURE_COUNTERS + min_int(outline->counters, NET_COUNTERS));
    return count;
}

DISPATCH(int, side_features,
         (const hawalis_rules *rules, bool big, hawalis_side side, net_role role,
          side_outline *outline, uint16_t features[MAX_SIDE_FEATURES]),
         (rules, big, side, role, outline, features))

int board_features(const hawalis_rules *rules, bool big, const hawalis_board *board,
                   uint16_t features[MAX_FEATURES]) {
    side_outline mover;
    side_outline other;
    int count = side_features(rules, big, board->mover, ROLE_MOVER, &mover, features);
    count += side_features(rules, big, board->other, ROLE_OTHER, &other, features + count);
    contact_features(&mover, &other, features + count);
    return count + CONTACT_FEATURES;
}
