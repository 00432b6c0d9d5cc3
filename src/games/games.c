/* The list of games, each at the number of its duru_kind. */
#include "core/descriptor.h"

extern const game_descriptor hawalis_game, kalah_game, kalawacki_game;

static const game_descriptor *const games[] = {
    &hawalis_game,
    &kalah_game,
    &kalawacki_game,
};

const game_descriptor *descriptor_for(duru_kind kind) {
    return (size_t)kind < sizeof games / sizeof(games[0]) ? games[kind] : NULL;
}
