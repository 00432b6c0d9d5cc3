/* The Kalawacki net: the expected result for the side to move. */
#ifndef GAMES_KALAWACKI_NET_NET_H
#define GAMES_KALAWACKI_NET_NET_H

#include "games/kalawacki/net/features.h"
#include "games/kalawacki/rules/rules.h"

enum {
    WACKI_ODDS_ONE = 1024,

    /* A score runs from -WACKI_WON to WACKI_WON with the expected result. No estimate reaches
     * either end. */
    WACKI_WON = 20000,
};

extern const net_kind kalawacki_net_kind;
extern const struct net_teacher kalawacki_teacher;

/* The logarithm to base 2 of the odds on the side to move, in a game that is not over. */
int wacki_odds(const net_weights *net, const kalawacki_position *position);

int wacki_score_of_odds(int odds);

/* For the side to move in any position: the result if that is settled, or else the net's score. */
int wacki_score(const net_weights *net, const kalawacki_rules *rules,
                const kalawacki_position *position);

static inline double wacki_expected_result(int score) {
    return (WACKI_WON + score) / (2.0 * WACKI_WON);
}

#endif
