/* Random positions for the tests of the Kalawacki engine and solver. */
#ifndef KALAWACKI_POSITIONS_H
#define KALAWACKI_POSITIONS_H

#include "games/kalawacki/rules/position.h"
#include "support/test.h"

/* Unfinished, with `cards` in play (at least 2), up to `most_gaps` vaporised ambos (at most 5),
 * either side to move, and kalahas that differ by less than the cards. */
kalawacki_position scattered_position(random_stream *random, int cards, int most_gaps);

kalawacki_rules usual_rules(void);

/* Under the usual rules, and under random ones. */
duru_game *game_at(const kalawacki_position *position);
duru_game *house_game_at(random_stream *random, const kalawacki_position *position);

#endif
