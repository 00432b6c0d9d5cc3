#include "games/hawalis/solve/book/book.h"

duru_status book_read(const void *bytes, size_t size, strategy_file *book, duru_error *error) {
    return strategy_read(bytes, size, BOOK_MAGIC, "book", book, error);
}

bool book_built_in(strategy_file *book) {
#ifdef __wasm__
    (void)book;
    return false;
#else
    extern const unsigned char data_hawalis_book[];
    extern const size_t data_hawalis_book_size;
    return book_read(data_hawalis_book, data_hawalis_book_size, book, NULL) == DURU_OK;
#endif
}

void book_prepare_leaf(hawalis_solver *solver) {
    solver_reset(solver);
    solver_extend(solver, BOOK_LEAF_COUNTERS);
}
