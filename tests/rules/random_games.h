/* Seeded games to test with. */
#ifndef RULES_RANDOM_GAMES_H
#define RULES_RANDOM_GAMES_H

#include "base/random.h"
#include "base/text.h"
#include "duru/game.h"

/* A game with random settings. Half begin from their start, and half from a random position, which
 * is often lopsided, full to the limit, or already finished. */
duru_game *random_game(duru_kind kind, random_stream *random);

/* Adds any settings but `layout` to a Kalawacki spec that already has one. */
void random_house_rules(random_stream *random, text_buffer *spec);

#endif
