#include "games/hawalis/tables/retrograde/build.h"

#include "games/hawalis/tables/matrix/strip.h"
#include "games/hawalis/tables/retrograde/pair.h"
#include "platform/memory.h"

typedef struct {
    hawalis_tables *tables;
    build_order order;
    thread_pool *pool;
    side_family families[SIDE_SUMS];
} builder;

/* A class whose rows are for the wrong side, copied with rows for the other. */
typedef struct {
    cell *cells;
    size_t bytes;
} turned_class;

/* Progress is counted in bytes of table, of which writing the file is a part. */
static uint64_t class_worth(const builder *self, class_id id) {
    return hawalis_class(self->tables, id.mover, id.other)->size;
}

static uint64_t solving_worth(const builder *self, class_id pair) {
    return 4 * class_worth(self, pair);
}

static const side_family *family_of(builder *self, int counters) {
    side_family *family = &self->families[counters];
    if (!family->counters &&
        !family_init(family, &self->tables->rules, &self->tables->index, counters, self->pool)) {
        family_free(family);
        return NULL;
    }
    return family;
}

static const cell *cells_of(const builder *self, int mover, int other) {
    return (const void *)hawalis_class(self->tables, mover, other)->bytes;
}

/* Points `pair` at the classes that its captures lead to. */
static bool find_reduced(const builder *self, class_pair *pair, turned_class turned[SIDE_SUMS]) {
    const int big = pair->big->counters;
    const int small = pair->small->counters;
    const uint64_t *count = pair->index->count;
    for (int left = 1; left < small; left++) {
        pair->small_reduced[left] = cells_of(self, left, big);
    }
    for (int left = 1; left < big; left++) {
        pair->big_reduced[left] = cells_of(self, left, small);
        if (left <= small) {
            turned[left].bytes = (size_t)count[left] * cells_for(count[small]) * sizeof(cell);
            turned[left].cells = pool_alloc(self->pool, turned[left].bytes);
            if (!turned[left].cells) {
                return false;
            }
            matrix_transpose(turned[left].cells, pair->big_reduced[left], (size_t)count[small],
                             (size_t)count[left], self->pool);
            pair->big_reduced[left] = turned[left].cells;
        }
    }
    return true;
}

/* With equal sides the two results are one class, seen two ways. */
static duru_status solve_and_keep(builder *self, class_pair *pair, class_id id, uint64_t worth,
                                  duru_error *error) {
    table *small_moves = hawalis_class(self->tables, id.mover, id.other);
    table *big_moves = hawalis_class(self->tables, id.other, id.mover);
    const size_t bytes = (size_t)small_moves->size;
    pair->big_to_move = pool_alloc(self->pool, bytes);
    pair->small_to_move = pool_alloc(self->pool, bytes);
    duru_status status = pair->big_to_move && pair->small_to_move
                             ? pair_solve(pair, self->pool, worth, error)
                             : pool_failure(self->pool, error);
    if (status == DURU_OK) {
        table_adopt(big_moves, pair->big_to_move);
        table_adopt(small_moves, pair->small_to_move);
    } else {
        large_free(pair->big_to_move, bytes);
        large_free(pair->small_to_move, bytes);
    }
    return status;
}

/* Every class that its captures lead to must be whole in memory. */
static duru_status solve_pair(builder *self, class_id id, duru_error *error) {
    class_stage(self->pool, "solving", id);
    class_pair pair = {.rules = &self->tables->rules,
                       .index = &self->tables->index,
                       .big = family_of(self, id.other),
                       .small = family_of(self, id.mover)};
    turned_class turned[SIDE_SUMS] = {{0}};
    duru_status status;
    if (pair.big && pair.small && find_reduced(self, &pair, turned)) {
        status = solve_and_keep(self, &pair, id, solving_worth(self, id), error);
    } else {
        status = pool_failure(self->pool, error);
    }
    for (int left = 0; left < SIDE_SUMS; left++) {
        large_free(turned[left].cells, turned[left].bytes);
    }
    return status;
}

static duru_status load_class(const builder *self, class_id id, duru_error *error) {
    class_stage(self->pool, "reading", id);
    return table_load(hawalis_class(self->tables, id.mover, id.other), self->pool, error);
}

static duru_status load_reduced(const builder *self, class_id pair, duru_error *error) {
    duru_status status = DURU_OK;
    for (int left = 1; status == DURU_OK && left < pair.other; left++) {
        status = load_class(self, (class_id){left, pair.mover}, error);
    }
    for (int left = 1; status == DURU_OK && left < pair.mover; left++) {
        status = load_class(self, (class_id){left, pair.other}, error);
    }
    return status;
}

static bool wants_file(const builder *self, class_id id) {
    return self->order.destination == DURU_TO_FILES &&
           !table_is_filed(hawalis_class(self->tables, id.mover, id.other));
}

static duru_status write_class(const builder *self, class_id id, duru_error *error) {
    if (!wants_file(self, id)) {
        return DURU_OK;
    }
    class_stage(self->pool, "writing", id);
    return self->tables->base->files->write(hawalis_class(self->tables, id.mover, id.other),
                                            self->pool, error);
}

/* Another build may have written the class since this one began. */
static void look_for_file(const builder *self, class_id id) {
    const tablebase_files *files = self->tables->base->files;
    table *values = hawalis_class(self->tables, id.mover, id.other);
    if (wants_file(self, id) && table_state_of(values) == TABLE_ABSENT && files->exists(values)) {
        table_note_file(values);
        files->read(values, NULL, NULL, self->pool, NULL);
    }
}

static duru_status build_pair(builder *self, class_id pair, duru_error *error) {
    const class_id twin = {pair.other, pair.mover};
    duru_status status = DURU_OK;
    if (pair_is_lacking(self->tables, pair)) {
        look_for_file(self, pair);
        look_for_file(self, twin);
        if (pair_is_lacking(self->tables, pair)) {
            status = load_reduced(self, pair, error);
            status = status == DURU_OK ? solve_pair(self, pair, error) : status;
        } else {
            self->pool->done += solving_worth(self, pair);
        }
    }
    status = status == DURU_OK ? write_class(self, pair, error) : status;
    return status == DURU_OK ? write_class(self, twin, error) : status;
}

/* The last pairs come biggest side first, and none needs a bigger side than its own. */
static void drop_big_side(builder *self, int big) {
    family_free(&self->families[big]);
    for (int small = 1; self->order.destination == DURU_TO_FILES && small <= big; small++) {
        table_unload(hawalis_class(self->tables, big, small));
        table_unload(hawalis_class(self->tables, small, big));
    }
}

static uint64_t worth_left(const builder *self) {
    uint64_t worth = 0;
    for (class_id id = {0}; next_class(self->tables, self->order.up_to, &id);) {
        bool unsolved = id.mover <= id.other && pair_is_lacking(self->tables, id);
        worth += unsolved ? solving_worth(self, id) : 0;
        worth += wants_file(self, id) ? class_worth(self, id) : 0;
    }
    return worth;
}

static duru_status build_pairs(builder *self, duru_error *error) {
    self->pool->done = 0;
    self->pool->total = worth_left(self);
    duru_status status = DURU_OK;
    for (class_id pair = {0};
         status == DURU_OK && next_pair(self->tables, self->order.up_to, &pair);) {
        status = build_pair(self, pair, error);
        if (pair.mover + pair.other == self->order.up_to) {
            drop_big_side(self, pair.other);
        }
    }
    return status;
}

duru_status hawalis_build(hawalis_tables *tables, build_order order, thread_pool *pool,
                          duru_error *error) {
    builder self = {.tables = tables, .order = order, .pool = pool};
    /* A file that proves faulty when read makes its class lacking, so go round again. Past one
     * round for each class, the disk is spoiling what is written. */
    duru_status status = DURU_DAMAGED;
    for (size_t round = 0; status == DURU_DAMAGED && round < tables->base->count; round++) {
        status = build_pairs(&self, error);
    }
    for (int counters = 0; counters < SIDE_SUMS; counters++) {
        family_free(&self.families[counters]);
    }
    return status;
}
