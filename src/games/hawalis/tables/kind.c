/* Hawalis's tables, as the rest of duru calls them. */
#include "games/hawalis/rules/position.h"
#include "games/hawalis/tables/audit/census.h"
#include "games/hawalis/tables/audit/verify.h"
#include "games/hawalis/tables/distance.h"
#include "games/hawalis/tables/game_value.h"
#include "games/hawalis/tables/retrograde/build.h"

#include <stdlib.h>

static void *create(const game_spec *spec, tablebase *base) {
    return classes_new(spec, base);
}

static void note_reach(void *own) {
    classes_note_reach(own);
}

static int reach(const void *own) {
    return hawalis_tables_reach(own);
}

static duru_status estimate(const void *own, build_order order, duru_tables_plan *plan,
                            duru_error *error) {
    (void)error;
    *plan = hawalis_estimate(own, order);
    return DURU_OK;
}

static duru_status check_files(void *own, int up_to, thread_pool *pool, duru_error *error) {
    return classes_check_files(own, up_to, pool, error);
}

static duru_status build(void *own, build_order order, thread_pool *pool, duru_error *error) {
    return hawalis_build(own, order, pool, error);
}

static duru_status count(void *own, int longest_up_to, survey_means means, duru_class **classes,
                         size_t *class_count, duru_error *error) {
    return hawalis_census(own, longest_up_to, means.memory, means.pool, classes, class_count,
                          error);
}

static duru_status verify(void *own, bool deep, survey_means means, duru_verification *found,
                          duru_error *error) {
    return hawalis_verify(own, deep, means.memory, means.pool, found, error);
}

static duru_status game_verdict(const void *own, const duru_game *game, duru_verdict *verdict,
                                duru_error *error) {
    if (duru_game_result(game) != DURU_UNFINISHED) {
        verdict->value = game_final_value(game);
        return DURU_OK;
    }
    const hawalis_board board = game_hawalis_board(game);
    return hawalis_board_value(own, &board, &verdict->value, error);
}

static duru_status judge_moves(const void *own, void *finder, const duru_game *game,
                               duru_verdict *verdict, duru_verdict *verdicts, duru_error *error) {
    (void)own;
    const hawalis_board board = game_hawalis_board(game);
    table_move moves[HAWALIS_MAX_HOLES];
    table_verdict found = {0};
    size_t move_count = 0;
    duru_status status = distance_of(finder, &board, &found, error);
    if (status == DURU_OK) {
        status = distance_of_moves(finder, &board, moves, &move_count, error);
    }
    for (size_t i = 0; status == DURU_OK && i < move_count; i++) {
        verdicts[i] = (duru_verdict){.move = hawalis_move_name(duru_game_turn(game), moves[i].move),
                                     .value = moves[i].verdict.value,
                                     .distance = moves[i].verdict.distance};
    }
    verdict->distance = found.distance;
    return status;
}

static void *new_finder(const void *own, uint64_t memory) {
    return distance_finder_new(own, memory);
}

static void free_finder(void *finder) {
    distance_finder_free(finder);
}

const tables_kind hawalis_tables_kind = {
    .usual_positions = 20000000000,
    .helps_up_to = 56,
    .create = create,
    .free = free,
    .note_reach = note_reach,
    .reach = reach,
    .estimate = estimate,
    .check_files = NATIVE_ONLY(check_files),
    .build = build,
    .count = NATIVE_ONLY(count),
    .verify = NATIVE_ONLY(verify),
    .verdict = game_verdict,
    .judge_moves = judge_moves,
    .new_scratch = new_finder,
    .free_scratch = free_finder,
};

const hawalis_tables *hawalis_tables_of(const duru_tables *tables) {
    return tables_own(tables, &hawalis_tables_kind);
}
