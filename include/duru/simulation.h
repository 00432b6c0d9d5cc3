/* Self-play: one player against itself for many games, to measure a game's balance, length and
 * luck. Not in WebAssembly.
 *
 *     duru_simulation_new(start, &simulation, &error);
 *     duru_simulation_settings_of(simulation)->games = 200;
 *     duru_simulation_run(simulation, &error);
 *     duru_simulation_estimate(simulation, DURU_TOPIC_GAME, 0, DURU_MEASURE_DRAWS).mean
 *
 * A game follows from the seed and its number alone, and games are counted in order, so the number
 * of threads has no bearing on the figures. docs/simulate.md defines the measures. */
#ifndef DURU_SIMULATION_H
#define DURU_SIMULATION_H

#include "duru/net.h"
#include "duru/record.h"

typedef struct duru_simulation duru_simulation;

enum { DURU_SIMULATION_MAX_GAMES = 1000000 };

/* Each default is in brackets, unless it is 0 or NULL. Text must last until the run ends. */
typedef struct duru_simulation_settings {
    const char *level; /* or "random" ["5"] */
    uint64_t nodes;    /* a move, for level "max" alone [2000] */
    uint64_t games;    /* [1000] */
    int opening_plies; /* played at random */
    int max_plies;     /* a game that gets this long is adjudicated a draw [1000] */
    uint64_t seed;
    int threads;           /* 0 is all cores */
    const duru_nets *nets; /* for the player and the swings */

    /* Is lent each game in order, on the caller's thread. A failure ends the run. */
    duru_status (*take_record)(void *context, duru_record *record, duru_error *error);
    void *context;
    duru_progress progress;
} duru_simulation_settings;

/* Keeps a copy of `start`, which must be unfinished. */
DURU_API duru_status duru_simulation_new(const duru_game *start, duru_simulation **simulation,
                                         duru_error *error);
DURU_API void duru_simulation_free(duru_simulation *simulation);

/* The simulation's own, to be changed between runs. */
DURU_API duru_simulation_settings *duru_simulation_settings_of(duru_simulation *simulation);

/* Says whether a run would accept the settings, and plays nothing. */
DURU_API duru_status duru_simulation_check(const duru_simulation *simulation, duru_error *error);
/* Plays the games from the first. `progress` can stop it at once, even in mid-move. After a failure
 * or a stop, the figures are those of the games counted so far. */
DURU_API duru_status duru_simulation_run(duru_simulation *simulation, duru_error *error);
DURU_API uint64_t duru_simulation_games(const duru_simulation *simulation);

/* --- The figures. Each topic is a table, with a subject a row and a measure a column. --- */

typedef enum duru_topic {
    DURU_TOPIC_GAME = 0,        /* one row, for the game as a whole */
    DURU_TOPIC_ACTIONS = 1,     /* a row for each action of the die */
    DURU_TOPIC_CALIBRATION = 2, /* a row for each tenth of the chances that level "max" states */
} duru_topic;

/* The columns of DURU_TOPIC_GAME. */
enum {
    DURU_MEASURE_SOUTH_SCORE = 0,
    DURU_MEASURE_DRAWS = 1,
    DURU_MEASURE_TOO_LONG = 2,
    DURU_MEASURE_PLIES = 3,
    DURU_MEASURE_MARGIN = 4,
    DURU_MEASURE_CAPTURES = 5,
    DURU_MEASURE_EXTRA_MOVES = 6,
    DURU_MEASURE_THROWS = 7,
    DURU_MEASURE_KILLED = 8,
    DURU_MEASURE_VAPORISED = 9,
};

typedef enum duru_unit {
    DURU_UNIT_COUNT = 0,
    DURU_UNIT_SHARE = 1,  /* of the games or points, from 0 to 1 */
    DURU_UNIT_CHANCE = 2, /* from 0 to 1 */
    DURU_UNIT_CHANGE = 3, /* in a chance, from -1 to 1 */
} duru_unit;

typedef struct duru_measure {
    const char *name;  /* as in JSON and CSV, for good */
    const char *label; /* for people */
    duru_unit unit;
} duru_measure;

typedef struct duru_subject {
    char name[24]; /* "", "soldier 2" or "30-40%" */
    char card;     /* of an action; else 0 */
    int face;      /* likewise */
} duru_subject;

/* A mean with its 95% interval. What there are too few observations for is NaN. */
typedef struct duru_estimate {
    uint64_t count; /* of observations: 0 if the measure does not apply */
    double mean, low, high;
    double least, most; /* of one game's mean */
} duru_estimate;

/* Each gives NULL past the end. A topic that was never observed has no rows. */
DURU_API const duru_measure *duru_topic_measure(duru_topic topic, int column);
DURU_API const duru_subject *duru_simulation_subject(const duru_simulation *simulation,
                                                     duru_topic topic, int row);
DURU_API duru_estimate duru_simulation_estimate(const duru_simulation *simulation, duru_topic topic,
                                                int row, int column);

/* A measure of DURU_TOPIC_GAME in one simulation, less that in `baseline`. The count is the smaller
 * of the two, and `least` and `most` are NaN. */
DURU_API duru_estimate duru_simulation_difference(const duru_simulation *simulation,
                                                  const duru_simulation *baseline, int column);

#endif
