#include "games/kalah/solve/prover.h"

#include "base/progress.h"
#include "engine/tables/handle.h"
#include "platform/clock.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <stdlib.h>
#include <string.h>

enum {
    WALKERS_A_THREAD = 2,
    STRIDE = 128,                 /* a thread's nodes between looks at the round's count */
    ROUND_NODES = 1 << 15,        /* a thread's, between looks at the limits */
    LONE_NODES = 1 << 11,         /* a question this small is not worth starting threads for */
    POSITIONS_A_NODE = 64,        /* a table's, which take about as long as a node of the search */
    POSITIONS_EARNED_A_NODE = 12, /* the next layer is built once the search has earned it */
    FREE_POSITIONS = 1 << 16,
    SMALL_STORE_BITS = 17,
    NODES_A_BUCKET = 4, /* beyond this the store is too full */
};

static const double seconds_a_position = 1e-8; /* on a slow machine */

kalah_prover *kalah_prover_new(const kalah_prover_setup *setup) {
    kalah_prover *prover = large_alloc(sizeof *prover);
    if (!prover) {
        return NULL;
    }
    prover->setup = *setup;
    walk_context *context = &prover->context;
    context->tables = kalah_tables_of(setup->tables);
    context->wide_rules = context->tables->rules;
    context->numbering = context->tables->order.numbering;
    context->reach = context->tables->reach;
    const game_spec spec = setup->tables->spec;
    if (spec.pits <= KALAH_VECTOR_PITS) {
        kalah_net_init(&context->net, &spec,
                       setup->net ? setup->net : net_default(&kalah_net_kind));
    }
    prover->walkers = large_alloc((size_t)setup->threads * WALKERS_A_THREAD * sizeof(walker));
    if (!prover->walkers || !share_store_grow(&context->stores[LARGE_NODES], STORE_MIN_BITS) ||
        !share_store_grow(&context->stores[SMALL_NODES], STORE_MIN_BITS)) {
        kalah_prover_free(prover);
        return NULL;
    }
    return prover;
}

void kalah_prover_free(kalah_prover *prover) {
    if (prover) {
        const size_t walkers = (size_t)prover->setup.threads * WALKERS_A_THREAD;
        for (size_t i = 0; prover->walkers && i < walkers; i++) {
            free(prover->walkers[i].frames);
        }
        large_free(prover->walkers, walkers * sizeof(walker));
        share_store_free(&prover->context.stores[LARGE_NODES]);
        share_store_free(&prover->context.stores[SMALL_NODES]);
        large_free(prover, sizeof *prover);
    }
}

share_bounds kalah_prover_known(const kalah_prover *prover, const kalah_wide_board *board) {
    const walk_context *context = &prover->context;
    const int share = kalah_wide_over(&context->wide_rules, board)
                          ? kalah_wide_final_share(&context->wide_rules, board)
                          : layers_share(context->tables, board);
    if (share >= 0) {
        return (share_bounds){share, share};
    }
    const store_key key =
        store_key_of(kalah_wide_number_row(&context->numbering, board, KALAH_MOVER),
                     kalah_wide_number_row(&context->numbering, board, KALAH_OTHER));
    const int seeds = seeds_in_play(board);
    return bounds_narrowed(share_store_find(&context->stores[LARGE_NODES], key, seeds),
                           share_store_find(&context->stores[SMALL_NODES], key, seeds));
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
    walk_context *context = &prover->context;
    context->question = *question;
    context->question.board = without_stores(&question->board);
    const bool narrow = kalah_fits_vector(context->wide_rules.pits, &context->question.board);
    prover->walk = narrow ? walk_vector : walk_wide;
    prover->question_began = prover->nodes;
    atomic_store(&context->state, WALK_OPEN);
    for (int i = 0; i < WALK_MARKS; i++) {
        atomic_store_explicit(&context->marks[i], 0, memory_order_relaxed);
    }
    for (int i = 0; i < prover->setup.threads * WALKERS_A_THREAD; i++) {
        prover->walkers[i].depth = 0;
    }
}

/* --- Limits --- */

static bool report_on_tables(void *context, const char *stage, uint64_t done, uint64_t total) {
    const search_limits *limits = context;
    return !limit_reached(limits, 0) && progress_report(&limits->progress, stage, done, total);
}

/* --- Growing --- */

static uint64_t stores_bytes(const kalah_prover *prover) {
    const share_store *stores = prover->context.stores;
    return store_bytes(stores[LARGE_NODES].bits) + store_bytes(stores[SMALL_NODES].bits);
}

/* For a moment the old store and the new are both there. */
static void grow_store(kalah_prover *prover, share_store *store) {
    const uint64_t needed = stores_bytes(prover) + store_bytes(store->bits + 1);
    if (prover->nodes >> store->bits >= NODES_A_BUCKET &&
        prover->table_bytes + needed <= prover->setup.memory) {
        share_store_grow(store, store->bits + 1);
    }
}

static bool has_time_for(const search_limits *limits, uint64_t positions) {
    return !limits->hurried &&
           (!limits->longest_table || positions / POSITIONS_A_NODE <= limits->longest_table) &&
           (limits->deadline <= 0 ||
            clock_seconds() + (double)positions * seconds_a_position < limits->deadline);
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
        bytes + stores_bytes(prover) > prover->setup.memory) {
        prover->next_tables = UINT64_MAX;
        return false;
    }
    const uint64_t positions = plan->positions;
    prover->next_tables = positions < FREE_POSITIONS ? 0 : positions / POSITIONS_EARNED_A_NODE;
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
    tables_trim(prover->setup.tables, (prover->setup.memory - prover->table_bytes) / 2);
    while (grow_tables(prover, limits)) {
    }
    prover->context.reach = tables->reach;
    grow_store(prover, &prover->context.stores[LARGE_NODES]);
    if (prover->context.stores[SMALL_NODES].bits < SMALL_STORE_BITS) {
        grow_store(prover, &prover->context.stores[SMALL_NODES]);
    }
}

/* --- Running --- */

typedef struct {
    kalah_prover *prover;
    uint64_t nodes_wanted;
    _Atomic uint64_t nodes;
} round_state;

static void work(void *context, int worker) {
    round_state *round = context;
    kalah_prover *prover = round->prover;
    walker *walkers = prover->walkers + (ptrdiff_t)worker * WALKERS_A_THREAD;
    while (atomic_load(&prover->context.state) == WALK_OPEN &&
           atomic_load(&round->nodes) < round->nodes_wanted) {
        atomic_fetch_add(&round->nodes,
                         prover->walk(&prover->context, walkers, WALKERS_A_THREAD, STRIDE));
    }
}

static void run_round(kalah_prover *prover, const search_limits *limits) {
    const uint64_t spent = prover->nodes - prover->question_began;
    const int threads = spent < LONE_NODES ? 1 : prover->setup.threads;
    const uint64_t longest = (uint64_t)ROUND_NODES * (uint64_t)threads;
    round_state round = {prover, .nodes_wanted = spent < longest ? LONE_NODES + spent : longest};
    if (limits->nodes && limits->nodes - prover->nodes < round.nodes_wanted) {
        round.nodes_wanted = limits->nodes - prover->nodes;
    }
    threads_run(threads, work, &round);
    prover->nodes += atomic_load(&round.nodes);
}

const share_answer *kalah_prover_run(kalah_prover *prover, const search_limits *limits) {
    walk_context *context = &prover->context;
    prover->limit = NULL;
    while (atomic_load(&context->state) == WALK_OPEN) {
        prover->limit = limit_after_report(limits, prover->nodes);
        if (prover->limit) {
            return NULL;
        }
        grow(prover, limits);
        run_round(prover, limits);
    }
    prover->limit = atomic_load(&context->state) == WALK_NO_MEMORY ? "memory" : NULL;
    return prover->limit ? NULL : &context->answer;
}
