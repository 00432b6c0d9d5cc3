#include "games/hawalis/tables/index.h"

#include <string.h>

void side_index_init(side_index *index, int holes) {
    /* fewer[i][s] = C(s + i, i + 1): the ways to put fewer than s counters in holes 0 to i. */
    uint64_t fewer[HAWALIS_MAX_HOLES][SIDE_SUMS + 1] = {{0}};
    for (int hole = 0; hole < holes - 1; hole++) {
        for (int sum = 1; sum <= SIDE_SUMS; sum++) {
            fewer[hole][sum] = fewer[hole][sum - 1] + (hole ? fewer[hole - 1][sum] : 1);
        }
    }
    index->holes = holes;
    memcpy(index->count, fewer[holes - 2] + 1, sizeof index->count);
    for (int hole = 0; hole < HAWALIS_MAX_HOLES; hole += 2) {
        for (int second = 0; second < SIDE_SUMS; second++) {
            for (int first = 0; first < SIDE_SUMS; first++) {
                index->weight[hole / 2][first + SIDE_SUMS * second] =
                    (uint32_t)(fewer[hole][first] + fewer[hole + 1][second]);
            }
        }
    }
}

static uint32_t hole_weight(const side_index *index, int hole, int sum) {
    return index->weight[hole / 2][hole % 2 ? sum * SIDE_SUMS : sum];
}

hawalis_side side_at_rank(const side_index *index, int counters, uint32_t rank) {
    hawalis_side side = {0};
    int sum = counters;
    for (int hole = index->holes - 1; hole > 0; hole--) {
        for (; hole_weight(index, hole - 1, sum) > rank; sum--) {
            side.hole[hole]++;
        }
        rank -= hole_weight(index, hole - 1, sum);
    }
    side.hole[0] = (uint8_t)sum;
    return side;
}
