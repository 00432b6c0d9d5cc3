/* A match between two players, on several threads. Not in WebAssembly.
 *
 *     duru_match_new(start, &match, &error);
 *     duru_match_settings *settings = duru_match_settings_of(match);
 *     settings->players[0] = "4";
 *     settings->players[1] = "random";
 *     duru_match_run(match, &error);
 *     ... duru_match_result_of(match)->score ...
 *
 * Games come in pairs that share a random opening and their dice, with the sides swapped. A pair
 * follows from the seed and its number alone, and pairs are counted in order, so without a clock
 * the number of threads has no bearing on the result. docs/match.md explains the figures. */
#ifndef DURU_MATCH_H
#define DURU_MATCH_H

#include "duru/net.h"
#include "duru/record.h"

typedef struct duru_match duru_match;

enum { DURU_MATCH_MAX_GAMES = 10000000 };

/* How an outside program forfeits a game. */
typedef enum duru_fault {
    DURU_FAULT_NONE = 0,
    DURU_FAULT_CRASH = 1,
    DURU_FAULT_HANG = 2,
    DURU_FAULT_ILLEGAL = 3,
} duru_fault;

/* A finished game, which lasts for the call that is given it. */
typedef struct duru_match_game {
    duru_record *record; /* with South, North, Round and perhaps Termination tags */
    uint64_t number;     /* from 1 */
    duru_fault fault;
    int culprit;     /* with a fault: which player, 0 or 1 */
    const char *why; /* with a fault: in words */
} duru_match_game;

/* Each default is in brackets, unless it is 0 or NULL. Text must last until the run ends. */
typedef struct duru_match_settings {
    /* Each is a level or "random"; or, with `run_programs`, a shell command that speaks UGI. */
    const char *players[2];
    bool run_programs;

    uint64_t games;    /* an even number [100] */
    int opening_plies; /* played at random [4] */
    int max_plies;     /* a game that gets this long is adjudicated a draw [2000] */
    uint64_t seed;
    int threads;           /* 0 is all cores */
    const duru_nets *nets; /* for the levels */

    /* Limits on a move of level "max" or a program. 0 is no limit, but one must be set. */
    double seconds; /* [0.1] */
    uint64_t nodes;
    int depth;
    double timeout;     /* how much longer a program may take over any answer [10] */
    uint64_t memory;    /* shared out among the engines; 0 gives each 16 MB */
    const char *tables; /* their folder, for level "max" */

    /* The sequential probability ratio test of H1, that the first player is `elo1` stronger [10],
     * against H0, `elo0`. It wrongly accepts H1 with chance `alpha`, and H0 with `beta` [0.05]. */
    double elo0, elo1, alpha, beta;
    bool sprt; /* end the match once that test is decided */

    /* Is given each game in order, on the caller's thread. A failure ends the match. */
    duru_status (*take_game)(void *context, const duru_match_game *game, duru_error *error);
    void *context;
    duru_progress progress;
} duru_match_settings;

typedef enum duru_sprt_verdict {
    DURU_SPRT_UNDECIDED = 0,
    DURU_SPRT_H0 = 1,
    DURU_SPRT_H1 = 2,
} duru_sprt_verdict;

/* For the first player. Intervals are 95% ones. */
typedef struct duru_match_result {
    const char *names[2]; /* as in the records: "duru level 4" */
    uint64_t games, wins, draws, losses;
    uint64_t too_long;                   /* of the draws, those adjudicated at `max_plies` */
    uint64_t pairs[5];                   /* how many gave 0, 1/2, 1, 3/2 and 2 points */
    uint64_t faults[2][4];               /* by player and duru_fault */
    double score, score_low, score_high; /* the share of the points, from 0 to 1 */
    double elo, elo_low, elo_high;       /* infinite for a score of 0 or 1 */
    double llr, llr_lower, llr_upper;    /* the test's log-likelihood ratio, and where it decides */
    duru_sprt_verdict verdict;
} duru_match_result;

/* Keeps a copy of `start`, which must be unfinished. */
DURU_API duru_status duru_match_new(const duru_game *start, duru_match **match, duru_error *error);
DURU_API void duru_match_free(duru_match *match);

/* The match's own, to be changed between runs. */
DURU_API duru_match_settings *duru_match_settings_of(duru_match *match);

/* Plays the match from its beginning. `progress` can stop it at once, even in mid-move. */
DURU_API duru_status duru_match_run(duru_match *match, duru_error *error);

/* Of the pairs counted so far: it holds during the callbacks, and after a failure or a stop. */
DURU_API const duru_match_result *duru_match_result_of(const duru_match *match);

#endif
