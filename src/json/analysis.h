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

/* An estimate gets four decimals: it has no more true ones, and so reads the same under any libm.
 */
void json_put_score(json_writer *json, const char *key, double score, bool proved);

#endif
