/* The page keeps no handles. It names a game in full at each call, as a line: its spec, the
 * position it began from (or NULL), its moves with commas between them, and a declared result (or
 * NULL). */
#ifndef WASM_LINE_H
#define WASM_LINE_H

#include "duru/game.h"
#include "wasm/answer.h"

/* The game after the line, for the caller to free; or NULL, and `reply` is a refusal. `moves` is
 * cut up in the process. */
duru_game *line_play(answer *reply, const char *spec, const char *start, char *moves,
                     const char *declared);

/* Adds a game to an open object, as the page's Line: game, start, moves, declared. */
void json_put_line_fields(json_writer *json, const duru_game *game);
/* Adds "played_by": the side that made each move. */
void json_put_movers(json_writer *json, const duru_game *game);

#endif
