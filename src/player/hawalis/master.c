#include "player/hawalis/master.h"

#include "base/error.h"
#include "player/hawalis/inquiry.h"
#include "player/partnership.h"
#include "solve/hawalis/book/book.h"

#include <math.h>

enum {
    DISTANCE_BYTES = 16 << 20, /* a distance cannot be paused, and this bounds its time */
    /* The search's nodes: before its word is taken; before proofs get their full share; and after
     * which a lost position is given no more thought. */
    GLANCE_NODES = 1 << 14,
    HEAD_START_NODES = 1 << 19,
    STUBBORN_NODES = 1 << 21,
};

typedef struct {
    partnership partners;
    strategy_file book;
    inquiry ask;
} master;

static const inquiry *inquiry_of(const partnership *partners) {
    return &((const master *)partners)->ask;
}

/* --- Starting --- */

static duru_status set_up_solver(master *self, const search_task *task, duru_error *error) {
    hawalis_solver *solver = &self->ask.solver;
    inquiry_free(&self->ask);
    const solver_setup setup = {task->tables, task->threads,
                                partnership_split_memory(&self->partners, task), DISTANCE_BYTES};
    duru_status status = solver_init(solver, &setup, error);
    if (status != DURU_OK) {
        inquiry_free(&self->ask);
        return status;
    }
    const bool has_book = task->book
                              ? book_read(task->book, task->book_size, &self->book, NULL) == DURU_OK
                              : book_built_in(&self->book);
    solver->book = has_book ? &self->book : NULL;
    return DURU_OK;
}

static duru_status start(partnership *partners, const search_task *task, duru_error *error) {
    master *self = (master *)partners;
    if (!self->ask.solver.prover || !partnership_same_means(partners, task)) {
        const duru_status status = set_up_solver(self, task, error);
        if (status != DURU_OK) {
            return status;
        }
    }
    return inquiry_start(&self->ask, task) ? DURU_OK : FAIL_NO_MEMORY(error);
}

/* --- Proving --- */

/* A proof that is not finished is worth nothing, and in an open game depth is worth much. So the
 * search has a head start, unless it sees a win to prove. */
static bool search_comes_first(const partnership *partners) {
    const double likely_win = 0.9;
    const search_report *estimates = &partners->estimates;
    const uint64_t lead = estimates->lines[0].score < likely_win ? HEAD_START_NODES : GLANCE_NODES;
    return partners->task.contest && !inquiry_of(partners)->choosing &&
           !partners->search_finished && estimates->nodes < lead;
}

static double share(const partnership *partners) {
    const double little = 1.0 / 64;
    const double most = 0.5; /* about three quarters of the time */
    const double nearly_all = 64;
    const inquiry *ask = inquiry_of(partners);
    if (inquiry_finished(ask)) {
        return 0;
    }
    if (search_comes_first(partners)) {
        return little;
    }
    return ask->choosing ? nearly_all : most;
}

static uint64_t prove(partnership *partners, const search_limits *limits, uint64_t nodes) {
    inquiry *ask = &((master *)partners)->ask;
    const uint64_t before = solver_nodes(&ask->solver);
    inquiry_advance(ask, &(proof_limits){.nodes = before + nodes,
                                         .deadline = limits->deadline,
                                         .stop = limits->stop,
                                         .hurried = search_comes_first(partners)});
    return solver_nodes(&ask->solver) - before;
}

/* A move that is proved to lose is not worth choosing while another may not. */
static uint32_t hopeful_moves(const partnership *partners) {
    const inquiry *ask = inquiry_of(partners);
    const search_task *task = &partners->task;
    uint32_t hopeful = ask->open_moves;
    for (uint32_t known = task->moves & ~hopeful; known;) {
        const int move = pop_bit(&known);
        hopeful |= (uint32_t)(ask->lines[move].proved != DURU_LOSS) << move;
    }
    return hopeful && task->goal == DURU_GOAL_MOVE ? hopeful : task->moves;
}

/* Where every move loses, the search chooses the one that gives most trouble. */
static bool has_answer(const partnership *partners) {
    const inquiry *ask = inquiry_of(partners);
    if (!inquiry_finished(ask)) {
        return false;
    }
    if (ask->every_move) {
        return !ask->open_moves;
    }
    return ask->best != INQUIRY_NO_MOVE ||
           (ask->value == DURU_LOSS && partners->estimates.nodes >= STUBBORN_NODES);
}

/* --- Reporting --- */

static void amend(const partnership *partners, search_report *report) {
    const inquiry *ask = inquiry_of(partners);
    report->wants_time = ask->choosing && !ask->stuck;
    if (!ask->every_move && ask->best != INQUIRY_NO_MOVE) {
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

static void release(partnership *partners) {
    inquiry_free(&((master *)partners)->ask);
}

thinker *hawalis_master_new(void) {
    static const prover_kind prover = {start,      share, prove,  hopeful_moves,
                                       has_answer, amend, release};
    partnership *partners = partnership_new(&prover, sizeof(master));
    return partners ? &partners->base : NULL;
}
