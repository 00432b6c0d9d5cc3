#include "games/kalah/search/full_strength.h"

#include "base/error.h"
#include "base/value.h"
#include "engine/search/hybrid.h"
#include "games/kalah/rules/position.h"
#include "games/kalah/solve/mtdf.h"

#include <math.h>

typedef struct {
    hybrid_searcher hybrid;
    kalah_book book;
    mtdf_search values;
    bool proved, stuck;
} full_strength;

static duru_status start(hybrid_searcher *hybrid, const search_task *task, duru_error *error) {
    full_strength *self = (full_strength *)hybrid;
    if (!self->values.prover || !hybrid_same_resources(hybrid, task)) {
        const uint64_t memory = hybrid_split_memory(hybrid, task);
        kalah_prover_free(self->values.prover);
        self->values.prover = kalah_prover_new(&(kalah_prover_setup){
            task->tables, task->threads, memory, .net = net_for(task->nets, task->game)});
    }
    kalah_prover *prover = self->values.prover;
    if (!prover) {
        return FAIL_NO_MEMORY(error);
    }
    self->values = (mtdf_search){
        .prover = prover,
        .book =
            kalah_book_serves(&self->book.header, game_settings(task->game)) ? &self->book : NULL,
        .board = *game_kalah_board(task->game),
        .moves = task->moves,
        .every_move = task->goal == DURU_GOAL_ANALYSIS};
    mtdf_start(&self->values);
    self->proved = self->stuck = false;
    return DURU_OK;
}

/* --- Proving --- */

/* A proof's node takes several times an estimate's, so an even share is most of the time. */
static double share(const hybrid_searcher *hybrid) {
    enum { HOPEFUL_SEEDS = 50 }; /* with more in play, a proof is seldom had at the board */
    const full_strength *self = (const full_strength *)hybrid;
    if (self->proved || self->stuck) {
        return 0;
    }
    return seeds_in_play(&self->values.board) <= HOPEFUL_SEEDS ? 1 : 1.0 / 32;
}

static uint64_t prove(hybrid_searcher *hybrid, const search_limits *limits, uint64_t nodes) {
    enum { BRIEF_TABLE_NODES = 1 << 17 };
    full_strength *self = (full_strength *)hybrid;
    kalah_prover *prover = self->values.prover;
    const uint64_t before = prover->nodes;
    const search_limits slice = {.nodes = before + nodes,
                                 .deadline = limits->deadline,
                                 .longest_table =
                                     limits->nodes ? limits->nodes + BRIEF_TABLE_NODES : 0,
                                 .stop = limits->stop};
    self->proved = mtdf_run(&self->values, &slice);
    self->stuck = atomic_load(&prover->context.state) == QUESTION_NO_MEMORY;
    return prover->nodes - before;
}

static bool has_answer(const hybrid_searcher *hybrid) {
    return ((const full_strength *)hybrid)->proved || hybrid->search_finished;
}

/* --- Reporting --- */

/* An estimate is kept within what is proved. */
static void improve_line(const mtdf_search *values, search_line *line) {
    const int move = line->moves[0];
    const int least = margin_of_share(&values->board, values->shares[move].least);
    const int most = margin_of_share(&values->board, values->shares[move].most);
    line->score = fmin(fmax(line->score, least), most);
    if (least == most) {
        line->proved = value_of_lead(least);
        line->length = mtdf_line(values, move, line->moves, SEARCH_MAX_LINE);
    }
}

/* Where the book has ended, it has left only what can be proved in good time. */
static bool beyond_book(const mtdf_search *values) {
    return values->book && seeds_in_play(&values->board) < values->book->header.down_to;
}

static void amend(const hybrid_searcher *hybrid, search_report *report) {
    const full_strength *self = (const full_strength *)hybrid;
    const mtdf_search *values = &self->values;
    const int best = mtdf_best(values);
    report->wants_time = !self->proved && !self->stuck && beyond_book(values);
    improve_line(values, &report->lines[0]);
    const int promised = margin_of_share(&values->board, values->shares[best].least);
    if (!values->every_move && (self->proved || promised >= report->lines[0].score)) {
        report->lines[0] = (search_line){.score = promised, .length = 1, .moves = {(uint8_t)best}};
    }
    for (int i = 0; i < report->count; i++) {
        improve_line(values, &report->lines[i]);
    }
    search_sort_lines(report);
    search_put_first(report, best);
}

static void release(hybrid_searcher *hybrid) {
    kalah_prover_free(((full_strength *)hybrid)->values.prover);
}

searcher *kalah_full_strength_new(void) {
    static const prover_kind prover = {start, share, prove, NULL, has_answer, amend, release};
    full_strength *self = (full_strength *)hybrid_new(&prover, sizeof *self);
    if (!self) {
        return NULL;
    }
    kalah_book_built_in(&self->book);
    return &self->hybrid.base;
}
