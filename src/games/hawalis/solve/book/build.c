/* A line stays in the book for as long as it is hard to prove. The winner's lines end only where a
 * trial shows that it is not; the loser's, which promise nothing, where the net thinks so. */
#include "games/hawalis/solve/book/build.h"

#include "base/error.h"
#include "base/progress.h"
#include "engine/tables/handle.h"
#include "games/hawalis/solve/book/leaves.h"

enum {
    /* Marks, beside those of strategy.h: the lines from here have been followed for that player. */
    FOLLOWED_FOR_WINNER = STRATEGY_KEPT << 1,
    FOLLOWED_FOR_LOSER = STRATEGY_KEPT << 2,
    /* The net counts the nodes of a prover that never errs and has larger tables. Half of a leaf's
     * searches are this many times as long, or longer. */
    NET_OPTIMISM = 64,
    /* Lost lines branch at every good move of the opponent's, and so are cut after this many moves.
     */
    MOST_LOST_MOVES = 2,
};

typedef struct {
    hawalis_solver *solver;
    const book_plan *plan;
    duru_error *error;
    leaf_prover leaves;
    position_map moves;
    uint64_t entries;
    int lost_moves; /* in the line being followed */
} builder;

/* A trial that fails is wasted, so the winner tries only where it should pass with room to spare.
 */
static bool looks_hard(builder *book, const hawalis_board *board, uint32_t player) {
    if (hawalis_board_counters(board) <= BOOK_LEAF_COUNTERS) {
        return false;
    }
    const proof_outcome guess = dfpn_guess(book->solver->prover->workers[0], board);
    return min_u64(guess.proof, guess.disproof) > book->plan->leaf_nodes * PN_NODE / NET_OPTIMISM /
                                                      (player == FOLLOWED_FOR_WINNER ? 2 : 1);
}

static duru_status find_verdict(builder *book, const hawalis_board *board,
                                hawalis_verdict *verdict) {
    hawalis_solver *solver = book->solver;
    solver_new_question(solver);
    *verdict = (hawalis_verdict){.value = solver_value(solver, board)};
    if (verdict->value == DURU_WIN) {
        const proof_outcome win = solver_advance(solver, board, NULL, 0);
        *verdict = (hawalis_verdict){win.proof == 0 ? DURU_WIN : DURU_UNKNOWN, win.move, false};
    } else if (verdict->value == DURU_LOSS) {
        verdict->move = solver_most_stubborn(solver, board);
    }
    if (verdict->value != DURU_UNKNOWN) {
        return DURU_OK;
    }
    return solver->out_of_memory
               ? FAIL(book->error, DURU_NO_MEMORY, "the book's proofs need more memory")
               : FAIL(book->error, DURU_STOPPED, "stopped before the end");
}

/* Gives the position its entry, unless it has one or is drawn. `*move` is -1 for a draw. */
static duru_status enter(builder *book, const hawalis_board *board, int *move) {
    uint32_t *entry = map_put(&book->moves, hawalis_key_of(board));
    if (!entry) {
        return FAIL_NO_MEMORY(book->error);
    }
    hawalis_verdict verdict = {0};
    const duru_status status =
        *entry & STRATEGY_KEPT ? DURU_OK : find_verdict(book, board, &verdict);
    if (verdict.value == DURU_WIN || verdict.value == DURU_LOSS) {
        *entry |= STRATEGY_KEPT | (verdict.value == DURU_LOSS ? STRATEGY_LOST : 0) |
                  (uint32_t)verdict.move;
        book->entries++;
    }
    *move = *entry & STRATEGY_KEPT ? (int)(*entry & (STRATEGY_LOST - 1)) : -1;
    return status;
}

static duru_status follow(builder *book, const hawalis_board *board, uint32_t player);

static duru_status follow_replies(builder *book, const hawalis_board *board, uint32_t player) {
    const hawalis_rules *rules = solver_rules(book->solver);
    duru_status status = DURU_OK;
    for (uint32_t replies = hawalis_moves(rules, board->mover); replies && status == DURU_OK;) {
        hawalis_board after;
        if (hawalis_play(rules, board, pop_bit(&replies), &after) != HAWALIS_ENDLESS &&
            hawalis_counters(after.mover) > 0) {
            status = follow(book, &after, player);
        }
    }
    return status;
}

/* The book's player is to move. */
static duru_status follow(builder *book, const hawalis_board *board, uint32_t player) {
    const duru_progress *progress = &book->plan->progress;
    uint32_t *entry = map_put(&book->moves, hawalis_key_of(board));
    if (!entry) {
        return FAIL_NO_MEMORY(book->error);
    }
    if (!progress_report(progress, "book positions", book->entries, 0)) {
        return FAIL(book->error, DURU_STOPPED, "stopped before the end");
    }
    /* An entry at one of the winner's leaves would lead him on to lines that were never tried. */
    const bool followed = *entry & player || *entry == FOLLOWED_FOR_WINNER;
    *entry |= followed ? 0 : player;
    if (followed || (!(*entry & STRATEGY_KEPT) && !looks_hard(book, board, player) &&
                     (player == FOLLOWED_FOR_LOSER || leaves_prove(&book->leaves, board)))) {
        return DURU_OK;
    }
    int move = -1;
    hawalis_board after;
    duru_status status = enter(book, board, &move);
    if (status != DURU_OK || move < 0 ||
        hawalis_play(solver_rules(book->solver), board, move, &after) == HAWALIS_ENDLESS) {
        return status;
    }
    const bool lost = *map_get(&book->moves, hawalis_key_of(board)) & STRATEGY_LOST;
    book->lost_moves += lost;
    status = book->lost_moves > MOST_LOST_MOVES ? DURU_OK : follow_replies(book, &after, player);
    book->lost_moves -= lost;
    return status;
}

static duru_status enter_openings(builder *book, const hawalis_board *board, int plies) {
    const hawalis_rules *rules = solver_rules(book->solver);
    int best = -1;
    duru_status status = enter(book, board, &best);
    for (uint32_t moves = plies ? hawalis_moves(rules, board->mover) : 0;
         moves && status == DURU_OK;) {
        hawalis_board after;
        if (hawalis_play(rules, board, pop_bit(&moves), &after) != HAWALIS_ENDLESS &&
            hawalis_counters(after.mover) > 0) {
            status = enter_openings(book, &after, plies - 1);
        }
    }
    return status;
}

static duru_status fill(builder *book, const hawalis_board *start, bool south_wins) {
    duru_status status = enter_openings(book, start, book->plan->opening_plies);
    if (status == DURU_OK) {
        status = (south_wins ? follow : follow_replies)(book, start, FOLLOWED_FOR_WINNER);
    }
    return status == DURU_OK
               ? (south_wins ? follow_replies : follow)(book, start, FOLLOWED_FOR_LOSER)
               : status;
}

static duru_status write_book(builder *book, void **bytes, size_t *size) {
    const hawalis_rules *rules = solver_rules(book->solver);
    const hawalis_board start = hawalis_start(rules);
    hawalis_verdict verdict = {0};
    duru_status status = find_verdict(book, &start, &verdict);
    if (status == DURU_OK && verdict.value == DURU_DRAW) {
        return FAIL(book->error, DURU_NOT_FOUND, "the start is a draw, and a book is for winning");
    }
    if (status == DURU_OK) {
        status = fill(book, &start, verdict.value == DURU_WIN);
    }
    if (status != DURU_OK) {
        return status;
    }
    strategy_header header =
        strategy_header_of(BOOK_MAGIC, rules, &start, 0, verdict.value != DURU_WIN);
    header.table_reach = BOOK_LEAF_COUNTERS;
    header.leaf_nodes = book->plan->leaf_nodes;
    *bytes = strategy_write(&header, &book->moves);
    *size = strategy_size(header.count);
    return *bytes ? DURU_OK : FAIL_NO_MEMORY(book->error);
}

duru_status book_build(hawalis_solver *solver, const book_plan *plan, void **bytes, size_t *size,
                       duru_error *error) {
    builder book = {.solver = solver, .plan = plan, .error = error};
    solver->limits.progress = plan->progress;
    duru_status status =
        leaves_init(&book.leaves, spec_stamp(&solver->tables->spec).text, plan->leaf_nodes, error);
    if (status == DURU_OK) {
        status = write_book(&book, bytes, size);
    }
    leaves_free(&book.leaves);
    map_free(&book.moves);
    return status;
}
