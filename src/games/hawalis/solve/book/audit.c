#include "games/hawalis/solve/book/audit.h"

#include "base/error.h"
#include "base/progress.h"
#include "base/value.h"
#include "games/hawalis/solve/book/book.h"

enum { MAX_PLIES = 200 };

typedef struct {
    const strategy_file *book;
    hawalis_solver *solver;
    const audit_plan *plan;
    duru_error *error;
    position_map met;
    uint64_t proved, wanted;
} auditor;

/* A draw that the move keeps could still be a win by another move. */
static duru_value value_by_search(hawalis_solver *solver, const hawalis_board *board,
                                  hawalis_verdict claim) {
    solver_new_question(solver);
    const duru_value value = claim.value == DURU_WIN ? DURU_WIN : solver_value(solver, board);
    return value == claim.value && value != DURU_LOSS ? solver_move_value(solver, board, claim.move)
                                                      : value;
}

static duru_status prove(auditor *audit, const hawalis_board *board, hawalis_verdict claim) {
    hawalis_solver *solver = audit->solver;
    const duru_value value =
        progress_report(&audit->plan->progress, "entries", audit->proved, audit->wanted)
            ? value_by_search(solver, board, claim)
            : DURU_UNKNOWN;
    if (value == DURU_UNKNOWN) {
        return book_unfinished(solver, audit->error);
    }
    if (value != claim.value) {
        char text[STRATEGY_POSITION_SIZE];
        const strategy_header at =
            strategy_header_of(BOOK_MAGIC, solver_rules(solver), board, 0, 0);
        return FAIL(audit->error, DURU_DAMAGED, "the book fails: its %s is a %s, at '%s'",
                    value_name(claim.value), value_name(value), strategy_root_text(&at, text));
    }
    solver_learn(solver, board, claim);
    audit->proved++;
    return DURU_OK;
}

/* Entries further on come first, since they shorten the proof of this one. The book's lines have
 * entries for one side only, so the walk may pass one position that has none. */
static duru_status visit(auditor *audit, const hawalis_board *board, bool may_pass, int ply) {
    const hawalis_rules *rules = solver_rules(audit->solver);
    const hawalis_verdict claim = strategy_verdict(audit->book, rules, board);
    const bool entered = claim.value != DURU_UNKNOWN;
    if (ply == MAX_PLIES || (!entered && !may_pass)) {
        return DURU_OK;
    }
    uint32_t *met = map_put(&audit->met, hawalis_key_of(board));
    if (!met || *met) {
        return met ? DURU_OK : FAIL_NO_MEMORY(audit->error);
    }
    *met = 1;
    hawalis_board next[HAWALIS_MAX_HOLES];
    const int count = book_successors(rules, board, next);
    duru_status status = DURU_OK;
    for (int i = 0; i < count && status == DURU_OK; i++) {
        status = visit(audit, &next[i], entered, ply + 1);
    }
    return status == DURU_OK && entered ? prove(audit, board, claim) : status;
}

duru_status book_audit(const strategy_file *book, hawalis_solver *solver, const audit_plan *plan,
                       uint64_t *proved, duru_error *error) {
    const uint64_t count = book->header.count;
    const bool all = plan->sample == 0 || plan->sample >= count;
    auditor audit = {book, solver, plan, error, .wanted = all ? count : plan->sample};
    random_stream random = random_from(plan->seed, 0);
    const hawalis_board start = hawalis_start(solver_rules(solver));
    solver->limits.progress = plan->progress;
    duru_status status = all ? visit(&audit, &start, true, 0) : DURU_OK;
    for (size_t index = 0; index < count && status == DURU_OK; index++) {
        hawalis_board board;
        const hawalis_verdict claim = strategy_at(book, index, solver_rules(solver), &board);
        if (claim.value == DURU_UNKNOWN) {
            status = book_illegal_entry(index, error);
        } else if (all) {
            status = visit(&audit, &board, false, 0);
        } else if (random_next(&random) % (count - index) < audit.wanted - audit.proved) {
            status = prove(&audit, &board, claim);
        }
    }
    *proved = audit.proved;
    map_free(&audit.met);
    return status;
}
