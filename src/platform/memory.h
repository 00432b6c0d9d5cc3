/* Large blocks of memory, for transposition tables and endgame tables. */
#ifndef PLATFORM_MEMORY_H
#define PLATFORM_MEMORY_H

#include <stddef.h>
#include <stdint.h>

/* Zeroed, aligned to a cache line at least, and on huge pages where the system has them. Pages
 * cost nothing until touched. NULL if there is no room. */
void *large_alloc(size_t bytes);
void large_free(void *block, size_t bytes);

/* What this process could take now without swapping or being killed. */
uint64_t memory_available(void);

/* The budget of a long job when `asked` bytes were asked for: 0 means most of what is free. */
static inline uint64_t memory_to_use(uint64_t asked) {
    return asked ? asked : memory_available() / 4 * 3;
}

#endif
