#include "duru/engine.h"

#include "base/bits.h"
#include "base/error.h"
#include "base/minmax.h"
#include "base/random.h"
#include "engine/search/alphabeta.h"
#include "platform/threads.h"
#include "player/engine_glance.h"
#include "player/engine_stop.h"
#include "player/engine_tables.h"
#include "player/levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    duru_line line;
    const char *moves[SEARCH_MAX_LINE];
} spelled_line;

struct duru_engine {
    int level, threads;
    uint64_t memory, seed;
    engine_tables tables;
    void *book;
    size_t book_size;
    const duru_nets *nets;

    /* Kept from one start to the next, with what it has learned, while these two stay the same. */
    searcher *searcher;
    duru_kind kind;
    bool full_strength;

    duru_game *game; /* NULL unless there is something to think about */
    duru_goal goal;
    uint64_t budget; /* of nodes; 0 is none */
    atomic_bool stop;
    const atomic_bool *shared_stop; /* or NULL */

    search_report report;
    spelled_line lines[SEARCH_MAX_MOVES];
};

duru_status duru_engine_new(duru_engine **engine, duru_error *error) {
    REQUIRE(engine, error);
    *engine = calloc(1, sizeof **engine);
    if (!*engine) {
        return FAIL_NO_MEMORY(error);
    }
    (*engine)->level = LEVEL_MAX;
    return DURU_OK;
}

static void drop_searcher(duru_engine *engine) {
    if (engine->searcher) {
        engine->searcher->free(engine->searcher);
        engine->searcher = NULL;
    }
}

static void drop_game(duru_engine *engine) {
    duru_game_free(engine->game);
    engine->game = NULL;
}

void duru_engine_free(duru_engine *engine) {
    if (engine) {
        drop_searcher(engine);
        drop_game(engine);
        duru_tables_free(engine->tables.handle);
        free(engine->tables.folder);
        free(engine->book);
        free(engine);
    }
}

duru_status duru_engine_set_level(duru_engine *engine, const char *level, duru_error *error) {
    REQUIRE(engine, error);
    return level_find(level, &engine->level, error);
}

const char *duru_engine_level(const duru_engine *engine) {
    return engine ? duru_level_name((size_t)engine->level) : NULL;
}

void duru_engine_set_threads(duru_engine *engine, int threads) {
    if (engine) {
        engine->threads = threads;
    }
}

void duru_engine_set_memory(duru_engine *engine, uint64_t bytes) {
    if (engine) {
        engine->memory = bytes;
    }
}

void duru_engine_set_seed(duru_engine *engine, uint64_t seed) {
    if (engine) {
        engine->seed = seed;
    }
}

duru_status duru_engine_set_book(duru_engine *engine, const void *bytes, size_t size,
                                 duru_error *error) {
    REQUIRE(engine && (bytes || !size), error);
    duru_status status = DURU_BAD_INPUT;
    for (duru_kind kind = 0; status != DURU_OK && descriptor_for(kind); kind++) {
        if (descriptor_for(kind)->check_book) {
            status = descriptor_for(kind)->check_book(bytes, size, error);
        }
    }
    if (status != DURU_OK) {
        return status;
    }
    void *copy = malloc(size); // NOLINT(*UnixAPI): a book that passed its check is not empty
    if (!copy) {
        return FAIL_NO_MEMORY(error);
    }
    drop_searcher(engine);
    drop_game(engine);
    free(engine->book);
    engine->book = memcpy(copy, bytes, size);
    engine->book_size = size;
    return DURU_OK;
}

void duru_engine_set_nets(duru_engine *engine, const duru_nets *nets) {
    if (!engine) {
        return;
    }
    drop_searcher(engine);
    drop_game(engine);
    engine->nets = nets;
}

engine_tables *engine_tables_of(duru_engine *engine) {
    return &engine->tables;
}

const duru_tables *duru_engine_tables(const duru_engine *engine) {
    return engine ? engine->tables.handle : NULL;
}

/* --- Starting --- */

static duru_status open_tables(duru_engine *engine, duru_error *error) {
    engine_tables *tables = &engine->tables;
    const char *spec = duru_game_spec(engine->game);
    if (strcmp(spec, tables->spec) == 0) {
        return DURU_OK;
    }
    drop_searcher(engine);
    duru_tables_free(tables->handle);
    tables->handle = NULL;
    duru_status status = DURU_OK;
    if (descriptor_of(engine->game)->tables) {
        status = tables->folder ? tables->open(spec, tables->folder, &tables->handle, error)
                                : duru_tables_new(spec, &tables->handle, error);
    }
    snprintf(tables->spec, sizeof tables->spec, "%s", status == DURU_OK ? spec : "");
    return status;
}

/* Like a person at the board, even a player who loses count is warned of an endless move. */
static uint32_t moves_to_consider(const duru_game *game, duru_goal goal) {
    uint32_t finite = 0;
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        const duru_move *move = duru_game_move(game, i);
        finite |= (uint32_t)!move->endless << game_move_number(move);
    }
    return goal != DURU_GOAL_ANALYSIS && finite ? finite : search_legal_moves(game);
}

/* Asked for a move where it has no choice, a searcher gives it without a thought. */
static duru_goal goal_for_searcher(duru_goal goal, uint32_t moves) {
    if (goal == DURU_GOAL_VALUE) {
        return count_bits(moves) > 1 ? DURU_GOAL_MOVE : DURU_GOAL_ANALYSIS;
    }
    return goal;
}

/* A level's transposition table follows from its budget, since its size bears on the move. */
static void hold_to_level(duru_engine *engine, search_task *task) {
    enum { BYTES_A_NODE = 4 };
    level_limits limits = level_limits_of(engine->kind, engine->level);
    random_stream stream = random_from(engine->seed, duru_game_ply(engine->game));
    engine->budget = limits.nodes;
    task->threads = 1;
    task->memory = BYTES_A_NODE * limits.nodes;
    task->reproducible = true;
    task->flaws = (search_flaws){limits.noise,  limits.laps,        limits.rounds,
                                 limits.counts, limits.forgets_die, random_next(&stream)};
}

static duru_status start_searcher(duru_engine *engine, duru_error *error) {
    duru_kind kind = duru_game_kind(engine->game);
    bool full_strength = engine->goal != DURU_GOAL_MOVE || engine->level == LEVEL_MAX;
    duru_status status = full_strength ? open_tables(engine, error) : DURU_OK;
    if (status != DURU_OK) {
        return status;
    }
    if (!engine->searcher || kind != engine->kind || full_strength != engine->full_strength) {
        drop_searcher(engine);
        engine->kind = kind;
        engine->full_strength = full_strength;
        engine->searcher = full_strength && descriptor_for(kind)->new_searcher
                               ? descriptor_for(kind)->new_searcher()
                               : alphabeta_new();
        if (!engine->searcher) {
            return FAIL_NO_MEMORY(error);
        }
    }
    const uint32_t moves = moves_to_consider(engine->game, engine->goal);
    engine->threads = threads_to_use(engine->threads); /* once, since counting cores reads files */
    search_task task = {.game = engine->game,
                        .goal = goal_for_searcher(engine->goal, moves),
                        .contest = full_strength && engine->goal == DURU_GOAL_MOVE,
                        .moves = moves,
                        .threads = engine->threads,
                        .memory = engine->memory,
                        .tables = full_strength ? engine->tables.handle : NULL,
                        .nets = engine->nets,
                        .book = engine->book,
                        .book_size = engine->book_size};
    engine->budget = 0;
    if (!full_strength) {
        hold_to_level(engine, &task);
    }
    threads_charge(&task.threads, &task.memory, descriptor_of(engine->game)->thread_bytes);
    return engine->searcher->start(engine->searcher, &task, error);
}

duru_status duru_engine_start(duru_engine *engine, const duru_game *game, duru_goal goal,
                              duru_error *error) {
    REQUIRE(engine && game, error);
    atomic_store(&engine->stop, false);
    drop_game(engine);
    engine->report = (search_report){0};
    engine->goal = goal;
    if (goal != DURU_GOAL_MOVE && goal != DURU_GOAL_ANALYSIS && goal != DURU_GOAL_VALUE) {
        return FAIL(error, DURU_BAD_INPUT, "unknown goal %d", (int)goal);
    }
    if (duru_game_result(game) != DURU_UNFINISHED) {
        return DURU_OK;
    }
    duru_status status = duru_game_copy(game, &engine->game, error);
    if (status == DURU_OK) {
        status = start_searcher(engine, error);
    }
    if (status != DURU_OK) {
        drop_game(engine);
    }
    return status;
}

/* --- Running --- */

/* The line of a player who lost count is cut where it expects what cannot happen. */
static void spell_line(duru_game *game, const search_line *found, spelled_line *spelled) {
    const size_t length = game_name_line(game, found->moves, (size_t)found->length, spelled->moves);
    spelled->line = (duru_line){.move = spelled->moves[0],
                                .score = found->score,
                                .proved = found->exact || found->proved != DURU_UNKNOWN,
                                .value = found->proved,
                                .length = length,
                                .moves = spelled->moves,
                                .faces = found->has_faces ? found->faces : NULL};
}

static bool budget_spent(const duru_engine *engine) {
    return engine->budget && engine->report.nodes >= engine->budget;
}

static duru_stop run_within(duru_engine *engine, search_limits limits) {
    if (!engine || !engine->game || budget_spent(engine)) {
        return DURU_STOP_DONE;
    }
    limits.stop = engine->shared_stop ? engine->shared_stop : &engine->stop;
    if (engine->budget && (!limits.nodes || limits.nodes > engine->budget - engine->report.nodes)) {
        limits.nodes = engine->budget - engine->report.nodes;
    }
    duru_stop stop = engine->searcher->run(engine->searcher, &limits, &engine->report);
    if (stop == DURU_STOP_REQUEST) {
        atomic_store(&engine->stop, false);
    }
    if (engine->goal != DURU_GOAL_ANALYSIS) {
        engine->report.count = 1;
    }
    for (int i = 0; i < engine->report.count; i++) {
        spell_line(engine->game, &engine->report.lines[i], &engine->lines[i]);
    }
    return budget_spent(engine) ? DURU_STOP_DONE : stop;
}

duru_stop duru_engine_run(duru_engine *engine, double seconds, uint64_t nodes, int depth) {
    return run_within(engine, (search_limits){.deadline = deadline_after(seconds),
                                              .nodes = nodes,
                                              .depth = max_int(depth, 0)});
}

duru_stop engine_glance(duru_engine *engine) {
    return run_within(engine, (search_limits){.nodes = 1, .glance = true});
}

void duru_engine_stop(duru_engine *engine) {
    if (engine) {
        atomic_store(&engine->stop, true);
    }
}

void engine_share_stop(duru_engine *engine, const atomic_bool *flag) {
    engine->shared_stop = flag;
}

bool engine_is_on(const duru_engine *engine, const duru_game *game, duru_goal goal) {
    const duru_game *own = engine->game;
    return own && engine->goal == goal && duru_game_ply(own) == duru_game_ply(game) &&
           strcmp(duru_game_spec(own), duru_game_spec(game)) == 0 &&
           strcmp(duru_game_position(own), duru_game_position(game)) == 0;
}

bool duru_engine_wants_time(const duru_engine *engine) {
    return engine && engine->game && engine->report.wants_time;
}

const char *duru_engine_best(const duru_engine *engine) {
    return engine && engine->report.count ? engine->lines[0].line.move : NULL;
}

const char *duru_engine_other_rules(const duru_engine *engine) {
    return engine && engine->game ? duru_nets_other_rules(engine->nets, engine->game) : NULL;
}

int duru_engine_depth(const duru_engine *engine) {
    return engine ? engine->report.depth : 0;
}

uint64_t duru_engine_nodes(const duru_engine *engine) {
    return engine ? engine->report.nodes : 0;
}

size_t duru_engine_line_count(const duru_engine *engine) {
    return engine ? (size_t)engine->report.count : 0;
}

const duru_line *duru_engine_line(const duru_engine *engine, size_t index) {
    return index < duru_engine_line_count(engine) ? &engine->lines[index].line : NULL;
}
