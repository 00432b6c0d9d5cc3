#include "games/hawalis/solve/strategy.h"

#include <stdlib.h>
#include <string.h>

static strategy_entry entry_of(hawalis_key key, uint8_t move) {
    strategy_entry entry = {.move = move};
    memcpy(entry.mover, &key.mover, sizeof entry.mover);
    memcpy(entry.other, &key.other, sizeof entry.other);
    return entry;
}

hawalis_verdict strategy_verdict(const strategy_file *file, const hawalis_rules *rules,
                                 const hawalis_board *board) {
    const strategy_entry wanted = entry_of(hawalis_key_of(board), 0);
    const strategy_entry *entry = file->header.columns == rules->columns &&
                                          file->header.capture_column == rules->capture_column
                                      ? strategy_find(file, &wanted)
                                      : NULL;
    const int move = entry ? entry->move & ~STRATEGY_LOST : 0;
    if (!entry || move > HAWALIS_PASS || !(hawalis_moves(rules, board->mover) >> move & 1)) {
        return (hawalis_verdict){.value = DURU_UNKNOWN};
    }
    return (hawalis_verdict){entry->move & STRATEGY_LOST ? DURU_LOSS : DURU_WIN, move, false};
}

strategy_header strategy_header_of(const char *magic, const hawalis_rules *rules,
                                   const hawalis_board *root, int turn, int winner) {
    strategy_header header = {.version = rules->capture_column ? STRATEGY_VERSION : 1,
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
        }
    }
    strategy_seal(bytes, header);
    return bytes;
}
