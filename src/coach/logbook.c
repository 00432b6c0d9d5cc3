#include "coach/logbook.h"

#include "base/error.h"
#include "coach/drills.h"
#include "coach/laps.h"

#include <stdlib.h>
#include <string.h>

enum { CLEAN_WINS_TO_RISE = 3 };

duru_status duru_logbook_new(duru_logbook **logbook, duru_error *error) {
    *logbook = calloc(1, sizeof **logbook);
    if (!*logbook) {
        return FAIL_NO_MEMORY(error);
    }
    (*logbook)->next_laps = 1;
    return DURU_OK;
}

void duru_logbook_free(duru_logbook *logbook) {
    if (logbook) {
        text_free(&logbook->text);
        free(logbook->trials);
        free(logbook);
    }
}

static void count(duru_tally *tally, bool right) {
    if (tally->tried < UINT32_MAX) {
        tally->tried++;
        tally->right += right;
    }
}

/* Whether `text` is not empty, has only `allowed` characters, and ends within `size` bytes. */
static bool is_made_of(const char *text, size_t size, const char *allowed) {
    const size_t length = strnlen(text, size);
    return length > 0 && length < size && strspn(text, allowed) == length;
}

/* --- Lessons --- */

static bool has_lesson_name(const duru_logbook *logbook, const char *name) {
    for (size_t i = 0; i < logbook->lesson_count; i++) {
        if (strcmp(logbook->lessons[i], name) == 0) {
            return true;
        }
    }
    return false;
}

duru_status logbook_add_lesson_name(duru_logbook *logbook, const char *name, duru_error *error) {
    if (!is_made_of(name, LOGBOOK_NAME_SIZE, "abcdefghijklmnopqrstuvwxyz0123456789-")) {
        return FAIL(error, DURU_BAD_INPUT, "'%.64s' cannot be the name of a lesson", name);
    }
    if (has_lesson_name(logbook, name)) {
        return DURU_OK;
    }
    if (logbook->lesson_count == LOGBOOK_MAX_LESSONS) {
        return FAIL(error, DURU_BAD_INPUT, "there are more than %d lessons", LOGBOOK_MAX_LESSONS);
    }
    memcpy(logbook->lessons[logbook->lesson_count++], name, strlen(name) + 1);
    return DURU_OK;
}

duru_status duru_logbook_add_lesson(duru_logbook *logbook, const duru_lesson *lesson,
                                    duru_error *error) {
    return logbook_add_lesson_name(logbook, lesson->name, error);
}

bool duru_logbook_has_lesson(const duru_logbook *logbook, const duru_lesson *lesson) {
    return has_lesson_name(logbook, lesson->name);
}

/* --- Lap counting --- */

static bool is_lap_count(int laps) {
    return laps >= 1 && laps <= DURU_MAX_LAPS;
}

static bool is_take(int takes) {
    return takes >= 0 && takes <= LAPS_MOST_TAKEN;
}

/* What passes can be written in the logbook's text, and in CSV, with nothing to escape. */
static bool is_sound(const duru_lap_trial *trial) {
    const duru_lap_problem *problem = &trial->problem;
    return is_made_of(problem->position, sizeof problem->position, "0123456789,/ s") &&
           laps_is_hole(problem->move) && laps_is_hole(problem->ends) &&
           laps_is_hole(trial->ends) && is_lap_count(problem->laps) && is_take(problem->takes) &&
           is_take(trial->takes) && trial->test <= LOGBOOK_LAST_TIME;
}

/* Two up and one down settles where about seven answers in ten are right. */
static void adapt(duru_logbook *logbook, bool right) {
    if (right && ++logbook->streak < LOGBOOK_RIGHT_TO_RISE) {
        return;
    }
    const int next = logbook->next_laps + (right ? 1 : -1);
    logbook->next_laps = is_lap_count(next) ? next : logbook->next_laps;
    logbook->streak = 0;
}

duru_status duru_logbook_add_trial(duru_logbook *logbook, const duru_lap_trial *trial,
                                   duru_error *error) {
    if (!is_sound(trial)) {
        return FAIL(error, DURU_BAD_INPUT, "the trial is not a lap problem with its answer");
    }
    if (trial->test) {
        return logbook_add_test_trial(logbook, trial, error);
    }
    count(&logbook->laps[trial->problem.laps - 1], duru_trial_is_right(trial));
    if (trial->problem.laps == logbook->next_laps) {
        adapt(logbook, duru_trial_is_right(trial));
    }
    return DURU_OK;
}

duru_tally duru_logbook_laps(const duru_logbook *logbook, int laps) {
    return is_lap_count(laps) ? logbook->laps[laps - 1] : (duru_tally){0};
}

int duru_logbook_next_laps(const duru_logbook *logbook) {
    return logbook->next_laps;
}

/* --- Endgame drills --- */

duru_status duru_logbook_add_drill(duru_logbook *logbook, duru_theme theme, int grade, bool clean,
                                   duru_error *error) {
    duru_status status = drill_check_kind(theme, grade, error);
    if (status == DURU_OK) {
        count(&logbook->drills[theme][grade - 1], clean);
    }
    return status;
}

duru_tally duru_logbook_drills(const duru_logbook *logbook, duru_theme theme, int grade) {
    return drill_check_kind(theme, grade, NULL) == DURU_OK ? logbook->drills[theme][grade - 1]
                                                           : (duru_tally){0};
}

int duru_logbook_next_grade(const duru_logbook *logbook, duru_theme theme) {
    int passed = DURU_MAX_GRADE;
    while (passed > 0 && duru_logbook_drills(logbook, theme, passed).right < CLEAN_WINS_TO_RISE) {
        passed--;
    }
    return passed < DURU_MAX_GRADE ? passed + 1 : passed;
}

/* --- Merging --- */

static void take_fuller(duru_tally *tallies, const duru_tally *others, int length) {
    for (int i = 0; i < length; i++) {
        tallies[i] = others[i].tried > tallies[i].tried ? others[i] : tallies[i];
    }
}

static duru_status merge_tests(duru_logbook *logbook, const duru_logbook *other,
                               duru_error *error) {
    duru_status status = DURU_OK;
    for (size_t i = 0; i < other->trial_count && status == DURU_OK; i++) {
        const duru_lap_trial *trial = &other->trials[i];
        const size_t number = i - logbook_first_trial(other, trial->test);
        const duru_lap_test ours = duru_logbook_test(logbook, trial->test);
        if (number == ours.trials.tried && trial->problem.laps == ours.next_laps) {
            status = logbook_add_test_trial(logbook, trial, error);
        }
    }
    return status;
}

duru_status duru_logbook_merge(duru_logbook *logbook, const duru_logbook *other,
                               duru_error *error) {
    take_fuller(logbook->laps, other->laps, DURU_MAX_LAPS);
    for (int theme = 0; theme < DURU_THEMES; theme++) {
        take_fuller(logbook->drills[theme], other->drills[theme], DURU_MAX_GRADE);
    }
    if (other->next_laps > logbook->next_laps) {
        logbook->next_laps = other->next_laps;
        logbook->streak = other->streak;
    }
    duru_status status = merge_tests(logbook, other, error);
    for (size_t i = 0; i < other->lesson_count && status == DURU_OK; i++) {
        status = logbook_add_lesson_name(logbook, other->lessons[i], error);
    }
    return status;
}
