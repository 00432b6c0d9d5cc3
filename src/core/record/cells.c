#include "core/record/cells.h"

enum { BYTE_ORDER_MARK = 0xfeff };

static size_t decide(cell_filter *filter, uint32_t code, uint32_t *given) {
    size_t count = 0;
    if (filter->state == CELLS_QUOTE_HELD && (code == '[' || code == '1')) {
        filter->state = CELLS_INSIDE_QUOTES;
        given[count++] = code;
        return count;
    }
    if (filter->state == CELLS_QUOTE_HELD) {
        given[count++] = '"';
    }
    if (code == '"' && !filter->cell_begun) {
        filter->state = CELLS_QUOTE_HELD;
    } else {
        filter->state = code == '[' || code == '{' ? CELLS_NONE : CELLS_UNDECIDED;
        given[count++] = code;
    }
    filter->cell_begun = code != '\n' && code != BYTE_ORDER_MARK;
    return count;
}

/* Whether the character is text, and not the spreadsheet's own. */
static bool is_text(cell_filter *filter, uint32_t code) {
    const bool quote = code == '"';
    if (filter->state == CELLS_INSIDE_QUOTES) {
        filter->state = quote ? CELLS_AFTER_QUOTE : CELLS_INSIDE_QUOTES;
        return !quote;
    }
    const bool doubles = quote && filter->state == CELLS_AFTER_QUOTE;
    const bool opens = quote && !filter->cell_begun;
    filter->state = doubles || opens ? CELLS_INSIDE_QUOTES : CELLS_OUTSIDE_QUOTES;
    filter->cell_begun = code != '\n' && code != ',' && code != ';' && code != '\t';
    return !opens;
}

size_t cells_filter(cell_filter *filter, uint32_t code, uint32_t given[CELLS_MOST_GIVEN]) {
    if (filter->state == CELLS_UNDECIDED || filter->state == CELLS_QUOTE_HELD) {
        return decide(filter, code, given);
    }
    given[0] = code;
    return filter->state == CELLS_NONE || is_text(filter, code);
}
