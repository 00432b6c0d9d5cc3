#include "games/hawalis/solve/book/verify.h"

#include "base/error.h"
#include "base/progress.h"
#include "games/hawalis/solve/book/leaves.h"

#include <string.h>

enum { UNSEEN, ON_PATH, WON };
enum { MAX_MOVES_DEEP = 1000 };

typedef struct {
    const strategy_file *book;
    const duru_progress *progress;
    duru_error *error;
    leaf_prover leaves;
    position_map marks;
    uint64_t positions;
    int depth;
} verifier;

static duru_status refuse(const verifier *walk, const char *fault, const hawalis_board *board,
                          int turn) {
    char text[STRATEGY_POSITION_SIZE];
    const strategy_header at =
        strategy_header_of(BOOK_MAGIC, solver_rules(&walk->leaves.solver), board, turn, turn);
    return FAIL(walk->error, DURU_DAMAGED, "the book fails: %s, at '%s'", fault,
                strategy_root_text(&at, text));
}

static duru_status visit(verifier *walk, const hawalis_board *board);

static duru_status visit_replies(verifier *walk, const hawalis_board *board) {
    const hawalis_rules *rules = solver_rules(&walk->leaves.solver);
    duru_status status = DURU_OK;
    for (uint32_t replies = hawalis_moves(rules, board->mover); replies && status == DURU_OK;) {
        hawalis_board after;
        if (hawalis_play(rules, board, pop_bit(&replies), &after) != HAWALIS_ENDLESS) {
            status = visit(walk, &after);
        }
    }
    return status;
}

static duru_status prove_leaf(verifier *walk, const hawalis_board *board) {
    if (leaves_prove(&walk->leaves, board)) {
        return DURU_OK;
    }
    if (walk->leaves.solver.prover->cancelled) {
        return FAIL(walk->error, DURU_STOPPED, "stopped before the end");
    }
    return refuse(walk, "no win is proved in the nodes that it promises", board,
                  walk->book->header.winner);
}

static duru_status follow_book(verifier *walk, const hawalis_board *board) {
    const hawalis_rules *rules = solver_rules(&walk->leaves.solver);
    const hawalis_verdict verdict = strategy_verdict(walk->book, rules, board);
    if (verdict.value == DURU_UNKNOWN) {
        return prove_leaf(walk, board);
    }
    hawalis_board after;
    if (verdict.value != DURU_WIN ||
        hawalis_play(rules, board, verdict.move, &after) == HAWALIS_ENDLESS) {
        return refuse(walk, "its move loses", board, walk->book->header.winner);
    }
    walk->positions++;
    walk->depth++;
    const duru_status status = visit_replies(walk, &after);
    walk->depth--;
    return status;
}

/* The winner is to move. */
static duru_status visit(verifier *walk, const hawalis_board *board) {
    const hawalis_key key = hawalis_key_of(board);
    uint32_t *mark = map_put(&walk->marks, key);
    if (!mark) {
        return FAIL_NO_MEMORY(walk->error);
    }
    if (*mark == WON) {
        return DURU_OK;
    }
    if (*mark == ON_PATH || walk->depth == MAX_MOVES_DEEP) {
        return refuse(walk, "its line does not end", board, walk->book->header.winner);
    }
    if (!progress_report(walk->progress, "proving", solver_nodes(&walk->leaves.solver), 0)) {
        return FAIL(walk->error, DURU_STOPPED, "stopped before the end");
    }
    *mark = ON_PATH;
    const duru_status status = follow_book(walk, board);
    *map_get(&walk->marks, key) = WON;
    return status;
}

duru_status book_verify(const strategy_file *book, const duru_progress *progress,
                        book_findings *found, duru_error *error) {
    const strategy_header *header = &book->header;
    verifier walk = {.book = book, .progress = progress, .error = error};
    hawalis_board root;
    memcpy(root.mover.hole, header->holes[header->turn], STRATEGY_HOLES);
    memcpy(root.other.hole, header->holes[!header->turn], STRATEGY_HOLES);
    duru_status status =
        leaves_init(&walk.leaves, strategy_rules(header).text, header->leaf_nodes, error);
    if (status == DURU_OK) {
        walk.leaves.solver.limits.progress = *progress;
        status = header->winner == header->turn ? visit(&walk, &root) : visit_replies(&walk, &root);
    }
    *found = (book_findings){walk.positions, walk.leaves.count, walk.leaves.total_nodes,
                             walk.leaves.most_nodes};
    map_free(&walk.marks);
    leaves_free(&walk.leaves);
    return status;
}
