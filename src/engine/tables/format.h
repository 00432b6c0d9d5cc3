/* The layout of a table's file, which docs/tables.md describes for readers. Numbers are
 * little-endian, and every byte is under a checksum.
 *
 *     | header | block 0 | block 1 | ... | an index entry for each block |
 */
#ifndef ENGINE_TABLES_FORMAT_H
#define ENGINE_TABLES_FORMAT_H

#include "engine/tables/table.h"

#include <zstd.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "table files are read as they lie");

enum { TABLE_FORMAT_VERSION = 1 };

typedef struct {
    char magic[8];
    uint32_t version;
    uint32_t filter;
    uint64_t block_bytes, table_bytes, file_bytes;
    char rules[TABLE_RULES_SIZE];
    char name[TABLE_NAME_SIZE];
    uint64_t checksum; /* of all the above */
} table_header;

_Static_assert(sizeof(table_header) == 128, "the header has no padding");

/*     place  | 48 bits: offset in the file | 16 bits: bytes stored |
 *
 * A block that takes as many bytes as it holds is stored as it is; any other is a zstd frame. */
typedef struct {
    uint64_t place;
    uint64_t checksum;
} index_entry;

static inline uint64_t entry_offset(index_entry entry) {
    return entry.place >> 16;
}

static inline size_t entry_length(index_entry entry) {
    return (size_t)(entry.place & 0xffff);
}

static inline size_t table_block_count(const table *self) {
    return (size_t)((self->size + TABLE_BLOCK - 1) / TABLE_BLOCK);
}

static inline size_t table_block_size(const table *self, size_t block) {
    uint64_t left = self->size - (uint64_t)block * TABLE_BLOCK;
    return left < TABLE_BLOCK ? (size_t)left : TABLE_BLOCK;
}

table_header header_for(const table *self, uint64_t file_bytes);

/* Says what is wrong with a file of `file_bytes` that begins so, to follow its name in a message.
 * `header` is padded with zeros if the file is shorter. False if nothing is. */
bool header_fault(const table *self, const table_header *header, uint64_t file_bytes, char *fault,
                  size_t room);

/* Ties a block's stored bytes to its table, its number and its place. */
index_entry entry_for(const table *self, size_t block, uint64_t offset, const uint8_t *stored,
                      size_t length);

/* Returns the bytes written to `stored`, which has room for a block. */
size_t block_pack(const table *self, size_t block, ZSTD_CCtx *packer, uint8_t *stored);

/* False if what is stored does not make a block of the right size. */
bool block_unpack(const table *self, size_t block, ZSTD_DCtx *unpacker, const uint8_t *stored,
                  size_t length, uint8_t *bytes);

#endif
