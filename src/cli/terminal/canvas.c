#include "cli/terminal/canvas.h"

#include "base/minmax.h"
#include "base/utf8.h"

#include <string.h>

/* The parameters of each ink's escape sequence. */
static const char *const ink_codes[] = {
    [INK_PLAIN] = "0",        [INK_FAINT] = "0;2",      [INK_STRONG] = "0;1",
    [INK_WOOD] = "0;33",      [INK_SOUTH] = "0;36",     [INK_NORTH] = "0;35",
    [INK_LANDED] = "0;1;32",  [INK_TAKEN] = "0;1;31",   [INK_CARDS] = "0;32",
    [INK_CARDS + 1] = "0;31", [INK_CARDS + 2] = "0;35", [INK_CARDS + 3] = "0;33",
    [INK_CARDS + 4] = "0;36", [INK_CARDS + 5] = "0;94",
};

static size_t character_size(const char *text) {
    size_t size = 1;
    while ((text[size] & 0xc0) == 0x80) {
        size++;
    }
    return size;
}

int canvas_put(canvas *picture, int row, int column, ink colour, const char *text) {
    for (; *text; text += character_size(text), column++) {
        if (row < 0 || row >= CANVAS_ROWS || column < 0 || column >= CLI_COLUMNS) {
            continue;
        }
        canvas_cell *cell = &picture->cells[row][column];
        *cell = (canvas_cell){.colour = colour};
        size_t size = character_size(text);
        if (*text != ' ' && size <= sizeof cell->text) {
            memcpy(cell->text, text, size);
        }
        picture->rows = max_int(picture->rows, row + 1);
    }
    return column;
}

void canvas_centre(canvas *picture, int row, int column, int width, ink colour, const char *text) {
    const int spare = width - utf8_count(text, strlen(text));
    canvas_put(picture, row, column + spare / 2, colour, text);
}

void canvas_repeat(canvas *picture, int row, int column, int count, ink colour, const char *text) {
    for (int i = 0; i < count; i++) {
        column = canvas_put(picture, row, column, colour, text);
    }
}

static void print_row(const canvas_cell *cells, bool in_colour, FILE *stream) {
    int width = CLI_COLUMNS;
    while (width > 0 && !cells[width - 1].text[0]) {
        width--;
    }
    ink current = INK_PLAIN;
    for (const canvas_cell *cell = cells; cell < cells + width; cell++) {
        if (in_colour && cell->text[0] && cell->colour != current) {
            current = cell->colour;
            fprintf(stream, "\033[%sm", ink_codes[current]);
        }
        fprintf(stream, "%.*s", (int)sizeof cell->text, cell->text[0] ? cell->text : " ");
    }
    fputs(current == INK_PLAIN ? "\n" : "\033[0m\n", stream);
}

void canvas_print(const canvas *picture, bool in_colour, FILE *stream) {
    for (int row = 0; row < picture->rows; row++) {
        print_row(picture->cells[row], in_colour, stream);
    }
}
