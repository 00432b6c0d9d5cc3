#include "core/observation.h"

#include "base/minmax.h"
#include "core/game.h"
#include "core/sides.h"
#include "duru/batch.h"
#include "duru/words.h"

#include <string.h>

observer observer_of(const duru_game *game) {
    return (observer){game->rules, duru_game_holes(game), kind_has_stores(duru_game_kind(game))};
}

static int16_t card_number(char letter) {
    /* No branch, since cards come in no order that could be predicted. */
    int number = 0;
    for (int i = 0; DURU_CARDS[i]; i++) {
        number += (DURU_CARDS[i] == letter) * (i + 1);
    }
    return (int16_t)number;
}

static void observe_cards(const observer *self, const game_position *position,
                          const duru_side sides[2], int16_t *vaporised) {
    int16_t *card = memset(vaporised + (size_t)self->holes * 2, 0, GAME_MAX_CARDS * sizeof *card);
    for (int i = 0; i < 2; i++) {
        for (int hole = 0; hole < self->holes; hole++) {
            char letters[GAME_MAX_CARDS + 1];
            *vaporised++ = (int16_t)!self->rules->stack(position, sides[i], hole, letters);
            for (const char *letter = letters; *letter; letter++) {
                *card++ = card_number(*letter);
            }
        }
    }
}

void observe(const observer *self, const game_position *position, duru_side side,
             int16_t *numbers) {
    const duru_side sides[2] = {side, side_opponent(side)};
    for (int i = 0; i < 2; i++) {
        for (int hole = 0; hole < self->holes; hole++) {
            *numbers++ = (int16_t)self->rules->count(position, sides[i], hole);
        }
        if (self->has_stores) {
            *numbers++ = (int16_t)self->rules->count(position, sides[i], DURU_STORE);
        }
    }
    if (self->rules->stack) {
        observe_cards(self, position, sides, numbers);
    }
}

size_t duru_action_count(const duru_game *game) {
    return game ? (size_t)duru_game_holes(game) + game->rules->has_pass : 0;
}

size_t duru_observation_size(const duru_game *game) {
    if (!game) {
        return 0;
    }
    const observer self = observer_of(game);
    const size_t holes = 2 * (size_t)self.holes;
    return holes + (self.has_stores ? 2 : 0) + (self.rules->stack ? holes + GAME_MAX_CARDS : 0);
}

/* No game adds pieces to the board. */
int duru_observation_limit(const duru_game *game) {
    if (!game) {
        return 0;
    }
    int pieces = 0;
    for (int hole = DURU_STORE; hole < duru_game_holes(game); hole++) {
        pieces += duru_game_count(game, DURU_SOUTH, hole) + duru_game_count(game, DURU_NORTH, hole);
    }
    return max_int(pieces, game->rules->stack ? (int)strlen(DURU_CARDS) : 1);
}

void duru_observe(const duru_game *game, duru_side side, int16_t *observation) {
    if (!game || !observation) {
        return;
    }
    const observer self = observer_of(game);
    observe(&self, &game_now(game)->position, side == DURU_SOUTH ? side : DURU_NORTH, observation);
}
