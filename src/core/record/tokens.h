/* The words of a record, as people type them. Scanning only looks ahead, and takes nothing. */
#ifndef CORE_RECORD_TOKENS_H
#define CORE_RECORD_TOKENS_H

#include "core/record/source.h"

typedef enum {
    TOKEN_END,
    TOKEN_BLANK, /* spaces, commas and semicolons */
    TOKEN_LINE_END,
    TOKEN_TAG, /* these three are only the opening bracket */
    TOKEN_COMMENT,
    TOKEN_VARIATION,
    TOKEN_STRAY, /* a closing bracket */
    TOKEN_NUMBER,
    TOKEN_MARK,
    TOKEN_RESULT,
    TOKEN_WORD, /* a move, if anything */
} token_type;

typedef struct {
    token_type type;
    size_t end;    /* the offset just after it */
    char text[40]; /* in plain characters, and cut short if need be */
    duru_result result;
    uint32_t number; /* of "12." or "12..."; 0 for dots alone */
    bool one_dot;    /* so it might be a move that ends a sentence */
    bool joined;     /* by a dash, which it includes, to the next move */
    bool broken;     /* it holds a byte that is not UTF-8 */
} record_token;

record_token token_scan(record_source *source, size_t offset);
/* Of a word that lies ahead, such as "3-6-2", only the first move. */
record_token token_scan_move(record_source *source);

/* The plain form of the first character from `*offset` on that is visible, and with `spaces` not a
 * space either. `*offset` moves to it. */
uint32_t token_peek(record_source *source, size_t *offset, bool spaces);

/* Reads a Result tag's value. */
bool token_read_result(const char *text, duru_result *result);

#endif
