#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(duru_error *error, duru_status status, const char *format, ...) {
    if (!error) {
        return;
    }
    char message[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    utf8_make_printable(message);
    error->status = status;
    memcpy(error->message, message, strlen(message) + 1);
}
