#include "games/hawalis/solve/book/book.h"

#include "base/error.h"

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

int book_successors(const hawalis_rules *rules, const hawalis_board *board,
                    hawalis_board next[HAWALIS_MAX_HOLES]) {
    int count = 0;
    for (uint32_t moves = hawalis_moves(rules, board->mover); moves;) {
        count += hawalis_play(rules, board, pop_bit(&moves), &next[count]) != HAWALIS_ENDLESS &&
                 hawalis_counters(next[count].mover) > 0;
    }
    return count;
}

duru_status book_unfinished(const hawalis_solver *solver, duru_error *error) {
    return solver->out_of_memory ? FAIL(error, DURU_NO_MEMORY, "the book's proofs need more memory")
                                 : FAIL(error, DURU_STOPPED, "stopped before the end");
}

duru_status book_illegal_entry(size_t index, duru_error *error) {
    return FAIL(error, DURU_DAMAGED, "the book's entry %zu is not legal", index + 1);
}

void book_prepare_leaf(hawalis_solver *solver) {
    solver_reset(solver);
    solver_extend(solver, BOOK_LEAF_COUNTERS);
}
