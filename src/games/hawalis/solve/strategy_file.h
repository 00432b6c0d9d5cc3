/* The files of proofs and of the book: positions, each with a move. All is little-endian.
 *
 *     header | entries, sorted by their first 12 bytes | checksum of all before it (8 bytes)
 *
 * This header is the layout alone, which is all that the proof checker shares with the search. */
#ifndef GAMES_HAWALIS_SOLVE_STRATEGY_FILE_H
#define GAMES_HAWALIS_SOLVE_STRATEGY_FILE_H

#include "duru/base.h"
#include "engine/solve/backend.h"

#define BOOK_MAGIC "duru-hwb"

/* Version 2 adds `capture_column`, and version 3 STRATEGY_DRAWN. A file is written in the oldest
 * version that can hold it. */
enum { STRATEGY_VERSION = 3, STRATEGY_HOLES = 16, STRATEGY_SIDE_BYTES = 6 };

typedef struct {
    char magic[8];
    uint32_t version;
    uint8_t columns : 4, capture_column : 4;
    uint8_t table_reach; /* play is taken no further than positions with this many counters */
    uint8_t turn;        /* at the root: 0 for South, 1 for North */
    uint8_t winner;      /* likewise */
    uint8_t holes[2][STRATEGY_HOLES]; /* at the root: South's, then North's */
    uint64_t leaf_nodes;              /* a book's promise; 0 in a proof */
    uint64_t count;
} strategy_header;

enum { STRATEGY_DRAWN = 0x40, STRATEGY_LOST = 0x80 };

/* A side is in unary, from the lowest bit: for each of 16 holes, a 0 a counter and then a 1. */
typedef struct {
    uint8_t mover[STRATEGY_SIDE_BYTES], other[STRATEGY_SIDE_BYTES];
    /* A hole, or 16 to pass, that wins. A book adds STRATEGY_DRAWN where it draws, and
     * STRATEGY_LOST where it only holds out best. */
    uint8_t move;
} strategy_entry;

enum { STRATEGY_KEY_BYTES = 2 * STRATEGY_SIDE_BYTES };

typedef struct {
    strategy_header header;
    const strategy_entry *entries; /* in the bytes that were read */
} strategy_file;

/* Checks the magic number, version, length, checksum, order and root. `what` is "proof" or "book",
 * for the messages. Fails with DURU_DAMAGED. */
duru_status strategy_read(const void *bytes, size_t size, const char *magic, const char *what,
                          strategy_file *file, duru_error *error);

/* The entry with the sides of `wanted`, or NULL. */
const strategy_entry *strategy_find(const strategy_file *file, const strategy_entry *wanted);

/* The rules that a header names, as a spec. */
rules_stamp strategy_rules(const strategy_header *header);

enum { STRATEGY_POSITION_SIZE = 128 };

/* Writes the root of a sound header in notation. Returns `text`. */
const char *strategy_root_text(const strategy_header *header, char text[STRATEGY_POSITION_SIZE]);

size_t strategy_size(uint64_t count);
/* Completes a file of strategy_size bytes whose entries are in place, in any order. */
void strategy_seal(void *bytes, const strategy_header *header);

#endif
