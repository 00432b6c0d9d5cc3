/* What an engine has found, as JSON. docs/engine.md lists the fields. */
#ifndef JSON_ANALYSIS_H
#define JSON_ANALYSIS_H

#include "duru/engine.h"
#include "json/writer.h"

/* Adds these to an open object:
 *
 *     best, depth, nodes, lines: [{move, score, proved, value, line: [move], faces: [score]}]
 */
void json_put_analysis_fields(json_writer *json, const duru_engine *engine);

#endif
