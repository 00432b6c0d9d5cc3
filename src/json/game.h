/* Games as JSON, for every front end. docs/notation.md lists the fields. */
#ifndef JSON_GAME_H
#define JSON_GAME_H

#include "duru/game.h"
#include "json/writer.h"

/* Adds a game's fields to an open object, so that the caller can add more:
 *
 *     game, kind, start, position, turn, ply, result, reason, result_text,
 *     board: {south: {holes: [{name, count, cards, vaporised}], store}, north: ...},
 *     moves: [text], legal: [{move, hole, needs_die, endless}],
 *     last_move, last_mover, explanation, events
 */
void json_put_game_fields(json_writer *json, const duru_game *game);

/* The moves so far, with their dice. */
void json_put_played(json_writer *json, const char *key, const duru_game *game);

#endif
