#include "games/hawalis/tables/audit/recheck.h"

#include "base/bits.h"
#include "base/error.h"
#include "base/value.h"
#include "games/hawalis/rules/position.h"

#include <stdlib.h>
#include <string.h>

enum { POSITIONS_A_TASK = 1 << 16 };

/* One class's values. A position's bit is the sum of each side's rank times its stride. */
typedef struct {
    const cell *cells;
    uint64_t mover_stride, other_stride;
} class_view;

/* Endless moves are left out, since they are never better than a loss. */
typedef struct {
    uint32_t from, to; /* ranks */
    int last;
} listed_move;

/* What the opponent's move leaves of a side. */
typedef struct {
    uint32_t rank;
    int counters;
} remnant;

typedef struct {
    const hawalis_tables *tables;
    bool big_moves;
    int big, small;
    size_t bits, rows_a_task;
    class_view own, replies[SIDE_SUMS]; /* the latter by the counters left */
    /* For the small side: its moves, or else its remnants by last hole and then rank. */
    listed_move *moves;
    size_t move_count;
    remnant *remnants;
    uint8_t *worst_replies;       /* a row for each thread */
    _Atomic uint64_t first_wrong; /* as row * bits + bit */
} recheck_job;

static duru_status view_class(const hawalis_tables *tables, int mover, int other, thread_pool *pool,
                              class_view *view, duru_error *error) {
    table *values = hawalis_class(tables, mover, other);
    duru_status status = table_load(values, pool, error);
    *view =
        (class_view){(const void *)values->bytes, hawalis_place_of(tables, mover, 1, other, 0).bit,
                     hawalis_place_of(tables, mover, 0, other, 1).bit};
    return status;
}

static inline duru_value value_in(const class_view *view, uint64_t mover, uint64_t other) {
    uint64_t bit = mover * view->mover_stride + other * view->other_stride;
    return cell_value(view->cells + bit / CELL_BITS, bit % CELL_BITS);
}

static size_t list_moves(const hawalis_tables *tables, hawalis_side side, listed_move *moves) {
    size_t count = 0;
    for (uint32_t legal = hawalis_moves(&tables->rules, side); legal;) {
        hawalis_side sown = side;
        int last = hawalis_sow(&tables->rules, &sown, pop_bit(&legal));
        if (last != HAWALIS_ENDLESS) {
            moves[count++] = (listed_move){side_rank(&tables->index, side),
                                           side_rank(&tables->index, sown), last};
        }
    }
    return count;
}

static remnant remnant_of(const hawalis_tables *tables, hawalis_side side, int last) {
    side.lanes -= hawalis_prey(&tables->rules, &side, last).lanes;
    return (remnant){side_rank(&tables->index, side), hawalis_counters(side)};
}

/* Values rise from win to loss, and the mover wants the opponent's highest. */
static inline void consider(const recheck_job *job, remnant left, uint32_t sown, uint8_t *worst) {
    uint8_t reply = (uint8_t)value_in(&job->replies[left.counters], left.rank, sown);
    *worst = reply > *worst ? reply : *worst;
}

static void try_big_moves(const recheck_job *job, hawalis_side big, uint8_t *worst) {
    listed_move moves[HAWALIS_MAX_HOLES];
    for (size_t move = list_moves(job->tables, big, moves); move-- > 0;) {
        const remnant *left = job->remnants + (size_t)moves[move].last * job->bits;
        for (size_t bit = 0, bits = job->bits; bit < bits; bit++) {
            consider(job, left[bit], moves[move].to, &worst[bit]);
        }
    }
}

static void try_small_moves(const recheck_job *job, hawalis_side big, uint8_t *worst) {
    remnant left[HAWALIS_MAX_HOLES];
    for (int last = 0; last < job->tables->rules.holes; last++) {
        left[last] = remnant_of(job->tables, big, last);
    }
    const listed_move *end = job->moves + job->move_count;
    for (const listed_move *move = job->moves; move < end; move++) {
        consider(job, left[move->last], move->to, &worst[move->from]);
    }
}

static void note_wrong(recheck_job *job, uint64_t position) {
    uint64_t first = job->first_wrong;
    while (position < first && !atomic_compare_exchange_weak(&job->first_wrong, &first, position)) {
    }
}

static void check_rows(void *context, int worker, size_t task) {
    recheck_job *job = context;
    const side_index *index = &job->tables->index;
    const size_t bits = job->bits;
    const size_t end = task_end(task, (size_t)index->count[job->big], job->rows_a_task);
    uint8_t *worst = job->worst_replies + (size_t)worker * (bits + POSITIONS_A_TASK);
    for (uint64_t row = task * job->rows_a_task; row < end && row * bits < job->first_wrong;
         row++) {
        memset(worst, DURU_WIN, bits);
        hawalis_side big = side_at_rank(index, job->big, (uint32_t)row);
        (job->big_moves ? try_big_moves : try_small_moves)(job, big, worst);
        for (size_t bit = 0; bit < bits; bit++) {
            duru_value own =
                job->big_moves ? value_in(&job->own, row, bit) : value_in(&job->own, bit, row);
            if (value_opposite(own) != worst[bit]) {
                note_wrong(job, row * bits + bit);
            }
        }
    }
}

static bool prepare(recheck_job *job, int threads) {
    const hawalis_tables *tables = job->tables;
    const size_t holes = (size_t)tables->rules.holes;
    job->moves = calloc(job->bits, holes * sizeof *job->moves);
    job->remnants = calloc(job->bits, holes * sizeof *job->remnants);
    /* Spaced out, so that threads share no cache line. */
    job->worst_replies = calloc((size_t)threads, job->bits + POSITIONS_A_TASK);
    if (!job->moves || !job->remnants || !job->worst_replies) {
        return false;
    }
    for (uint32_t rank = 0; rank < job->bits; rank++) {
        hawalis_side side = side_at_rank(&tables->index, job->small, rank);
        job->move_count += list_moves(tables, side, job->moves + job->move_count);
        for (size_t last = 0; last < holes; last++) {
            job->remnants[last * job->bits + rank] = remnant_of(tables, side, (int)last);
        }
    }
    return true;
}

static duru_status name_wrong(const recheck_job *job, class_id id, duru_error *error) {
    const side_index *index = &job->tables->index;
    hawalis_side big = side_at_rank(index, job->big, (uint32_t)(job->first_wrong / job->bits));
    hawalis_side small = side_at_rank(index, job->small, (uint32_t)(job->first_wrong % job->bits));
    hawalis_position position = {{job->big_moves ? big : small, job->big_moves ? small : big},
                                 DURU_SOUTH};
    char text[DURU_POSITION_SIZE];
    hawalis_write(job->tables->rules.columns, &position, text);
    return FAIL(error, DURU_DAMAGED,
                "the value of \"%.160s\" in %s does not follow from its successors'; delete the "
                "tables of %d counters and more, and build them again",
                text, table_file_name(hawalis_class(job->tables, id.mover, id.other)).text,
                id.mover + id.other);
}

static duru_status check_all_rows(recheck_job *job, class_id id, thread_pool *pool,
                                  duru_error *error) {
    if (!prepare(job, pool->threads)) {
        return FAIL_NO_MEMORY(error);
    }
    pool_run(pool, tasks_for((size_t)job->tables->index.count[job->big], job->rows_a_task),
             (uint64_t)class_positions(job->tables, id), check_rows, job);
    return job->first_wrong == UINT64_MAX ? pool_status(pool, error) : name_wrong(job, id, error);
}

duru_status recheck_class(const hawalis_tables *tables, class_id id, thread_pool *pool,
                          duru_error *error) {
    static const cell lost = {0, 0};
    recheck_job job = {.tables = tables,
                       .big_moves = id.mover > id.other,
                       .replies[0].cells = &lost,
                       .first_wrong = UINT64_MAX};
    job.big = job.big_moves ? id.mover : id.other;
    job.small = job.big_moves ? id.other : id.mover;
    job.bits = (size_t)tables->index.count[job.small];
    job.rows_a_task = tasks_for(POSITIONS_A_TASK, job.bits);
    class_stage(pool, "working out", id);
    duru_status status = view_class(tables, id.mover, id.other, pool, &job.own, error);
    for (int left = 1; status == DURU_OK && left <= id.other; left++) {
        status = view_class(tables, left, id.mover, pool, &job.replies[left], error);
    }
    if (status == DURU_OK) {
        status = check_all_rows(&job, id, pool, error);
    }
    free(job.moves);
    free(job.remnants);
    free(job.worst_replies);
    return status;
}
