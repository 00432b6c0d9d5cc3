/* libduru: Hawalis, Kalah and Kalawacki. This includes the whole public API; base.h says how calls
 * report failure, and game.h is the place to start. Link with `pkg-config --cflags --libs duru`. */
#ifndef DURU_DURU_H
#define DURU_DURU_H

#include "duru/base.h"
#include "duru/batch.h"
#include "duru/catalogue.h"
#include "duru/coach.h"
#include "duru/diagram.h"
#include "duru/engine.h"
#include "duru/event.h"
#include "duru/game.h"
#include "duru/logbook.h"
#include "duru/match.h"
#include "duru/net.h"
#include "duru/record.h"
#include "duru/review.h"
#include "duru/simulation.h"
#include "duru/solve.h"
#include "duru/starts.h"
#include "duru/tables.h"
#include "duru/words.h"

#endif
