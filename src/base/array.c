#include "base/array.h"

#include "base/minmax.h"

#include <stdlib.h>

void *array_grow(void *items, size_t *capacity, size_t count, size_t size) {
    if (count <= *capacity) {
        return items;
    }
    size_t larger = max_size(count, 2 * *capacity);
    void *grown = realloc(items, larger * size);
    if (grown) {
        *capacity = larger;
    }
    return grown;
}
