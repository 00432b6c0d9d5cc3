/* A checksum for small files. It needs no library, so that the page can read them too. */
#ifndef BASE_CHECKSUM_H
#define BASE_CHECKSUM_H

#include "base/random.h"

#include <string.h>

static inline uint64_t checksum_of(const void *bytes, size_t size) {
    uint64_t sum = size;
    for (size_t at = 0; at < size; at += sizeof sum) {
        uint64_t word = 0;
        memcpy(&word, (const uint8_t *)bytes + at,
               size - at < sizeof word ? size - at : sizeof word);
        sum = scramble(sum ^ word);
    }
    return sum;
}

#endif
