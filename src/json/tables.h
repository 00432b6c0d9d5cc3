/* What the endgame tables say, as JSON. docs/tables.md lists the fields. */
#ifndef JSON_TABLES_H
#define JSON_TABLES_H

#include "duru/tables.h"
#include "json/writer.h"

/* Adds these to an open object, for a probe that has just given `verdict`:
 *
 *     value, distance, best, moves: [{move, value, distance}]
 */
void json_put_probe_fields(json_writer *json, const duru_probe *probe, const duru_verdict *verdict);

/* Adds the last count to an open object:
 *
 *     classes: [{mover, opponent, positions, wins, draws, losses, longest_win, longest_position}]
 */
void json_put_classes(json_writer *json, const duru_tables *tables);

#endif
