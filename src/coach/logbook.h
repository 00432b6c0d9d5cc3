/* What is behind a duru_logbook. */
#ifndef COACH_LOGBOOK_H
#define COACH_LOGBOOK_H

#include "base/text.h"
#include "duru/logbook.h"

enum { LOGBOOK_MAX_LESSONS = 128, LOGBOOK_NAME_SIZE = 48, LOGBOOK_RIGHT_TO_RISE = 2 };

#define LOGBOOK_LAST_TIME UINT64_C(253402300799999) /* the end of the year 9999 */

struct duru_logbook {
    /* By name, so that those of another release are kept. */
    char lessons[LOGBOOK_MAX_LESSONS][LOGBOOK_NAME_SIZE];
    size_t lesson_count;

    int next_laps;
    int streak; /* right answers running at that level */
    duru_tally laps[DURU_MAX_LAPS];
    duru_tally drills[DURU_THEMES][DURU_MAX_GRADE];

    duru_lap_trial *trials; /* of tests, oldest test first */
    size_t trial_count, trial_capacity;

    text_buffer text;
};

duru_status logbook_add_lesson_name(duru_logbook *logbook, const char *name, duru_error *error);

/* For a trial of a test, whose fields have been checked. */
duru_status logbook_add_test_trial(duru_logbook *logbook, const duru_lap_trial *trial,
                                   duru_error *error);
/* The index of the first trial whose test began at `began` or later. */
size_t logbook_first_trial(const duru_logbook *logbook, uint64_t began);

/* What the last line of the text holds, given all that comes before it. */
uint64_t logbook_checksum(const char *bytes, size_t size);

#endif
