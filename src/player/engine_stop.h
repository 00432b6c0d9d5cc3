/* Stopping many engines at once. */
#ifndef PLAYER_ENGINE_STOP_H
#define PLAYER_ENGINE_STOP_H

#include "duru/engine.h"

#include <stdatomic.h>

/* From now on a run ends when `*flag` is set, and not on duru_engine_stop. */
void engine_share_stop(duru_engine *engine, const atomic_bool *flag);

#endif
