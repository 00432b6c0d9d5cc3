/* What the small binary files have in common: nets, books and proofs. All is little-endian.
 *
 *     magic | version | the format's own fields and contents | checksum of all before it (8 bytes)
 */
#ifndef ENGINE_ENVELOPE_H
#define ENGINE_ENVELOPE_H

#include "duru/base.h"

enum { ENVELOPE_CHECKSUM_BYTES = sizeof(uint64_t) };

typedef struct {
    const char *owner, *name; /* for messages: "Kalah" and "book" */
    const char *magic;
    size_t magic_bytes, version_bytes;
    uint32_t version;    /* the newest; the older ones are read too */
    size_t header_bytes; /* from the magic to the last field of fixed size */
} file_format;

/* Checks the magic and the version, and copies the header out. Fails with DURU_DAMAGED. */
duru_status envelope_open(const file_format *format, const void *bytes, size_t size, void *header,
                          duru_error *error);

/* Then checks that the rest is `count` items and a right checksum. Fails likewise. */
duru_status envelope_check(const file_format *format, const void *bytes, size_t size,
                           uint64_t count, size_t item_bytes, duru_error *error);

/* Writes the checksum into the last bytes of a file. */
void envelope_seal(void *bytes, size_t size);

#endif
