#include "player/levels.h"

#include "base/error.h"

#include <strings.h>

enum { LEVEL_CHAMPION = 5 }; /* follows six laps, as the champion of Muscat could */

static const level_limits hawalis_levels[LEVEL_MAX] = {
    {.nodes = 10, .blur = 300, .laps = 1, .counts = true},
    {.nodes = 50, .blur = 150, .laps = 2, .counts = true},
    {.nodes = 200, .blur = 100, .laps = 3, .counts = true},
    {.nodes = 1000, .blur = 60, .laps = 4, .counts = true},
    {.nodes = 5000, .blur = 40, .laps = 5, .counts = true},
    {.nodes = 25000, .blur = 20, .laps = 6, .counts = true},
    {.nodes = 4000, .blur = 60},
    {.nodes = 500000, .blur = 3},
};

static const level_limits kalah_levels[LEVEL_MAX] = {
    {.nodes = 1, .blur = 4000},   {.nodes = 1, .blur = 600},     {.nodes = 60, .blur = 500},
    {.nodes = 250, .blur = 400},  {.nodes = 1500, .blur = 280},  {.nodes = 8000, .blur = 160},
    {.nodes = 80000, .blur = 60}, {.nodes = 1500000, .blur = 5},
};

static const level_limits kalawacki_levels[LEVEL_MAX] = {
    {.nodes = 1, .blur = 1000, .forgets_die = true},
    {.nodes = 1, .blur = 560, .forgets_die = true},
    {.nodes = 1, .blur = 355, .forgets_die = true},
    {.nodes = 1, .blur = 230, .forgets_die = true},
    {.nodes = 1, .blur = 145, .forgets_die = true},
    {.nodes = 1, .blur = 95},
    {.nodes = 100, .blur = 58},
    {.nodes = 150000, .blur = 1},
};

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
    static const level_limits *const ladders[] = {[DURU_HAWALIS] = hawalis_levels,
                                                  [DURU_KALAH] = kalah_levels,
                                                  [DURU_KALAWACKI] = kalawacki_levels};
    return ladders[kind][level];
}
