/* What moves do to single rows, as maps between ranks. A move's effect on the mover's row does not
 * depend on the other's, so each is worked out once, and not once a position. */
#ifndef GAMES_KALAH_TABLES_MOVE_TABLE_H
#define GAMES_KALAH_TABLES_MOVE_TABLE_H

#include "games/kalah/tables/layers.h"

typedef enum {
    PLAY_NONE,    /* the pit is empty, or the move earns another */
    PLAY_PLAIN,   /* the turn passes, and nothing is captured */
    PLAY_CAPTURE, /* the last seed falls into an empty pit of the mover's */
} play_kind;

typedef struct {
    uint32_t rank; /* of the mover's row once sown, before any capture */
    uint8_t seeds; /* in that row */
    uint8_t dropped, last;
    uint8_t kind;
} row_play;

/* A move that ends in the store, after so many whole circuits. */
typedef struct {
    uint32_t from;
    uint32_t to : 24, circuits : 8;
} extra_turn;

/* The rows with one number of seeds. Arrays are by rank. */
typedef struct {
    bytes16 *rows;
    row_play *plays; /* one for each pit */
    /* For each pit:  | 24 bits: the rank once it is emptied | 8 bits: what it held | */
    uint32_t *emptied[KALAH_MAX_PITS];
    /* [k - 1]: for a row with k seeds fewer, its rank here once its first k pits get one each. */
    uint32_t *raised[KALAH_MAX_PITS];
    extra_turn *extra_turns;
    size_t extra_turn_count;
    int levels;
    uint32_t *level_end; /* by level: one past its last rank */
} move_table_page;

typedef struct move_table {
    int page_count;
    move_table_page pages[KALAH_LAYERS]; /* by seeds */
} move_table;

/* Ranks the rows with up to so many seeds, and gives the tables' move table their pages. False if
 * memory ran out. */
bool move_table_extend(kalah_tables *tables, int seeds);
void move_table_free(move_table *moves);

/* At most what the ranks and the page of the rows with so many seeds take. */
uint64_t move_table_page_bytes(const kalah_tables *tables, int seeds);

#endif
