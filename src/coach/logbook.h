/* What is behind a duru_logbook. */
#ifndef COACH_LOGBOOK_H
#define COACH_LOGBOOK_H

#include "base/text.h"
#include "duru/logbook.h"

enum { LOGBOOK_MAX_LESSONS = 128, LOGBOOK_NAME_SIZE = 48, LOGBOOK_RIGHT_TO_RISE = 2 };

/* Levels of practice count from 1. Twelve laps are about 38 drops, so three rounds come next. */
enum {
    LOGBOOK_FIRST_ROUNDS = 3,
    LOGBOOK_LEVELS = DURU_MAX_LAPS + 1 + DURU_MAX_ROUNDS - LOGBOOK_FIRST_ROUNDS,
};

#define LOGBOOK_LAST_TIME UINT64_C(253402300799999) /* the end of the year 9999 */

typedef struct {
    duru_lap_trial trial;
    bool to_rounds; /* its test goes on to rounds, and is not one of laps alone */
    int rounds;     /* of its move, kept because scoring asks often */
} logbook_trial;

struct duru_logbook {
    /* By name, so that those of another release are kept. */
    char lessons[LOGBOOK_MAX_LESSONS][LOGBOOK_NAME_SIZE];
    size_t lesson_count;

    int level;
    int streak; /* right answers running at that level */
    duru_tally laps[DURU_MAX_LAPS], rounds[DURU_MAX_ROUNDS];
    duru_tally drills[DURU_THEMES][DURU_MAX_GRADE];

    logbook_trial *trials; /* of tests, oldest test first */
    size_t trial_count, trial_capacity;

    text_buffer text;
};

duru_status logbook_add_lesson_name(duru_logbook *logbook, const char *name, duru_error *error);

duru_length logbook_level_length(int level);

/* Adds to the end of the test that began at `trial->test`, if that calls for such a trial. */
duru_status logbook_add_test_trial(duru_logbook *logbook, const duru_lap_trial *trial,
                                   bool to_rounds, duru_error *error);
duru_status logbook_merge_tests(duru_logbook *logbook, const duru_logbook *other,
                                duru_error *error);

/* What the last line of the text holds, given all that comes before it. */
uint64_t logbook_checksum(const char *bytes, size_t size);

#endif
