/* For the parts of the library that drive engines. */
#ifndef PLAYER_ENGINE_STOP_H
#define PLAYER_ENGINE_STOP_H

#include "duru/engine.h"

#include <stdatomic.h>

/* From now on a run ends when `*flag` is set, and not on duru_engine_stop. */
void engine_share_stop(duru_engine *engine, const atomic_bool *flag);

/* Whether a run would go on with this position and goal. */
bool engine_is_on(const duru_engine *engine, const duru_game *game, duru_goal goal);

#endif
