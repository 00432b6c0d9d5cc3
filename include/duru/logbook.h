/* A player's progress in the exercises of coach.h, and what to set them next. The library turns it
 * to and from text, which docs/training.md describes; keeping that text is the caller's job. */
#ifndef DURU_LOGBOOK_H
#define DURU_LOGBOOK_H

#include "duru/coach.h"

typedef struct duru_logbook duru_logbook;

enum {
    DURU_LOGBOOK_MAX_TRIALS = 5000, /* of tests; past this, the oldest test makes room */
    DURU_LOGBOOK_MAX_SIZE = 2 << 20,
};

DURU_API duru_status duru_logbook_new(duru_logbook **logbook, duru_error *error);
DURU_API void duru_logbook_free(duru_logbook *logbook);

/* DURU_DAMAGED if the text is cut short, altered or foreign, and DURU_BAD_INPUT if it is in a later
 * version of the format. */
DURU_API duru_status duru_logbook_read(const char *bytes, size_t size, duru_logbook **logbook,
                                       duru_error *error);
/* These two give text that belongs to the logbook, until either is next called. The CSV has a row
 * for each trial of the test that began at `test`, or of all tests if that is 0. */
DURU_API duru_status duru_logbook_write(duru_logbook *logbook, const char **text,
                                        duru_error *error);
DURU_API duru_status duru_logbook_write_csv(duru_logbook *logbook, uint64_t test, const char **text,
                                            duru_error *error);

/* Adds the lessons and tests of `other`, and takes the fuller of each pair of tallies, so that
 * merging twice is the same as merging once. */
DURU_API duru_status duru_logbook_merge(duru_logbook *logbook, const duru_logbook *other,
                                        duru_error *error);

typedef struct duru_tally {
    uint32_t tried, right;
} duru_tally;

/* --- Lessons --- */

DURU_API duru_status duru_logbook_add_lesson(duru_logbook *logbook, const duru_lesson *lesson,
                                             duru_error *error);
DURU_API bool duru_logbook_has_lesson(const duru_logbook *logbook, const duru_lesson *lesson);

/* --- Lap counting --- */

/* A test's trial must have the laps that the test calls for next, which at first is 1. */
DURU_API duru_status duru_logbook_add_trial(duru_logbook *logbook, const duru_lap_trial *trial,
                                            duru_error *error);
/* Of practice, not of tests. */
DURU_API duru_tally duru_logbook_laps(const duru_logbook *logbook, int laps);
/* The laps to practise: one more after two right answers running, one fewer after a wrong one. */
DURU_API int duru_logbook_next_laps(const duru_logbook *logbook);

/* A test goes up a lap after three right answers, and ends at the second wrong one at a level. */
typedef struct duru_lap_test {
    uint64_t began;
    duru_tally trials;
    int next_laps;          /* 0 once it is over */
    int span;               /* the most laps passed */
    double seconds_per_lap; /* the median of the right answers, or 0 if there is none */
} duru_lap_test;

/* The test that began at `began`, which has no trials if none has been added yet. */
DURU_API duru_lap_test duru_logbook_test(const duru_logbook *logbook, uint64_t began);
/* When the first test after `began` did, or 0 if there is none. Start from 0. */
DURU_API uint64_t duru_logbook_test_after(const duru_logbook *logbook, uint64_t began);

/* --- Endgame drills --- */

/* `clean` is a win with no miss and no hint, which the tally counts as right. */
DURU_API duru_status duru_logbook_add_drill(duru_logbook *logbook, duru_theme theme, int grade,
                                            bool clean, duru_error *error);
DURU_API duru_tally duru_logbook_drills(const duru_logbook *logbook, duru_theme theme, int grade);
/* The grade to practise: the one above the highest that has three clean wins. */
DURU_API int duru_logbook_next_grade(const duru_logbook *logbook, duru_theme theme);

#endif
