#ifndef COACH_LAPS_H
#define COACH_LAPS_H

#include <stdbool.h>

enum { COACH_COLUMNS = 7, LAPS_MOST_TAKEN = 4 * COACH_COLUMNS };

/* Whether `text` is the name of one of South's holes. */
bool laps_is_hole(const char *text);

#endif
