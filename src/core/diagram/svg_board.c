/* One board in SVG: a grid of holes, with arrowheads between them to show the way of sowing. */
#include "core/diagram/svg.h"

#include "base/minmax.h"
#include "core/descriptor.h"
#include "core/sides.h"

#include <stdio.h>
#include <string.h>

enum { HOLE = 34, CARD_HOLE = 58, GAP = 18, RIM = 16, LINE = 20, CARDS_ACROSS = 4, CARD = 14 };

typedef struct {
    text_buffer *out;
    const board_view *board;
    duru_side seat;
    int columns, left; /* holes in a row, and where the first begins */
    int width, height; /* of a hole */
} drawing;

void svg_text(text_buffer *out, int x, int baseline, const char *attributes, const char *text) {
    text_printf(out, "<text x=\"%d\" y=\"%d\"%s>", x, baseline, attributes);
    svg_escape(out, text, strlen(text));
    text_append(out, "</text>\n");
}

static void draw_box(text_buffer *out, int x, int y, int width, int height, const char *look) {
    text_printf(
        out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" stroke=\"#000\" %s/>\n",
        x, y, width, height, min_int(width, HOLE) / 2, look);
}

void svg_hole(text_buffer *out, int x, int y, int width, int height, hole_mark mark) {
    static const char *const looks[] = {
        [MARK_NONE] = "fill=\"#fff\"",
        [MARK_LIFTED] = "fill=\"#fff\" stroke-width=\"2.5\" stroke-dasharray=\"4 3\"",
        [MARK_LANDED] = "fill=\"#000\"",
        [MARK_TAKEN] = "fill=\"#ccc\" stroke-width=\"2.5\"",
    };
    draw_box(out, x, y, width, height, looks[mark]);
}

/* It points along (dx, dy), which is a step of one along an axis. */
static void draw_arrow(const drawing *d, int x, int y, int dx, int dy) {
    text_printf(d->out, "<path d=\"M%d %dl%d %dl%d %dz\"/>\n", x + 3 * dx, y + 3 * dy,
                -6 * dx + 3 * dy, -6 * dy + 3 * dx, -6 * dy, -6 * dx);
}

/* The stack runs like text, bottom card first, and the top one is underlined. */
static void draw_stack(const drawing *d, int centre, int baseline, const char *cards) {
    for (int left = (int)strlen(cards); left > 0; left -= CARDS_ACROSS) {
        const bool last = left <= CARDS_ACROSS;
        const int plain = last ? left - 1 : CARDS_ACROSS;
        text_printf(d->out, "<text x=\"%d\" y=\"%d\" font-family=\"monospace\">%.*s", centre,
                    baseline, plain, cards);
        cards += plain;
        if (last) {
            text_printf(d->out,
                        "<tspan font-weight=\"bold\" text-decoration=\"underline\">%s</tspan>",
                        cards);
        }
        text_append(d->out, "</text>\n");
        baseline += CARD;
    }
}

static void draw_hole(const drawing *d, int x, int y, int width, int height,
                      const board_hole *hole) {
    if (hole->vaporised) {
        text_printf(d->out, "<path d=\"M%d %dl%d %dm0 %dl%d %d\" stroke=\"#000\"/>\n", x, y, width,
                    height, -height, -width, height);
        return;
    }
    svg_hole(d->out, x, y, width, height, hole->mark);
    char count[16];
    snprintf(count, sizeof count, "%d", hole->count);
    const bool stacked = hole->cards[0] && hole != d->board->stores && hole != d->board->stores + 1;
    text_append(d->out, hole->mark == MARK_LANDED ? "<g fill=\"#fff\">" : "<g>");
    svg_text(d->out, x + width / 2, y + (stacked ? HOLE : height) / 2 + 6,
             hole->count ? " font-size=\"16\" font-weight=\"bold\"" : " font-size=\"16\"", count);
    draw_stack(d, x + width / 2, y + HOLE + 5, stacked ? hole->cards : "");
    text_append(d->out, "</g>\n");
}

static int column_x(const drawing *d, int column) {
    return d->left + column * (d->width + GAP);
}

/* The holes from `first` on, in the order that they are sown. Names go on the line `names`: over or
 * under the holes where there are stores, and else at each hole's corner. */
static void draw_row(const drawing *d, int y, int names, duru_side side, int first,
                     bool rightward) {
    const bool stores = kind_has_stores(d->board->kind);
    for (int i = 0; i < d->columns; i++) {
        const board_hole *hole = &d->board->sides[side][first + i];
        const int x = column_x(d, rightward ? i : d->columns - 1 - i);
        draw_hole(d, x, y, d->width, d->height, hole);
        svg_text(d->out, stores ? x + d->width / 2 : x - 4, names, "", hole->name);
        if (stores || i + 1 < d->columns) {
            draw_arrow(d, rightward ? x + d->width + GAP / 2 : x - GAP / 2, y + d->height / 2,
                       rightward ? 1 : -1, 0);
        }
    }
}

/* A side's two rows, which are a ring. */
static void draw_ring(const drawing *d, int y, duru_side side) {
    const bool near = side == d->seat;
    const bool mirrored = d->board->mirrored;
    const int ends[] = {column_x(d, 0) + HOLE / 2, column_x(d, d->columns - 1) + HOLE / 2};
    draw_row(d, y, y + 3, side, near ? d->columns : 0, mirrored);
    draw_arrow(d, ends[mirrored], y + HOLE + GAP / 2, 0, 1);
    draw_arrow(d, ends[!mirrored], y + HOLE + GAP / 2, 0, -1);
    y += HOLE + GAP;
    draw_row(d, y, y + 3, side, near ? 0 : d->columns, !mirrored);
}

/* These two return the bottom edge. */
static int draw_four_rows(const drawing *d, int top) {
    const int width = svg_board_width(d->board);
    const int half = 2 * RIM + 2 * HOLE + GAP - 4;
    draw_box(d->out, 0, top, width, 2 * half, "fill=\"none\"");
    text_printf(d->out, "<path d=\"M0 %dh%d\" stroke=\"#000\"/>\n", top + half, width);
    draw_ring(d, top + RIM, side_opponent(d->seat));
    draw_ring(d, top + half + RIM, d->seat);
    return top + 2 * half;
}

static int draw_two_rows(const drawing *d, int top) {
    const duru_side far = side_opponent(d->seat);
    const int width = svg_board_width(d->board);
    const int rows = 2 * d->height + GAP;
    const int y = top + RIM + 8;
    draw_box(d->out, 0, top, width, rows + 2 * (y - top), "fill=\"none\"");
    draw_row(d, y, y - 7, far, 0, false);
    draw_row(d, y + d->height + GAP, y + rows + 16, d->seat, 0, true);
    draw_hole(d, RIM, y, HOLE + 6, rows, &d->board->stores[far]);
    draw_hole(d, column_x(d, d->columns), y, HOLE + 6, rows, &d->board->stores[d->seat]);
    return y + rows + (y - top);
}

/* Where there are stores, each name stands by its owner's. */
static void draw_player(const drawing *d, int baseline, duru_side side) {
    const bool to_move = !d->board->finished && d->board->turn == side;
    const bool at_right = kind_has_stores(d->board->kind) && side == d->seat;
    char name[32];
    snprintf(name, sizeof name, "%s%s", side_name(side), to_move ? " to move" : "");
    svg_text(d->out, at_right ? svg_board_width(d->board) - RIM : RIM, baseline,
             at_right ? " text-anchor=\"end\"" : " text-anchor=\"start\"", name);
}

static int hole_height(const board_view *board) {
    int tallest = 0;
    for (int i = 0; kind_has_cards(board->kind) && i < board->holes; i++) {
        tallest = max_int(tallest, max_int(board->sides[0][i].count, board->sides[1][i].count));
    }
    const int lines = (tallest + CARDS_ACROSS - 1) / CARDS_ACROSS;
    return HOLE + (kind_has_cards(board->kind) ? max_int(lines, 2) * CARD : 0);
}

static drawing measure(const board_view *board) {
    const bool stores = kind_has_stores(board->kind);
    return (drawing){.board = board,
                     .columns = stores ? board->holes : board->holes / 2,
                     .left = stores ? RIM + HOLE + 6 + GAP : RIM + 2,
                     .width = kind_has_cards(board->kind) ? CARD_HOLE : HOLE,
                     .height = hole_height(board)};
}

int svg_board_width(const board_view *board) {
    const drawing d = measure(board);
    return column_x(&d, d.columns) - GAP + d.left;
}

int svg_board(text_buffer *out, const board_view *board, duru_side seat) {
    drawing d = measure(board);
    d.out = out;
    d.seat = seat;
    draw_player(&d, LINE - 6, side_opponent(seat));
    const int bottom =
        kind_has_stores(board->kind) ? draw_two_rows(&d, LINE) : draw_four_rows(&d, LINE);
    draw_player(&d, bottom + LINE - 4, seat);
    return bottom + LINE;
}

void svg_board_alone(text_buffer *out, const board_view *board) {
    text_buffer body = {0};
    drawing d = measure(board);
    d.out = &body;
    const int height = kind_has_stores(board->kind) ? draw_two_rows(&d, 0) : draw_four_rows(&d, 0);
    text_printf(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-1 -1 %d %d\" font-size=\"13\" "
        "text-anchor=\"middle\" direction=\"ltr\">\n%s</svg>\n",
        svg_board_width(board) + 2, height + 2, text_string(&body));
    out->failed |= body.failed;
    text_free(&body);
}
