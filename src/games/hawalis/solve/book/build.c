/* A line stays in the book for as long as it is hard to prove. The winner's lines end only where a
 * trial shows that it is not; the loser's, which promise nothing, where the net thinks so. */
#include "games/hawalis/solve/book/build.h"

#include "base/error.h"
#include "base/progress.h"
#include "engine/tables/handle.h"
#include "games/hawalis/solve/book/leaves.h"
#include "games/hawalis/solve/book/openings.h"

#include <stdlib.h>

enum {
    /* About how many times longer than the net expects a proof is, with a leaf's small tables. */
    NET_OPTIMISM = 8,
    /* Lost lines branch at every good move of the opponent's, and so are cut after this many moves.
     */
    MOST_LOST_MOVES = 2,
};

typedef struct {
    book_draft draft;
    leaf_prover leaves;
    int lost_moves; /* in the line being followed */
} builder;

/* A trial that fails is wasted, so the winner tries only where it should pass with room to spare.
 */
static bool looks_hard(builder *book, const hawalis_board *board, uint32_t player) {
    if (hawalis_board_counters(board) <= BOOK_LEAF_COUNTERS) {
        return false;
    }
    const proof_outcome guess = dfpn_guess(book->draft.solver->prover->workers[0], board);
    const uint64_t nodes = book->draft.plan->leaf_nodes / (player == FOLLOWED_FOR_WINNER ? 2 : 1);
    return min_u64(guess.proof, guess.disproof) > nodes * PN_NODE / NET_OPTIMISM;
}

static duru_status follow(builder *book, const hawalis_board *board, uint32_t player);

static duru_status follow_replies(builder *book, const hawalis_board *board, uint32_t player) {
    hawalis_board next[HAWALIS_MAX_HOLES];
    const int count = book_successors(solver_rules(book->draft.solver), board, next);
    duru_status status = DURU_OK;
    for (int i = 0; i < count && status == DURU_OK; i++) {
        status = follow(book, &next[i], player);
    }
    return status;
}

/* The book's player is to move. */
static duru_status follow(builder *book, const hawalis_board *board, uint32_t player) {
    book_draft *draft = &book->draft;
    uint32_t *mark = map_put(&draft->moves, hawalis_key_of(board));
    if (!mark) {
        return FAIL_NO_MEMORY(draft->error);
    }
    if (!progress_report(&draft->plan->progress, "book positions", draft->entries, 0)) {
        return FAIL(draft->error, DURU_STOPPED, "stopped before the end");
    }
    /* An entry at one of the winner's leaves would lead him on to lines that were never tried. */
    const bool followed = *mark & player || *mark == FOLLOWED_FOR_WINNER;
    *mark |= followed ? 0 : player;
    if (followed || (!(*mark & (STRATEGY_KEPT | OPENING)) && !looks_hard(book, board, player) &&
                     (player == FOLLOWED_FOR_LOSER || leaves_prove(&book->leaves, board)))) {
        return DURU_OK;
    }
    hawalis_verdict verdict;
    hawalis_board after;
    duru_status status = draft_enter(draft, board, &verdict);
    if (status != DURU_OK || verdict.value == DURU_DRAW ||
        hawalis_play(solver_rules(draft->solver), board, verdict.move, &after) == HAWALIS_ENDLESS) {
        return status;
    }
    const bool lost = verdict.value == DURU_LOSS;
    book->lost_moves += lost;
    status = book->lost_moves > MOST_LOST_MOVES ? DURU_OK : follow_replies(book, &after, player);
    book->lost_moves -= lost;
    return status;
}

static duru_status enter_lines(builder *book) {
    book_draft *draft = &book->draft;
    const hawalis_rules *rules = solver_rules(draft->solver);
    const hawalis_board start = hawalis_start(rules);
    hawalis_verdict verdict;
    duru_status status = draft_enter(draft, &start, &verdict);
    if (status != DURU_OK) {
        return status;
    }
    if (verdict.value == DURU_DRAW) {
        return FAIL(draft->error, DURU_NOT_FOUND, "the start is a draw, and a book is for winning");
    }
    const bool south_wins = verdict.value == DURU_WIN;
    draft->header = strategy_header_of(BOOK_MAGIC, rules, &start, 0, !south_wins);
    draft->header.table_reach = BOOK_LEAF_COUNTERS;
    draft->header.leaf_nodes = draft->plan->leaf_nodes;
    status = (south_wins ? follow : follow_replies)(book, &start, FOLLOWED_FOR_WINNER);
    return status == DURU_OK
               ? (south_wins ? follow_replies : follow)(book, &start, FOLLOWED_FOR_LOSER)
               : status;
}

/* The lines come first, so that the book keeps its promise whenever it is saved. */
static duru_status fill(builder *book) {
    book_draft *draft = &book->draft;
    opening_list openings = {0};
    duru_status status = draft_load(draft);
    status = status == DURU_OK ? openings_list(draft, &openings) : status;
    status = status == DURU_OK ? enter_lines(book) : status;
    if (status == DURU_OK) {
        status = openings_enter(draft, &openings);
        const duru_status saved = status == DURU_OK ? DURU_OK : draft_save(draft);
        status = saved == DURU_OK ? status : saved;
    }
    free(openings.openings);
    return status;
}

duru_status book_build(hawalis_solver *solver, const book_plan *plan, void **bytes, size_t *size,
                       duru_error *error) {
    builder book = {.draft = {.solver = solver, .plan = plan, .error = error}};
    solver->limits.progress = plan->progress;
    duru_status status =
        leaves_init(&book.leaves, spec_stamp(&solver->tables->spec).text, plan->leaf_nodes, error);
    status = status == DURU_OK ? fill(&book) : status;
    status = status == DURU_OK ? draft_write(&book.draft, bytes, size) : status;
    leaves_free(&book.leaves);
    map_free(&book.draft.moves);
    return status;
}
