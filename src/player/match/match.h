/* A match between two players, on several threads. Not in WebAssembly.
 *
 * Games come in pairs that share a random opening and their dice, with the sides swapped. A pair
 * follows from the seed and its number alone, and pairs are counted in order, so the number of
 * threads has no bearing on the outcome. */
#ifndef PLAYER_MATCH_MATCH_H
#define PLAYER_MATCH_MATCH_H

#include "player/match/contestant.h"
#include "player/match/statistics.h"

enum { MATCH_MAX_PAIRS = 5000000 };

typedef struct {
    duru_game *game; /* finished: a forfeit or an adjudicated draw is a declared result */
    uint64_t number; /* from 1 */
    int south;       /* which player, 0 or 1 */
    bool too_long;
    fault_kind fault;
    int culprit;    /* with a fault: which player */
    duru_error why; /* with a fault: in words */
} match_game;

/* For the first player, over the pairs counted so far. */
typedef struct {
    pair_tally pairs;
    uint64_t wins, draws, losses;
    uint64_t too_long;
    uint64_t faults[2][FAULT_KINDS]; /* by player */
} match_totals;

typedef struct {
    const duru_game *start; /* unfinished */
    const char *players[2]; /* each a level's name, or else a shell command */
    contestant_limits limits;
    uint64_t pairs;
    int opening_plies;
    size_t max_plies; /* a game that gets this long is called a draw */
    uint64_t seed;
    int threads;
    const sprt_settings *sprt; /* if not NULL, the match ends once this test is decided */

    /* Both are called on the caller's thread, and may be NULL. The first gets each game in order;
     * the second is called often, and returns false to end the match early, which is no failure. */
    duru_status (*take_game)(void *context, const match_game *game, duru_error *error);
    bool (*go_on)(void *context, const match_totals *totals);
    void *context;
} match_settings;

duru_status match_run(const match_settings *settings, match_totals *totals, duru_error *error);

static inline uint64_t match_games(const match_totals *totals) {
    return totals->wins + totals->draws + totals->losses;
}

#endif
