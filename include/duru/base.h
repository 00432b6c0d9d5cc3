/* What every part of libduru shares: its version, and how a call reports failure.
 *
 * The library has no global state, never prints and never exits. Separate handles may be used on
 * separate threads; one handle belongs to one thread at a time unless a function says otherwise.
 * A call that is given NULL for a pointer that it needs changes nothing, and gives DURU_BAD_INPUT,
 * 0 or NULL. A limit in seconds that is negative or NaN is refused, or counts as used up.
 * Text is UTF-8. Structs that the library hands out by pointer may gain fields at their end. */
#ifndef DURU_BASE_H
#define DURU_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define DURU_API extern "C" __attribute__((visibility("default")))
#else
#define DURU_API __attribute__((visibility("default")))
#endif

typedef enum duru_status {
    DURU_OK = 0,
    DURU_BAD_INPUT = 1, /* malformed, illegal, or past a stated limit */
    DURU_NO_MEMORY = 2, /* the job does not fit the memory there is, or was allowed */
    DURU_IO_ERROR = 3,  /* a file could not be read or written */
    DURU_DAMAGED = 4,   /* a table, book or proof is cut short, altered or foreign */
    DURU_NOT_FOUND = 5, /* the tables do not cover what was asked */
    DURU_STOPPED = 6,   /* a progress callback asked to stop */
} duru_status;

/* Filled in by a call that fails, unless the caller passed NULL. The message names the cause and
 * the place, has no final full stop, and holds no control characters. */
typedef struct duru_error {
    duru_status status;
    char message[508];
} duru_error;

/* A result under best play, for the side to move. */
typedef enum duru_value { DURU_UNKNOWN = 0, DURU_WIN = 1, DURU_DRAW = 2, DURU_LOSS = 3 } duru_value;

/* How a long job tells of its progress. `report`, which may be NULL, is called now and then on the
 * caller's thread, and returns false to stop the job. `total` is 0 where it is not known. */
typedef struct duru_progress {
    bool (*report)(void *context, const char *stage, uint64_t done, uint64_t total);
    void *context;
} duru_progress;

/* "MAJOR.MINOR.PATCH" */
DURU_API const char *duru_version(void);

#endif
