/* Hawalis at full strength: book, tables and proofs, and alpha-beta for what is not yet proved. */
#ifndef PLAYER_HAWALIS_MASTER_H
#define PLAYER_HAWALIS_MASTER_H

#include "search/thinker.h"

/* NULL if there is no memory. */
thinker *hawalis_master_new(void);

#endif
