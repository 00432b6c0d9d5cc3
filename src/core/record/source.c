#include "core/record/source.h"

#include "base/array.h"
#include "base/error.h"
#include "base/utf8.h"
#include "platform/utf16.h"

#include <stdlib.h>
#include <string.h>

enum { MARK_BYTES = 2, END_OF_FILE_MARK = 0x1a, LINE_SEPARATOR = 0x2028 };

static duru_status read_bytes(record_source *source) {
    if (source->game_size > DURU_RECORD_MAX_GAME) {
        return FAIL(&source->failure, DURU_BAD_INPUT, "the game is longer than the limit of %d MiB",
                    DURU_RECORD_MAX_GAME >> 20);
    }
    const bool first = source->bytes_read == 0;
    do {
        size_t size = sizeof source->bytes - source->byte_count;
        duru_error error = {.message = "the input cannot be read"};
        duru_status status = source->input.read(source->input.context,
                                                source->bytes + source->byte_count, &size, &error);
        if (status != DURU_OK) {
            return FAIL(&source->failure, status, "%s", error.message);
        }
        source->drained = size == 0;
        source->byte_count += size;
        source->bytes_read += size;
    } while (!source->drained && source->bytes_read < MARK_BYTES);
    if (source->bytes_read > DURU_RECORD_MAX_FILE) {
        return FAIL(&source->failure, DURU_BAD_INPUT, "the file is longer than the limit of %d GiB",
                    (int)(DURU_RECORD_MAX_FILE >> 30));
    }
    if (first) { /* the mark itself stays, as one more invisible character */
        source->utf16 = memcmp(source->bytes, "\xff\xfe", MARK_BYTES) == 0   ? "UTF-16LE"
                        : memcmp(source->bytes, "\xfe\xff", MARK_BYTES) == 0 ? "UTF-16BE"
                                                                             : NULL;
    }
    return DURU_OK;
}

/* Moves what is still ahead to the front once that is the lesser part, which keeps time linear. */
static duru_status make_room(record_source *source) {
    size_t kept = source->end - source->first;
    if (source->first > kept) {
        memmove(source->ahead, source->ahead + source->first, kept * sizeof *source->ahead);
        source->first = 0;
        source->end = kept;
    }
    uint32_t *ahead = array_grow(source->ahead, &source->capacity,
                                 source->end + SOURCE_CHUNK + CELLS_MOST_GIVEN, sizeof *ahead);
    if (!ahead) {
        return FAIL_NO_MEMORY(&source->failure);
    }
    source->ahead = ahead;
    return DURU_OK;
}

static void push(record_source *source, uint32_t code) {
    bool rest_of_line_end = code == '\n' && source->after_return;
    source->after_return = code == '\r';
    if (!rest_of_line_end && code != END_OF_FILE_MARK) {
        code = code == '\r' || code == LINE_SEPARATOR ? '\n' : code;
        source->end += cells_filter(&source->cells, code, source->ahead + source->end);
    }
}

/* Returns how many bytes it took. Unless they are the `last`, it leaves a final character that more
 * input may complete. */
static size_t push_utf8(record_source *source, const char *bytes, size_t count, bool last) {
    size_t at = 0;
    while (at < count) {
        uint32_t code = 0;
        size_t size = utf8_decode(bytes + at, count - at, &code);
        if (code == UTF8_BROKEN && count - at < UTF8_MAX_BYTES && !last) {
            break;
        }
        push(source, code);
        at += size;
    }
    return at;
}

static void decode_bytes(record_source *source) {
#ifndef __wasm__
    if (source->utf16) {
        size_t count = utf16_to_utf8(source->utf16, source->bytes, &source->byte_count,
                                     source->drained, source->utf8);
        push_utf8(source, source->utf8, count, true);
        return;
    }
#endif
    size_t taken = push_utf8(source, source->bytes, source->byte_count, source->drained);
    source->byte_count -= taken;
    memmove(source->bytes, source->bytes + taken, source->byte_count);
}

uint32_t source_peek_further(record_source *source, size_t offset) {
    while (offset <= SOURCE_HORIZON && offset >= source->end - source->first) {
        if (source->drained || read_bytes(source) != DURU_OK || make_room(source) != DURU_OK) {
            source->drained = true;
            return SOURCE_END;
        }
        decode_bytes(source);
    }
    return offset <= SOURCE_HORIZON ? source->ahead[source->first + offset] : SOURCE_END;
}

void source_skip(record_source *source, size_t count) {
    for (size_t i = 0; i < count; i++) {
        source->nuls += source->ahead[source->first] == '\0';
        source->at_line_start = source->ahead[source->first++] == '\n';
        source->line += source->at_line_start;
    }
    source->game_size += count;
}

void source_close(record_source *source) {
    free(source->ahead);
}
