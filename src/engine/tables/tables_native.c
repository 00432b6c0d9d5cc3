#include "engine/tables/handle.h"

duru_status duru_tables_open(const char *spec, const char *folder, duru_tables **tables,
                             duru_error *error) {
    duru_status status = duru_tables_new(spec, tables, error);
    if (status != DURU_OK || !folder) {
        return status;
    }
    status = tablebase_open_folder(&(*tables)->base, folder, error);
    if (status != DURU_OK) {
        duru_tables_free(*tables);
        *tables = NULL;
        return status;
    }
    tables_note_reach(*tables);
    return DURU_OK;
}
