#include "games/hawalis/solve/strategy_file.h"

#include "base/error.h"
#include "engine/envelope.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(strategy_header) == 64 && sizeof(strategy_entry) == 13, "no padding");

static int compare_entries(const void *a, const void *b) {
    return memcmp(a, b, STRATEGY_KEY_BYTES);
}

size_t strategy_size(uint64_t count) {
    return sizeof(strategy_header) + (size_t)count * sizeof(strategy_entry) +
           ENVELOPE_CHECKSUM_BYTES;
}

void strategy_seal(void *bytes, const strategy_header *header) {
    uint8_t *file = bytes;
    memcpy(file, header, sizeof *header);
    qsort(file + sizeof *header, (size_t)header->count, sizeof(strategy_entry), compare_entries);
    envelope_seal(file, strategy_size(header->count));
}

static bool root_is_sound(const strategy_header *header) {
    bool sound = header->columns >= 2 && 2 * header->columns <= STRATEGY_HOLES &&
                 header->capture_column <= (header->version > 1) && header->turn <= 1 &&
                 header->winner <= 1;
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

/* What is wrong with a file that matches its checksum, or NULL. */
static const char *fault_of(const strategy_file *file) {
    for (size_t i = 1; i < file->header.count; i++) {
        if (compare_entries(&file->entries[i - 1], &file->entries[i]) >= 0) {
            return "has its positions out of order";
        }
    }
    return root_is_sound(&file->header) ? NULL : "begins from no legal position";
}

duru_status strategy_read(const void *bytes, size_t size, const char *magic, const char *what,
                          strategy_file *file, duru_error *error) {
    const file_format format = {"Hawalis",          what, magic, 8, 4, STRATEGY_VERSION,
                                sizeof file->header};
    if (envelope_open(&format, bytes, size, &file->header, error) != DURU_OK ||
        envelope_check(&format, bytes, size, file->header.count, sizeof(strategy_entry), error) !=
            DURU_OK) {
        return DURU_DAMAGED;
    }
    file->entries = (const strategy_entry *)((const uint8_t *)bytes + sizeof file->header);
    const char *fault = fault_of(file);
    return fault ? FAIL(error, DURU_DAMAGED, "the %s %s", what, fault) : DURU_OK;
}

const strategy_entry *strategy_find(const strategy_file *file, const strategy_entry *wanted) {
    return bsearch(wanted, file->entries, (size_t)file->header.count, sizeof *wanted,
                   compare_entries);
}

rules_stamp strategy_rules(const strategy_header *header) {
    return spec_stamp(&(game_spec){.kind = DURU_HAWALIS,
                                   .columns = header->columns,
                                   .capture_column = header->capture_column});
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
