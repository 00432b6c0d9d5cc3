#include "core/diagram/board.h"
#include "core/state.h"

#include <stdio.h>
#include <string.h>

board_hole *board_hole_at(board_view *board, duru_side side, int hole) {
    return hole == DURU_STORE ? &board->stores[side] : &board->sides[side][hole];
}

/* Takes the mark `only` off every hole that has it, or every mark if that is MARK_NONE. */
static void remove_marks(board_view *board, hole_mark only) {
    for (int side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        for (int i = DURU_STORE; i < board->holes; i++) {
            board_hole *hole = board_hole_at(board, (duru_side)side, i);
            if (only == MARK_NONE || hole->mark == only) {
                hole->mark = MARK_NONE;
            }
        }
    }
}

void board_clear_marks(board_view *board) {
    remove_marks(board, MARK_NONE);
}

static void mark_event(board_view *board, const duru_event *event) {
    board_hole *hole = board_hole_at(board, event->side, event->hole);
    switch (event->type) {
    case DURU_EVENT_LIFT: hole->mark = MARK_LIFTED; break;
    case DURU_EVENT_DROP:
        remove_marks(board, MARK_LANDED);
        hole->mark = MARK_LANDED;
        break;
    case DURU_EVENT_CAPTURE:
    case DURU_EVENT_DEATH: hole->mark = hole->mark == MARK_LANDED ? MARK_LANDED : MARK_TAKEN; break;
    case DURU_EVENT_ENDLESS: remove_marks(board, MARK_LANDED); break;
    default: break;
    }
}

/* A later lap may have passed through the hole that the move began in. */
static void mark_last_move(board_view *board, const duru_game *game) {
    board_hole *origin = NULL;
    for (size_t i = 0; i < duru_game_event_count(game); i++) {
        const duru_event *event = duru_game_event(game, i);
        mark_event(board, event);
        if (event->type == DURU_EVENT_LIFT) {
            origin = board_hole_at(board, event->side, event->hole);
        }
    }
    if (origin && origin->mark == MARK_NONE) {
        origin->mark = MARK_LIFTED;
    }
}

void board_from_game(board_view *board, const duru_game *game) {
    *board = (board_view){
        .kind = duru_game_kind(game),
        .holes = duru_game_holes(game),
        .mirrored = game_settings(game)->clockwise,
        .finished = duru_game_result(game) != DURU_UNFINISHED,
        .turn = duru_game_turn(game),
    };
    for (int index = DURU_SOUTH; index <= DURU_NORTH; index++) {
        duru_side side = (duru_side)index;
        board->stores[side].count = duru_game_count(game, side, DURU_STORE);
        for (int i = 0; i < board->holes; i++) {
            board_hole *hole = &board->sides[side][i];
            const char *cards = duru_game_stack(game, side, i);
            snprintf(hole->name, sizeof hole->name, "%s", duru_game_hole_name(game, side, i));
            snprintf(hole->cards, sizeof hole->cards, "%s", cards ? cards : "");
            hole->count = duru_game_count(game, side, i);
            hole->vaporised = !cards;
        }
    }
    mark_last_move(board, game);
}

static void take_from(board_hole *hole, const duru_event *event) {
    hole->count -= event->count;
    size_t above = (size_t)event->index + (size_t)event->count;
    if (above <= strlen(hole->cards)) {
        memmove(hole->cards + event->index, hole->cards + above, strlen(hole->cards + above) + 1);
    }
}

static void put_on(board_hole *hole, int count, const char *cards) {
    hole->count += count;
    size_t height = strlen(hole->cards);
    snprintf(hole->cards + height, sizeof hole->cards - height, "%s", cards);
}

void board_apply(board_view *board, const duru_event *event) {
    board_hole *hole = board_hole_at(board, event->side, event->hole);
    switch (event->type) {
    case DURU_EVENT_LIFT:
    case DURU_EVENT_RELAY:
        take_from(hole, event);
        board->in_hand = event->count;
        break;
    case DURU_EVENT_DROP:
        put_on(hole, 1, event->cards);
        board->in_hand--;
        break;
    case DURU_EVENT_CAPTURE:
    case DURU_EVENT_SWEEP:
        take_from(hole, event);
        board->stores[event->to_side].count += event->count;
        break;
    case DURU_EVENT_TRANSFER:
        take_from(hole, event);
        put_on(board_hole_at(board, event->to_side, event->to_hole), event->count, event->cards);
        break;
    case DURU_EVENT_DEATH: take_from(hole, event); break;
    case DURU_EVENT_VAPORISE: hole->vaporised = true; break;
    default: break;
    }
    mark_event(board, event);
}
