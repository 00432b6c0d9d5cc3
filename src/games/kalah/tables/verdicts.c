#include "games/kalah/tables/verdicts.h"

#include "base/error.h"
#include "base/value.h"
#include "core/state.h"

static duru_verdict verdict_of(const kalah_wide_board *board, int share) {
    const int margin = margin_of_share(board, share);
    return (duru_verdict){.value = value_of_lead(margin), .has_margin = true, .margin = margin};
}

static duru_status fail_to_find(const kalah_tables *tables, int seeds, duru_error *error) {
    for (int below = 0; below <= seeds && below <= tables->most; below++) {
        if (table_state_of(layer_of(tables, below)) == TABLE_FAULTY) {
            return table_last_fault(layer_of(tables, below), error);
        }
    }
    return FAIL(error, DURU_NOT_FOUND, "there are no tables up to %d seeds", seeds);
}

duru_status kalah_game_verdict(const kalah_tables *tables, const duru_game *game,
                               duru_verdict *verdict, duru_error *error) {
    *verdict = (duru_verdict){0};
    if (!layers_match(tables, game_settings(game))) {
        return FAIL(error, DURU_BAD_INPUT, "the tables are for %s, and the game is %s",
                    tables->base->rules, duru_game_spec(game));
    }
    const kalah_wide_board *board = game_kalah_board(game);
    const int seeds = seeds_in_play(board);
    const int share = seeds ? layers_share(tables, board) : 0;
    if (share < 0) {
        return fail_to_find(tables, seeds, error);
    }
    *verdict = verdict_of(board, share);
    return DURU_OK;
}

duru_status kalah_move_verdicts(const kalah_tables *tables, const duru_game *game,
                                duru_verdict moves[KALAH_MAX_PITS], size_t *count,
                                duru_error *error) {
    const kalah_wide_board *board = game_kalah_board(game);
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        const int pit = duru_game_move(game, i)->hole;
        const int share = layers_move_share(tables, board, pit);
        if (share < 0) {
            return fail_to_find(tables, seeds_in_play(board), error);
        }
        duru_verdict verdict = verdict_of(board, share);
        verdict.move = game_move_name(DURU_KALAH, duru_game_turn(game), pit);
        size_t place = i;
        for (; place > 0 && moves[place - 1].margin < verdict.margin; place--) {
            moves[place] = moves[place - 1];
        }
        moves[place] = verdict;
    }
    *count = duru_game_move_count(game);
    return DURU_OK;
}
