/* What is behind a duru_record_reader. */
#ifndef CORE_RECORD_READER_H
#define CORE_RECORD_READER_H

#include "core/record/brackets.h"

typedef struct {
    const char *bytes;
    size_t left;
} memory_input;

struct duru_record_reader {
    record_source source;
    memory_input memory;
    char *spec;     /* for games without a Game tag; may be NULL */
    uint64_t games; /* begun so far */
    bool after_result, skipped_text, finished;
    text_buffer note;
    tag_text tag;
};

/* Whether a game can be made of `spec`. */
bool record_is_spec(const char *spec, duru_error *error);

#endif
