/* How much more Kalah's solver has to search when it has more threads.
 *
 *     kalah_threads GAME [POSITION]
 *
 * It solves from nothing with 1 to 16 threads. Where the cores are fewer, real threads run in long
 * bursts and not side by side. So each count is also taken in lock step: one thread gives every
 * stack a node in turn, as so many equal cores would. That count is the same at every run. */
#include "games/kalah/rules/position.h"
#include "games/kalah/solve/mtdf.h"
#include "platform/memory.h"

#include <stdio.h>

enum { MOST_THREADS = 16 };

/* 0 if it fails, or finds another share than `*share`, which is -1 at first. */
static uint64_t nodes_to_solve(const duru_game *game, int threads, int stacks, int *share) {
    kalah_prover_setup setup = {.threads = threads,
                                .memory = memory_to_use(0),
                                .net = net_for(NULL, game),
                                .stacks_a_thread = stacks};
    if (duru_tables_new(duru_game_spec(game), &setup.tables, NULL) != DURU_OK) {
        return 0;
    }
    const kalah_wide_board *board = game_kalah_board(game);
    mtdf_search search = {kalah_prover_new(&setup), .board = *board,
                          .moves = kalah_wide_moves(board)};
    uint64_t nodes = 0;
    if (search.prover) {
        mtdf_start(&search);
        const bool solved = mtdf_run(&search, &(search_limits){0});
        const int found = mtdf_share(&search, search.moves).least;
        nodes = solved && (*share < 0 || *share == found) ? search.prover->nodes : 0;
        *share = found;
    }
    kalah_prover_free(search.prover);
    duru_tables_free(setup.tables);
    return nodes;
}

static bool compare(const duru_game *game) {
    int share = -1;
    const uint64_t alone = nodes_to_solve(game, 1, 0, &share);
    bool sound = alone > 0;
    printf("One thread visits %llu nodes. More visit so many times as many:\n"
           "threads  lock step   real\n",
           (unsigned long long)alone);
    for (int threads = 2; sound && threads <= MOST_THREADS; threads *= 2) {
        const uint64_t in_step = nodes_to_solve(game, 1, threads * KALAH_STACKS_A_THREAD, &share);
        const uint64_t real = nodes_to_solve(game, threads, 0, &share);
        printf("%7d %10.2f %6.2f\n", threads, (double)in_step / (double)alone,
               (double)real / (double)alone);
        fflush(stdout);
        sound = in_step && real;
    }
    return sound;
}

int main(int argc, char **argv) {
    duru_game *game = NULL;
    duru_error error = {.message =
                            "give an unfinished game of Kalah: kalah_threads GAME [POSITION]"};
    if (argc < 2 || argc > 3 || duru_game_new(argv[1], argv[2], &game, &error) != DURU_OK ||
        duru_game_kind(game) != DURU_KALAH || duru_game_result(game) != DURU_UNFINISHED) {
        fprintf(stderr, "%s\n", error.message);
        duru_game_free(game);
        return 2;
    }
    const bool sound = compare(game);
    if (!sound) {
        fputs("a solve ran out of memory, needed no search, or disagreed with another\n", stderr);
    }
    duru_game_free(game);
    return !sound;
}
