#include "search/searching.h"

#include "base/bits.h"
#include "base/text.h"
#include "engine/search/alphabeta.h"

#include <limits.h>

search_task task_for(const duru_game *game, duru_goal goal) {
    return (search_task){.game = game,
                         .goal = goal,
                         .moves = search_legal_moves(game),
                         .threads = 1,
                         .memory = 1 << 20};
}

search_report search_to_depth(const search_task *task, int depth) {
    search_report report;
    searcher *search = alphabeta_new();
    assert_int_equal(search->start(search, task, NULL), DURU_OK);
    search->run(search, &(search_limits){.depth = depth}, &report);
    search->free(search);
    return report;
}

static void write_random_position(random_stream *random, bool has_stores, int holes, int pieces,
                                  int stored, text_buffer *text) {
    int count[2][GAME_MAX_HOLES] = {0};
    for (int piece = 0; piece < pieces; piece++) {
        uint32_t side = random_below(random, 2);
        count[side][random_below(random, (uint32_t)holes)]++;
    }
    for (int side = 0; side < 2; side++) {
        for (int hole = 0; hole < holes; hole++) {
            text_printf(text, "%s%d", hole ? "," : "", count[side][hole]);
        }
        if (has_stores) {
            text_printf(text, ",%d", stored + (side ? 0 : (int)random_below(random, 4)));
        }
        text_append(text, side ? " " : "/");
    }
    text_append(text, random_below(random, 2) ? "s" : "n");
}

duru_game *scattered_game(random_stream *random, const char *spec, int holes, int pieces,
                          int stored) {
    for (;;) {
        char array[256];
        text_buffer text = text_over(array, sizeof array);
        write_random_position(random, spec[0] == 'k', holes, pieces, stored, &text);
        duru_game *game = NULL;
        if (duru_game_new(spec, text_string(&text), &game, NULL) == DURU_OK &&
            duru_game_result(game) == DURU_UNFINISHED) {
            return game;
        }
        duru_game_free(game);
    }
}

void play_number(duru_game *game, int number) {
    const char *name = game_move_name(duru_game_kind(game), duru_game_turn(game), number);
    assert_int_equal(duru_game_play(game, name, NULL), DURU_OK);
}

int plain_kalah_lead(duru_game *game, int move) {
    duru_side mover = duru_game_turn(game);
    play_number(game, move);
    duru_side next = duru_game_turn(game);
    int lead = duru_game_count(game, next, DURU_STORE) -
               duru_game_count(game, (duru_side)!next, DURU_STORE);
    uint32_t replies = search_legal_moves(game);
    for (lead = replies ? INT_MIN : lead; replies;) {
        int reply = plain_kalah_lead(game, pop_bit(&replies));
        lead = reply > lead ? reply : lead;
    }
    duru_game_undo(game);
    return next == mover ? lead : -lead;
}

/* For the player who has just moved. */
static duru_value value_after(duru_game *game, int plies) {
    duru_result result = duru_game_result(game);
    if (result == DURU_DRAWN) {
        return DURU_DRAW;
    }
    if (result != DURU_UNFINISHED) {
        bool next_won = (result == DURU_SOUTH_WON) == (duru_game_turn(game) == DURU_SOUTH);
        return next_won ? DURU_LOSS : DURU_WIN;
    }
    if (plies == 0) {
        return DURU_UNKNOWN;
    }
    duru_value value = DURU_WIN;
    for (uint32_t replies = search_legal_moves(game); replies;) {
        duru_value reply = plain_hawalis_value(game, pop_bit(&replies), plies);
        if (reply == DURU_WIN) {
            return DURU_LOSS;
        }
        value = reply == DURU_LOSS || value == DURU_UNKNOWN ? value : reply;
    }
    return value;
}

duru_value plain_hawalis_value(duru_game *game, int move, int plies) {
    play_number(game, move);
    duru_value value = value_after(game, plies - 1);
    duru_game_undo(game);
    return value;
}
