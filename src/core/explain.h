/* The parts of a move's story in English, for captions. Each appends to `out`. */
#ifndef CORE_EXPLAIN_H
#define CORE_EXPLAIN_H

#include "base/text.h"
#include "duru/game.h"

/* "South played k: 1 round in 5 laps, ends in k." Nothing before the first move. */
void explain_last_move(const duru_game *game, text_buffer *out);
/* "k", "North's pit 3" or "the store". */
void explain_place(const duru_game *game, duru_side side, int hole, text_buffer *out);
/* A sentence on what the last move did besides sowing, from its first event of this type. */
void explain_effect(const duru_game *game, duru_event_type type, text_buffer *out);

#endif
