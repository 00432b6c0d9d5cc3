#include "games/hawalis/solve/strategy.h"

#include <stdlib.h>
#include <string.h>

static strategy_entry entry_of(hawalis_key key, uint8_t move) {
    strategy_entry entry = {.move = move};
    memcpy(entry.mover, &key.mover, sizeof entry.mover);
    memcpy(entry.other, &key.other, sizeof entry.other);
    return entry;
}

uint8_t strategy_pack(hawalis_verdict verdict) {
    return (uint8_t)(verdict.move | (verdict.value == DURU_DRAW ? STRATEGY_DRAWN : 0) |
                     (verdict.value == DURU_LOSS ? STRATEGY_LOST : 0));
}

hawalis_verdict strategy_unpack(uint8_t move_byte) {
    static const duru_value values[] = {DURU_WIN, DURU_DRAW, DURU_LOSS, DURU_UNKNOWN};
    return (hawalis_verdict){values[move_byte / STRATEGY_DRAWN], move_byte % STRATEGY_DRAWN, false};
}

hawalis_verdict strategy_verdict(const strategy_file *file, const hawalis_rules *rules,
                                 const hawalis_board *board) {
    const hawalis_verdict unknown = {.value = DURU_UNKNOWN};
    const strategy_entry wanted = entry_of(hawalis_key_of(board), 0);
    const strategy_entry *entry = file->header.columns == rules->columns &&
                                          file->header.capture_column == rules->capture_column
                                      ? strategy_find(file, &wanted)
                                      : NULL;
    const hawalis_verdict verdict = entry ? strategy_unpack(entry->move) : unknown;
    const bool legal =
        verdict.move <= HAWALIS_PASS && hawalis_moves(rules, board->mover) >> verdict.move & 1;
    return legal ? verdict : unknown;
}

/* False unless it is a side of this board, with counters. */
static bool read_side(const uint8_t *bytes, const hawalis_rules *rules, hawalis_side *side) {
    uint64_t key = 0;
    memcpy(&key, bytes, STRATEGY_SIDE_BYTES);
    if (__builtin_popcountll(key) != HAWALIS_MAX_HOLES) {
        return false;
    }
    *side = hawalis_side_of_key(key);
    const uint32_t occupied = hawalis_occupied(*side);
    return occupied && !(occupied >> rules->holes) && hawalis_counters(*side) <= 2 * rules->holes;
}

hawalis_verdict strategy_at(const strategy_file *file, size_t index, const hawalis_rules *rules,
                            hawalis_board *board) {
    const strategy_entry *entry = &file->entries[index];
    return read_side(entry->mover, rules, &board->mover) &&
                   read_side(entry->other, rules, &board->other)
               ? strategy_verdict(file, rules, board)
               : (hawalis_verdict){.value = DURU_UNKNOWN};
}

strategy_header strategy_header_of(const char *magic, const hawalis_rules *rules,
                                   const hawalis_board *root, int turn, int winner) {
    strategy_header header = {.version = rules->capture_column ? 2 : 1,
                              .columns = (unsigned)rules->columns & 0xfU,
                              .capture_column = rules->capture_column,
                              .turn = (uint8_t)turn,
                              .winner = (uint8_t)winner};
    memcpy(header.magic, magic, sizeof header.magic);
    memcpy(header.holes[turn], root->mover.hole, STRATEGY_HOLES);
    memcpy(header.holes[!turn], root->other.hole, STRATEGY_HOLES);
    return header;
}

void *strategy_write(strategy_header *header, const position_map *moves) {
    uint8_t *bytes = malloc(strategy_size(moves->count));
    if (!bytes) {
        return NULL;
    }
    strategy_entry *entries = (strategy_entry *)(bytes + sizeof *header);
    header->count = 0;
    for (size_t index = 0; index < moves->capacity; index++) {
        hawalis_key key;
        uint32_t value = 0;
        if (map_entry(moves, index, &key, &value) && (value & STRATEGY_KEPT)) {
            entries[header->count++] = entry_of(key, (uint8_t)value);
            header->version = value & STRATEGY_DRAWN ? 3 : header->version;
        }
    }
    strategy_seal(bytes, header);
    return bytes;
}
