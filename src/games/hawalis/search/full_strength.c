#include "games/hawalis/search/full_strength.h"

#include "base/error.h"
#include "engine/search/hybrid.h"
#include "games/hawalis/search/root_proof.h"
#include "games/hawalis/solve/book/book.h"

#include <math.h>

enum {
    DISTANCE_BYTES = 16 << 20, /* a distance cannot be paused, and this bounds its time */
    /* The search's nodes: before its word is taken; before proofs get their full share; and after
     * which a lost position is given no more thought. */
    GLANCE_NODES = 1 << 14,
    HEAD_START_NODES = 1 << 19,
    STUBBORN_NODES = 1 << 21,
    /* The book knows of wins that take minutes to find. No player is kept waiting for those. */
    OVERTIME_NODES = 1 << 23,
};

typedef struct {
    hybrid_searcher hybrid;
    strategy_file book;
    root_proof ask;
} full_strength;

static const root_proof *root_proof_of(const hybrid_searcher *hybrid) {
    return &((const full_strength *)hybrid)->ask;
}

/* --- Starting --- */

static duru_status set_up_solver(full_strength *self, const search_task *task, duru_error *error) {
    hawalis_solver *solver = &self->ask.solver;
    root_proof_free(&self->ask);
    const solver_setup setup = {task->tables, task->threads,
                                hybrid_split_memory(&self->hybrid, task), DISTANCE_BYTES,
                                hawalis_net_for(task->nets, task->game)};
    duru_status status = solver_init(solver, &setup, error);
    if (status != DURU_OK) {
        root_proof_free(&self->ask);
        return status;
    }
    const bool has_book = task->book
                              ? book_read(task->book, task->book_size, &self->book, NULL) == DURU_OK
                              : book_built_in(&self->book);
    solver->book = has_book ? &self->book : NULL;
    return DURU_OK;
}

static duru_status start(hybrid_searcher *hybrid, const search_task *task, duru_error *error) {
    full_strength *self = (full_strength *)hybrid;
    if (!self->ask.solver.prover || !hybrid_same_resources(hybrid, task)) {
        const duru_status status = set_up_solver(self, task, error);
        if (status != DURU_OK) {
            return status;
        }
    }
    return root_proof_start(&self->ask, task) ? DURU_OK : FAIL_NO_MEMORY(error);
}

/* --- Proving --- */

/* A proof that is not finished is worth nothing, and in an open game depth is worth much. So the
 * search has a head start, unless it sees a win to prove. */
static bool search_comes_first(const hybrid_searcher *hybrid) {
    const double likely_win = 0.9;
    const search_report *estimates = &hybrid->estimates;
    const uint64_t lead = estimates->lines[0].score < likely_win ? HEAD_START_NODES : GLANCE_NODES;
    return hybrid->task.contest && !root_proof_of(hybrid)->choosing && !hybrid->search_finished &&
           estimates->nodes < lead;
}

static double share(const hybrid_searcher *hybrid) {
    const double little = 1.0 / 64;
    const double most = 0.5; /* about three quarters of the time */
    const double more = 2;   /* an analysis is judged by what it proves */
    const double nearly_all = 64;
    const root_proof *ask = root_proof_of(hybrid);
    if (root_proof_finished(ask)) {
        return 0;
    }
    if (search_comes_first(hybrid)) {
        return little;
    }
    if (ask->every_move) {
        return more;
    }
    return ask->choosing ? nearly_all : most;
}

static uint64_t prove(hybrid_searcher *hybrid, const search_limits *limits, uint64_t nodes) {
    root_proof *ask = &((full_strength *)hybrid)->ask;
    const uint64_t before = solver_nodes(&ask->solver);
    root_proof_advance(ask, &(search_limits){.nodes = before + nodes,
                                             .deadline = limits->deadline,
                                             .stop = limits->stop,
                                             .hurried = search_comes_first(hybrid)});
    return solver_nodes(&ask->solver) - before;
}

/* A move that is proved to lose is not worth choosing while another may not. */
static uint32_t hopeful_moves(const hybrid_searcher *hybrid) {
    const root_proof *ask = root_proof_of(hybrid);
    const search_task *task = &hybrid->task;
    uint32_t hopeful = ask->open_moves;
    for (uint32_t known = task->moves & ~hopeful; known;) {
        const int move = pop_bit(&known);
        hopeful |= (uint32_t)(ask->lines[move].proved != DURU_LOSS) << move;
    }
    return hopeful && task->goal == DURU_GOAL_MOVE ? hopeful : task->moves;
}

/* Where every move loses, the search chooses the one that gives most trouble. */
static bool has_answer(const hybrid_searcher *hybrid) {
    const root_proof *ask = root_proof_of(hybrid);
    if (!root_proof_finished(ask)) {
        return false;
    }
    if (ask->every_move) {
        return !ask->open_moves;
    }
    return ask->best != ROOT_PROOF_NO_MOVE ||
           (ask->value == DURU_LOSS && hybrid->estimates.nodes >= STUBBORN_NODES);
}

/* --- Reporting --- */

static void amend(const hybrid_searcher *hybrid, search_report *report) {
    const root_proof *ask = root_proof_of(hybrid);
    report->wants_time =
        ask->choosing && !ask->stuck && ask->spent[ROOT_PROOF_POSITION] < OVERTIME_NODES;
    if (!ask->every_move && ask->best != ROOT_PROOF_NO_MOVE) {
        report->count = 1;
        report->lines[0] = (search_line){
            .score = search_chance(HUGE_VAL), .length = 1, .moves = {(uint8_t)ask->best}};
    }
    for (int i = 0; i < report->count; i++) {
        const int move = report->lines[i].moves[0];
        report->lines[i] = ask->open_moves >> move & 1 ? report->lines[i] : ask->lines[move];
    }
    search_sort_lines(report);
    search_put_first(report, ask->best);
}

static void release(hybrid_searcher *hybrid) {
    root_proof_free(&((full_strength *)hybrid)->ask);
}

searcher *hawalis_full_strength_new(void) {
    static const prover_kind prover = {start,      share, prove,  hopeful_moves,
                                       has_answer, amend, release};
    hybrid_searcher *hybrid = hybrid_new(&prover, sizeof(full_strength));
    return hybrid ? &hybrid->base : NULL;
}
