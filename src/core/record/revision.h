/* Changing the game of a record without losing anything that the record held. */
#ifndef CORE_RECORD_REVISION_H
#define CORE_RECORD_REVISION_H

#include "duru/record.h"

/* The caller frees the copy, even after a failure. */
duru_status record_copy(const duru_record *original, duru_record **copy, duru_error *error);

/* Gives `record` a copy of `game`, and the notes of `original` in place of its own. The moves of
 * `original` that the game has taken back become a variation, with their notes and any recorded
 * result. Both games have one start. */
duru_status record_revise(duru_record *record, const duru_record *original, const duru_game *game,
                          duru_error *error);

#endif
