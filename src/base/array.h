/* Arrays that grow. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stddef.h>

/* Returns `items` with room for `count` of `size` bytes, or NULL, leaving them as they were. */
void *array_grow(void *items, size_t *capacity, size_t count, size_t size);

#endif
