/* What making drills and judging moves in them share. */
#ifndef GAMES_HAWALIS_TRAINING_DRILLS_H
#define GAMES_HAWALIS_TRAINING_DRILLS_H

#include "duru/coach.h"
#include "games/hawalis/tables/distance.h"

enum { DRILL_MOST_COUNTERS = 8, DRILL_FINDERS = DRILL_MOST_COUNTERS * DRILL_MOST_COUNTERS };

struct duru_drills {
    duru_tables *handle;
    const hawalis_tables *tables;
    /* Made when first needed. A finder keeps only its last piece of work, and most lines pass
     * through the same few classes of singles, so each class has its own. */
    distance_finder *finders[DRILL_FINDERS];
};

/* The quickest win or the longest defence, for a board that the tables cover. */
duru_status drill_best_move(duru_drills *drills, const hawalis_board *board, int *move,
                            duru_error *error);

#endif
