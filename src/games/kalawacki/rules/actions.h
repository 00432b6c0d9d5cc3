/* What the die makes each character do. kalawacki_act, in sowing.h, carries it out. */
#ifndef GAMES_KALAWACKI_RULES_ACTIONS_H
#define GAMES_KALAWACKI_RULES_ACTIONS_H

#include "core/events.h"
#include "games/kalawacki/rules/board.h"

/* An event about `count` cards of an ambo, from `index` up, with their letters kept in `log`. */
duru_event kalawacki_event(duru_event_type type, const kalawacki_position *position, int ambo,
                           int index, int count, event_log *log);

#endif
