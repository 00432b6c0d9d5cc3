/* Undoes a spreadsheet's quoting. Saved as CSV or as text, a cell that holds a quote or a separator
 * is put in quotes, with its own doubled, and that is true of every tag:
 *
 *     "[Game ""kalah""]",,
 *
 * A file is taken for a spreadsheet's if, before any other tag or comment, a line begins with a
 * quote and then a tag or the first move's number. Any other file passes through unchanged. */
#ifndef CORE_RECORD_CELLS_H
#define CORE_RECORD_CELLS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    CELLS_UNDECIDED,
    CELLS_QUOTE_HELD, /* still undecided, and a line has begun with a quote */
    CELLS_NONE,       /* it is no spreadsheet */
    CELLS_OUTSIDE_QUOTES,
    CELLS_INSIDE_QUOTES,
    CELLS_AFTER_QUOTE, /* which ends the cell, unless another follows */
} cells_state;

/* Start from {0}. */
typedef struct {
    cells_state state;
    bool cell_begun;
} cell_filter;

enum { CELLS_MOST_GIVEN = 2 };

/* Takes the file's next character, and returns how many it has put in `given`. */
size_t cells_filter(cell_filter *filter, uint32_t code, uint32_t given[CELLS_MOST_GIVEN]);

#endif
