/* Kalah at full strength: the book and the solver, with alpha-beta's estimates until they answer.
 */
#ifndef PLAYER_KALAH_MASTER_H
#define PLAYER_KALAH_MASTER_H

#include "search/thinker.h"

/* NULL if there is no memory. */
thinker *kalah_master_new(void);

#endif
