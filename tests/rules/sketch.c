#include "rules/sketch.h"

#include "core/descriptor.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    int count;
    char cards[SKETCH_CARDS + 1];
} pieces;

sketch sketch_of(const duru_game *game) {
    sketch board = {0};
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        for (int hole = 0; hole < duru_game_holes(game); hole++) {
            const char *cards = duru_game_stack(game, side, hole);
            board.count[side][hole] = duru_game_count(game, side, hole);
            board.vaporised[side][hole] = !cards;
            memcpy(board.cards[side][hole], cards ? cards : "", cards ? strlen(cards) : 0);
        }
        board.store[side] = duru_game_count(game, side, DURU_STORE);
    }
    return board;
}

int sketch_total(const sketch *board) {
    int total = board->store[0] + board->store[1];
    for (int hole = 0; hole < SKETCH_HOLES; hole++) {
        total += board->count[0][hole] + board->count[1][hole];
    }
    return total;
}

/* Takes what an event names out of a heap, which must have it there. */
static void take(int *count, char *cards, const duru_event *event) {
    assert_in_range(event->count, 1, *count - event->index);
    *count -= event->count;
    if (*cards || *event->cards) {
        char *first = cards + event->index;
        assert_int_equal(strlen(event->cards), event->count);
        assert_memory_equal(first, event->cards, (size_t)event->count);
        memmove(first, first + event->count, strlen(first + event->count) + 1);
    }
}

static void put(sketch *board, duru_side side, int hole, const duru_event *event) {
    if (hole == DURU_STORE) {
        board->store[side] += event->count;
        return;
    }
    char *cards = board->cards[side][hole];
    assert_false(board->vaporised[side][hole]);
    board->count[side][hole] += event->count;
    memcpy(cards + strlen(cards), event->cards, strlen(event->cards) + 1);
}

/* For an event that concerns a hole. Returns how many pieces left the game. */
static int apply_to_hole(sketch *board, pieces *hand, const duru_event *event, bool has_stores) {
    int *count = &board->count[event->side][event->hole];
    char *cards = board->cards[event->side][event->hole];
    if (event->type == DURU_EVENT_VAPORISE) {
        assert_int_equal(*count, 0);
        board->vaporised[event->side][event->hole] = true;
        return 0;
    }
    take(count, cards, event);
    if (event->type != DURU_EVENT_DEATH && event->type != DURU_EVENT_TRANSFER) {
        assert_int_equal(*count, 0);
    }
    if (event->type == DURU_EVENT_LIFT || event->type == DURU_EVENT_RELAY) {
        assert_int_equal(hand->count, 0);
        hand->count = event->count;
        snprintf(hand->cards, sizeof hand->cards, "%s", event->cards);
    } else if (event->type == DURU_EVENT_DEATH || !has_stores) {
        return event->count;
    } else {
        put(board, event->to_side, event->to_hole, event);
    }
    return 0;
}

int sketch_apply_events(sketch *board, const duru_game *game) {
    const sketch before = *board;
    pieces hand = {0};
    int gone = 0;
    for (size_t i = 0; i < duru_game_event_count(game); i++) {
        const duru_event *event = duru_game_event(game, i);
        switch (event->type) {
        case DURU_EVENT_DROP:
            take(&hand.count, hand.cards, event);
            put(board, event->side, event->hole, event);
            break;
        case DURU_EVENT_ACTION:
            assert_string_equal(board->cards[event->side][event->hole] + event->index,
                                event->cards);
            break;
        case DURU_EVENT_ENDLESS: *board = before; break;
        case DURU_EVENT_MOVE_AGAIN:
        case DURU_EVENT_DIE:
        case DURU_EVENT_PASS:
        case DURU_EVENT_END: break;
        default: gone += apply_to_hole(board, &hand, event, kind_has_stores(duru_game_kind(game)));
        }
    }
    assert_int_equal(hand.count, 0);
    return gone;
}

void assert_sketch_is(const sketch *board, const duru_game *game) {
    const sketch actual = sketch_of(game);
    for (int side = 0; side < 2; side++) {
        for (int hole = 0; hole < duru_game_holes(game); hole++) {
            if (board->count[side][hole] != actual.count[side][hole] ||
                board->vaporised[side][hole] != actual.vaporised[side][hole] ||
                strcmp(board->cards[side][hole], actual.cards[side][hole]) != 0) {
                fail_msg("%s: side %d, hole %d should hold %d \"%s\"", duru_game_position(game),
                         side, hole, board->count[side][hole], board->cards[side][hole]);
            }
        }
        assert_int_equal(board->store[side], actual.store[side]);
    }
}
