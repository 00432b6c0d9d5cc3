/* Move numbers need not be right. They are followed only to warn of moves that may be lost: before
 * a game that begins at "2.", or in "3, 6, 2, 1.", whose last move reads as a number. */
#ifndef CORE_RECORD_NUMBERING_H
#define CORE_RECORD_NUMBERING_H

#include "core/record/reader.h"

/* Start from {.reader = ...}. */
typedef struct {
    const duru_record_reader *reader;
    uint32_t last; /* 0 before the first */
    uint64_t line;
    bool any_move;
    bool in_doubt; /* the last might be a move, and none has followed it */
} move_numbering;

void numbering_take_number(move_numbering *numbering, const record_token *token, uint64_t line,
                           const duru_game *game);
void numbering_take_move(move_numbering *numbering);
void numbering_end(move_numbering *numbering);

#endif
