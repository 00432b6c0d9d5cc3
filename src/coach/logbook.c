#include "coach/logbook.h"

#include "base/error.h"
#include "base/minmax.h"
#include "core/training.h"

#include <stdlib.h>
#include <string.h>

enum { CLEAN_WINS_TO_RISE = 3 };

duru_status duru_logbook_new(duru_logbook **logbook, duru_error *error) {
    REQUIRE(logbook, error);
    *logbook = calloc(1, sizeof **logbook);
    if (!*logbook) {
        return FAIL_NO_MEMORY(error);
    }
    (*logbook)->level = 1;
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
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (length == 0 || length >= LOGBOOK_NAME_SIZE || name[length]) {
        return FAIL(error, DURU_BAD_INPUT, "'%.64s' cannot be the name of a lesson", name);
    }
    if (has_lesson_name(logbook, name)) {
        return DURU_OK;
    }
    if (logbook->lesson_count == LOGBOOK_MAX_LESSONS) {
        return FAIL(error, DURU_BAD_INPUT, "there are more than %d lessons", LOGBOOK_MAX_LESSONS);
    }
    memcpy(logbook->lessons[logbook->lesson_count++], name, length + 1);
    return DURU_OK;
}

duru_status duru_logbook_add_lesson(duru_logbook *logbook, const duru_lesson *lesson,
                                    duru_error *error) {
    REQUIRE(logbook && lesson, error);
    return logbook_add_lesson_name(logbook, lesson->name, error);
}

bool duru_logbook_has_lesson(const duru_logbook *logbook, const duru_lesson *lesson) {
    return logbook && lesson && has_lesson_name(logbook, lesson->name);
}

/* --- Lap counting --- */

duru_length logbook_level_length(int level) {
    const int rounds = level > DURU_MAX_LAPS ? DURU_MAX_ROUNDS - (LOGBOOK_LEVELS - level) : 0;
    return (duru_length){min_int(level, DURU_MAX_LAPS), rounds};
}

duru_length duru_logbook_next_length(const duru_logbook *logbook) {
    return logbook ? logbook_level_length(logbook->level) : (duru_length){0};
}

int duru_logbook_next_laps(const duru_logbook *logbook) {
    return duru_logbook_next_length(logbook).laps;
}

/* A staircase of two up and one down settles where about seven answers in ten are right. */
static void adapt(duru_logbook *logbook, bool right, int top) {
    if (right && ++logbook->streak < LOGBOOK_RIGHT_TO_RISE) {
        return;
    }
    logbook->level = right ? min_int(logbook->level + 1, top) : max_int(logbook->level - 1, 1);
    logbook->streak = 0;
}

static duru_status practise(duru_logbook *logbook, duru_length length, const duru_lap_trial *trial,
                            int top, duru_error *error) {
    const int rounds = length.rounds;
    if (!trial_is_sound(trial) ||
        (rounds ? rounds != duru_laps_rounds(&trial->problem)
                : length.laps != trial->problem.laps || length.laps > DURU_MAX_LAPS)) {
        return FAIL(error, DURU_BAD_INPUT, "the trial is not a lap problem with its answer");
    }
    const bool right = duru_trial_is_right(trial);
    const duru_length next = duru_logbook_next_length(logbook);
    count(rounds ? &logbook->rounds[rounds - 1] : &logbook->laps[length.laps - 1], right);
    if (rounds == next.rounds && (rounds || length.laps == next.laps)) {
        adapt(logbook, right, top);
    }
    return DURU_OK;
}

duru_status duru_logbook_add_practice(duru_logbook *logbook, duru_length length,
                                      const duru_lap_trial *trial, duru_error *error) {
    REQUIRE(logbook && trial, error);
    return practise(logbook, length, trial, LOGBOOK_LEVELS, error);
}

duru_status duru_logbook_add_trial(duru_logbook *logbook, const duru_lap_trial *trial,
                                   duru_error *error) {
    REQUIRE(logbook && trial, error);
    const duru_length length = {.laps = trial->problem.laps};
    return trial->test ? logbook_add_test_trial(logbook, trial, false, error)
                       : practise(logbook, length, trial, DURU_MAX_LAPS, error);
}

duru_tally duru_logbook_laps(const duru_logbook *logbook, int laps) {
    return logbook && laps >= 1 && laps <= DURU_MAX_LAPS ? logbook->laps[laps - 1]
                                                         : (duru_tally){0};
}

duru_tally duru_logbook_rounds(const duru_logbook *logbook, int rounds) {
    return logbook && rounds >= 1 && rounds <= DURU_MAX_ROUNDS ? logbook->rounds[rounds - 1]
                                                               : (duru_tally){0};
}

/* --- Endgame drills --- */

duru_status duru_logbook_add_drill(duru_logbook *logbook, duru_theme theme, int grade, bool clean,
                                   duru_error *error) {
    REQUIRE(logbook, error);
    duru_status status = drill_check_kind(theme, grade, error);
    if (status == DURU_OK) {
        count(&logbook->drills[theme][grade - 1], clean);
    }
    return status;
}

duru_tally duru_logbook_drills(const duru_logbook *logbook, duru_theme theme, int grade) {
    return logbook && drill_check_kind(theme, grade, NULL) == DURU_OK
               ? logbook->drills[theme][grade - 1]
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

duru_status duru_logbook_merge(duru_logbook *logbook, const duru_logbook *other,
                               duru_error *error) {
    REQUIRE(logbook && other, error);
    take_fuller(logbook->laps, other->laps, DURU_MAX_LAPS);
    take_fuller(logbook->rounds, other->rounds, DURU_MAX_ROUNDS);
    for (int theme = 0; theme < DURU_THEMES; theme++) {
        take_fuller(logbook->drills[theme], other->drills[theme], DURU_MAX_GRADE);
    }
    if (other->level > logbook->level) {
        logbook->level = other->level;
        logbook->streak = other->streak;
    }
    duru_status status = logbook_merge_tests(logbook, other, error);
    for (size_t i = 0; i < other->lesson_count && status == DURU_OK; i++) {
        status = logbook_add_lesson_name(logbook, other->lessons[i], error);
    }
    return status;
}
