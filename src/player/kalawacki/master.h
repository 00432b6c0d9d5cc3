/* Kalawacki at full strength. With few cards in play the search takes turns with the endgame
 * solver, and gives way to it if that finishes. */
#ifndef PLAYER_KALAWACKI_MASTER_H
#define PLAYER_KALAWACKI_MASTER_H

#include "search/thinker.h"

/* NULL if there is no memory. */
thinker *kalawacki_master_new(void);

#endif
