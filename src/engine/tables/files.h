/* What the parts of the file layer share. Each call is one of table.h's tablebase_files. */
#ifndef ENGINE_TABLES_FILES_H
#define ENGINE_TABLES_FILES_H

#include "engine/tables/format.h"
#include "platform/threads.h"

#include <limits.h>

/* Unpacking needs a context that is too costly to make for each block. */
typedef struct {
    _Alignas(64) atomic_bool taken;
    ZSTD_DCtx *context; /* made when first needed */
} unpacker;

struct table_folder {
    unpacker unpackers[MAX_THREADS];
    char path[PATH_MAX - sizeof(file_name) - 1];
};

void table_path(const table *self, char path[PATH_MAX]);

const void *table_file_fetch(table *self, uint64_t offset);
duru_status table_file_read(table *self, uint8_t *bytes, const table_visitor *visitor,
                            thread_pool *pool, duru_error *error);
duru_status table_file_write(table *self, thread_pool *pool, duru_error *error);
void table_file_close(table *self);

#endif
