/* The thinker for Kalawacki: expectiminimax, which weighs every face of a die and sees none. */
#ifndef SEARCH_KALAWACKI_THINKER_H
#define SEARCH_KALAWACKI_THINKER_H

#include "search/thinker.h"

/* NULL if there is no memory. */
thinker *kalawacki_thinker_new(void);

#endif
