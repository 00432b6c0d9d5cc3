/* The Kalawacki net: the expected result for the side to move.
 *
 * One hidden layer of rectified units, in integers, so that every machine gets the same answers.
 * `duru fit kalawacki` makes the weights. */
#ifndef GAMES_KALAWACKI_NET_NET_H
#define GAMES_KALAWACKI_NET_NET_H

#include "games/kalawacki/net/features.h"

enum {
    WACKI_NET_VERSION = 1,
    WACKI_UNITS = 64,
    WACKI_STAGES = 12,                        /* each stage of the game has its own output layer */
    WACKI_UNIT_ONE = 32,                      /* 1.0 in a hidden unit, or an input weight */
    WACKI_INPUT_ZERO = 128,                   /* added to an input weight, to make it a byte */
    WACKI_WEIGHT_ONE = 1024,                  /* 1.0 in an output weight, and in the odds */
    WACKI_MOST_WEIGHT = 4 * WACKI_WEIGHT_ONE, /* keeps the output's sum in 32 bits */

    /* A score runs from -WACKI_WON to WACKI_WON with the expected result. No estimate reaches
     * either end. */
    WACKI_WON = 20000,
};

typedef struct {
    int16_t weight[WACKI_UNITS];
    int16_t lead; /* for each card that the mover's kalaha is ahead */
    int16_t bias;
} wacki_output;

#define WACKI_NET_MAGIC "duru-wck"

/* Byte for byte the file data/kalawacki.net, which is little-endian like every target. An input
 * word holds two weights, which halves the cache that the net needs:
 *
 *      15                   8 7          0
 *     | unit i + UNITS / 2   |   unit i   |
 */
typedef struct {
    char magic[8];
    uint32_t version;
    uint32_t checksum; /* of all that follows */
    uint16_t input[WACKI_FEATURES][WACKI_UNITS / 2];
    wacki_output output[WACKI_STAGES];
} wacki_net;

/* The net that the library was built with. */
const wacki_net *wacki_net_built_in(void);

/* Writes the header, once the weights are in place. */
void wacki_net_seal(wacki_net *net);

/* One evaluation, with the steps that the fitting needs. */
typedef struct {
    wacki_features features;
    int16_t units[WACKI_UNITS];
    int stage, lead;
} wacki_activity;

/* The logarithm to base 2 of the odds on the side to move, in a game that is not over. */
int wacki_odds(const wacki_net *net, const kalawacki_position *position, wacki_activity *activity);

int wacki_score_of_odds(int odds);

/* For the side to move in any position: the result if that is settled, or else the net's score. */
int wacki_score(const wacki_net *net, const kalawacki_position *position);

static inline double wacki_expected_result(int score) {
    return (WACKI_WON + score) / (2.0 * WACKI_WON);
}

#endif
