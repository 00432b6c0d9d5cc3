/* The value of every position near the start. */
#ifndef GAMES_HAWALIS_SOLVE_BOOK_OPENINGS_H
#define GAMES_HAWALIS_SOLVE_BOOK_OPENINGS_H

#include "games/hawalis/solve/book/draft.h"

typedef struct {
    hawalis_board board;
    uint64_t turn; /* the lowest is proved first */
} opening;

typedef struct {
    opening *openings; /* each once, in turn; to free() */
    size_t count, capacity;
} opening_list;

/* Lists the positions within the plan's plies of the start, and marks them in the draft. */
duru_status openings_list(book_draft *draft, opening_list *list);
/* Enters them all, and saves the draft from time to time. */
duru_status openings_enter(book_draft *draft, const opening_list *list);

#endif
