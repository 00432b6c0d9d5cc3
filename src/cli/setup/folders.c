#include "cli/setup/folders.h"

#include "base/error.h"
#include "platform/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

duru_status cli_data_path(const char *name, char path[CLI_PATH_SIZE], duru_error *error) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    int length = 0;
    if (data && data[0] == '/') { /* the standard has relative paths ignored */
        length = snprintf(path, CLI_PATH_SIZE, "%s/duru/%s", data, name);
    } else if (home && home[0]) {
        length = snprintf(path, CLI_PATH_SIZE, "%s/.local/share/duru/%s", home, name);
    } else {
        return FAIL(error, DURU_IO_ERROR, "no data folder: set HOME or XDG_DATA_HOME");
    }
    if (length < 0 || length >= CLI_PATH_SIZE) {
        return FAIL(error, DURU_IO_ERROR, "the data folder's path is too long");
    }
    return DURU_OK;
}

duru_status cli_make_data_folder(const char *name, char path[CLI_PATH_SIZE], duru_error *error) {
    duru_status status = cli_data_path(name, path, error);
    if (status == DURU_OK) {
        const mode_t usual = umask(S_IRWXG | S_IRWXO);
        status = folder_make(path, error);
        umask(usual);
    }
    return status;
}

const char *cli_tables_folder(void) {
    static char path[CLI_PATH_SIZE];
    const char *chosen = getenv("DURU_TABLES");
    if (chosen && chosen[0]) {
        return chosen;
    }
    return cli_data_path("tables", path, NULL) == DURU_OK ? path : NULL;
}
