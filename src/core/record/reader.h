/* What is behind a duru_record_reader. */
#ifndef CORE_RECORD_READER_H
#define CORE_RECORD_READER_H

#include "core/record/brackets.h"
#include "core/record/titles.h"

typedef struct {
    const char *bytes;
    size_t left;
} memory_input;

struct duru_record_reader {
    record_source source;
    memory_input memory;
    char *spec;     /* for games without a Game tag; may be NULL */
    uint64_t games; /* begun so far */
    bool after_result, skipped_text, any_game_read, finished;
    duru_warnings warnings;
    text_buffer skipped; /* by the last read */
    move_run skipped_run;
    duru_game *refused_on;
    text_buffer note, moves;
    tag_text tag;
};

void record_warn(const duru_record_reader *reader, uint64_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Keeps a line that belongs to no game, and warns if it seems to hold moves. */
void record_pass_over(duru_record_reader *reader, uint64_t line, const char *text);

/* A label, as in "Friday: 1. j F", ends at its colon, and a title at a tag. A line that begins with
 * '%', PGN's escape, is skipped whole. */
typedef enum { ASIDE_LABEL, ASIDE_TITLE, ASIDE_ESCAPED_LINE } record_aside;

void record_skip(duru_record_reader *reader, record_aside kind);

/* Whether a game can be made of `spec`. */
bool record_is_spec(const char *spec, duru_error *error);

#endif
