#include "engine/search/alphabeta.h"

#include "base/error.h"
#include "base/minmax.h"
#include "core/state.h"
#include "engine/search/deepening.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <stdlib.h>

enum { NODES_BETWEEN_CHECKS = 1024 };

typedef struct {
    searcher base;
    transposition_table table;
    uint64_t default_memory;
    /* What the table's entries hold for; no kind if only for the task that made them. */
    const tree_kind *table_kind;
    game_spec spec;
    bool contest;

    search_task task;
    const tree_kind *kind;
    tree_root *root;
    int threads;         /* that have a tree so far */
    deepening *searches; /* one a thread */
    uint64_t nodes;
} alphabeta;

/* What the threads of one run share. */
typedef struct {
    deepening *searches;
    const search_limits *limits;
    _Atomic uint64_t nodes;
    uint64_t
        growth_due; /* the count of nodes at which all pause for the transposition table to grow */
    atomic_bool over;
} run_state;

static void drop_task(alphabeta *self) {
    for (int i = 0; i < self->threads; i++) {
        free(self->searches[i].walk);
    }
    free(self->searches);
    free(self->root);
    self->searches = NULL;
    self->root = NULL;
    self->threads = 0;
}

static bool prepare_table(alphabeta *self, const search_task *task, const tree_kind *kind,
                          bool hangs_on_history) {
    const game_spec *spec = game_settings(task->game);
    bool alone = hangs_on_history || task->reproducible || task->flaws.noise || task->flaws.laps ||
                 task->flaws.forgets_die;
    bool keep = !alone && kind == self->table_kind && task->contest == self->contest &&
                spec_same_rules(spec, &self->spec);
    self->spec = *spec;
    self->contest = task->contest;
    self->table_kind = alone ? NULL : kind;
    return tt_prepare(&self->table, task->memory ? task->memory : self->default_memory, keep);
}

/* False if memory ran out before there were `count`. */
static bool add_threads(alphabeta *self, int count) {
    const tree_kind *kind = self->kind;
    for (; self->threads < count; self->threads++) {
        tree *walk = kind->new_tree(self->root, &self->table);
        if (!walk) {
            return false;
        }
        deepening_start(&self->searches[self->threads], kind, walk, &self->task, self->threads);
    }
    return true;
}

/* A tree is slow to set up, and a glance needs only one, so the rest wait until they are run. */
static bool take_up_task(alphabeta *self, const search_task *task) {
    const tree_kind *kind = descriptor_of(task->game)->tree_for(task->game);
    bool hangs_on_history = false;
    self->root = kind->new_root(task, &hangs_on_history);
    self->searches = calloc((size_t)task->threads, sizeof *self->searches);
    self->task = *task;
    self->kind = kind;
    return self->root && self->searches && prepare_table(self, task, kind, hangs_on_history) &&
           add_threads(self, 1);
}

static duru_status start(searcher *base, const search_task *task, duru_error *error) {
    alphabeta *self = (alphabeta *)base;
    drop_task(self);
    self->nodes = 0;
    if (!take_up_task(self, task)) {
        return FAIL(error, DURU_NO_MEMORY, "there is not enough memory for the search");
    }
    return DURU_OK;
}

static bool run_is_over(run_state *run) {
    const deepening *search = run->searches;
    return search->finished ||
           search_must_pause(run->limits, atomic_load(&run->nodes), search->report.depth);
}

/* How many nodes the first thread may visit before it looks at the limits again; 0 to pause. */
static int next_allowance(run_state *run) {
    uint64_t nodes = atomic_load(&run->nodes);
    uint64_t limit = run->limits->nodes;
    limit = limit && limit < run->growth_due ? limit : run->growth_due;
    if (nodes >= limit || run_is_over(run)) {
        return 0;
    }
    return (int)min_u64(limit - nodes, NODES_BETWEEN_CHECKS);
}

static void advance(run_state *run, int worker, int allowance) {
    int visited = deepening_advance(&run->searches[worker], allowance);
    atomic_fetch_add_explicit(&run->nodes, (uint64_t)visited, memory_order_relaxed);
}

static void work(void *context, int worker) {
    run_state *run = context;
    if (worker == 0) {
        for (int allowance = next_allowance(run); allowance; allowance = next_allowance(run)) {
            advance(run, 0, allowance);
        }
        atomic_store(&run->over, true);
        return;
    }
    while (!run->searches[worker].finished && !atomic_load(&run->over) &&
           !search_must_pause(run->limits, atomic_load(&run->nodes), 0)) {
        advance(run, worker, NODES_BETWEEN_CHECKS);
    }
}

/* Returns the run's count of nodes at which the table will next be too full. */
static uint64_t grow_table_if_due(alphabeta *self, run_state *run) {
    enum { NODES_A_BUCKET = 8 };
    for (transposition_table *table = &self->table; table->count < table->capacity;
         tt_grow(table)) {
        uint64_t due = (uint64_t)NODES_A_BUCKET * table->count;
        if (self->nodes + atomic_load(&run->nodes) < due) {
            return due - self->nodes;
        }
    }
    return UINT64_MAX;
}

static duru_stop run_slice(searcher *base, const search_limits *limits, search_report *report) {
    alphabeta *self = (alphabeta *)base;
    const deepening *search = self->searches;
    run_state run = {.searches = self->searches, .limits = limits};
    while (search->report.depth == 0) {
        advance(&run, 0, NODES_BETWEEN_CHECKS);
    }
    while (!run_is_over(&run)) {
        run.growth_due = grow_table_if_due(self, &run);
        atomic_store(&run.over, false);
        add_threads(self, self->task.threads);
        threads_run(self->threads, work, &run);
    }
    self->nodes += atomic_load(&run.nodes);
    *report = search->report;
    report->nodes = self->nodes;
    return search->finished ? DURU_STOP_DONE : search_pause_reason(limits);
}

static void free_alphabeta(searcher *base) {
    alphabeta *self = (alphabeta *)base;
    drop_task(self);
    tt_free(&self->table);
    free(self);
}

searcher *alphabeta_new(void) {
    alphabeta *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    const uint64_t ample = (uint64_t)256 << 20;
    self->default_memory = min_u64(memory_available() / 16, ample);
    self->base = (searcher){start, run_slice, free_alphabeta};
    return &self->base;
}
