/* Between boards and the files of strategy_file.h. */
#ifndef GAMES_HAWALIS_SOLVE_STRATEGY_H
#define GAMES_HAWALIS_SOLVE_STRATEGY_H

#include "games/hawalis/solve/position_map.h"
#include "games/hawalis/solve/strategy_file.h"

/* What is proved of a position. With DURU_UNKNOWN the move means nothing. */
typedef struct {
    duru_value value;
    int move;     /* one that keeps the value; in a lost position, a stubborn one */
    bool aimless; /* it keeps a win, but may bring the end no nearer */
} hawalis_verdict;

/* DURU_UNKNOWN if the file lacks the position, or gives it a move that is not legal. */
hawalis_verdict strategy_verdict(const strategy_file *file, const hawalis_rules *rules,
                                 const hawalis_board *board);

/* The same for an entry, whose position it gives; DURU_UNKNOWN too if that is not legal. */
hawalis_verdict strategy_at(const strategy_file *file, size_t index, const hawalis_rules *rules,
                            hawalis_board *board);

/* To and from an entry's `move` byte. */
uint8_t strategy_pack(hawalis_verdict verdict);
hawalis_verdict strategy_unpack(uint8_t move_byte);

strategy_header strategy_header_of(const char *magic, const hawalis_rules *rules,
                                   const hawalis_board *root, int turn, int winner);

/* A value in a map of moves: an entry's `move` byte, with this bit if it belongs in the file. */
enum { STRATEGY_KEPT = 0x100 };

/* The file of a map's kept positions, to free(); NULL if there is no room. Sets the count. */
void *strategy_write(strategy_header *header, const position_map *moves);

#endif
