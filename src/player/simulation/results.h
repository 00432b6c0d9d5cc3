/* What a simulation measures, and the sums that it keeps. Three groups of measures each make a
 * table: one row for the game as a whole, one for each action of the die, and one for each tenth of
 * the range of stated chances. */
#ifndef PLAYER_SIMULATION_RESULTS_H
#define PLAYER_SIMULATION_RESULTS_H

#include "games/kalawacki/rules/board.h"

/* These limits keep the sums within 64 bits. They are whole numbers, so that the order of the games
 * has no bearing on them, and a share or a chance is counted in parts of SIM_WHOLE. */
enum { SIM_MAX_GAMES = 1000000, SIM_MAX_PLIES = 1000, SIM_WHOLE = 1000 };

typedef enum { SIM_GAME, SIM_ACTIONS, SIM_CALIBRATION, SIM_GROUPS } sim_group;

enum {
    SIM_SOUTH_SCORE,
    SIM_DRAWS,
    SIM_TOO_LONG,
    SIM_PLIES,
    SIM_MARGIN,
    SIM_CAPTURES,
    SIM_EXTRA_MOVES,
    SIM_THROWS,
    SIM_KILLED,
    SIM_VAPORISED,
    SIM_GAME_MEASURES,
};
enum { SIM_THROWN, SIM_FIRED, SIM_KILLS, SIM_SWING, SIM_IMPACT, SIM_ACTION_MEASURES };
enum { SIM_STATED, SIM_HAPPENED, SIM_ERROR, SIM_TENTH_MEASURES };

enum {
    SIM_ACTION_ROWS = KALAWACKI_KINDS * KALAWACKI_ACTING_FACES,
    SIM_TENTHS = 10,
    SIM_CELLS =
        SIM_GAME_MEASURES + SIM_ACTION_ROWS * SIM_ACTION_MEASURES + SIM_TENTHS * SIM_TENTH_MEASURES,
    SIM_SUBJECT_SIZE = 16,
};

typedef enum {
    SIM_COUNT,
    SIM_SHARE,  /* of the games or points, from 0 to 1 */
    SIM_CHANCE, /* from 0 to 1 */
    SIM_CHANGE, /* in a chance, from -1 to 1 */
} sim_unit;

typedef struct {
    const char *name;  /* in JSON and CSV, for good */
    const char *label; /* for people */
    sim_unit unit;
} sim_measure;

typedef struct {
    const char *name;
    int rows, columns, first_cell;
    const sim_measure *measures; /* one a column */
} sim_table;

extern const sim_table sim_tables[SIM_GROUPS];

static inline int sim_cell(sim_group group, int row, int column) {
    return sim_tables[group].first_cell + row * sim_tables[group].columns + column;
}

/* What a row is about: "", "soldier 2" or "30-40%". Returns `text`. */
const char *sim_subject(sim_group group, int row, char text[SIM_SUBJECT_SIZE]);
/* The character's letter, and the face, in a row of SIM_ACTIONS. */
char sim_action_card(int row);
int sim_action_face(int row);

/* One game's `count` observations of a measure. */
typedef struct {
    int64_t total, count;
} sim_sample;

/* Over the games that observed a measure. */
typedef struct {
    int64_t games, total, count;
    int64_t total_squared, count_squared, product;
    double least, most; /* of one game's mean */
} sim_sums;

/* All zeros is no games. */
typedef struct {
    sim_sums cells[SIM_CELLS];
} sim_results;

void sim_add_game(sim_results *findings, const sim_sample samples[SIM_CELLS]);
void sim_merge(sim_results *findings, const sim_results *more);
uint64_t sim_games(const sim_results *findings);
/* A group, or a measure, that does not apply to the game has no observations. */
bool sim_has(const sim_results *findings, sim_group group);

/* A mean with its 95% interval. What there are too few observations for is NaN. */
typedef struct {
    uint64_t count;
    double mean, low, high;
    double least, most;
} sim_estimate;

sim_estimate sim_estimate_of(const sim_results *findings, sim_group group, int row, int column);

#endif
