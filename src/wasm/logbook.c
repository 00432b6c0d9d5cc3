/* Progress, for web/src/coach/progress.ts. The page keeps the logbook's text and hands it over at
 * each call, or NULL if it has none yet. An answer has the new `text`, and what it says. */
#include "wasm/answer.h"
#include "json/coach.h"

#include <string.h>

/* NULL if it cannot be read, and `reply` is then a refusal. The page treats the two subjects
 * differently: damaged text is set aside, and that of a later version is left alone. */
static duru_logbook *read_bytes(answer *reply, const char *bytes, size_t size) {
    duru_logbook *logbook = NULL;
    const duru_status status = duru_logbook_read(bytes, size, &logbook, &reply->error);
    if (status == DURU_DAMAGED) {
        reply->subject = "damaged-progress";
    } else {
        answer_check(reply, "later-progress", status);
    }
    return logbook;
}

static duru_logbook *begin(answer *reply, const char *text) {
    if (text) {
        return read_bytes(reply, text, strlen(text));
    }
    duru_logbook *logbook = NULL;
    answer_check(reply, "library", duru_logbook_new(&logbook, &reply->error));
    return logbook;
}

static char *end(answer *reply, duru_logbook *logbook) {
    const char *text = NULL;
    if (!reply->subject &&
        answer_check(reply, "library", duru_logbook_write(logbook, &text, &reply->error))) {
        json_put_string(&reply->json, "text", text);
        json_put_logbook_fields(&reply->json, logbook);
    }
    duru_logbook_free(logbook);
    return answer_end(reply);
}

EXPORT(logbook_read, const char *text) {
    answer reply = answer_begin();
    return end(&reply, begin(&reply, text));
}

EXPORT(logbook_add_lesson, const char *text, const char *name) {
    answer reply = answer_begin();
    duru_logbook *logbook = begin(&reply, text);
    const duru_lesson *lesson = NULL;
    if (logbook && answer_check(&reply, "lesson", duru_lesson_find(name, &lesson, &reply.error))) {
        answer_check(&reply, "lesson", duru_logbook_add_lesson(logbook, lesson, &reply.error));
    }
    return end(&reply, logbook);
}

static duru_status fill_trial(duru_lap_trial *trial, duru_length length, uint32_t seed,
                              const char *ends, duru_error *error) {
    duru_game *game = NULL;
    duru_status status = duru_laps_pose_length(length, seed, &trial->problem, &game, error);
    duru_game_free(game);
    return status == DURU_OK ? duru_trial_answer_ends(trial, ends, error) : status;
}

/* The answer also gives the `test` that the trial is now part of, which
 * is 0 in practice. A time is a double, having over 32 bits. */
EXPORT(logbook_add_trial, const char *text, int laps, int rounds, uint32_t seed, const char *ends,
       int takes, uint32_t milliseconds, double test, uint32_t earlier) {
    answer reply = answer_begin();
    duru_logbook *logbook = begin(&reply, text);
    const duru_length length = {laps, rounds};
    duru_lap_trial trial = {.takes = takes, .milliseconds = milliseconds, .test = (uint64_t)test};
    duru_error *error = &reply.error;
    if (logbook && answer_check(&reply, "laps", fill_trial(&trial, length, seed, ends, error)) &&
        answer_check(&reply, "laps",
                     trial.test ? duru_logbook_continue_test(logbook, earlier, &trial, error)
                                : duru_logbook_add_practice(logbook, length, &trial, error))) {
        json_put_unsigned(&reply.json, "test", trial.test);
    }
    return end(&reply, logbook);
}

EXPORT(logbook_add_drill, const char *text, duru_theme theme, int grade, int clean) {
    answer reply = answer_begin();
    duru_logbook *logbook = begin(&reply, text);
    if (logbook) {
        answer_check(&reply, "drill",
                     duru_logbook_add_drill(logbook, theme, grade, clean, &reply.error));
    }
    return end(&reply, logbook);
}

EXPORT(logbook_merge, const char *text, const char *bytes, size_t size) {
    answer reply = answer_begin();
    duru_logbook *logbook = begin(&reply, text);
    duru_logbook *other = logbook ? read_bytes(&reply, bytes, size) : NULL;
    if (other) {
        answer_check(&reply, "import", duru_logbook_merge(logbook, other, &reply.error));
    } else if (logbook) {
        reply.subject = "import"; /* the fault is the file's, not that of the page's own text */
    }
    duru_logbook_free(other);
    return end(&reply, logbook);
}

EXPORT(logbook_csv, const char *text, double test) {
    answer reply = answer_begin();
    duru_logbook *logbook = begin(&reply, text);
    const char *csv = NULL;
    if (logbook &&
        answer_check(&reply, "library",
                     duru_logbook_write_csv(logbook, (uint64_t)test, &csv, &reply.error))) {
        json_put_string(&reply.json, "csv", csv);
    }
    return end(&reply, logbook);
}
