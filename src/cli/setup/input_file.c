#include "cli/setup/input_file.h"

#include "base/error.h"
#include "platform/file.h"

#include <string.h>

duru_status cli_read_file(const char *path, const char *magic, size_t limit, char **bytes,
                          size_t *size, duru_error *error) {
    const duru_status status = file_read_if(strcmp(path, "-") == 0 ? "/dev/stdin" : path, magic,
                                            limit, bytes, size, error);
    if (status == DURU_NOT_FOUND) {
        return FAIL(error, DURU_BAD_INPUT, "%s", error->message);
    }
    return status;
}
