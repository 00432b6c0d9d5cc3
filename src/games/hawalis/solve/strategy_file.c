#include "games/hawalis/solve/strategy_file.h"

#include "base/checksum.h"
#include "base/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(strategy_header) == 64 && sizeof(strategy_entry) == 13, "no padding");

static int compare_entries(const void *a, const void *b) {
    return memcmp(a, b, STRATEGY_KEY_BYTES);
}

size_t strategy_size(uint64_t count) {
    return sizeof(strategy_header) + (size_t)count * sizeof(strategy_entry) + sizeof(uint64_t);
}

void strategy_seal(void *bytes, const strategy_header *header) {
    uint8_t *file = bytes;
    const size_t summed = strategy_size(header->count) - sizeof(uint64_t);
    memcpy(file, header, sizeof *header);
    qsort(file + sizeof *header, (size_t)header->count, sizeof(strategy_entry), compare_entries);
    const uint64_t sum = checksum_of(file, summed);
    memcpy(file + summed, &sum, sizeof sum);
}

static bool root_is_sound(const strategy_header *header) {
    bool sound = header->columns >= 2 && 2 * header->columns <= STRATEGY_HOLES &&
                 header->turn <= 1 && header->winner <= 1;
    for (int side = 0; side < 2; side++) {
        int counters = 0;
        for (int hole = 0; hole < STRATEGY_HOLES; hole++) {
            counters += header->holes[side][hole];
            sound &= hole < 2 * header->columns || header->holes[side][hole] == 0;
        }
        sound &= counters > 0 && counters <= 4 * header->columns;
    }
    return sound;
}

/* What is wrong with a file whose header has been copied, or NULL. */
static const char *fault_of(const uint8_t *bytes, size_t size, const strategy_file *file) {
    const uint64_t count = file->header.count;
    if (count > size / sizeof(strategy_entry) || strategy_size(count) > size) {
        return "is cut short";
    }
    uint64_t sum = 0;
    memcpy(&sum, bytes + size - sizeof sum, sizeof sum);
    if (strategy_size(count) < size || sum != checksum_of(bytes, size - sizeof sum)) {
        return "does not match its checksum";
    }
    for (size_t i = 1; i < count; i++) {
        if (compare_entries(&file->entries[i - 1], &file->entries[i]) >= 0) {
            return "has its positions out of order";
        }
    }
    return root_is_sound(&file->header) ? NULL : "begins from no legal position";
}

duru_status strategy_read(const void *bytes, size_t size, const char *magic, const char *what,
                          strategy_file *file, duru_error *error) {
    if (size < sizeof file->header.magic || memcmp(bytes, magic, sizeof file->header.magic) != 0) {
        return FAIL(error, DURU_DAMAGED, "this is not a Hawalis %s", what);
    }
    if (size < strategy_size(0)) {
        return FAIL(error, DURU_DAMAGED, "the %s is cut short", what);
    }
    memcpy(&file->header, bytes, sizeof file->header);
    if (file->header.version != STRATEGY_VERSION) {
        return FAIL(error, DURU_DAMAGED, "the %s has format version %u, and this duru reads %d",
                    what, (unsigned)file->header.version, STRATEGY_VERSION);
    }
    file->entries = (const strategy_entry *)((const uint8_t *)bytes + sizeof file->header);
    const char *fault = fault_of(bytes, size, file);
    return fault ? FAIL(error, DURU_DAMAGED, "the %s %s", what, fault) : DURU_OK;
}

const strategy_entry *strategy_find(const strategy_file *file, const strategy_entry *wanted) {
    return bsearch(wanted, file->entries, (size_t)file->header.count, sizeof *wanted,
                   compare_entries);
}

const char *strategy_root_text(const strategy_header *header, char text[STRATEGY_POSITION_SIZE]) {
    size_t length = 0;
    for (int side = 0; side < 2; side++) {
        for (int hole = 0; hole < 2 * header->columns; hole++) {
            const char *before = hole > 0 ? "," : side > 0 ? "/" : "";
            length += (size_t)snprintf(text + length, STRATEGY_POSITION_SIZE - length, "%s%d",
                                       before, header->holes[side][hole]);
        }
    }
    snprintf(text + length, STRATEGY_POSITION_SIZE - length, " %c", "sn"[header->turn]);
    return text;
}
