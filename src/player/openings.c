#include "player/openings.h"

#include <strings.h>

bool is_random_player(const char *name) {
    return name && strcasecmp(name, "random") == 0;
}

const duru_move *random_move(const duru_game *game, random_stream *random) {
    const duru_move *chosen = duru_game_move(game, 0);
    uint32_t seen = 0;
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        const duru_move *move = duru_game_move(game, i);
        if (!move->endless && random_below(random, ++seen) == 0) {
            chosen = move;
        }
    }
    return chosen;
}

/* Tries the moves in random order, and keeps the first that leaves the game unfinished. */
static duru_status play_random_move(duru_game *game, uint64_t seed, duru_error *error) {
    random_stream stream = random_from(~seed, duru_game_ply(game));
    uint32_t count = (uint32_t)duru_game_move_count(game);
    for (uint32_t untried = (1U << count) - 1; untried;) {
        uint32_t index = random_below(&stream, count);
        if (!(untried >> index & 1)) {
            continue;
        }
        untried &= ~(1U << index);
        duru_move move = *duru_game_move(game, index);
        duru_status status = duru_game_play_seeded(game, move.text, seed, error);
        if (status != DURU_OK || duru_game_result(game) == DURU_UNFINISHED) {
            return status;
        }
        duru_game_undo(game);
    }
    return DURU_OK;
}

duru_status play_random_opening(duru_game *game, int plies, uint64_t seed, duru_error *error) {
    duru_status status = DURU_OK;
    for (int ply = 0; status == DURU_OK && ply < plies; ply++) {
        status = play_random_move(game, seed, error);
    }
    return status;
}
