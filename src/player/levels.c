#include "player/levels.h"

#include "base/error.h"

#include <strings.h>

enum { LEVEL_CHAMPION = 5 }; /* in Hawalis it follows six rounds, as Muscat's champion could */

const char *duru_level_name(size_t index) {
    static const char *const names[] = {"1", "2", "3", "4", "5", "6", "7", "8", "max"};
    return index <= LEVEL_MAX ? names[index] : NULL;
}

duru_status level_find(const char *name, int *level, duru_error *error) {
    for (int each = 0; name && each <= LEVEL_MAX; each++) {
        if (strcasecmp(name, duru_level_name((size_t)each)) == 0 ||
            (each == LEVEL_CHAMPION && strcasecmp(name, "champion") == 0)) {
            *level = each;
            return DURU_OK;
        }
    }
    return FAIL(error, DURU_BAD_INPUT, "unknown level '%.32s': use 1 to 8, champion or max",
                name ? name : "");
}

level_limits level_limits_of(duru_kind kind, int level) {
    return descriptor_for(kind)->levels[level];
}
