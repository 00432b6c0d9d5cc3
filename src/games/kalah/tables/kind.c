/* Kalah's tables, as the rest of duru calls them. */
#include "engine/tables/kind.h"

#include "base/minmax.h"
#include "base/value.h"
#include "games/kalah/rules/position.h"
#include "games/kalah/tables/audit.h"
#include "games/kalah/tables/retrograde.h"

static void *create(const game_spec *spec, tablebase *base) {
    return layers_new(spec, base);
}

static void free_tables(void *own) {
    layers_free(own);
}

static void note_reach(void *own) {
    layers_note_reach(own);
}

static int reach(const void *own) {
    return max_int(((const kalah_tables *)own)->reach, 0);
}

static duru_status estimate(const void *own, build_order order, duru_tables_plan *plan,
                            duru_error *error) {
    const kalah_tables *tables = own;
    *plan = kalah_estimate(tables, order.up_to, order.destination, order.threads);
    if (order.up_to > tables->most) {
        return FAIL(error, DURU_NO_MEMORY, "tables for %s go up to %d seeds at most",
                    tables->base->rules, tables->most);
    }
    return DURU_OK;
}

static duru_status check_files(void *own, int up_to, thread_pool *pool, duru_error *error) {
    return layers_check_files(own, up_to, pool, error);
}

static duru_status build(void *own, build_order order, thread_pool *pool, duru_error *error) {
    return kalah_build(own, order.up_to, order.destination, pool, error);
}

static duru_status count(void *own, int longest_up_to, survey_means means, duru_class **classes,
                         size_t *class_count, duru_error *error) {
    (void)longest_up_to;
    return kalah_census(own, means.memory, means.pool, classes, class_count, error);
}

static duru_status verify(void *own, bool deep, survey_means means, duru_verification *found,
                          duru_error *error) {
    return kalah_verify(own, deep, means.memory, means.pool, found, error);
}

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

static duru_status game_verdict(const void *tables, const duru_game *game, duru_verdict *verdict,
                                duru_error *error) {
    const kalah_wide_board *board = game_kalah_board(game);
    const int seeds = seeds_in_play(board);
    const int share = seeds ? layers_share(tables, board) : 0;
    if (share < 0) {
        return fail_to_find(tables, seeds, error);
    }
    *verdict = verdict_of(board, share);
    return DURU_OK;
}

static duru_status judge_moves(const void *tables, void *scratch, const duru_game *game,
                               duru_verdict *own, duru_verdict *moves, duru_error *error) {
    (void)scratch, (void)own;
    const kalah_wide_board *board = game_kalah_board(game);
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        const int pit = duru_game_move(game, i)->hole;
        const int share = layers_move_share(tables, board, pit);
        if (share < 0) {
            return fail_to_find(tables, seeds_in_play(board), error);
        }
        duru_verdict verdict = verdict_of(board, share);
        verdict.move = notation_pit_name(pit);
        size_t place = i;
        for (; place > 0 && moves[place - 1].margin < verdict.margin; place--) {
            moves[place] = moves[place - 1];
        }
        moves[place] = verdict;
    }
    return DURU_OK;
}

const tables_kind kalah_tables_kind = {
    .usual_positions = 1500000000,
    .helps_up_to = 50,
    .create = create,
    .free = free_tables,
    .note_reach = note_reach,
    .reach = reach,
    .estimate = estimate,
    .check_files = NATIVE_ONLY(check_files),
    .build = build,
    .count = NATIVE_ONLY(count),
    .verify = NATIVE_ONLY(verify),
    .verdict = game_verdict,
    .judge_moves = judge_moves,
};

kalah_tables *kalah_tables_of(const duru_tables *tables) {
    return tables_own(tables, &kalah_tables_kind);
}
