/* A record file as a stream of characters that can be looked at before they are taken. Whatever
 * its encoding and line ends, a line ends in '\n', and a bad byte is UTF8_BROKEN. */
#ifndef CORE_RECORD_SOURCE_H
#define CORE_RECORD_SOURCE_H

#include "core/record/cells.h"
#include "duru/record.h"

enum {
    SOURCE_END = 0x110002, /* no character has this number */
    SOURCE_CHUNK = 16384,
    /* What lies further ahead than this looks like the end. */
    SOURCE_HORIZON = DURU_RECORD_MAX_NOTE + 2,
};

/* Start from {.input = ..., .line = 1}. */
typedef struct {
    duru_input input;
    uint64_t line; /* of the next character */
    bool at_line_start;
    uint64_t nuls;      /* taken so far */
    uint64_t game_size; /* characters taken since the reader last zeroed it */
    duru_error failure; /* why the text ends early, if it does */

    uint32_t *ahead; /* decoded and not yet taken: from `first` up to `end` */
    size_t first, end, capacity;

    char bytes[SOURCE_CHUNK]; /* read and not yet decoded */
    size_t byte_count;
    uint64_t bytes_read;
    const char *utf16;           /* its name, if the file has that byte-order mark */
    char utf8[2 * SOURCE_CHUNK]; /* and then what `bytes` are converted to */
    cell_filter cells;
    bool after_return, drained;
} record_source;

uint32_t source_peek_further(record_source *source, size_t offset);

static inline uint32_t source_peek(record_source *source, size_t offset) {
    bool decoded = offset < source->end - source->first && offset <= SOURCE_HORIZON;
    return decoded ? source->ahead[source->first + offset] : source_peek_further(source, offset);
}

/* One NUL may be a stray byte. */
static inline bool source_is_binary(const record_source *source) {
    return source->nuls > 1;
}

/* Takes characters that have been peeked at. */
void source_skip(record_source *source, size_t count);
void source_close(record_source *source);

#endif
