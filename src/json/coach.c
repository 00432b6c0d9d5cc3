#include "json/coach.h"

#include "duru/words.h"
#include "json/game.h"

#include <string.h>

static void put_lesson(json_writer *json, const duru_lesson *lesson) {
    json_open_object(json, NULL);
    json_put_string(json, "name", lesson->name);
    json_put_string(json, "game", lesson->game);
    json_put_string(json, "title", lesson->title);
    json_open_array(json, "steps");
    for (const duru_step *step = lesson->steps; step < lesson->steps + lesson->length; step++) {
        json_open_object(json, NULL);
        json_put_string(json, "position", step->position);
        json_put_string(json, "solution", step->solution);
        json_put_string(json, "task", step->task);
        json_put_string(json, "moral", step->moral);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

void json_put_course_fields(json_writer *json, duru_kind kind) {
    json_open_array(json, "lessons");
    for (size_t i = 0; duru_course_lesson(kind, i); i++) {
        put_lesson(json, duru_course_lesson(kind, i));
    }
    json_close_array(json);
}

void json_put_feedback_fields(json_writer *json, const duru_feedback *feedback) {
    static const char *const outcomes[] = {"on-track", "solved", "missed"};
    json_put_string(json, "outcome", outcomes[feedback->outcome]);
    json_open_array(json, "moves");
    for (size_t i = 0; i < feedback->length; i++) {
        json_put_string(json, NULL, feedback->moves[i]);
    }
    json_close_array(json);
    json_put_string(json, "value", duru_value_name(feedback->value));
}

void json_put_lap_problem_fields(json_writer *json, const duru_lap_problem *problem,
                                 const duru_game *game) {
    json_put_string(json, "position", problem->position);
    json_put_string(json, "move", problem->move);
    json_put_int(json, "laps", problem->laps);
    json_put_int(json, "drops", duru_laps_drops(problem));
    json_put_int(json, "rounds", duru_laps_rounds(problem));
    json_put_string(json, "ends", problem->ends);
    json_put_int(json, "takes", problem->takes);
    json_put_played(json, "played", game);
}

void json_put_drill_fields(json_writer *json, const duru_drill *drill) {
    json_put_string(json, "position", drill->position);
    json_put_string(json, "theme", duru_theme_name(drill->theme));
    json_put_int(json, "grade", drill->grade);
    json_put_string(json, "best", drill->best);
    json_put_int(json, "plies", drill->plies);
    json_put_int(json, "traps", drill->traps);
}

/* --- Progress --- */

static void put_tally_fields(json_writer *json, duru_tally tally) {
    json_put_unsigned(json, "tried", tally.tried);
    json_put_unsigned(json, "right", tally.right);
}

static void put_tally(json_writer *json, const char *key, int level, duru_tally tally) {
    json_open_object(json, NULL);
    json_put_int(json, key, level);
    put_tally_fields(json, tally);
    json_close_object(json);
}

/* A course may begin with another game's lessons, which are named once, under their own game. */
static void put_lessons_done(json_writer *json, const duru_logbook *logbook) {
    json_open_array(json, "lessons");
    for (duru_kind kind = 0; duru_kind_name(kind); kind++) {
        const duru_lesson *lesson = NULL;
        for (size_t i = 0; (lesson = duru_course_lesson(kind, i)); i++) {
            if (strcmp(lesson->game, duru_kind_name(kind)) == 0 &&
                duru_logbook_has_lesson(logbook, lesson)) {
                json_put_string(json, NULL, lesson->name);
            }
        }
    }
    json_close_array(json);
}

static void put_laps(json_writer *json, const duru_logbook *logbook) {
    json_open_object(json, "laps");
    json_put_int(json, "next", duru_logbook_next_laps(logbook));
    json_open_array(json, "practice");
    for (int laps = 1; laps <= DURU_MAX_LAPS; laps++) {
        put_tally(json, "laps", laps, duru_logbook_laps(logbook, laps));
    }
    json_close_array(json);
    json_close_object(json);
}

static void put_rounds(json_writer *json, const duru_logbook *logbook) {
    json_open_object(json, "rounds");
    json_put_int(json, "next", duru_logbook_next_length(logbook).rounds);
    json_open_array(json, "practice");
    for (int rounds = 1; rounds <= DURU_MAX_ROUNDS; rounds++) {
        put_tally(json, "rounds", rounds, duru_logbook_rounds(logbook, rounds));
    }
    json_close_array(json);
    json_close_object(json);
}

static void put_tests(json_writer *json, const duru_logbook *logbook) {
    json_open_array(json, "tests");
    for (uint64_t began = 0; (began = duru_logbook_test_after(logbook, began));) {
        const duru_rounds_test test = duru_logbook_rounds_test(logbook, began);
        json_open_object(json, NULL);
        json_put_unsigned(json, "began", began);
        put_tally_fields(json, test.laps.trials);
        json_put_int(json, "next_laps", test.laps.next_laps);
        json_put_int(json, "next_rounds", test.next_rounds);
        json_put_int(json, "span", test.laps.span);
        json_put_int(json, "span_rounds", test.span_rounds);
        json_put_double(json, "seconds_per_lap", test.laps.seconds_per_lap);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_drills(json_writer *json, const duru_logbook *logbook) {
    json_open_array(json, "drills");
    for (duru_theme theme = 0; duru_theme_name(theme); theme++) {
        json_open_object(json, NULL);
        json_put_string(json, "theme", duru_theme_name(theme));
        json_put_int(json, "next_grade", duru_logbook_next_grade(logbook, theme));
        json_open_array(json, "grades");
        for (int grade = 1; grade <= DURU_MAX_GRADE; grade++) {
            put_tally(json, "grade", grade, duru_logbook_drills(logbook, theme, grade));
        }
        json_close_array(json);
        json_close_object(json);
    }
    json_close_array(json);
}

void json_put_logbook_fields(json_writer *json, const duru_logbook *logbook) {
    put_lessons_done(json, logbook);
    put_laps(json, logbook);
    put_rounds(json, logbook);
    put_tests(json, logbook);
    put_drills(json, logbook);
}
