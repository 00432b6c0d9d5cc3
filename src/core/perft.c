/* Counting move sequences. The first few plies are walked through the ruleset and shared among the
 * threads; below them each game has its own loop. */
#include "base/bits.h"
#include "core/game.h"
#include "games/kalah/rules/sowing.h"
#include "platform/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

/* The faces on which nothing happens lead to one position, which is counted once for them all. */
enum { IDLE_FACES = KALAWACKI_FACES - KALAWACKI_ACTING_FACES };

/* Counting idle faces at once lets a count outgrow the work done. It then sticks at UINT64_MAX. */
static uint64_t add_times(uint64_t nodes, uint64_t more, uint64_t times) {
    bool too_many =
        __builtin_mul_overflow(more, times, &more) || __builtin_add_overflow(nodes, more, &nodes);
    return too_many ? UINT64_MAX : nodes;
}

/* In all these loops `depth` is at least 1. This one is the last two plies of Hawalis, where nearly
 * all the time goes. */
static inline uint64_t hawalis_two_plies(const hawalis_rules *rules, const hawalis_board *board) {
    uint64_t nodes = 0;
    for (uint32_t moves = hawalis_moves(rules, board->mover); moves;) {
        hawalis_board after;
        if (hawalis_play(rules, board, pop_bit(&moves), &after) != HAWALIS_ENDLESS) {
            nodes += (uint64_t)count_bits(hawalis_moves(rules, after.mover));
        }
    }
    return nodes;
}

static uint64_t hawalis_perft(const hawalis_rules *rules, const hawalis_board *board, int depth) {
    uint32_t moves = hawalis_moves(rules, board->mover);
    if (depth == 1) {
        return (uint64_t)count_bits(moves);
    }
    uint64_t nodes = 0;
    while (moves) {
        hawalis_board after;
        if (hawalis_play(rules, board, pop_bit(&moves), &after) != HAWALIS_ENDLESS) {
            nodes += depth == 3 ? hawalis_two_plies(rules, &after)
                                : hawalis_perft(rules, &after, depth - 1);
        }
    }
    return nodes;
}

static uint64_t kalah_perft(const kalah_rules *rules, const kalah_board *board, int depth) {
    uint32_t moves = kalah_over(rules, board) ? 0 : kalah_moves(board);
    if (depth == 1) {
        return (uint64_t)count_bits(moves);
    }
    uint64_t nodes = 0;
    while (moves) {
        kalah_board after;
        kalah_play(rules, board, pop_bit(&moves), &after);
        nodes += kalah_perft(rules, &after, depth - 1);
    }
    return nodes;
}

static uint64_t kalawacki_perft(const kalawacki_position *position, int depth) {
    uint64_t nodes = 0;
    for (uint32_t moves = kalawacki_over(position) ? 0 : kalawacki_moves(position); moves;) {
        kalawacki_position sown;
        kalawacki_outcome outcome = kalawacki_sow(position, pop_bit(&moves), &sown);
        if (depth == 1) {
            nodes += outcome.throws ? KALAWACKI_FACES : 1;
            continue;
        }
        uint64_t idle = outcome.throws ? IDLE_FACES : 1;
        for (int face = 1; outcome.throws && face <= KALAWACKI_ACTING_FACES; face++) {
            kalawacki_position acted = sown;
            if (kalawacki_act(&acted, outcome.last, face, NULL)) {
                nodes = add_times(nodes, kalawacki_perft(&acted, depth - 1), 1);
            } else {
                idle++;
            }
        }
        nodes = add_times(nodes, kalawacki_perft(&sown, depth - 1), idle);
    }
    return nodes;
}

typedef struct {
    const duru_game *game;
    kalah_rules *vector_kalah; /* NULL unless the game is Kalah and fits a vector */
    int depth, shared_plies;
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

/* Returns false for wide Kalah, which has no loop of its own. */
static bool count_directly(const perft_job *job, const game_position *position, int depth,
                           uint64_t *nodes) {
    if (duru_game_kind(job->game) == DURU_HAWALIS) {
        *nodes = hawalis_perft(&job->game->setup.hawalis, &position->hawalis.board, depth);
    } else if (duru_game_kind(job->game) == DURU_KALAWACKI) {
        *nodes = kalawacki_perft(&position->kalawacki, depth);
    } else if (job->vector_kalah) {
        kalah_board board = kalah_narrow(&position->kalah.board);
        *nodes = kalah_perft(job->vector_kalah, &board, depth);
    } else {
        return false;
    }
    return true;
}

static uint64_t walk(perft_worker *worker, const game_position *position, int ply) {
    const perft_job *job = worker->job;
    const ruleset *rules = job->game->rules;
    const game_setup *setup = &job->game->setup;
    uint64_t nodes = 0;
    if (rules->result(setup, position) != DURU_UNFINISHED) {
        return 0;
    }
    if (ply == job->shared_plies &&
        (!claim_task(worker) || count_directly(job, position, job->depth - ply, &nodes))) {
        return nodes;
    }
    uint32_t moves = rules->moves(setup, position);
    if (ply + 1 == job->depth) {
        return (uint64_t)count_bits(moves);
    }
    while (moves) {
        const int move = pop_bit(&moves);
        const int faces =
            rules->foresee(setup, position, move).needs_die ? KALAWACKI_ACTING_FACES + 1 : 1;
        for (int face = 1; face <= faces; face++) {
            game_position after = *position;
            if (rules->advance(setup, &after, move, face, NULL) != PLY_ENDLESS) {
                uint64_t times = face > KALAWACKI_ACTING_FACES ? IDLE_FACES : 1;
                nodes = add_times(nodes, walk(worker, &after, ply + 1), times);
            }
        }
    }
    return nodes;
}

static void work(void *context, int index) {
    perft_job *job = context;
    perft_worker worker = {.job = job, .task_held = atomic_fetch_add(&job->next_task, 1)};
    job->nodes[index] = walk(&worker, &game_now(job->game)->position, 0);
}

static uint64_t run(perft_job *job, int threads) {
    /* Enough for some thousands of tasks, and always less than the depth. */
    static const int most_shared[] = {[DURU_HAWALIS] = 4, [DURU_KALAH] = 5, [DURU_KALAWACKI] = 3};
    const int most = most_shared[duru_game_kind(job->game)];
    job->shared_plies = job->depth / 2 < most ? job->depth / 2 : most;
    threads_run(threads, work, job);
    uint64_t nodes = 0;
    for (int i = 0; i < threads; i++) {
        nodes = add_times(nodes, job->nodes[i], 1);
    }
    return nodes;
}

duru_status duru_perft(const duru_game *game, int depth, int threads, uint64_t *nodes,
                       duru_error *error) {
    if (depth < 0 || depth > DURU_MAX_PERFT_DEPTH) {
        return FAIL(error, DURU_BAD_INPUT, "the depth must be from 0 to %d, not %d",
                    DURU_MAX_PERFT_DEPTH, depth);
    }
    if (depth == 0 || duru_game_result(game) != DURU_UNFINISHED) {
        *nodes = depth == 0;
        return DURU_OK;
    }
    perft_job job = {.game = game, .depth = depth};
    if (duru_game_kind(game) == DURU_KALAH &&
        kalah_fits_vector(game->setup.spec.pits, game_kalah_board(game))) {
        job.vector_kalah = malloc(sizeof *job.vector_kalah);
        if (!job.vector_kalah) {
            return FAIL_NO_MEMORY(error);
        }
        kalah_rules_init(job.vector_kalah, &game->setup.spec);
    }
    uint64_t count = run(&job, threads_to_use(threads));
    free(job.vector_kalah);
    if (count == UINT64_MAX) {
        return FAIL(error, DURU_BAD_INPUT, "the count at depth %d does not fit in 64 bits", depth);
    }
    *nodes = count;
    return DURU_OK;
}
