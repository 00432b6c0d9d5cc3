/* The parts of a diagram. Lengths are whole pixels, which no locale can misprint. */
#ifndef CORE_DIAGRAM_SVG_H
#define CORE_DIAGRAM_SVG_H

#include "base/text.h"
#include "core/diagram/board.h"

/* Text as XML may hold it. What is not printable becomes '?'. */
void svg_escape(text_buffer *out, const char *text, size_t length);
/* One line, centred on `x` unless `attributes`, which are "" or begin with a space, say otherwise.
 */
void svg_text(text_buffer *out, int x, int baseline, const char *attributes, const char *text);

/* The outline of a hole, as its mark has it. Only a MARK_LANDED is dark inside. */
void svg_hole(text_buffer *out, int x, int y, int width, int height, hole_mark mark);

int svg_board_width(const board_view *board);
/* Draws the board and its players' names from the origin, and returns the height. */
int svg_board(text_buffer *out, const board_view *board, duru_side seat);
/* A whole picture of the board, from South's seat and with no words, for text in any language. */
void svg_board_alone(text_buffer *out, const board_view *board);

#endif
