/* Reading and writing UTF-8. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_MAX_BYTES = 4,
    UTF8_BROKEN = 0x110000, /* no character has this number */
};

/* Decodes the first character of `length` bytes, at least 1, and returns how many it took. A stray
 * byte, or the start of a sequence that is cut short, overlong or a surrogate, takes one byte and
 * gives UTF8_BROKEN. It never reads past a NUL, so a C string may pass UTF8_MAX_BYTES. */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *code);

/* Returns how many bytes it wrote, with no NUL. What is not a character is written as U+FFFD. */
size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX_BYTES]);

/* The characters in `length` bytes of sound text. */
int utf8_count(const char *bytes, size_t length);
/* The bytes of the byte-order mark that `length` bytes begin with; 0 if they do not. */
size_t utf8_mark_length(const char *bytes, size_t length);

/* Whether a character would steer a terminal rather than show on it: C0 and C1 controls, line
 * separators, and the overrides that reorder the text after them. */
bool utf8_is_control(uint32_t code);

/* Turns each control character and broken byte of a C string into '?', in place. */
void utf8_make_printable(char *string);

#endif
