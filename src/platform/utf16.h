/* UTF-16, which is what Windows saves as "Unicode". WebAssembly lacks this, since iconv is large:
 * the page has TextDecoder. */
#ifndef PLATFORM_UTF16_H
#define PLATFORM_UTF16_H

#include <stdbool.h>
#include <stddef.h>

/* Writes `*size` bytes of "UTF-16LE" or "UTF-16BE" as UTF-8, in up to twice as many, and returns
 * how many. What is no character becomes a stray byte. Unless these are the `last`, a character
 * that is cut short is moved to the front of `bytes`. `*size` becomes what is left there. */
size_t utf16_to_utf8(const char *encoding, char *bytes, size_t *size, bool last, char *utf8);

#endif
