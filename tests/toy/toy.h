/* A tiny fourth game, which shows what a game's folder must hold, and tests that it need hold no
 * more. Each side has three pits and a store. A move sows one pit into the holes that follow it,
 * both stores included. When the player to move has no seeds, the fuller store wins. */
#ifndef TOY_TOY_H
#define TOY_TOY_H

#include "core/ruleset.h"

enum { TOY_PITS = 3, TOY_SIDE = TOY_PITS + 1, TOY_MAX_SEEDS = 30 };

typedef struct {
    uint8_t seeds[2][TOY_SIDE]; /* by side: the pits, and then the store */
    duru_side turn;
} toy_position;

/* A bit for each pit of the mover's that has seeds. */
uint32_t toy_moves(const toy_position *position);
/* `log` may be NULL. */
void toy_sow(toy_position *position, int pit, event_log *log);
int toy_lead(const toy_position *position, duru_side side);

extern const ruleset toy_ruleset;
extern const struct tree_kind toy_tree;

#endif
