/* A book in the making: what build.c and openings.c share. */
#ifndef GAMES_HAWALIS_SOLVE_BOOK_DRAFT_H
#define GAMES_HAWALIS_SOLVE_BOOK_DRAFT_H

#include "games/hawalis/solve/book/build.h"

/* Marks, beside those of strategy.h. */
enum {
    FOLLOWED_FOR_WINNER = STRATEGY_KEPT << 1, /* the lines from here have been followed for him */
    FOLLOWED_FOR_LOSER = STRATEGY_KEPT << 2,
    OPENING = STRATEGY_KEPT << 3, /* within the plan's plies, and so due an entry */
};

typedef struct {
    hawalis_solver *solver;
    const book_plan *plan;
    duru_error *error;
    strategy_header header;
    position_map moves;
    uint64_t entries;
    double next_save; /* by clock_seconds */
} book_draft;

/* Gives the position's entry, which it first proves if there is none. */
duru_status draft_enter(book_draft *draft, const hawalis_board *board, hawalis_verdict *verdict);
/* Adds an entry if that takes no search, and does not spoil the winner's lines. */
duru_status draft_enter_if_known(book_draft *draft, const hawalis_board *board);
/* Takes in the entries of the plan's `resume`. */
duru_status draft_load(book_draft *draft);
/* Does that, and gives the file as it then stands, to free(). */
duru_status draft_write(book_draft *draft, void **bytes, size_t *size);
/* Hands that to the plan's `resume`. */
duru_status draft_save(book_draft *draft);

#endif
