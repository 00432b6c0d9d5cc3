/* For a caller that has many positions and too little time. */
#ifndef PLAYER_ENGINE_GLANCE_H
#define PLAYER_ENGINE_GLANCE_H

#include "duru/engine.h"

/* As duru_engine_run, but only until there is an estimate. The briefest of those runs tries for a
 * proof too, which can take milliseconds. */
duru_stop engine_glance(duru_engine *engine);

#endif
