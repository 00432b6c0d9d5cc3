/* The lap test: its trials in the logbook, its score, and its CSV. */
#include "coach/logbook.h"

#include "base/array.h"
#include "base/error.h"
#include "base/minmax.h"
#include "core/training.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    RIGHT_TO_PASS_LAPS = 3,
    RIGHT_TO_PASS_ROUNDS = 2,
    WRONG_TO_FAIL = 2,
    MOST_TRIALS = LOGBOOK_LEVELS * (RIGHT_TO_PASS_LAPS + WRONG_TO_FAIL - 1),
};

/* The index of the first trial whose test began at `began` or later. */
static size_t first_trial(const duru_logbook *logbook, uint64_t began) {
    size_t low = 0;
    for (size_t high = logbook->trial_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (logbook->trials[middle].trial.test < began) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

uint64_t duru_logbook_test_after(const duru_logbook *logbook, uint64_t began) {
    if (!logbook) {
        return 0;
    }
    const size_t next = first_trial(logbook, began + 1);
    return began < LOGBOOK_LAST_TIME && next < logbook->trial_count
               ? logbook->trials[next].trial.test
               : 0;
}

/* The trials of one test, until the logbook next changes. */
typedef struct {
    const logbook_trial *trials;
    size_t count;
} test_trials;

static test_trials trials_of(const duru_logbook *logbook, uint64_t began) {
    const size_t first = first_trial(logbook, began);
    const size_t end = began <= LOGBOOK_LAST_TIME ? first_trial(logbook, began + 1) : first;
    return first < end ? (test_trials){logbook->trials + first, end - first} : (test_trials){0};
}

/* --- Scoring --- */

/* The level after one that is passed, or 0. A test that goes on to rounds takes the laps in
 * strides, so that six rounds are passed in 29 trials: 1, 2, 3, 4, 6, 9, 12. */
static int level_after(int level, bool to_rounds) {
    if (to_rounds && level > 1 && level < DURU_MAX_LAPS) {
        return min_int(level + level / 2, DURU_MAX_LAPS);
    }
    return level < (to_rounds ? LOGBOOK_LEVELS : DURU_MAX_LAPS) ? level + 1 : 0;
}

static int compare_paces(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *paces, size_t count) {
    qsort(paces, count, sizeof *paces, compare_paces);
    return count ? (paces[(count - 1) / 2] + paces[count / 2]) / 2 : 0;
}

static duru_rounds_test score(test_trials done) {
    duru_rounds_test test = {.laps.trials.tried = (uint32_t)done.count};
    double paces[MOST_TRIALS];
    int level = 1;
    int right = 0;
    int wrong = 0;
    int fewest_rounds = 0;
    for (size_t i = 0; i < done.count; i++) {
        const logbook_trial *kept = &done.trials[i];
        const duru_lap_trial *trial = &kept->trial;
        if (!duru_trial_is_right(trial)) {
            level = ++wrong == WRONG_TO_FAIL ? 0 : level;
            continue;
        }
        paces[test.laps.trials.right++] = trial->milliseconds / 1000.0 / trial->problem.laps;
        fewest_rounds = right ? min_int(fewest_rounds, kept->rounds) : kept->rounds;
        if (++right == (level > DURU_MAX_LAPS ? RIGHT_TO_PASS_ROUNDS : RIGHT_TO_PASS_LAPS)) {
            test.laps.span = logbook_level_length(level).laps;
            test.span_rounds = max_int(test.span_rounds, fewest_rounds);
            level = level_after(level, kept->to_rounds);
            right = wrong = 0;
        }
    }
    test.laps.next_laps = logbook_level_length(level).laps;
    test.next_rounds = logbook_level_length(level).rounds;
    test.laps.seconds_per_lap = median(paces, test.laps.trials.right);
    return test;
}

duru_rounds_test duru_logbook_rounds_test(const duru_logbook *logbook, uint64_t began) {
    if (!logbook) {
        return (duru_rounds_test){0};
    }
    duru_rounds_test test = score(trials_of(logbook, began));
    test.laps.began = began;
    return test;
}

duru_lap_test duru_logbook_test(const duru_logbook *logbook, uint64_t began) {
    return duru_logbook_rounds_test(logbook, began).laps;
}

/* --- Adding --- */

static void drop_oldest_test(duru_logbook *logbook) {
    const size_t dropped = trials_of(logbook, logbook->trials[0].trial.test).count;
    logbook->trial_count -= dropped;
    memmove(logbook->trials, logbook->trials + dropped,
            logbook->trial_count * sizeof *logbook->trials);
}

/* Adds `count` trials, which lie outside the logbook, to the end of the test that began at `began`.
 */
static duru_status append(duru_logbook *logbook, uint64_t began, const logbook_trial *more,
                          size_t count, duru_error *error) {
    if (began == 0 || began > LOGBOOK_LAST_TIME) {
        return FAIL(error, DURU_BAD_INPUT, "a test must begin between the years 1970 and 9999");
    }
    logbook_trial *trials = array_grow(logbook->trials, &logbook->trial_capacity,
                                       logbook->trial_count + count, sizeof *trials);
    if (!trials) {
        return FAIL_NO_MEMORY(error);
    }
    logbook->trials = trials;
    const size_t place = first_trial(logbook, began + 1);
    memmove(trials + place + count, trials + place,
            (logbook->trial_count - place) * sizeof *trials);
    for (size_t i = 0; i < count; i++) {
        trials[place + i] = more[i];
        trials[place + i].trial.test = began;
    }
    logbook->trial_count += count;
    while (logbook->trial_count > DURU_LOGBOOK_MAX_TRIALS) {
        drop_oldest_test(logbook);
    }
    return DURU_OK;
}

/* Fills in `kept`, if the trial is one that may follow those `done`. */
static duru_status admit(test_trials done, const duru_lap_trial *trial, bool to_rounds,
                         logbook_trial *kept, duru_error *error) {
    if (!trial_is_sound(trial)) {
        return FAIL(error, DURU_BAD_INPUT, "the trial is not a lap problem with its answer");
    }
    *kept = (logbook_trial){*trial, to_rounds, duru_laps_rounds(&trial->problem)};
    const duru_rounds_test test = score(done);
    if ((done.count > 0 && done.trials->to_rounds != to_rounds) ||
        (test.next_rounds ? kept->rounds != test.next_rounds
                          : trial->problem.laps != test.laps.next_laps)) {
        return FAIL(error, DURU_BAD_INPUT, "the test does not call for %d laps next",
                    trial->problem.laps);
    }
    return DURU_OK;
}

duru_status logbook_add_test_trial(duru_logbook *logbook, const duru_lap_trial *trial,
                                   bool to_rounds, duru_error *error) {
    logbook_trial kept;
    duru_status status = admit(trials_of(logbook, trial->test), trial, to_rounds, &kept, error);
    return status == DURU_OK ? append(logbook, trial->test, &kept, 1, error) : status;
}

duru_status duru_logbook_continue_test(duru_logbook *logbook, uint32_t earlier,
                                       duru_lap_trial *trial, duru_error *error) {
    REQUIRE(logbook && trial, error);
    const test_trials found = trials_of(logbook, trial->test);
    if (earlier > found.count) {
        return FAIL(error, DURU_BAD_INPUT,
                    "the test's earlier trials are no longer in the progress");
    }
    /* A test that has been begun in laps alone goes on so. */
    const bool to_rounds = earlier == 0 || found.trials->to_rounds;
    if (earlier == found.count) {
        return logbook_add_test_trial(logbook, trial, to_rounds, error);
    }
    logbook_trial own[MOST_TRIALS];
    memcpy(own, found.trials, earlier * sizeof *own);
    duru_status status = admit((test_trials){own, earlier}, trial, to_rounds, &own[earlier], error);
    while (status == DURU_OK && trials_of(logbook, trial->test).count > 0) {
        trial->test++;
    }
    return status == DURU_OK ? append(logbook, trial->test, own, earlier + 1, error) : status;
}

/* --- Merging --- */

static bool same_trial(const logbook_trial *ours, const logbook_trial *theirs) {
    const duru_lap_trial *a = &ours->trial;
    const duru_lap_trial *b = &theirs->trial;
    return ours->to_rounds == theirs->to_rounds && a->milliseconds == b->milliseconds &&
           a->takes == b->takes && a->ends[0] == b->ends[0] && a->problem.laps == b->problem.laps &&
           a->problem.move[0] == b->problem.move[0] &&
           duru_trial_is_right(a) == duru_trial_is_right(b) &&
           strcmp(a->problem.position, b->problem.position) == 0;
}

/* Whether one is the start of the other. */
static bool same_test(test_trials ours, test_trials theirs) {
    for (size_t i = 0; i < ours.count && i < theirs.count; i++) {
        if (!same_trial(&ours.trials[i], &theirs.trials[i])) {
            return false;
        }
    }
    return true;
}

duru_status logbook_merge_tests(duru_logbook *logbook, const duru_logbook *other,
                                duru_error *error) {
    duru_status status = DURU_OK;
    for (uint64_t began = 0;
         status == DURU_OK && (began = duru_logbook_test_after(other, began));) {
        const test_trials theirs = trials_of(other, began);
        uint64_t place = began;
        while (!same_test(trials_of(logbook, place), theirs)) {
            place++;
        }
        const size_t known = trials_of(logbook, place).count;
        if (known < theirs.count) {
            status = append(logbook, place, theirs.trials + known, theirs.count - known, error);
        }
    }
    return status;
}

/* --- CSV --- */

static void write_row(text_buffer *csv, const logbook_trial *kept, size_t number) {
    const duru_lap_trial *trial = &kept->trial;
    const duru_lap_problem *problem = &trial->problem;
    const time_t seconds = (time_t)(trial->test / 1000);
    struct tm utc = {0};
    gmtime_r(&seconds, &utc);
    text_printf(csv, "%04d-%02d-%02dT%02d:%02d:%02d.%03dZ,", utc.tm_year + 1900, utc.tm_mon + 1,
                utc.tm_mday, utc.tm_hour, utc.tm_min, utc.tm_sec, (int)(trial->test % 1000));
    text_printf(csv, "%zu,%d,\"%s\",%s,%s,%d,%s,%d,%d,%u,%d,%d\r\n", number, problem->laps,
                problem->position, problem->move, problem->ends, problem->takes, trial->ends,
                trial->takes, duru_trial_is_right(trial), (unsigned)trial->milliseconds,
                duru_laps_drops(problem), kept->rounds);
}

duru_status duru_logbook_write_csv(duru_logbook *logbook, uint64_t test, const char **text,
                                   duru_error *error) {
    REQUIRE(logbook && text, error);
    text_buffer *csv = &logbook->text;
    text_clear(csv);
    text_append(csv, "test,trial,laps,position,move,ends,takes,answered_ends,answered_takes,right,"
                     "milliseconds,drops,rounds\r\n");
    for (size_t i = 0; i < logbook->trial_count; i++) {
        const uint64_t began = logbook->trials[i].trial.test;
        if (!test || began == test) {
            write_row(csv, &logbook->trials[i], i - first_trial(logbook, began) + 1);
        }
    }
    *text = text_string(csv);
    return csv->failed ? FAIL_NO_MEMORY(error) : DURU_OK;
}
