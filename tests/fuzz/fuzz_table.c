/* The input is a table file. It is read as it is, and then with its header and the checksums of its
 * blocks put right, so that the index and the packed blocks are reached. */
#include "engine/tables/files.h"
#include "engine/tables/handle.h"
#include "fuzz/support.h"

#include <unistd.h>

enum { MOST_TABLE_BYTES = 1 << 16 };

/* Those of tests/formats/table/, which between them use each filter. */
static const char *const specs[] = {"hawalis:columns=4", "kalah:pits=4"};

/* The table that the header names, or NULL. */
static table *named_table(const tablebase *base, const table_header *header) {
    for (table *each = base->tables; each < base->tables + base->count; each++) {
        if (each->size && each->size <= MOST_TABLE_BYTES &&
            strncmp(each->name, header->name, sizeof header->name) == 0) {
            return each;
        }
    }
    return NULL;
}

static void reseal(const table *self, uint8_t *bytes, size_t size) {
    const table_header header = header_for(self, size);
    const size_t blocks = table_block_count(self);
    if (size < sizeof header + blocks * sizeof(index_entry)) {
        return;
    }
    memcpy(bytes, &header, sizeof header);
    for (size_t block = 0; block < blocks; block++) {
        uint8_t *place = bytes + size - (blocks - block) * sizeof(index_entry);
        index_entry entry;
        memcpy(&entry, place, sizeof entry);
        const uint64_t offset = entry_offset(entry);
        if (offset + entry_length(entry) <= size) {
            entry = entry_for(self, block, offset, bytes + offset, entry_length(entry));
            memcpy(place, &entry, sizeof entry);
        }
    }
}

/* Both ways of reading: a block at a time, as probes do, and all at once. */
static void read_table(duru_tables *tables, table *self, const uint8_t *bytes, size_t size) {
    char path[PATH_MAX];
    table_path(self, path);
    fuzz_write_file(path, bytes, size);
    table_note_file(self);
    bool sound = true;
    for (uint64_t offset = 0; offset < self->size; offset += TABLE_BLOCK) {
        sound &= table_at(self, offset) != NULL;
    }
    duru_error error;
    CLAIM(fuzz_accepted(duru_tables_status(tables, &error), &error) == sound);
    if (sound) {
        thread_pool pool = pool_new(1, NULL);
        table_unload(self);
        table_load(self, &pool, NULL);
    }
    unlink(path);
}

static void try_as(const char *spec, const uint8_t *data, size_t size, bool sealed) {
    table_header header = {0};
    memcpy(&header, data, size < sizeof header ? size : sizeof header);
    duru_tables *tables = NULL;
    CLAIM(duru_tables_open(spec, fuzz_folder(), &tables, NULL) == DURU_OK);
    table *self = named_table(&tables->base, &header);
    if (self) {
        uint8_t *bytes = fuzz_bytes(data, size);
        if (sealed) {
            reseal(self, bytes, size);
        }
        read_table(tables, self, bytes, size);
        free(bytes);
    }
    duru_tables_free(tables);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *spec = specs[memmem(data, size, "kalah", strlen("kalah")) != NULL];
    try_as(spec, data, size, false);
    try_as(spec, data, size, true);
    return 0;
}
