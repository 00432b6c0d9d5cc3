/* A record with its first tags, for the front ends that each make one. */
#ifndef CORE_RECORD_TAGGED_H
#define CORE_RECORD_TAGGED_H

#include "duru/record.h"

/* As duru_record_new and then duru_record_set_tag, for `count` pairs of a name and a value. The
 * caller frees the record, even after a failure. */
duru_status record_new_tagged(const duru_game *game, const char *const tags[][2], size_t count,
                              duru_record **record, duru_error *error);

#endif
