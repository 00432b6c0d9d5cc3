/* Text that is built piece by piece. Start from `text_buffer text = {0}`, or from text_over.
 *
 * Appending never reports failure: once a piece does not fit, `failed` is set and stays set, and
 * later pieces are dropped, so one check at the end is enough. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *data; /* ends in a NUL; NULL until something is appended */
    size_t length, capacity;
    bool failed;
    bool fixed; /* `data` is the caller's array, and never grows */
} text_buffer;

/* An empty buffer that lives in `array` and needs no freeing. `size` is at least 1. */
text_buffer text_over(char *array, size_t size);

void text_append(text_buffer *text, const char *string);
void text_append_bytes(text_buffer *text, const char *bytes, size_t count);
void text_append_char(text_buffer *text, char byte);
void text_append_number(text_buffer *text, uint64_t number);
void text_printf(text_buffer *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* What has been written; never NULL. */
const char *text_string(const text_buffer *text);
/* Empties the buffer and forgets a failure, but keeps its memory. */
void text_clear(text_buffer *text);
/* Hands over a growable buffer's text, for the caller to free(), and leaves the buffer empty.
 * NULL if it has failed. */
char *text_take(text_buffer *text);
void text_free(text_buffer *text);

/* What an English noun ends in, after `count`. */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
