/* Reporting failure to the library's caller. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "duru/base.h"

/* Fills in `error`, which may be NULL. The message may quote users' text, and the old message:
 * control characters and broken UTF-8 become '?'. */
void error_set(duru_error *error, duru_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* `return FAIL(error, DURU_BAD_INPUT, "...", ...)`. A macro, so that analysers see the value. */
#define FAIL(error, status, ...) (error_set(error, status, __VA_ARGS__), (status))
#define FAIL_NO_MEMORY(error) FAIL(error, DURU_NO_MEMORY, "out of memory")

/* For an exported function: returns from it unless the pointers named in `given` are there. */
#define REQUIRE(given, error)                                                                      \
    do {                                                                                           \
        if (!(given)) {                                                                            \
            return FAIL(error, DURU_BAD_INPUT, "%s was given a NULL pointer", __func__);           \
        }                                                                                          \
    } while (0)

#endif
