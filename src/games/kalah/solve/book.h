/* A Kalah book: the share and a best move of each early position that a player who follows it can
 * meet, on either side and whatever the opponent does. docs/kalah.md gives the format. */
#ifndef GAMES_KALAH_SOLVE_BOOK_H
#define GAMES_KALAH_SOLVE_BOOK_H

#include "core/spec.h"
#include "games/kalah/tables/rows.h"

#include <stddef.h>

#define KALAH_BOOK_MAGIC "duru-kalah-book"

enum { KALAH_BOOK_VERSION = 1, KALAH_BOOK_ROW_BITS = 26, KALAH_BOOK_FACT_BITS = 12 };

/* The file is this, then the entries in rising order, then a checksum: all little-endian. An entry:
 *
 *     | 26 bits: the mover's row's number | 26: the other's | 8: the share | 4: the move's pit |
 */
typedef struct {
    char magic[16];
    uint16_t version;
    uint8_t pits, seeds, capture_empty, end_mover;
    uint16_t down_to; /* it has the positions with at least this many seeds in play */
    uint64_t count;
} kalah_book_header;

typedef struct {
    kalah_book_header header;
    const uint8_t *entries;
    row_numbering numbering;
} kalah_book;

typedef struct {
    bool found;
    int share, move;
} kalah_book_entry;

/* `book` points into `bytes`. A file that is no sound book is DURU_DAMAGED. */
duru_status kalah_book_read(const void *bytes, size_t size, kalah_book *book, duru_error *error);
/* The book that the library was built with. */
void kalah_book_built_in(kalah_book *book);
bool kalah_book_serves(const kalah_book_header *header, const game_spec *spec);

/* `book` may be NULL. */
kalah_book_entry kalah_book_find(const kalah_book *book, const kalah_wide_board *board);

/* An entry with no share or move yet; 0 if a row is too full for one. */
uint64_t kalah_book_key(const row_numbering *numbering, const kalah_wide_board *board);
/* A file to free(), from entries in any order. NULL if there is no memory. */
void *kalah_book_write(const kalah_book_header *header, const uint64_t *entries, size_t *size);

#endif
