/* Establishing that a book wins. */
#ifndef GAMES_HAWALIS_SOLVE_BOOK_VERIFY_H
#define GAMES_HAWALIS_SOLVE_BOOK_VERIFY_H

#include "games/hawalis/solve/strategy_file.h"

typedef struct {
    uint64_t positions; /* of the book's that the winner can come to */
    uint64_t leaves, total_nodes, most_nodes;
} book_findings;

/* Follows the winner's moves from the book's root against every reply, and proves each position
 * where they end within the nodes that the book promises. It trusts nothing but the small tables
 * that it builds. A book that fails is DURU_DAMAGED. audit.h checks the other entries. */
duru_status book_verify(const strategy_file *book, const duru_progress *progress,
                        book_findings *found, duru_error *error);

#endif
