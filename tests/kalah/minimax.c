#include "kalah/minimax.h"

#include "base/checksum.h"
#include "games/kalah/reference/reference.h"
#include "search/searching.h"

#include <stdlib.h>
#include <string.h>

static int margin_after(reference_kalah position, int pit);

static int search_margin(const reference_kalah *position) {
    int moves[REFERENCE_KALAH_PITS];
    const int count = reference_kalah_moves(position, moves);
    int best = position->store[position->turn] - position->store[!position->turn];
    for (int i = 0; i < count; i++) {
        const int margin = margin_after(*position, moves[i]);
        best = i == 0 || margin > best ? margin : best;
    }
    return best;
}

/* Without captures the same positions come up so often that they must be remembered. */
static int best_margin(const reference_kalah *position) {
    enum { SLOTS = 1 << 16 };
    static struct {
        unsigned char position[sizeof *position];
        int margin;
    } memo[SLOTS];
    const size_t slot = checksum_of(position, sizeof *position) % SLOTS;
    if (memcmp(memo[slot].position, (const void *)position, sizeof *position) != 0) {
        const int margin = search_margin(position);
        memcpy(memo[slot].position, position, sizeof *position);
        memo[slot].margin = margin;
    }
    return memo[slot].margin;
}

static int margin_after(reference_kalah position, int pit) {
    const int mover = position.turn;
    reference_kalah_play(&position, pit);
    return position.turn == mover ? best_margin(&position) : -best_margin(&position);
}

int minimax_margin(const duru_game *game, const char *move) {
    const game_spec *spec = game_settings(game);
    reference_kalah position = {.pits = spec->pits,
                                .capture_empty = spec->capture_empty,
                                .end_mover = spec->end_mover,
                                .leftovers_finisher = spec->leftovers_finisher,
                                .avalanche = spec->avalanche,
                                .turn = (int)duru_game_turn(game)};
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        position.store[side] = duru_game_count(game, side, DURU_STORE);
        for (int hole = 0; hole < spec->pits; hole++) {
            position.seeds[side][hole] = duru_game_count(game, side, hole);
        }
    }
    return move ? margin_after(position, (int)strtol(move, NULL, 10) - 1) : best_margin(&position);
}

void for_small_boards(void (*check)(duru_game *game, void *context), void *context) {
    enum { GAMES = 3 };
    static const char *const specs[] = {"kalah",
                                        "kalah:capture=empty",
                                        "kalah:end=mover",
                                        "kalah:capture=empty,end=mover",
                                        "kalah:leftovers=finisher",
                                        "kalah:capture=empty,leftovers=finisher",
                                        "kalah:end=mover,leftovers=finisher",
                                        "kalah:capture=empty,end=mover,leftovers=finisher",
                                        "kalah:sowing=avalanche",
                                        "kalah:end=mover,sowing=avalanche",
                                        "kalah:leftovers=finisher,sowing=avalanche",
                                        "kalah:end=mover,leftovers=finisher,sowing=avalanche"};
    static const struct {
        int pits, seeds, stored;
    } boards[] = {{1, 40, 0}, {2, 16, 0}, {3, 11, 130}, {4, 9, 2},   {5, 7, 0},
                  {6, 6, 3},  {7, 5, 10}, {8, 5, 0},    {12, 3, 100}};
    for (size_t i = 0; i < COUNT_OF(boards) * COUNT_OF(specs); i++) {
        const size_t size = i / COUNT_OF(specs);
        random_stream random = random_from(i, 0);
        for (int round = 0; round < GAMES; round++) {
            duru_game *game = scattered_game(&random, specs[i % COUNT_OF(specs)], boards[size].pits,
                                             boards[size].seeds, boards[size].stored);
            check(game, context);
            duru_game_free(game);
        }
    }
}
