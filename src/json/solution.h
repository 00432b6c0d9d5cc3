/* What a solver has proved, as JSON. */
#ifndef JSON_SOLUTION_H
#define JSON_SOLUTION_H

#include "duru/solve.h"
#include "json/writer.h"

/* Members of an open object. docs/solving.md lists them. */
void json_put_solution_fields(json_writer *json, duru_kind kind, const duru_solution *solution);

/* Likewise: the claim of a proof file. */
void json_put_proof_fields(json_writer *json, const duru_proof *proof);

#endif
