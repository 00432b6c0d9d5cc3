/* The input is a Kalah book. It is read as it is, and then with its count, order and checksum put
 * right. One for a small board is also verified. */
#include "fuzz/support.h"
#include "games/kalah/solve/book_build.h"

#include <stdio.h>

enum { MOST_SEEDS_A_SIDE = 6, FRAME = sizeof(kalah_book_header) + sizeof(uint64_t) };

static void verify(const kalah_book *book) {
    const kalah_book_header *header = &book->header;
    char spec[DURU_SPEC_SIZE];
    snprintf(spec, sizeof spec, "kalah:pits=%d,capture=%s,end=%s", header->pits,
             header->capture_empty ? "empty" : "occupied", header->end_mover ? "mover" : "either");
    kalah_prover_setup setup = {.threads = 1, .memory = 1 << 20};
    CLAIM(duru_tables_new(spec, &setup.tables, NULL) == DURU_OK);
    kalah_prover *prover = kalah_prover_new(&setup);
    CLAIM(prover);
    game_spec settings;
    CLAIM(spec_read(spec, &settings, NULL) == DURU_OK);
    if (kalah_book_serves(header, &settings)) {
        int reports_left = 100;
        duru_error error;
        fuzz_accepted(kalah_book_verify(prover, book, fuzz_patience(&reports_left), &error),
                      &error);
    }
    kalah_prover_free(prover);
    duru_tables_free(setup.tables);
}

static void open_book(const void *bytes, size_t size) {
    kalah_book book;
    duru_error error;
    if (fuzz_accepted(kalah_book_read(bytes, size, &book, &error), &error) &&
        book.header.pits * book.header.seeds <= MOST_SEEDS_A_SIDE) {
        verify(&book);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    open_book(data, size);
    if (size < FRAME) {
        return 0;
    }
    kalah_book_header header;
    memcpy(&header, data, sizeof header);
    header.count = (size - FRAME) / sizeof(uint64_t);
    void *entries = fuzz_bytes(data + sizeof header, size - FRAME);
    void *sealed = kalah_book_write(&header, entries, &size);
    CLAIM(sealed);
    open_book(sealed, size);
    free(sealed);
    free(entries);
    return 0;
}
