/* duru_solve for Kalah. */
#include "engine/solve/backend.h"

#include "base/error.h"
#include "base/value.h"
#include "games/kalah/rules/position.h"
#include "games/kalah/solve/mtdf.h"
#include "games/kalah/solve/starts.h"

static void free_prover(void *prover) {
    kalah_prover_free(prover);
}

/* Of the best of some moves, which is `move` if their share is exact. */
static void fill_line(const mtdf_search *values, uint32_t moves, int move, solved_line *line) {
    const share_bounds share = mtdf_share(values, moves);
    line->least_margin = margin_of_share(&values->board, share.least);
    line->most_margin = margin_of_share(&values->board, share.most);
    line->known = share_is_exact(share);
    if (line->known) {
        line->margin = line->least_margin;
        line->value = value_of_lead(line->margin);
        line->length = mtdf_line(values, move, line->moves, SOLVE_MAX_LINE);
    }
}

static void fill_answer(const mtdf_search *values, solve_answer *answer) {
    fill_line(values, values->moves, mtdf_best(values), &answer->result);
    for (int i = 0; i < answer->move_count; i++) {
        const int move = answer->moves[i].moves[0];
        fill_line(values, 1U << move, move, &answer->moves[i]);
    }
    answer->from_book = values->from_book;
}

/* NULL if there is no memory. */
static kalah_prover *prover_for(const solve_request *request) {
    if (!request->workspace->state) {
        const kalah_prover_setup setup = {request->tables, request->threads, request->memory,
                                          .net = net_for(request->nets, request->game)};
        *request->workspace = (solve_workspace){kalah_prover_new(&setup), free_prover};
    }
    return request->workspace->state;
}

static duru_status solve(const solve_request *request, solve_answer *answer, duru_error *error) {
    kalah_prover *prover = prover_for(request);
    if (!prover) {
        return FAIL_NO_MEMORY(error);
    }
    kalah_book book;
    kalah_book_built_in(&book);
    const bool has_book =
        request->use_book && kalah_book_serves(&book.header, game_settings(request->game));
    const kalah_wide_board *board = game_kalah_board(request->game);
    const uint64_t nodes_before = prover->nodes;
    const search_limits limits = limits_counted_from(&request->limits, prover->nodes);
    mtdf_search values = {.prover = prover,
                          .book = has_book ? &book : NULL,
                          .board = *board,
                          .moves = kalah_wide_moves(board),
                          .every_move = request->all_moves};
    mtdf_start(&values);
    answer->limit = mtdf_run(&values, &limits) ? NULL : prover->limit;
    fill_answer(&values, answer);
    answer->nodes = prover->nodes - nodes_before;
    answer->table_reach = duru_tables_reach(request->tables);
    return DURU_OK;
}

static duru_status find_starts(const solve_request *request, const duru_starts_plan *plan,
                               duru_starts_report *report, duru_error *error) {
    kalah_prover *prover = prover_for(request);
    if (!prover) {
        return FAIL_NO_MEMORY(error);
    }
    const search_limits limits = limits_counted_from(&request->limits, prover->nodes);
    kalah_find_starts(prover, game_settings(request->game), &limits, plan, report);
    return DURU_OK;
}

extern const struct job_backend kalah_jobs;

const solver_backend kalah_backend = {
    .solve = solve, .find_starts = find_starts, .jobs = &kalah_jobs};
