/* Finds a game's descriptor in list.inc. */
#include "core/descriptor.h"

#define GAME(name) extern const game_descriptor name##_game;
#include "games/list.inc"
#undef GAME

static const game_descriptor *const games[] = {
#define GAME(name) &name##_game,
#include "games/list.inc"
};

const game_descriptor *descriptor_for(duru_kind kind) {
    return (size_t)kind < sizeof games / sizeof(games[0]) ? games[kind] : NULL;
}
