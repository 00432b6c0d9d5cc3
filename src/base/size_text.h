/* A number of bytes as people read it. */
#ifndef BASE_SIZE_TEXT_H
#define BASE_SIZE_TEXT_H

#include <stdint.h>

typedef struct {
    char text[24];
} size_text;

/* "512 bytes", "1.4 GiB", or "over 15 EiB" for UINT64_MAX. */
size_text size_in_words(uint64_t bytes);

#endif
