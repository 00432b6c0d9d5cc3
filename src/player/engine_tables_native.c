#include "player/engine_tables.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

duru_status duru_engine_set_tables_folder(duru_engine *engine, const char *folder,
                                          duru_error *error) {
    REQUIRE(engine, error);
    char *copy = folder ? strdup(folder) : NULL;
    if (folder && !copy) {
        return FAIL_NO_MEMORY(error);
    }
    engine_tables *tables = engine_tables_of(engine);
    free(tables->folder);
    tables->folder = copy;
    tables->open = duru_tables_open;
    tables->spec[0] = '\0';
    return DURU_OK;
}
