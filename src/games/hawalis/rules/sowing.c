#include "games/hawalis/rules/sowing.h"

#include <string.h>

static void fill_laps(hawalis_rules *rules, int from) {
    bytes16 change = {0};
    int hole = from;
    for (int count = 1; count <= HAWALIS_MAX_COUNTERS; count++) {
        hole = hole + 1 == rules->holes ? 0 : hole + 1;
        change[from]--;
        change[hole]++;
        rules->lap[from][count] = change;
        rules->lap_end[from][count] = (uint8_t)hole;
    }
}

void hawalis_rules_init(hawalis_rules *rules, int columns, bool capture_column) {
    memset(rules, 0, sizeof *rules);
    rules->columns = columns;
    rules->capture_column = capture_column;
    rules->holes = 2 * columns;
    for (int hole = 0; hole < rules->holes; hole++) {
        fill_laps(rules, hole);
    }
    for (int inner = columns; inner < rules->holes; inner++) {
        int facing = 3 * columns - 1 - inner;
        rules->facing[inner] = (uint8_t)facing;
        rules->column[inner][facing] = 0xff;
        rules->column[inner][inner - columns] = 0xff;
    }
}

hawalis_board hawalis_start(const hawalis_rules *rules) {
    hawalis_side side = {0};
    memset(side.hole, 2, (size_t)rules->holes);
    return (hawalis_board){side, side};
}

/* How often a ring of `holes` must be turned by `step` to stand as it did. */
static uint64_t turns_to_come_round(int holes, int step) {
    int turns = 1;
    while (turns * step % holes != 0) {
        turns++;
    }
    return (uint64_t)turns;
}

/* A lap can be undone in exactly one way, so laps that never stop come back to where they began.
 * Sowing looks the same from every hole, so it is enough that they come back turned round the
 * ring, which happens up to `holes` times sooner. */
int hawalis_sow_long(const hawalis_rules *rules, hawalis_side *side, int hole, uint64_t *period) {
    const int holes = rules->holes;
    const int first = hole;
    hawalis_side turned_to[HAWALIS_MAX_HOLES] = {0};
    uint8_t twice[2 * HAWALIS_MAX_HOLES];
    memcpy(twice, side->hole, (size_t)holes);
    memcpy(twice + holes, side->hole, (size_t)holes);
    for (int to = 0; to < holes; to++) {
        memcpy(turned_to[to].hole, twice + (first - to + holes) % holes, (size_t)holes);
    }
    for (uint64_t laps = 1;; laps++) {
        hole = hawalis_lap(rules, side, hole);
        if (hawalis_move_ends(side, hole)) {
            return hole;
        }
        if (hawalis_same_side(*side, turned_to[hole])) {
            if (period) {
                *period = laps * turns_to_come_round(holes, hole - first + holes);
            }
            return HAWALIS_ENDLESS;
        }
    }
}
