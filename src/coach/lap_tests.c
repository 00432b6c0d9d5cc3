/* The lap test: its trials in the logbook, its score, and its CSV. */
#include "coach/logbook.h"

#include "base/array.h"
#include "base/error.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    RIGHT_TO_PASS = 3,
    WRONG_TO_FAIL = 2,
    MOST_TRIALS = DURU_MAX_LAPS * (RIGHT_TO_PASS + WRONG_TO_FAIL - 1),
};

size_t logbook_first_trial(const duru_logbook *logbook, uint64_t began) {
    size_t low = 0;
    for (size_t high = logbook->trial_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (logbook->trials[middle].test < began) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

uint64_t duru_logbook_test_after(const duru_logbook *logbook, uint64_t began) {
    const size_t next = logbook_first_trial(logbook, began + 1);
    return began < LOGBOOK_LAST_TIME && next < logbook->trial_count ? logbook->trials[next].test
                                                                    : 0;
}

static int compare_paces(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *paces, size_t count) {
    qsort(paces, count, sizeof *paces, compare_paces);
    return count ? (paces[(count - 1) / 2] + paces[count / 2]) / 2 : 0;
}

duru_lap_test duru_logbook_test(const duru_logbook *logbook, uint64_t began) {
    duru_lap_test test = {.began = began};
    double paces[MOST_TRIALS];
    int right = 0;
    int wrong = 0;
    for (size_t i = logbook_first_trial(logbook, began);
         i < logbook->trial_count && logbook->trials[i].test == began; i++) {
        const duru_lap_trial *trial = &logbook->trials[i];
        test.trials.tried++;
        if (!duru_trial_is_right(trial)) {
            wrong++;
            continue;
        }
        paces[test.trials.right++] = trial->milliseconds / 1000.0 / trial->problem.laps;
        if (++right == RIGHT_TO_PASS) {
            test.span++;
            right = wrong = 0;
        }
    }
    test.next_laps = wrong == WRONG_TO_FAIL || test.span == DURU_MAX_LAPS ? 0 : test.span + 1;
    test.seconds_per_lap = median(paces, test.trials.right);
    return test;
}

static void drop_oldest_test(duru_logbook *logbook) {
    const size_t dropped = logbook_first_trial(logbook, logbook->trials[0].test + 1);
    logbook->trial_count -= dropped;
    memmove(logbook->trials, logbook->trials + dropped,
            logbook->trial_count * sizeof *logbook->trials);
}

duru_status logbook_add_test_trial(duru_logbook *logbook, const duru_lap_trial *trial,
                                   duru_error *error) {
    if (trial->problem.laps != duru_logbook_test(logbook, trial->test).next_laps) {
        return FAIL(error, DURU_BAD_INPUT, "the test does not call for %d laps next",
                    trial->problem.laps);
    }
    duru_lap_trial *trials = array_grow(logbook->trials, &logbook->trial_capacity,
                                        logbook->trial_count + 1, sizeof *trials);
    if (!trials) {
        return FAIL_NO_MEMORY(error);
    }
    logbook->trials = trials;
    const size_t place = logbook_first_trial(logbook, trial->test + 1);
    memmove(logbook->trials + place + 1, logbook->trials + place,
            (logbook->trial_count++ - place) * sizeof *trial);
    logbook->trials[place] = *trial;
    if (logbook->trial_count > DURU_LOGBOOK_MAX_TRIALS) {
        drop_oldest_test(logbook);
    }
    return DURU_OK;
}

/* --- CSV --- */

static void write_row(text_buffer *csv, const duru_lap_trial *trial, size_t number) {
    const duru_lap_problem *problem = &trial->problem;
    const time_t seconds = (time_t)(trial->test / 1000);
    struct tm utc = {0};
    gmtime_r(&seconds, &utc);
    text_printf(csv, "%04d-%02d-%02dT%02d:%02d:%02d.%03dZ,", utc.tm_year + 1900, utc.tm_mon + 1,
                utc.tm_mday, utc.tm_hour, utc.tm_min, utc.tm_sec, (int)(trial->test % 1000));
    text_printf(csv, "%zu,%d,\"%s\",%s,%s,%d,%s,%d,%d,%u\r\n", number, problem->laps,
                problem->position, problem->move, problem->ends, problem->takes, trial->ends,
                trial->takes, duru_trial_is_right(trial), (unsigned)trial->milliseconds);
}

duru_status duru_logbook_write_csv(duru_logbook *logbook, uint64_t test, const char **text,
                                   duru_error *error) {
    text_buffer *csv = &logbook->text;
    text_clear(csv);
    text_append(csv, "test,trial,laps,position,move,ends,takes,answered_ends,answered_takes,right,"
                     "milliseconds\r\n");
    for (size_t i = 0; i < logbook->trial_count; i++) {
        const duru_lap_trial *trial = &logbook->trials[i];
        if (!test || trial->test == test) {
            write_row(csv, trial, i - logbook_first_trial(logbook, trial->test) + 1);
        }
    }
    *text = text_string(csv);
    return csv->failed ? FAIL_NO_MEMORY(error) : DURU_OK;
}
