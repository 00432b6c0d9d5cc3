/* Lessons, lap problems and drills, for web/src/coach/exercises.ts. */
#include "json/coach.h"
#include "base/error.h"
#include "wasm/line.h"

EXPORT(course_lessons, duru_kind kind) {
    answer reply = answer_begin();
    json_put_course_fields(&reply.json, kind);
    return answer_end(&reply);
}

static duru_status find_step(const char *name, size_t index, const duru_step **step,
                             duru_error *error) {
    const duru_lesson *lesson = NULL;
    duru_status status = duru_lesson_find(name, &lesson, error);
    if (status != DURU_OK) {
        return status;
    }
    if (index >= lesson->length) {
        return FAIL(error, DURU_BAD_INPUT, "%s has no step %zu", name, index + 1);
    }
    *step = &lesson->steps[index];
    return DURU_OK;
}

EXPORT(step_try, const char *spec, const char *start, char *moves, const char *declared,
       const char *lesson, size_t index, const char *move) {
    answer reply = answer_begin();
    duru_game *game = line_play(&reply, spec, start, moves, declared);
    const duru_step *step = NULL;
    duru_feedback feedback;
    if (game && answer_check(&reply, "lesson", find_step(lesson, index, &step, &reply.error)) &&
        answer_check(&reply, "moves", duru_step_try(step, game, move, &feedback, &reply.error))) {
        json_put_feedback_fields(&reply.json, &feedback);
    }
    duru_game_free(game);
    return answer_end(&reply);
}

EXPORT(step_hint, const char *spec, const char *start, char *moves, const char *declared,
       const char *lesson, size_t index) {
    answer reply = answer_begin();
    duru_game *game = line_play(&reply, spec, start, moves, declared);
    const duru_step *step = NULL;
    const char *move = NULL;
    if (game && answer_check(&reply, "lesson", find_step(lesson, index, &step, &reply.error)) &&
        answer_check(&reply, "moves", duru_step_hint(step, game, &move, &reply.error))) {
        json_put_string(&reply.json, "move", move);
    }
    duru_game_free(game);
    return answer_end(&reply);
}

EXPORT(laps_pose, int laps, int rounds, uint32_t seed) {
    answer reply = answer_begin();
    duru_lap_problem problem;
    duru_game *game = NULL;
    if (answer_check(&reply, "laps",
                     duru_laps_pose_length((duru_length){laps, rounds}, seed, &problem, &game,
                                           &reply.error))) {
        int takes[DURU_MAX_TAKE_CHOICES];
        const size_t count = duru_laps_choices(game, takes);
        json_put_lap_problem_fields(&reply.json, &problem, game);
        json_open_array(&reply.json, "choices");
        for (size_t i = 0; i < count; i++) {
            json_put_int(&reply.json, NULL, takes[i]);
        }
        json_close_array(&reply.json);
    }
    duru_game_free(game);
    return answer_end(&reply);
}

/* A worker keeps its drills' tables. NULL if there is no memory, and `reply` is then a refusal. */
static duru_drills *worker_drills(answer *reply) {
    static duru_drills *drills;
    if (!drills) {
        answer_check(reply, "library", duru_drills_new(&drills, &reply->error));
    }
    return drills;
}

EXPORT(drill_pose, duru_theme theme, int grade, uint32_t seed) {
    answer reply = answer_begin();
    duru_drills *drills = worker_drills(&reply);
    duru_drill drill;
    if (drills &&
        answer_check(&reply, "drill",
                     duru_drills_pose(drills, theme, grade, seed, &drill, &reply.error))) {
        json_put_drill_fields(&reply.json, &drill);
    }
    return answer_end(&reply);
}

EXPORT(drill_try, const char *spec, const char *start, char *moves, const char *declared,
       const char *move) {
    answer reply = answer_begin();
    duru_drills *drills = worker_drills(&reply);
    duru_game *game = drills ? line_play(&reply, spec, start, moves, declared) : NULL;
    duru_feedback feedback;
    if (game && answer_check(&reply, "moves",
                             duru_drills_try(drills, game, move, &feedback, &reply.error))) {
        json_put_feedback_fields(&reply.json, &feedback);
    }
    duru_game_free(game);
    return answer_end(&reply);
}

EXPORT(drill_hint, const char *spec, const char *start, char *moves, const char *declared) {
    answer reply = answer_begin();
    duru_drills *drills = worker_drills(&reply);
    duru_game *game = drills ? line_play(&reply, spec, start, moves, declared) : NULL;
    const char *move = NULL;
    if (game &&
        answer_check(&reply, "moves", duru_drills_hint(drills, game, &move, &reply.error))) {
        json_put_string(&reply.json, "move", move);
    }
    duru_game_free(game);
    return answer_end(&reply);
}
