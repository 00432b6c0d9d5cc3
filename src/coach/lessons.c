#include "base/error.h"
#include "core/course.h"
#include "core/state.h"
#include "core/training.h"

#include <string.h>

const duru_lesson *duru_course_lesson(duru_kind kind, size_t index) {
    const game_descriptor *game = descriptor_for(kind);
    if (!game || !game->course || (game->course_length && index >= game->course_length)) {
        return NULL;
    }
    const duru_lesson *lesson = game->course;
    for (; lesson->name && index > 0; index--) {
        lesson++;
    }
    return lesson->name ? lesson : NULL;
}

duru_status duru_lesson_find(const char *name, const duru_lesson **lesson, duru_error *error) {
    REQUIRE(name && lesson, error);
    for (duru_kind kind = 0; descriptor_for(kind); kind++) {
        for (size_t i = 0; (*lesson = duru_course_lesson(kind, i)); i++) {
            if (strcmp((*lesson)->name, name) == 0) {
                return DURU_OK;
            }
        }
    }
    return FAIL(error, DURU_BAD_INPUT, "there is no lesson '%.64s'", name);
}

/* The solution's move at the game's ply. False if it has no more. */
static bool scripted_move(const duru_step *step, const duru_game *game, char move[DURU_MOVE_SIZE]) {
    const char *rest = step->solution;
    for (size_t ply = 0; ply < duru_game_ply(game) && *rest; ply++) {
        rest += strcspn(rest, " ");
        rest += *rest == ' ';
    }
    snprintf(move, DURU_MOVE_SIZE, "%.*s", (int)strcspn(rest, " "), rest);
    return *rest != '\0';
}

duru_status duru_step_hint(const duru_step *step, const duru_game *game, const char **move,
                           duru_error *error) {
    REQUIRE(step && game && move, error);
    char scripted[DURU_MOVE_SIZE];
    const duru_move *found = NULL;
    if (!scripted_move(step, game, scripted) ||
        duru_game_find_move(game, scripted, &found, NULL, NULL) != DURU_OK) {
        return FAIL(error, DURU_BAD_INPUT, "the lesson's step has no move to make here");
    }
    *move = game_move_name(duru_game_kind(game), duru_game_turn(game), game_move_number(found));
    return DURU_OK;
}

/* Plays the learner's move and any replies. */
static duru_status follow_solution(const duru_step *step, duru_game *game, duru_feedback *feedback,
                                   duru_error *error) {
    char move[DURU_MOVE_SIZE];
    while (scripted_move(step, game, move)) {
        if (feedback->length > 0 && duru_game_turn(game) == DURU_SOUTH) {
            return DURU_OK;
        }
        duru_status status = feedback_play(feedback, game, move, error);
        if (status != DURU_OK) {
            return status;
        }
    }
    feedback->outcome = DURU_OUTCOME_SOLVED;
    return DURU_OK;
}

/* It is shown with a face of the die that does nothing. */
static void miss(const duru_move *move, duru_feedback *feedback) {
    feedback->outcome = DURU_OUTCOME_MISSED;
    snprintf(feedback->moves[feedback->length++], DURU_MOVE_SIZE, "%.4s%s", move->text,
             move->needs_die ? ":6" : "");
}

duru_status duru_step_try(const duru_step *step, const duru_game *game, const char *move,
                          duru_feedback *feedback, duru_error *error) {
    REQUIRE(step && game && move && feedback, error);
    *feedback = (duru_feedback){0};
    const char *wanted = NULL;
    const duru_move *tried = NULL;
    duru_status status = duru_step_hint(step, game, &wanted, error);
    if (status == DURU_OK) {
        status = duru_game_find_move(game, move, &tried, NULL, error);
    }
    if (status != DURU_OK) {
        return status;
    }
    if (strcmp(tried->text, wanted) != 0) {
        miss(tried, feedback);
        return DURU_OK;
    }
    duru_game *copy = NULL;
    status = duru_game_copy(game, &copy, error);
    if (status == DURU_OK) {
        status = follow_solution(step, copy, feedback, error);
    }
    duru_game_free(copy);
    return status;
}
