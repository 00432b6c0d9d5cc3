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
 * merging twice is the same as merging once. Two tests that began together are both kept. */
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

/* Practice climbs through 1 to DURU_MAX_LAPS laps, and then 3 to DURU_MAX_ROUNDS rounds: a step up
 * after two right answers running, and a step down after a wrong one. Among the rounds, `laps` is
 * DURU_MAX_LAPS. */
DURU_API duru_length duru_logbook_next_length(const duru_logbook *logbook);
/* `length` is what the trial's problem was posed with. */
DURU_API duru_status duru_logbook_add_practice(duru_logbook *logbook, duru_length length,
                                               const duru_lap_trial *trial, duru_error *error);
/* Of practice, not of tests. */
DURU_API duru_tally duru_logbook_laps(const duru_logbook *logbook, int laps);
DURU_API duru_tally duru_logbook_rounds(const duru_logbook *logbook, int rounds);

/* A test sets 1, 2, 3, 4, 6, 9 and 12 laps, which three right answers pass, and then 3 to
 * DURU_MAX_ROUNDS rounds, which two do. It ends at the second wrong answer of a length.
 *
 * This adds a trial, of the length called for, after the first `earlier` trials of the test that
 * began at `trial->test`. If another caller has gone on with that test, or began one in the same
 * millisecond, both are kept: the caller's moves to the next free time, and `trial->test` says
 * which. */
DURU_API duru_status duru_logbook_continue_test(duru_logbook *logbook, uint32_t earlier,
                                                duru_lap_trial *trial, duru_error *error);

/* For callers that count in laps alone. Practice then stops at DURU_MAX_LAPS, and so does a test,
 * which goes up one lap at a time. Its trial must have the laps called for next, at first 1. */
DURU_API duru_status duru_logbook_add_trial(duru_logbook *logbook, const duru_lap_trial *trial,
                                            duru_error *error);
DURU_API int duru_logbook_next_laps(const duru_logbook *logbook);

typedef struct duru_lap_test {
    uint64_t began;
    duru_tally trials;
    int next_laps;          /* 0 once it is over, and DURU_MAX_LAPS among the rounds */
    int span;               /* the most laps passed */
    double seconds_per_lap; /* the median of the right answers, or 0 if there is none */
} duru_lap_test;

typedef struct duru_rounds_test {
    duru_lap_test laps;
    int next_rounds; /* 0 unless it calls for rounds next */
    int span_rounds; /* the most rounds that every right answer had at some length passed */
} duru_rounds_test;

/* The test that began at `began`, which has no trials if none has been added yet. */
DURU_API duru_lap_test duru_logbook_test(const duru_logbook *logbook, uint64_t began);
DURU_API duru_rounds_test duru_logbook_rounds_test(const duru_logbook *logbook, uint64_t began);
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
