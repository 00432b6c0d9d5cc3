/* Fair starts. Kalah's first player wins by force, but some starts with up to three seeds moved to
 * other pits are proved draws. The library has a list for the default game, and can find others.
 *
 *     char position[DURU_POSITION_SIZE];
 *     if (duru_fair_start(usual, dice_roll % duru_fair_start_count(usual), position)) {
 *         duru_game_new(duru_game_spec(usual), position, &fair, &error);
 *     }
 */
#ifndef DURU_STARTS_H
#define DURU_STARTS_H

#include "duru/solve.h"

/* How many the library has for the game's spec; 0 for all but plain `kalah`. */
DURU_API size_t duru_fair_start_count(const duru_game *game);
/* Writes one of those, and returns `position`; or NULL past the last. */
DURU_API const char *duru_fair_start(const duru_game *game, size_t index,
                                     char position[DURU_POSITION_SIZE]);

/* The starts found, and their order, follow from the spec, the seed and the solver's nets. */
typedef struct duru_starts_plan {
    uint64_t seed;
    /* Is told of each one as soon as it is proved, and returns whether to look for more. */
    bool (*found)(void *context, const char *position);
    void *context;
} duru_starts_plan;

typedef struct duru_starts_report {
    uint64_t found, tried; /* draws, and all the starts that were solved */
    const char *limit;     /* as in duru_solution; NULL if no more were wanted, or none are left */
} duru_starts_report;

/* Looks for fair starts under the game's spec, whatever its position. The solver's limits are on
 * the whole call, and reaching one is no failure. A game that has none is DURU_BAD_INPUT. */
DURU_API duru_status duru_find_starts(duru_solver *solver, const duru_game *game,
                                      const duru_starts_plan *plan, duru_starts_report *report,
                                      duru_error *error);

#endif
