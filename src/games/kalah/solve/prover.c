#include "games/kalah/solve/prover.h"

#include "base/progress.h"
#include "engine/tables/handle.h"
#include "platform/clock.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <stdlib.h>
#include <string.h>

enum {
    STRIDE = 128, /* a thread's nodes between additions to the count */
    STRIDES_BETWEEN_LIMITS = 32,
    LONE_NODES = 1 << 11,  /* a question this small is not worth starting threads for */
    POSITIONS_A_NODE = 64, /* a table's, which take about as long as a node of the search */
    AVALANCHE_COST = 24,   /* of a position in a table, where every move has to be played out */
    FREE_POSITIONS = 1 << 16,
    SMALL_TT_BITS = 17,
    NODES_A_BUCKET = 8, /* beyond this a transposition table is too full */
};

static const double seconds_a_position = 1e-8; /* on a slow machine */

static size_t stack_count(const kalah_prover *prover) {
    return (size_t)prover->setup.threads * (size_t)prover->setup.stacks_a_thread;
}

kalah_prover *kalah_prover_new(const kalah_prover_setup *setup) {
    kalah_prover *prover = large_alloc(sizeof *prover);
    if (!prover) {
        return NULL;
    }
    prover->setup = *setup;
    prover->setup.stacks_a_thread = max_int(setup->stacks_a_thread, KALAH_STACKS_A_THREAD);
    shared_search *context = &prover->context;
    context->tables = kalah_tables_of(setup->tables);
    context->wide_rules = context->tables->rules;
    context->numbering = context->tables->order.numbering;
    context->reach = context->tables->reach;
    const game_spec spec = setup->tables->spec;
    if (spec.pits <= KALAH_VECTOR_PITS) {
        kalah_net_init(&context->net, &spec,
                       setup->net ? setup->net : net_default(&kalah_net_kind));
    }
    prover->stacks = large_alloc(stack_count(prover) * sizeof(search_stack));
    if (!prover->stacks || !share_tt_grow(&context->tt[LARGE_NODES], TT_MIN_BITS, 1) ||
        !share_tt_grow(&context->tt[SMALL_NODES], TT_MIN_BITS, 1)) {
        kalah_prover_free(prover);
        return NULL;
    }
    return prover;
}

void kalah_prover_free(kalah_prover *prover) {
    if (prover) {
        const size_t stacks = stack_count(prover);
        for (size_t i = 0; prover->stacks && i < stacks; i++) {
            free(prover->stacks[i].frames);
        }
        large_free(prover->stacks, stacks * sizeof(search_stack));
        share_tt_free(&prover->context.tt[LARGE_NODES]);
        share_tt_free(&prover->context.tt[SMALL_NODES]);
        large_free(prover, sizeof *prover);
    }
}

share_bounds kalah_prover_known(const kalah_prover *prover, const kalah_wide_board *board) {
    const shared_search *context = &prover->context;
    const int share = kalah_wide_over(&context->wide_rules, board)
                          ? kalah_wide_final_share(&context->wide_rules, board)
                          : layers_share(context->tables, board);
    if (share >= 0) {
        return (share_bounds){share, share};
    }
    const share_tt_key key = kalah_wide_tt_key(&context->numbering, board);
    const int seeds = seeds_in_play(board);
    return bounds_narrowed(share_tt_probe(&context->tt[LARGE_NODES], key, seeds),
                           share_tt_probe(&context->tt[SMALL_NODES], key, seeds));
}

static kalah_wide_board without_stores(const kalah_wide_board *board) {
    kalah_wide_board pits = *board;
    pits.store[KALAH_MOVER] = pits.store[KALAH_OTHER] = 0;
    return pits;
}

double kalah_prover_guess(const kalah_prover *prover, const kalah_wide_board *board, int plies) {
    const kalah_wide_board pits = without_stores(board);
    if (!kalah_fits_vector(prover->context.wide_rules.pits, &pits)) {
        return seeds_in_play(board) / 2.0;
    }
    const kalah_board narrow = kalah_narrow(&pits);
    const int gain = kalah_net_look(&prover->context.net, &narrow, 2 * plies, &(uint64_t){0});
    return (seeds_in_play(board) + (double)gain / KALAH_NET_SEED) / 2;
}

void kalah_prover_ask(kalah_prover *prover, const share_question *question) {
    shared_search *context = &prover->context;
    context->question = *question;
    context->question.board = without_stores(&question->board);
    const bool narrow = kalah_fits_vector(context->wide_rules.pits, &context->question.board);
    prover->search = narrow ? null_window_vector : null_window_wide;
    prover->question_began = prover->nodes;
    atomic_store(&context->state, QUESTION_OPEN);
    for (int i = 0; i < BUSY_SLOTS; i++) {
        atomic_store_explicit(&context->busy[i], 0, memory_order_relaxed);
    }
    for (size_t i = 0; i < stack_count(prover); i++) {
        prover->stacks[i].depth = 0;
    }
}

/* --- Limits --- */

static bool report_on_tables(void *context, const char *stage, uint64_t done, uint64_t total) {
    const search_limits *limits = context;
    return !limit_reached(limits, 0) && progress_report(&limits->progress, stage, done, total);
}

/* --- Growing --- */

static uint64_t tt_bytes(const kalah_prover *prover) {
    const share_tt *tt = prover->context.tt;
    return share_tt_bytes(tt[LARGE_NODES].bits) + share_tt_bytes(tt[SMALL_NODES].bits);
}

/* For a moment the old table and the new are both there. */
static void grow_tt(kalah_prover *prover, share_tt *tt) {
    const uint64_t needed = tt_bytes(prover) + share_tt_bytes(tt->bits + 1);
    if (prover->nodes >> tt->bits >= NODES_A_BUCKET &&
        prover->table_bytes + needed <= prover->setup.memory) {
        share_tt_grow(tt, tt->bits + 1, prover->setup.threads);
    }
}

static uint64_t file_cache_bytes(const kalah_prover *prover) {
    return (prover->setup.memory - prover->table_bytes) / 2;
}

static bool has_time_for(const search_limits *limits, uint64_t positions) {
    return !limits->hurried &&
           (!limits->longest_table || positions / POSITIONS_A_NODE <= limits->longest_table) &&
           (limits->deadline <= 0 ||
            clock_seconds() + (double)positions * seconds_a_position < limits->deadline);
}

/* The next layer is built once the search has earned it. One that a question of this size nearly
 * always comes to want is earned sooner, since it saves nothing of the work before it. Where every
 * lone seed is captured, proofs are shorter and want less. */
static uint64_t positions_earned_a_node(const kalah_prover *prover, int seeds) {
    enum { SLOWLY = 6, QUICKLY = 64 };
    const kalah_wide_rules *rules = &prover->context.wide_rules;
    const int easy_seeds = rules->capture_empty ? 12 : 8;
    const int likely_reach = (seeds_in_play(&prover->context.question.board) - easy_seeds) / 2;
    return seeds <= likely_reach && !rules->avalanche ? QUICKLY : SLOWLY;
}

/* Tables may take two thirds of the memory. Returns whether it built a layer. */
static bool grow_tables(kalah_prover *prover, const search_limits *limits) {
    duru_tables *tables = prover->setup.tables;
    const int seeds = prover->context.tables->reach + 1;
    const duru_tables_plan *plan = NULL;
    if (prover->nodes < prover->next_tables ||
        seeds >= seeds_in_play(&prover->context.question.board)) {
        return false;
    }
    const duru_status status = duru_tables_estimate(tables, seeds, DURU_TO_MEMORY, &plan, NULL);
    const uint64_t bytes = prover->table_bytes + plan->memory_bytes;
    if (status != DURU_OK || bytes > prover->setup.memory / 3 * 2 ||
        bytes + tt_bytes(prover) > prover->setup.memory) {
        prover->next_tables = UINT64_MAX;
        return false;
    }
    const uint64_t positions =
        plan->positions * (prover->context.wide_rules.avalanche ? AVALANCHE_COST : 1);
    prover->next_tables =
        positions < FREE_POSITIONS ? 0 : positions / positions_earned_a_node(prover, seeds);
    if (prover->nodes < prover->next_tables || !has_time_for(limits, positions)) {
        return false;
    }
    search_limits watched = *limits;
    const duru_status built =
        duru_tables_extend(tables, seeds, &(duru_progress){report_on_tables, &watched}, NULL);
    prover->table_bytes = built == DURU_OK ? bytes : prover->table_bytes;
    prover->next_tables = built == DURU_NO_MEMORY ? UINT64_MAX : 0;
    return built == DURU_OK;
}

static void grow(kalah_prover *prover, const search_limits *limits) {
    kalah_tables *tables = kalah_tables_of(prover->setup.tables);
    layers_note_reach(tables); /* a file may have turned out to be faulty */
    if (tables->reach < prover->context.reach) {
        prover->next_tables = 0;
    }
    tables_trim(prover->setup.tables, file_cache_bytes(prover));
    while (grow_tables(prover, limits)) {
    }
    prover->context.reach = tables->reach;
    grow_tt(prover, &prover->context.tt[LARGE_NODES]);
    if (prover->context.tt[SMALL_NODES].bits < SMALL_TT_BITS) {
        grow_tt(prover, &prover->context.tt[SMALL_NODES]);
    }
}

/* --- Running --- */

static uint64_t sooner(const kalah_prover *prover, uint64_t milestone, uint64_t other) {
    return other > prover->nodes ? min_u64(milestone, other) : milestone;
}

/* The count of nodes at which the threads next have to stop, as a rule for something to grow. That
 * happens a few times for each doubling of the work. */
static uint64_t next_milestone(const kalah_prover *prover, const search_limits *limits) {
    uint64_t milestone = sooner(prover, UINT64_MAX, limits->nodes);
    milestone = sooner(prover, milestone, prover->question_began + LONE_NODES);
    milestone = sooner(prover, milestone, prover->next_tables);
    return sooner(prover, milestone,
                  (uint64_t)NODES_A_BUCKET << prover->context.tt[LARGE_NODES].bits);
}

typedef struct {
    kalah_prover *prover;
    const search_limits *limits;
    const void *faults; /* the tables' newest, when the run began */
    _Atomic uint64_t milestone;
} search_run;

/* Whether table files have turned out faulty, or have filled their part of the memory. */
static bool files_need_upkeep(const search_run *run) {
    const tablebase *base = run->prover->context.tables->base;
    return base->faults != run->faults ||
           base->blocks_fetched > file_cache_bytes(run->prover) / TABLE_BLOCK;
}

/* The caller's thread also watches the limits, so the others never wait for that. */
static void work(void *context, int worker) {
    search_run *run = context;
    kalah_prover *prover = run->prover;
    const int count = prover->setup.stacks_a_thread;
    search_stack *stacks = prover->stacks + (ptrdiff_t)worker * count;
    for (unsigned strides = 1;
         prover->context.state == QUESTION_OPEN && prover->nodes < run->milestone; strides++) {
        prover->nodes += prover->search(&prover->context, stacks, count, STRIDE);
        if (worker == 0 && strides % STRIDES_BETWEEN_LIMITS == 0) {
            prover->limit = limit_after_report(run->limits, prover->nodes);
        }
        if ((worker == 0 && prover->limit) || files_need_upkeep(run)) {
            run->milestone = 0;
        }
    }
}

const share_answer *kalah_prover_run(kalah_prover *prover, const search_limits *limits) {
    shared_search *context = &prover->context;
    prover->limit = NULL;
    while (context->state == QUESTION_OPEN) {
        prover->limit = prover->limit ? prover->limit : limit_after_report(limits, prover->nodes);
        if (prover->limit) {
            return NULL;
        }
        grow(prover, limits);
        search_run run = {prover, limits, context->tables->base->faults,
                          next_milestone(prover, limits)};
        const bool lone = prover->nodes - prover->question_began < LONE_NODES;
        threads_run(lone ? 1 : prover->setup.threads, work, &run);
    }
    prover->limit = context->state == QUESTION_NO_MEMORY ? "memory" : NULL;
    return prover->limit ? NULL : &context->answer;
}
