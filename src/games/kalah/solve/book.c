#include "games/kalah/solve/book.h"

#include "base/error.h"
#include "engine/envelope.h"

#include <stdlib.h>
#include <string.h>

enum { WORD = sizeof(uint64_t), FRAME = sizeof(kalah_book_header) + WORD };

_Static_assert(sizeof(kalah_book_header) == 32, "no padding");

extern const unsigned char data_kalah_book[];

static uint64_t word_at(const void *bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static int compare_positions(const void *a, const void *b) {
    const uint64_t first = word_at(a) >> KALAH_BOOK_FACT_BITS;
    const uint64_t second = word_at(b) >> KALAH_BOOK_FACT_BITS;
    return (first > second) - (first < second);
}

static void open_book(const uint8_t *bytes, kalah_book *book) {
    memcpy(&book->header, bytes, sizeof book->header);
    book->entries = bytes + sizeof book->header;
    row_numbering_init(&book->numbering, book->header.pits);
}

duru_status kalah_book_read(const void *bytes, size_t size, kalah_book *book, duru_error *error) {
    kalah_book_header header;
    const file_format format = {"Kalah",      "book", KALAH_BOOK_MAGIC, 16, 2, KALAH_BOOK_VERSION,
                                sizeof header};
    if (envelope_open(&format, bytes, size, &header, error) != DURU_OK ||
        envelope_check(&format, bytes, size, header.count, WORD, error) != DURU_OK) {
        return DURU_DAMAGED;
    }
    if (header.pits < 1 || header.pits > KALAH_MAX_PITS || header.seeds < 1 ||
        header.seeds > KALAH_MAX_START_SEEDS) {
        return FAIL(error, DURU_DAMAGED, "the book is for no legal board");
    }
    open_book(bytes, book);
    return DURU_OK;
}

/* A test checks the file, so that each search need not. */
void kalah_book_built_in(kalah_book *book) {
    open_book(data_kalah_book, book);
}

/* A setting that the header has no room for is at its default. */
bool kalah_book_serves(const kalah_book_header *header, const game_spec *spec) {
    game_spec own = spec_default(DURU_KALAH);
    own.pits = header->pits;
    own.capture_empty = header->capture_empty;
    own.end_mover = header->end_mover;
    return spec_same_rules(&own, spec);
}

uint64_t kalah_book_key(const row_numbering *numbering, const kalah_wide_board *board) {
    const uint64_t mover = kalah_wide_number_row(numbering, board, KALAH_MOVER).number;
    const uint64_t other = kalah_wide_number_row(numbering, board, KALAH_OTHER).number;
    return (mover | other) >> KALAH_BOOK_ROW_BITS
               ? 0
               : (mover << KALAH_BOOK_ROW_BITS | other) << KALAH_BOOK_FACT_BITS;
}

kalah_book_entry kalah_book_find(const kalah_book *book, const kalah_wide_board *board) {
    const uint64_t key = book ? kalah_book_key(&book->numbering, board) : 0;
    const void *entry =
        key ? bsearch(&key, book->entries, (size_t)book->header.count, WORD, compare_positions)
            : NULL;
    if (!entry) {
        return (kalah_book_entry){0};
    }
    return (kalah_book_entry){true, (uint8_t)(word_at(entry) >> 4), (int)(word_at(entry) & 0xf)};
}

void *kalah_book_write(const kalah_book_header *header, const uint64_t *entries, size_t *size) {
    const size_t count = (size_t)header->count;
    *size = FRAME + count * WORD;
    uint8_t *bytes = malloc(*size);
    if (bytes) {
        memcpy(bytes, header, sizeof *header);
        memcpy(bytes + sizeof *header, entries, count * WORD);
        qsort(bytes + sizeof *header, count, WORD, compare_positions);
        envelope_seal(bytes, *size);
    }
    return bytes;
}
