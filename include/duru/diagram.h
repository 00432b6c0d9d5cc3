/* Diagrams of any game, in SVG: black and white, with real text, and the last move marked. They use
 * no style sheet, id or script, so any number can stand in one page. */
#ifndef DURU_DIAGRAM_H
#define DURU_DIAGRAM_H

#include "duru/game.h"

typedef enum duru_diagram_flag {
    DURU_DIAGRAM_STEPS = 1,      /* the last move, a panel a lap, in place of the one board */
    DURU_DIAGRAM_FROM_NORTH = 2, /* North is at the bottom */
} duru_diagram_flag;

enum { DURU_DIAGRAM_MAX_LAPS = 500, DURU_DIAGRAM_MAX_TITLE = 256 }; /* a title's are bytes */

/* Draws the game as it stands. `flags` is a sum of those above, and a NULL `title` gives the spec.
 * Steps are refused before the first move. `*svg` is for duru_diagram_free. */
DURU_API duru_status duru_diagram_svg(const duru_game *game, unsigned flags, const char *title,
                                      char **svg, duru_error *error);
DURU_API void duru_diagram_free(char *svg);

#endif
