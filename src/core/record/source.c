#include "core/record/source.h"

#include "base/array.h"
#include "base/error.h"
#include "base/minmax.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_CHARACTER = 4, END_OF_FILE_MARK = 0x1a, LINE_SEPARATOR = 0x2028 };

static uint32_t utf16_unit(const record_source *source, size_t at) {
    size_t high = source->encoding == ENCODING_UTF16_LE;
    return (uint32_t)(uint8_t)source->bytes[at + high] << 8 | (uint8_t)source->bytes[at + 1 - high];
}

static size_t utf16_decode(const record_source *source, size_t at, uint32_t *code) {
    size_t left = source->byte_count - at;
    *code = UTF8_BROKEN;
    if (left < 2) {
        return left;
    }
    uint32_t unit = utf16_unit(source, at);
    uint32_t next = left < 4 ? 0 : utf16_unit(source, at + 2);
    if ((unit & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
        *code = 0x10000 + ((unit & 0x3ff) << 10) + (next & 0x3ff);
        return 4;
    }
    *code = (unit & 0xf800) == 0xd800 ? UTF8_BROKEN : unit;
    return 2;
}

/* What people save a record as by mistake, by its first bytes; or NULL. */
static const char *foreign_kind(const char *bytes, size_t count) {
    static const struct {
        char start[LONGEST_CHARACTER + 1];
        const char *kind;
    } kinds[] = {
        {"PK\x03\x04", "a document, a workbook or a zip file"},
        {"\xd0\xcf\x11\xe0", "a document or a workbook"},
        {"{\\rt", "rich text"},
        {"%PDF", "a PDF file"},
        {"\xff\xfe\0\0", "UTF-32"},
    };
    for (size_t i = 0; count == LONGEST_CHARACTER && i < sizeof kinds / sizeof *kinds; i++) {
        if (memcmp(bytes, kinds[i].start, count) == 0) {
            return kinds[i].kind;
        }
    }
    return NULL;
}

/* The byte-order mark itself stays, as one more invisible character. */
static duru_status choose_encoding(record_source *source) {
    size_t count = min_size(source->byte_count, LONGEST_CHARACTER);
    const char *foreign = foreign_kind(source->bytes, count);
    if (foreign) {
        return FAIL(&source->failure, DURU_BAD_INPUT, "this is %s; save it as plain text in UTF-8",
                    foreign);
    }
    source->encoding = ENCODING_UTF8;
    if (count >= 2 && memcmp(source->bytes, "\xff\xfe", 2) == 0) {
        source->encoding = ENCODING_UTF16_LE;
    } else if (count >= 2 && memcmp(source->bytes, "\xfe\xff", 2) == 0) {
        source->encoding = ENCODING_UTF16_BE;
    } else if (memchr(source->bytes, '\0', count)) {
        return FAIL(&source->failure, DURU_BAD_INPUT,
                    "this is neither UTF-8 text, nor UTF-16 with a byte-order mark");
    }
    return DURU_OK;
}

static duru_status read_bytes(record_source *source) {
    if (source->game_size > DURU_RECORD_MAX_GAME) {
        return FAIL(&source->failure, DURU_BAD_INPUT, "the game is longer than the limit of %d MiB",
                    DURU_RECORD_MAX_GAME >> 20);
    }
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
    } while (!source->drained && source->bytes_read < LONGEST_CHARACTER);
    if (source->bytes_read > DURU_RECORD_MAX_FILE) {
        return FAIL(&source->failure, DURU_BAD_INPUT, "the file is longer than the limit of %d GiB",
                    (int)(DURU_RECORD_MAX_FILE >> 30));
    }
    return source->encoding == ENCODING_UNKNOWN ? choose_encoding(source) : DURU_OK;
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

/* Leaves a last character that more input may complete. */
static void decode_bytes(record_source *source) {
    size_t at = 0;
    while (at < source->byte_count) {
        uint32_t code = 0;
        size_t left = source->byte_count - at;
        size_t size = source->encoding == ENCODING_UTF8
                          ? utf8_decode(source->bytes + at, left, &code)
                          : utf16_decode(source, at, &code);
        if (code == UTF8_BROKEN && left < LONGEST_CHARACTER && !source->drained) {
            break;
        }
        push(source, code);
        at += size;
    }
    source->byte_count -= at;
    memmove(source->bytes, source->bytes + at, source->byte_count);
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
        source->at_line_start = source->ahead[source->first++] == '\n';
        source->line += source->at_line_start;
    }
    source->game_size += count;
}

void source_close(record_source *source) {
    free(source->ahead);
}
