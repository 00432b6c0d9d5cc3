/* Proofs and Hawalis books share a layout, and so a way of getting past its checksum. */
#ifndef FUZZ_STRATEGY_H
#define FUZZ_STRATEGY_H

#include "fuzz/support.h"
#include "games/hawalis/solve/strategy_file.h"

/* Hands `open` the input as it is, and then with its count, order and checksum put right. */
static inline void fuzz_strategy(const uint8_t *data, size_t size,
                                 void (*open)(const uint8_t *bytes, size_t size)) {
    open(data, size);
    if (size < strategy_size(0)) {
        return;
    }
    strategy_header header;
    memcpy(&header, data, sizeof header);
    header.count = (size - strategy_size(0)) / sizeof(strategy_entry);
    uint8_t *sealed = fuzz_bytes(data, strategy_size(header.count));
    strategy_seal(sealed, &header);
    open(sealed, strategy_size(header.count));
    free(sealed);
}

#endif
