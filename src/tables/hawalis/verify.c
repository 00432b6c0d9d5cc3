/* The deep check works each value out from the rules and its successors' values, one position at a
 * time. It shares the sowing and the index with the builder, and none of its matrix work. */
#include "tables/hawalis/verify.h"

#include "base/bits.h"
#include "base/error.h"
#include "base/size_text.h"
#include "base/value.h"
#include "games/hawalis/position.h"

#include <stdlib.h>

enum { POSITIONS_A_TASK = 1 << 16 };

typedef struct {
    uint32_t rank;
    int counters;
} numbered_side;

/* All that matters of an arrangement, whoever it faces. */
typedef struct {
    int moves; /* but for endless ones, which are never better than a loss */
    uint32_t sown[HAWALIS_MAX_HOLES];
    uint8_t last[HAWALIS_MAX_HOLES];
    /* What is left of it after the opponent's move ends in the outer row, or each inner hole. */
    numbered_side left[1 + HAWALIS_MAX_COLUMNS];
} side_facts;

typedef struct {
    const hawalis_tables *tables;
    int big, small;
    bool big_moves;
    side_facts *small_facts;
    size_t rows_a_task;
    _Atomic uint64_t first_wrong; /* as row * small arrangements + bit */
} check_job;

static void learn_facts(const hawalis_tables *tables, hawalis_side side, side_facts *facts) {
    const hawalis_rules *rules = &tables->rules;
    facts->moves = 0;
    for (uint32_t moves = hawalis_moves(rules, side); moves;) {
        hawalis_side sown = side;
        int last = hawalis_sow(rules, &sown, pop_bit(&moves));
        if (last != HAWALIS_ENDLESS) {
            facts->sown[facts->moves] = side_rank(&tables->index, sown);
            facts->last[facts->moves++] =
                (uint8_t)(last < rules->columns ? 0 : last - rules->columns + 1);
        }
    }
    for (int last = rules->columns - 1; last < rules->holes; last++) {
        hawalis_side left = {side.lanes - hawalis_prey(rules, &side, last).lanes};
        facts->left[last - rules->columns + 1] =
            (numbered_side){side_rank(&tables->index, left), hawalis_counters(left)};
    }
}

static duru_value value_by_moves(const hawalis_tables *tables, const side_facts *mover,
                                 const side_facts *other) {
    const int counters = mover->left[0].counters;
    duru_value worst_reply = DURU_WIN;
    for (int move = 0; move < mover->moves; move++) {
        numbered_side left = other->left[mover->last[move]];
        hawalis_place place =
            hawalis_place_of(tables, left.counters, left.rank, counters, mover->sown[move]);
        duru_value reply = left.counters ? hawalis_tables_read(tables, place) : DURU_LOSS;
        worst_reply = reply > worst_reply ? reply : worst_reply;
    }
    return value_opposite(worst_reply);
}

static bool agrees(const hawalis_tables *tables, const side_facts *mover, const side_facts *other) {
    hawalis_place place = hawalis_place_of(tables, mover->left[0].counters, mover->left[0].rank,
                                           other->left[0].counters, other->left[0].rank);
    return hawalis_tables_read(tables, place) == value_by_moves(tables, mover, other);
}

static void note_wrong(check_job *job, uint64_t position) {
    uint64_t first = job->first_wrong;
    while (position < first && !atomic_compare_exchange_weak(&job->first_wrong, &first, position)) {
    }
}

static void check_rows(void *context, int worker, size_t task) {
    (void)worker;
    check_job *job = context;
    const hawalis_tables *tables = job->tables;
    const uint64_t bits = tables->index.count[job->small];
    const size_t end = task_end(task, (size_t)tables->index.count[job->big], job->rows_a_task);
    for (size_t row = task * job->rows_a_task; row < end && row * bits < job->first_wrong; row++) {
        side_facts big;
        learn_facts(tables, side_at_rank(&tables->index, job->big, (uint32_t)row), &big);
        for (size_t bit = 0; bit < bits; bit++) {
            const side_facts *small = &job->small_facts[bit];
            if (!agrees(tables, job->big_moves ? &big : small, job->big_moves ? small : &big)) {
                note_wrong(job, row * bits + bit);
            }
        }
    }
}

static duru_status name_wrong(const check_job *job, class_id id, duru_error *error) {
    const side_index *index = &job->tables->index;
    uint64_t bits = index->count[job->small];
    hawalis_side big = side_at_rank(index, job->big, (uint32_t)(job->first_wrong / bits));
    hawalis_side small = side_at_rank(index, job->small, (uint32_t)(job->first_wrong % bits));
    hawalis_position position = {{job->big_moves ? big : small, job->big_moves ? small : big},
                                 DURU_SOUTH};
    char text[NOTATION_POSITION_SIZE];
    hawalis_write(job->tables->rules.columns, &position, text);
    return FAIL(error, DURU_DAMAGED,
                "the value of \"%.160s\" in %s does not follow from its successors'; delete the "
                "tables of %d counters and more, and build them again",
                text, table_file_name(hawalis_class(job->tables, id.mover, id.other)).text,
                id.mover + id.other);
}

static duru_status check_class(const hawalis_tables *tables, class_id id, crew *team,
                               duru_error *error) {
    check_job job = {.tables = tables, .big_moves = id.mover > id.other, .first_wrong = UINT64_MAX};
    job.big = job.big_moves ? id.mover : id.other;
    job.small = job.big_moves ? id.other : id.mover;
    const size_t bits = (size_t)tables->index.count[job.small];
    job.rows_a_task = tasks_for(POSITIONS_A_TASK, bits);
    job.small_facts = calloc(bits, sizeof *job.small_facts);
    if (!job.small_facts) {
        return FAIL_NO_MEMORY(error);
    }
    for (uint32_t rank = 0; rank < bits; rank++) {
        learn_facts(tables, side_at_rank(&tables->index, job.small, rank), &job.small_facts[rank]);
    }
    class_stage(team, "working out", id);
    crew_run(team, tasks_for((size_t)tables->index.count[job.big], job.rows_a_task),
             (uint64_t)class_positions(tables, id), check_rows, &job);
    free(job.small_facts);
    duru_status status = shelf_status(tables->shelf, error);
    if (status == DURU_OK && job.first_wrong != UINT64_MAX) {
        return name_wrong(&job, id, error);
    }
    return status == DURU_OK ? crew_status(team, error) : status;
}

/* A build that is stopped between a pair's two files leaves one that cannot be checked. */
static bool can_check(const hawalis_tables *tables, class_id id) {
    return table_at_hand(hawalis_class(tables, id.mover, id.other)) &&
           table_at_hand(hawalis_class(tables, id.other, id.mover));
}

static duru_status check_room(const hawalis_tables *tables, class_id id, uint64_t memory,
                              duru_error *error) {
    uint64_t bytes = hawalis_class(tables, id.mover, id.other)->size;
    for (int left = 1; left <= id.other; left++) {
        bytes += hawalis_class(tables, left, id.mover)->size;
    }
    if (bytes > memory) {
        return FAIL(error, DURU_NO_MEMORY,
                    "checking %d against %d needs %s of memory, and there is %s", id.mover,
                    id.other, size_in_words(bytes).text, size_in_words(memory).text);
    }
    return DURU_OK;
}

static duru_status check_values(hawalis_tables *tables, uint64_t memory, crew *team,
                                duru_verification *found, duru_error *error) {
    duru_status status = DURU_OK;
    team->done = team->total = 0;
    for (class_id id = {0}; status == DURU_OK && next_class(tables, ALL_COUNTERS, &id);) {
        if (can_check(tables, id)) {
            status = check_room(tables, id, memory, error);
            team->total += (uint64_t)class_positions(tables, id);
        }
    }
    for (class_id id = {0}; status == DURU_OK && next_class(tables, ALL_COUNTERS, &id);) {
        for (size_t i = 0; i < tables->shelf->count; i++) {
            table_unload(&tables->classes[i]);
        }
        if (can_check(tables, id)) {
            status = check_class(tables, id, team, error);
            found->positions = team->done;
        }
    }
    return status;
}

/* A build goes up a counter at a time, so only the last classes can be lacking with good reason. */
static duru_status check_for_gaps(const hawalis_tables *tables, int most_counters,
                                  duru_error *error) {
    for (class_id id = {0}; next_class(tables, most_counters - 1, &id);) {
        const table *values = hawalis_class(tables, id.mover, id.other);
        if (!table_at_hand(values)) {
            return FAIL(error, DURU_NOT_FOUND, "%s is missing", table_file_name(values).text);
        }
    }
    return DURU_OK;
}

duru_status hawalis_verify(hawalis_tables *tables, bool deep, uint64_t memory, crew *team,
                           duru_verification *found, duru_error *error) {
    *found = (duru_verification){0};
    for (class_id id = {0}; next_class(tables, ALL_COUNTERS, &id);) {
        if (table_state_of(hawalis_class(tables, id.mover, id.other)) != TABLE_ABSENT) {
            found->classes++;
            found->most_counters = id.mover + id.other;
        }
    }
    duru_status status = classes_check_files(tables, ALL_COUNTERS, team, error);
    if (status == DURU_OK) {
        status = shelf_status(tables->shelf, error);
    }
    if (status == DURU_OK) {
        status = check_for_gaps(tables, found->most_counters, error);
    }
    return status == DURU_OK && deep ? check_values(tables, memory, team, found, error) : status;
}
