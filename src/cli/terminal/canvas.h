/* A grid of coloured characters to draw on in any order, and then print. */
#ifndef CLI_TERMINAL_CANVAS_H
#define CLI_TERMINAL_CANVAS_H

#include "cli/output.h"

/* Only the sixteen standard colours, which every theme keeps legible on its own background. */
typedef enum {
    INK_PLAIN,
    INK_FAINT,
    INK_STRONG,
    INK_WOOD,
    INK_SOUTH,
    INK_NORTH,
    INK_LANDED,
    INK_TAKEN,
    INK_CARDS, /* the first of six, one for each kind of card */
} ink;

enum { CANVAS_ROWS = 32 };

typedef struct {
    char text[4]; /* one character in UTF-8; "" is a space */
    ink colour;
} canvas_cell;

typedef struct {
    int rows; /* how many have been drawn on */
    canvas_cell cells[CANVAS_ROWS][CLI_COLUMNS];
} canvas;

/* Each character takes one column, and what falls outside is dropped. Returns the next column. */
int canvas_put(canvas *picture, int row, int column, ink colour, const char *text);
void canvas_centre(canvas *picture, int row, int column, int width, ink colour, const char *text);
void canvas_repeat(canvas *picture, int row, int column, int count, ink colour, const char *text);

void canvas_print(const canvas *picture, bool in_colour, FILE *stream);

#endif
