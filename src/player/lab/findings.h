/* What the lab measures, and the sums that it keeps. Three groups of measures each make a table:
 * one row for the game as a whole, one for each action of the die, and one for each tenth of the
 * range of stated chances. */
#ifndef PLAYER_LAB_FINDINGS_H
#define PLAYER_LAB_FINDINGS_H

#include "games/kalawacki/board.h"

/* These limits keep the sums within 64 bits. They are whole numbers, so that the order of the games
 * has no bearing on them, and a share or a chance is counted in parts of LAB_WHOLE. */
enum { LAB_MAX_GAMES = 1000000, LAB_MAX_PLIES = 1000, LAB_WHOLE = 1000 };

typedef enum { LAB_GAME, LAB_ACTIONS, LAB_CALIBRATION, LAB_GROUPS } lab_group;

enum {
    LAB_SOUTH_SCORE,
    LAB_DRAWS,
    LAB_TOO_LONG,
    LAB_PLIES,
    LAB_MARGIN,
    LAB_CAPTURES,
    LAB_EXTRA_MOVES,
    LAB_THROWS,
    LAB_KILLED,
    LAB_VAPORISED,
    LAB_GAME_MEASURES,
};
enum { LAB_THROWN, LAB_FIRED, LAB_KILLS, LAB_SWING, LAB_IMPACT, LAB_ACTION_MEASURES };
enum { LAB_STATED, LAB_HAPPENED, LAB_ERROR, LAB_TENTH_MEASURES };

enum {
    LAB_ACTION_ROWS = KALAWACKI_KINDS * KALAWACKI_ACTING_FACES,
    LAB_TENTHS = 10,
    LAB_CELLS =
        LAB_GAME_MEASURES + LAB_ACTION_ROWS * LAB_ACTION_MEASURES + LAB_TENTHS * LAB_TENTH_MEASURES,
    LAB_SUBJECT_SIZE = 16,
};

typedef enum {
    LAB_COUNT,
    LAB_SHARE,  /* of the games or points, from 0 to 1 */
    LAB_CHANCE, /* from 0 to 1 */
    LAB_CHANGE, /* in a chance, from -1 to 1 */
} lab_unit;

typedef struct {
    const char *name;  /* in JSON and CSV, for good */
    const char *label; /* for people */
    lab_unit unit;
} lab_measure;

typedef struct {
    const char *name;
    int rows, columns, first_cell;
    const lab_measure *measures; /* one a column */
} lab_table;

extern const lab_table lab_tables[LAB_GROUPS];

static inline int lab_cell(lab_group group, int row, int column) {
    return lab_tables[group].first_cell + row * lab_tables[group].columns + column;
}

/* What a row is about: "", "soldier 2" or "30-40%". Returns `text`. */
const char *lab_subject(lab_group group, int row, char text[LAB_SUBJECT_SIZE]);
/* The character's letter, and the face, in a row of LAB_ACTIONS. */
char lab_action_card(int row);
int lab_action_face(int row);

/* One game's `count` observations of a measure. */
typedef struct {
    int64_t total, count;
} lab_sample;

/* Over the games that observed a measure. */
typedef struct {
    int64_t games, total, count;
    int64_t total_squared, count_squared, product;
    double least, most; /* of one game's mean */
} lab_sums;

/* All zeros is no games. */
typedef struct {
    lab_sums cells[LAB_CELLS];
} lab_findings;

void lab_add_game(lab_findings *findings, const lab_sample samples[LAB_CELLS]);
void lab_merge(lab_findings *findings, const lab_findings *more);
uint64_t lab_games(const lab_findings *findings);
/* A group, or a measure, that does not apply to the game has no observations. */
bool lab_has(const lab_findings *findings, lab_group group);

/* A mean with its 95% interval. What there are too few observations for is NaN. */
typedef struct {
    uint64_t count;
    double mean, low, high;
    double least, most;
} lab_estimate;

lab_estimate lab_estimate_of(const lab_findings *findings, lab_group group, int row, int column);

#endif
