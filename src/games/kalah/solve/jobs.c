/* Kalah's part in a long solve: a margin is asked of the prover as a share of the seeds in play. */
#include "engine/solve/job_backend.h"

#include "base/error.h"
#include "games/kalah/rules/position.h"
#include "games/kalah/solve/prover.h"

static score_bounds range(const duru_game *game) {
    const kalah_wide_board *board = game_kalah_board(game);
    return (score_bounds){margin_of_share(board, 0), margin_of_share(board, seeds_in_play(board))};
}

static void close_prover(void *prover) {
    kalah_prover_free(prover);
}

static duru_status open_prover(const solve_request *request, duru_error *error) {
    const kalah_prover_setup setup = {request->tables, request->threads, request->memory,
                                      .net = net_for(request->nets, request->game)};
    *request->workspace = (solve_workspace){kalah_prover_new(&setup), close_prover};
    return request->workspace->state ? DURU_OK : FAIL_NO_MEMORY(error);
}

static duru_status ask(const solve_request *request, score_question question, score_answer *answer,
                       duru_error *error) {
    (void)error;
    kalah_prover *prover = request->workspace->state;
    const kalah_wide_board *board = game_kalah_board(request->game);
    const uint64_t before = prover->nodes;
    const int share = (question.need - margin_of_share(board, 0)) / 2;
    kalah_prover_ask(prover, &(share_question){*board, kalah_wide_moves(board), share});
    const search_limits limits = limits_counted_from(&request->limits, before);
    const share_answer *proved = kalah_prover_run(prover, &limits);
    if (proved) {
        *(proved->yes ? &answer->score.least : &answer->score.most) =
            margin_of_share(board, proved->share);
    }
    answer->limit = prover->limit;
    answer->nodes = prover->nodes - before;
    return DURU_OK;
}

static score_bounds known(void *prover, const duru_game *game) {
    const kalah_wide_board *board = game_kalah_board(game);
    const share_bounds share = kalah_prover_known(prover, board);
    return (score_bounds){margin_of_share(board, share.least), margin_of_share(board, share.most)};
}

/* The figures are rough, from solves of six pits. They only steer the work. */
static score_outlook outlook(void *prover, const duru_game *game) {
    enum { PLIES = 6, FREE_SEEDS = 16 };
    const float odds_a_point = 1;
    const float nodes_a_seed = 0.65F;
    const kalah_wide_board *board = game_kalah_board(game);
    const float margin =
        (float)margin_of_share(board, 0) + 2 * (float)kalah_prover_guess(prover, board, PLIES);
    const float nodes = nodes_a_seed * (float)(seeds_in_play(board) - FREE_SEEDS);
    return (score_outlook){odds_a_point * (margin + 1), odds_a_point, nodes, nodes, 0.7F};
}

/* A margin is as even or odd as the count of seeds, so it goes in steps of 2. */
const job_backend kalah_jobs = {2, range, open_prover, ask, known, outlook};
