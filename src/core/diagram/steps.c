#include "core/diagram/steps.h"

#include "base/error.h"
#include "core/explain.h"
#include "core/sides.h"
#include "core/state.h"

static bool begins_lap(const duru_event *event) {
    return event->type == DURU_EVENT_LIFT || event->type == DURU_EVENT_RELAY;
}

int step_count_laps(const duru_game *game) {
    int laps = 0;
    for (size_t i = 0; i < duru_game_event_count(game); i++) {
        laps += begins_lap(duru_game_event(game, i));
    }
    return laps;
}

duru_status step_first(move_step *step, const duru_game *game, duru_error *error) {
    const size_t ply = duru_game_ply(game);
    if (ply == 0) {
        return FAIL(error, DURU_BAD_INPUT, "there are no steps to show before the first move");
    }
    duru_game *before = NULL;
    duru_status status = duru_game_copy(game, &before, error);
    if (status != DURU_OK) {
        return status;
    }
    game_go_to_ply(before, ply - 1);
    *step = (move_step){.game = game};
    board_from_game(&step->board, before);
    duru_game_free(before);

    board_clear_marks(&step->board);
    const duru_event *lift = duru_game_event(game, 0);
    if (begins_lap(lift)) {
        board_hole_at(&step->board, lift->side, lift->hole)->mark = MARK_LIFTED;
    }
    text_buffer caption = text_over(step->caption, sizeof step->caption);
    text_printf(&caption, "Before %s plays %s.", side_name(step->board.turn),
                duru_game_played(game, ply - 1));
    return DURU_OK;
}

/* Whether `event` is shown on the same board as `first`. */
static bool belongs_with(const duru_event *event, const duru_event *first) {
    switch (event->type) {
    case DURU_EVENT_CAPTURE:
    case DURU_EVENT_SWEEP: return event->type == first->type;
    case DURU_EVENT_RELAY:
    case DURU_EVENT_DIE:
    case DURU_EVENT_ENDLESS: return false;
    default: return true;
    }
}

/* A round ends whenever the hand comes back to the hole that the move began in. */
static void say_rounds(const move_step *step, int earlier_drops, text_buffer *caption) {
    const int holes = step->board.holes;
    const duru_event *origin = duru_game_event(step->game, 0);
    for (int round = earlier_drops / holes + 1; round <= step->drops / holes; round++) {
        text_printf(caption, "\nRound %d ends in this lap, as drop %d falls in %s.", round,
                    round * holes, step->board.sides[origin->side][origin->hole].name);
    }
}

static void finish_lap(move_step *step, const duru_event *lift, text_buffer *caption) {
    board_hole *source = board_hole_at(&step->board, lift->side, lift->hole);
    source->mark = source->mark == MARK_LANDED ? MARK_LANDED : MARK_LIFTED;
    const duru_event *last = lift + lift->count;
    const duru_event *next = duru_game_event(step->game, step->next_event);
    text_printf(caption, "Lap %d: %d from ", ++step->laps, lift->count);
    explain_place(step->game, lift->side, lift->hole, caption);
    text_append(caption, ", ending in ");
    explain_place(step->game, last->side, last->hole, caption);
    if (last->hole != DURU_STORE && step->board.sides[last->side][last->hole].count == 1) {
        text_append(caption, ", which was empty");
    } else if (next && (next->type == DURU_EVENT_RELAY || next->type == DURU_EVENT_ENDLESS)) {
        text_append(caption, ", which is lifted next");
    }
    text_append(caption, ".");
    step->drops += lift->count;
    if (!kind_has_stores(step->board.kind)) {
        say_rounds(step, step->drops - lift->count, caption);
    }
}

/* Alone on a board, cards that an action moves can be marked as a lap is. */
static void take_event(board_view *board, const duru_event *event) {
    board_apply(board, event);
    if (event->type == DURU_EVENT_TRANSFER) {
        board_hole_at(board, event->side, event->hole)->mark = MARK_LIFTED;
        board_hole_at(board, event->to_side, event->to_hole)->mark = MARK_LANDED;
    }
}

bool step_next(move_step *step) {
    const duru_game *game = step->game;
    const size_t begin = step->next_event;
    const duru_event *first = duru_game_event(game, begin);
    if (!first) {
        return false;
    }
    board_clear_marks(&step->board);
    const duru_event *event = first;
    do {
        take_event(&step->board, event);
        event = duru_game_event(game, ++step->next_event);
    } while (event && belongs_with(event, first));

    text_buffer caption = text_over(step->caption, sizeof step->caption);
    if (begins_lap(first)) {
        finish_lap(step, first, &caption);
    } else {
        explain_effect(game, first->type, &caption);
    }
    if (first->type == DURU_EVENT_ENDLESS) {
        board_from_game(&step->board, game);
    }
    if (!event) {
        step->board.turn = duru_game_turn(game);
        step->board.finished = duru_game_result(game) != DURU_UNFINISHED;
    }
    return true;
}
