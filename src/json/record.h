/* A record as JSON, for `duru replay` and for rooms. */
#ifndef JSON_RECORD_H
#define JSON_RECORD_H

#include "duru/record.h"
#include "json/writer.h"

/* Adds to an open object `number`, which is the record's place in its file, its game's fields,
 * `played` and `tags`. */
void json_put_record_fields(json_writer *json, const duru_record *record, uint64_t number);

#endif
