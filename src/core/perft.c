#include "core/perft.h"

#include "base/bits.h"
#include "core/game.h"
#include "platform/threads.h"

#include <stdatomic.h>
#include <string.h>

typedef struct {
    const duru_game *game;
    perft_loop loop;
    int depth;
    atomic_uint next_task;
    uint64_t nodes[MAX_THREADS];
} perft_job;

/* Every worker walks the shared plies in the same order, so a task is known by its number. */
typedef struct {
    perft_job *job;
    unsigned tasks_seen, task_held;
} perft_worker;

static bool claim_task(perft_worker *worker) {
    if (worker->tasks_seen++ != worker->task_held) {
        return false;
    }
    worker->task_held = atomic_fetch_add(&worker->job->next_task, 1);
    return true;
}

static uint64_t walk(perft_worker *worker, const game_position *position, int ply);

/* Faces that lead to the same position are walked once. */
static uint64_t walk_move(perft_worker *worker, const game_position *position, int hole, int ply) {
    const ruleset *rules = worker->job->game->rules;
    const game_setup *setup = &worker->job->game->setup;
    duru_move move = {.hole = hole == GAME_PASS ? -1 : hole};
    if (rules->foresee) {
        rules->foresee(setup, position, &move);
    }
    const int faces = move.endless ? 0 : move.needs_die ? DURU_DIE_FACES : 1;
    game_position after[DURU_DIE_FACES];
    uint64_t below[DURU_DIE_FACES];
    uint64_t nodes = 0;
    for (int i = 0; i < faces; i++) {
        after[i] = *position;
        rules->advance(setup, &after[i], hole, i + 1, NULL);
        int twin = 0;
        while (twin < i && memcmp(after[twin].bytes, after[i].bytes, sizeof after[i].bytes) != 0) {
            twin++;
        }
        below[i] = twin < i                       ? below[twin]
                   : ply + 1 < worker->job->depth ? walk(worker, &after[i], ply + 1)
                                                  : 1;
        nodes = perft_add(nodes, below[i], 1);
    }
    return nodes + move.endless * (uint64_t)(ply + 1 == worker->job->depth);
}

static uint64_t walk(perft_worker *worker, const game_position *position, int ply) {
    const perft_job *job = worker->job;
    const ruleset *rules = job->game->rules;
    if (rules->result(&job->game->setup, position) != DURU_UNFINISHED ||
        (ply == job->loop.shared_plies && !claim_task(worker))) {
        return 0;
    }
    if (ply == job->loop.shared_plies && job->loop.count) {
        return job->loop.count(job->loop.rules, position, job->depth - ply);
    }
    uint32_t moves = rules->moves(&job->game->setup, position);
    if (ply + 1 == job->depth && !rules->foresee) {
        return (uint64_t)count_bits(moves);
    }
    uint64_t nodes = 0;
    while (moves) {
        nodes = perft_add(nodes, walk_move(worker, position, pop_bit(&moves), ply), 1);
    }
    return nodes;
}

static void work(void *context, int index) {
    perft_job *job = context;
    perft_worker worker = {.job = job, .task_held = atomic_fetch_add(&job->next_task, 1)};
    job->nodes[index] = walk(&worker, &game_now(job->game)->position, 0);
}

uint64_t perft_count(const duru_game *game, int depth, int threads, perft_loop loop) {
    perft_job job = {.game = game, .loop = loop, .depth = depth};
    job.loop.shared_plies = depth / 2 < loop.shared_plies ? depth / 2 : loop.shared_plies;
    threads_run(threads, work, &job);
    uint64_t nodes = 0;
    for (int i = 0; i < threads; i++) {
        nodes = perft_add(nodes, job.nodes[i], 1);
    }
    return nodes;
}

duru_status duru_perft(const duru_game *game, int depth, int threads, uint64_t *nodes,
                       duru_error *error) {
    REQUIRE(game && nodes, error);
    if (depth < 0 || depth > DURU_MAX_PERFT_DEPTH) {
        return FAIL(error, DURU_BAD_INPUT, "the depth must be from 0 to %d, not %d",
                    DURU_MAX_PERFT_DEPTH, depth);
    }
    if (depth == 0 || duru_game_result(game) != DURU_UNFINISHED) {
        *nodes = depth == 0;
        return DURU_OK;
    }
    threads = threads_to_use(threads);
    const uint64_t count = game->rules->perft
                               ? game->rules->perft(game, depth, threads)
                               : perft_count(game, depth, threads, (perft_loop){.shared_plies = 4});
    if (count == UINT64_MAX) {
        return FAIL(error, DURU_BAD_INPUT, "the count at depth %d does not fit in 64 bits", depth);
    }
    *nodes = count;
    return DURU_OK;
}
