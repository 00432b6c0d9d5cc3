/* Playing a drill out against the tables. */
#include "games/hawalis/training/drills.h"

#include "base/error.h"
#include "base/value.h"
#include "core/training.h"
#include "games/hawalis/rules/position.h"

#include <stdlib.h>

duru_status duru_drills_new(duru_drills **drills, duru_error *error) {
    REQUIRE(drills, error);
    *drills = calloc(1, sizeof **drills);
    if (!*drills) {
        return FAIL_NO_MEMORY(error);
    }
    duru_drills *self = *drills;
    duru_status status = duru_tables_new(DURU_TRAINING_GAME, &self->handle, error);
    if (status == DURU_OK) {
        self->tables = hawalis_tables_of(self->handle);
    } else {
        duru_drills_free(self);
        *drills = NULL;
    }
    return status;
}

void duru_drills_free(duru_drills *drills) {
    if (drills) {
        for (int i = 0; i < DRILL_FINDERS; i++) {
            distance_finder_free(drills->finders[i]);
        }
        duru_tables_free(drills->handle);
        free(drills);
    }
}

/* Positions with a full hole share the first, since work on one of them seldom serves another. */
static int finder_number(const hawalis_board *board) {
    const int mover = hawalis_counters(board->mover);
    const int other = hawalis_counters(board->other);
    if (hawalis_two_or_more(board->mover) || hawalis_two_or_more(board->other)) {
        return 0;
    }
    return mover < other ? mover * DRILL_MOST_COUNTERS + other
                         : other * DRILL_MOST_COUNTERS + mover;
}

duru_status drill_best_move(duru_drills *drills, const hawalis_board *board, int *move,
                            duru_error *error) {
    distance_finder **finder = &drills->finders[finder_number(board)];
    if (!*finder) {
        *finder = distance_finder_new(drills->tables, 0);
    }
    if (!*finder) {
        return FAIL_NO_MEMORY(error);
    }
    table_move best = {0};
    duru_status status = distance_best_move(*finder, board, &best, error);
    *move = best.move;
    return status;
}

static int counters_in(const duru_game *game) {
    const hawalis_board board = game_hawalis_board(game);
    return hawalis_board_counters(&board);
}

static bool is_over(const duru_game *game) {
    return duru_game_result(game) != DURU_UNFINISHED;
}

/* Checks that `game` could be a drill in progress, and builds the tables that it needs. */
static duru_status prepare(duru_drills *drills, const duru_game *game, duru_error *error) {
    if (duru_game_kind(game) != DURU_HAWALIS ||
        duru_game_holes(game) != drills->tables->rules.holes ||
        counters_in(game) > DRILL_MOST_COUNTERS || is_over(game)) {
        return FAIL(error, DURU_BAD_INPUT,
                    "a drill is an unfinished game of Hawalis with up to %d counters",
                    DRILL_MOST_COUNTERS);
    }
    return duru_tables_extend(drills->handle, counters_in(game), NULL, error);
}

static duru_status best_move(duru_drills *drills, const duru_game *game, const char **move,
                             duru_error *error) {
    const hawalis_board board = game_hawalis_board(game);
    int best = 0;
    duru_status status = drill_best_move(drills, &board, &best, error);
    *move = hawalis_move_name(duru_game_turn(game), best);
    return status;
}

duru_status duru_drills_hint(duru_drills *drills, const duru_game *game, const char **move,
                             duru_error *error) {
    REQUIRE(drills && game && move, error);
    duru_status status = prepare(drills, game, error);
    return status == DURU_OK ? best_move(drills, game, move, error) : status;
}

static duru_status play_best(duru_drills *drills, duru_game *game, duru_feedback *feedback,
                             duru_error *error) {
    const char *move = NULL;
    duru_status status = best_move(drills, game, &move, error);
    return status == DURU_OK ? feedback_play(feedback, game, move, error) : status;
}

/* A draw has no capture to lead up to, so only the reply that holds it is shown. */
static duru_status refute(duru_drills *drills, duru_game *game, duru_feedback *feedback,
                          duru_error *error) {
    const size_t length = feedback->value == DURU_LOSS ? DURU_FEEDBACK_MOVES : 2;
    const int counters = counters_in(game);
    duru_status status = DURU_OK;
    while (status == DURU_OK && feedback->length < length && !is_over(game) &&
           counters_in(game) == counters) {
        status = play_best(drills, game, feedback, error);
    }
    return status;
}

/* The learner's move has been played. */
static duru_status answer(duru_drills *drills, duru_game *game, duru_feedback *feedback,
                          duru_error *error) {
    const hawalis_board board = game_hawalis_board(game);
    feedback->value = value_opposite(hawalis_tables_value(drills->tables, &board));
    duru_status status = DURU_OK;
    if (feedback->value != DURU_WIN) {
        status = refute(drills, game, feedback, error);
    } else if (!is_over(game)) {
        status = play_best(drills, game, feedback, error);
    }
    if (duru_game_result(game) == DURU_DRAWN) { /* by repetition, which the tables do not see */
        feedback->value = DURU_DRAW;
    }
    const duru_outcome if_winning = is_over(game) ? DURU_OUTCOME_SOLVED : DURU_OUTCOME_ON_TRACK;
    feedback->outcome = feedback->value == DURU_WIN ? if_winning : DURU_OUTCOME_MISSED;
    return status;
}

duru_status duru_drills_try(duru_drills *drills, const duru_game *game, const char *move,
                            duru_feedback *feedback, duru_error *error) {
    REQUIRE(drills && game && move && feedback, error);
    *feedback = (duru_feedback){0};
    duru_game *copy = NULL;
    duru_status status = prepare(drills, game, error);
    if (status == DURU_OK) {
        status = duru_game_copy(game, &copy, error);
    }
    if (status == DURU_OK) {
        status = feedback_play(feedback, copy, move, error);
    }
    if (status == DURU_OK) {
        status = answer(drills, copy, feedback, error);
    }
    duru_game_free(copy);
    return status;
}
