#include "engine/tables/format.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <xxhash.h>

enum { PACKING_LEVEL = -1 };

static const char magic[8] = {'D', 'U', 'R', 'U', 'T', 'B', 'L', '\n'};

static uint64_t header_checksum(const table_header *header) {
    return XXH3_64bits(header, offsetof(table_header, checksum));
}

table_header header_for(const table *self, uint64_t file_bytes) {
    table_header header = {.version = TABLE_FORMAT_VERSION,
                           .filter = self->base->filter,
                           .block_bytes = TABLE_BLOCK,
                           .table_bytes = self->size,
                           .file_bytes = file_bytes};
    memcpy(header.magic, magic, sizeof magic);
    memcpy(header.rules, self->base->rules, sizeof header.rules);
    memcpy(header.name, self->name, sizeof header.name);
    header.checksum = header_checksum(&header);
    return header;
}

bool header_fault(const table *self, const table_header *header, uint64_t file_bytes, char *fault,
                  size_t room) {
    const table_header wanted = header_for(self, header->file_bytes);
    const uint64_t least = sizeof *header + table_block_count(self) * sizeof(index_entry);
    if (memcmp(header->magic, magic, file_bytes < sizeof magic ? file_bytes : sizeof magic) != 0) {
        snprintf(fault, room, "is not a duru table");
    } else if (file_bytes < sizeof *header) {
        snprintf(fault, room, "is cut short: it ends inside its header");
    } else if (header->version != wanted.version) {
        snprintf(fault, room, "has format version %" PRIu32 ", and this duru reads only %" PRIu32,
                 header->version, wanted.version);
    } else if (header->checksum != header_checksum(header)) {
        snprintf(fault, room, "is damaged: its header fails its checksum");
    } else if (memcmp(header, &wanted, sizeof wanted) != 0 || header->file_bytes < least) {
        snprintf(fault, room, "is foreign: it holds %.16s of %.64s, where %s of %s belongs",
                 header->name, header->rules, wanted.name, wanted.rules);
    } else if (file_bytes != header->file_bytes) {
        snprintf(fault, room, "is %s: it has %" PRIu64 " bytes, and should have %" PRIu64,
                 file_bytes < header->file_bytes ? "cut short" : "damaged", file_bytes,
                 header->file_bytes);
    } else {
        return false;
    }
    return true;
}

index_entry entry_for(const table *self, size_t block, uint64_t offset, const uint8_t *stored,
                      size_t length) {
    struct {
        char rules[TABLE_RULES_SIZE];
        char name[TABLE_NAME_SIZE];
        uint64_t block, place, contents;
    } facts = {
        .block = block, .place = offset << 16 | length, .contents = XXH3_64bits(stored, length)};
    memcpy(facts.rules, self->base->rules, sizeof facts.rules);
    memcpy(facts.name, self->name, sizeof facts.name);
    return (index_entry){facts.place, XXH3_64bits(&facts, sizeof facts)};
}

/* The first word of every pair, then how each second word differs from its first. */
static void split_twins(uint64_t *restrict split, const uint64_t *restrict words, size_t pairs) {
    for (size_t i = 0; i < pairs; i++) {
        split[i] = words[2 * i];
        split[pairs + i] = words[2 * i] ^ words[2 * i + 1];
    }
}

static void join_twins(uint64_t *restrict words, const uint64_t *restrict split, size_t pairs) {
    for (size_t i = 0; i < pairs; i++) {
        words[2 * i] = split[i];
        words[2 * i + 1] = split[i] ^ split[pairs + i];
    }
}

size_t block_pack(const table *self, size_t block, ZSTD_CCtx *packer, uint8_t *stored) {
    const size_t size = table_block_size(self, block);
    const void *bytes = self->bytes + block * TABLE_BLOCK;
    const void *filtered = bytes;
    uint64_t split[TABLE_BLOCK / sizeof(uint64_t)];
    if (self->base->filter == TABLE_TWIN_WORDS) {
        split_twins(split, bytes, size / (2 * sizeof *split));
        filtered = split;
    }
    size_t length = ZSTD_compressCCtx(packer, stored, size - 1, filtered, size, PACKING_LEVEL);
    if (ZSTD_isError(length)) {
        memcpy(stored, bytes, size);
        return size;
    }
    return length;
}

bool block_unpack(const table *self, size_t block, ZSTD_DCtx *unpacker, const uint8_t *stored,
                  size_t length, uint8_t *bytes) {
    const size_t size = table_block_size(self, block);
    if (length == size) {
        memcpy(bytes, stored, size);
        return true;
    }
    if (self->base->filter == TABLE_AS_IT_IS) {
        return ZSTD_decompressDCtx(unpacker, bytes, size, stored, length) == size;
    }
    uint64_t split[TABLE_BLOCK / sizeof(uint64_t)];
    if (ZSTD_decompressDCtx(unpacker, split, size, stored, length) != size) {
        return false;
    }
    join_twins((void *)bytes, split, size / (2 * sizeof *split));
    return true;
}
