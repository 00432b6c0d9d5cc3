#include "platform/memory.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64 };

static void *heap_alloc(size_t bytes) {
    void *block = NULL;
    return posix_memalign(&block, CACHE_LINE, bytes) == 0 ? memset(block, 0, bytes) : NULL;
}

#ifdef __wasm__

void *large_alloc(size_t bytes) {
    return heap_alloc(bytes);
}

void large_free(void *block, size_t bytes) {
    (void)bytes;
    free(block);
}

/* A browser does not say; phones allow about this much. */
uint64_t memory_available(void) {
    return (uint64_t)512 << 20;
}

#else

#include "base/minmax.h"
#include "platform/system_limits.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

/* The address sanitizer sees no overrun or leak in mapped pages. So under it the smaller blocks,
 * which are all that most tests use, come from the heap. */
static bool is_from_heap(size_t bytes) {
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
    return bytes < (size_t)4 << 20;
#endif
#endif
    (void)bytes;
    return false;
}

void *large_alloc(size_t bytes) {
    if (is_from_heap(bytes)) {
        return heap_alloc(bytes);
    }
    void *block = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) {
        return NULL;
    }
#ifdef MADV_HUGEPAGE
    madvise(block, bytes, MADV_HUGEPAGE);
#endif
    return block;
}

void large_free(void *block, size_t bytes) {
    if (is_from_heap(bytes)) {
        free(block);
    } else if (block) {
        munmap(block, bytes);
    }
}

uint64_t memory_available(void) {
    uint64_t limit = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    limit = min_u64(limit, system_memory_left(""));
    struct rlimit address_space;
    if (getrlimit(RLIMIT_AS, &address_space) == 0 && address_space.rlim_cur < limit) {
        limit = address_space.rlim_cur;
    }
    return limit;
}

#endif
