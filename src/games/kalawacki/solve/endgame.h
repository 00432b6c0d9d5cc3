/* The exact expected result of a small Kalawacki endgame.
 *
 * It walks the positions that can follow, depth first. Where they can recur it iterates over just
 * those that lead to one another, from below and from above. Both bounds are rounded outward, so
 * the truth is between them; and they meet, but for that rounding, because a run of idle faces ends
 * any game. House rules may leave no face idle. Then play can go on for ever, and if that matters
 * the bounds stay apart. */
#ifndef GAMES_KALAWACKI_SOLVE_ENDGAME_H
#define GAMES_KALAWACKI_SOLVE_ENDGAME_H

#include "engine/search/searcher.h"
#include "games/kalawacki/rules/rules.h"
#include "games/kalawacki/solve/key.h"

typedef struct endgame endgame;

typedef enum { ENDGAME_WORKING, ENDGAME_SOLVED, ENDGAME_TOO_LARGE, ENDGAME_ENDLESS } endgame_state;

/* NULL if there is no memory. */
endgame *endgame_new(void);
void endgame_free(endgame *self);

/* Whether every move and face settles the result, or leaves at most ENDGAME_MOST_CARDS in play. */
bool endgame_is_in_reach(const kalawacki_rules *rules, const kalawacki_position *position);

/* Takes up `moves` of an unfinished position, within `memory` bytes. What was solved before is kept
 * while there is room, and the rules are the same. */
endgame_state endgame_start(endgame *self, const kalawacki_rules *rules,
                            const kalawacki_position *position, uint32_t moves, uint64_t memory);
/* Takes up to `*steps` steps, each a look at one position, and takes them off. */
endgame_state endgame_advance(endgame *self, uint64_t *steps);

/* Once it is solved: puts every move's line in `report`, best first, and returns how far any score
 * can be from the truth. */
double endgame_lines(const endgame *self, search_report *report);

#endif
