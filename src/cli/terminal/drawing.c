/* Draws a board as a grid of holes, with arrows in the walls to show which way each is sown. */
#include "cli/terminal/board.h"

#include "base/minmax.h"
#include "cli/terminal/canvas.h"
#include "core/descriptor.h"
#include "core/sides.h"
#include "duru/words.h"

#include <string.h>

enum { MARGIN = 2, CARDS_ACROSS = 7 };

typedef struct {
    const char *left, *line, *joint, *right;
} rule;

typedef struct {
    rule top, middle, border, bottom;
    const char *wall, *leftward, *rightward, *upward, *downward;
    const char *counter, *rubble, *pointer;
} glyph_set;

static const glyph_set unicode_glyphs = {
    .top = {"╭", "─", "┬", "╮"},
    .middle = {"├", "─", "┼", "┤"},
    .border = {"╞", "═", "╪", "╡"},
    .bottom = {"╰", "─", "┴", "╯"},
    .wall = "│",
    .leftward = "←",
    .rightward = "→",
    .upward = "↑",
    .downward = "↓",
    .counter = "●",
    .rubble = "░",
    .pointer = "▸",
};

static const glyph_set ascii_glyphs = {
    .top = {"+", "-", "+", "+"},
    .middle = {"+", "-", "+", "+"},
    .border = {"+", "=", "+", "+"},
    .bottom = {"+", "-", "+", "+"},
    .wall = "|",
    .leftward = "<",
    .rightward = ">",
    .upward = "^",
    .downward = "v",
    .counter = "o",
    .rubble = "#",
    .pointer = ">",
};

static const char card_letters[] = DURU_CARDS;

typedef struct {
    canvas picture;
    const board_view *board;
    const board_style *style;
    const glyph_set *glyphs;
    int left;    /* the column of the first hole's left wall */
    int columns; /* holes in a row */
    int width;   /* of a hole, between its walls */
} drawing;

static ink side_ink(duru_side side) {
    return side == DURU_SOUTH ? INK_SOUTH : INK_NORTH;
}

static int wall_column(const drawing *d, int column) {
    return d->left + column * (d->width + 1);
}

static void draw_rule(drawing *d, int row, const rule *shape) {
    for (int column = 0; column < d->columns; column++) {
        int at = wall_column(d, column);
        canvas_put(&d->picture, row, at, INK_WOOD, column ? shape->joint : shape->left);
        canvas_repeat(&d->picture, row, at + 1, d->width, INK_WOOD, shape->line);
    }
    canvas_put(&d->picture, row, wall_column(d, d->columns), INK_WOOD, shape->right);
}

/* "(0)" is where the last move began, "[3]" where it ended, and "*0*" what it took. */
static void draw_count(drawing *d, int row, int column, int width, const board_hole *hole) {
    static const struct {
        const char *before, *after;
        ink colour;
    } looks[] = {
        [MARK_NONE] = {"", "", INK_STRONG},
        [MARK_LIFTED] = {"(", ")", INK_STRONG},
        [MARK_LANDED] = {"[", "]", INK_LANDED},
        [MARK_TAKEN] = {"*", "*", INK_TAKEN},
    };
    char text[16];
    if (snprintf(text, sizeof text, "%s%d%s", looks[hole->mark].before, hole->count,
                 looks[hole->mark].after) > width) {
        text[strlen(text) - 1] = '\0'; /* three digits in the narrowest hole */
    }
    bool idle = hole->count == 0 && hole->mark == MARK_NONE;
    canvas_centre(&d->picture, row, column, width, idle ? INK_FAINT : looks[hole->mark].colour,
                  text);
}

static void draw_counters(drawing *d, int row, int column, int count, duru_side side) {
    int room = d->width > 5 ? d->width - 2 : d->width;
    int shown = count <= room ? count : room - 1;
    int at = column + (d->width - min_int(count, room)) / 2;
    canvas_repeat(&d->picture, row, at, shown, side_ink(side), d->glyphs->counter);
    if (count > room) {
        canvas_put(&d->picture, row, at + shown, side_ink(side), "+");
    }
}

static int card_kind(char letter) {
    return (int)(strchr(card_letters, letter) - card_letters);
}

/* The last word of a card's name, which fits a hole. */
static const char *short_name(char letter) {
    const char *space = strrchr(duru_card_name(letter), ' ');
    return space ? space + 1 : duru_card_name(letter);
}

static int draw_card(drawing *d, int row, int column, char letter) {
    const char text[] = {letter, '\0'};
    return canvas_put(&d->picture, row, column, (ink)(INK_CARDS + card_kind(letter)), text);
}

/* The stack runs like text, bottom card first, above the name of its top card. */
static void draw_stack(drawing *d, int row, int column, int height, const board_hole *hole) {
    int count = (int)strlen(hole->cards);
    int indent = (d->width - min_int(count, CARDS_ACROSS)) / 2;
    for (int i = 0; i < count; i++) {
        draw_card(d, row + i / CARDS_ACROSS, column + indent + i % CARDS_ACROSS, hole->cards[i]);
    }
    if (count > 0) {
        canvas_centre(&d->picture, row + height - 1, column, d->width, INK_FAINT,
                      short_name(hole->cards[count - 1]));
    }
}

static void draw_hole(drawing *d, int row, int column, int height, duru_side side, int index) {
    const board_hole *hole = &d->board->sides[side][index];
    if (hole->vaporised) {
        for (int line = 0; line < height; line++) {
            canvas_repeat(&d->picture, row + line, column, d->width, INK_FAINT, d->glyphs->rubble);
        }
        canvas_centre(&d->picture, row + height / 2, column, d->width, INK_FAINT, " gone ");
    } else if (kind_has_cards(d->board->kind)) {
        draw_count(d, row, column, d->width, hole);
        draw_stack(d, row + 1, column, height - 1, hole);
    } else if (kind_has_stores(d->board->kind)) {
        draw_count(d, row, column, d->width, hole);
        draw_counters(d, row + 1, column, hole->count, side);
    } else {
        canvas_put(&d->picture, row, column + 1, side_ink(side), hole->name);
        draw_count(d, row, column + 2, d->width - 2, hole);
        draw_counters(d, row + 1, column, hole->count, side);
    }
}

/* The lines that each hole of a side needs. */
static int hole_height(const drawing *d, duru_side side) {
    if (!kind_has_cards(d->board->kind)) {
        return 2;
    }
    int tallest = 1;
    for (int i = 0; i < d->board->holes; i++) {
        int count = d->board->sides[side][i].count;
        tallest = max_int(count, tallest);
    }
    return 2 + (tallest + CARDS_ACROSS - 1) / CARDS_ACROSS;
}

/* Draws the holes from `first` on, in the order that they are sown. Returns the next row. */
static int draw_row(drawing *d, int row, duru_side side, int first, bool rightward) {
    int height = hole_height(d, side);
    for (int column = 0; column <= d->columns; column++) {
        int at = wall_column(d, column);
        for (int line = 0; line < height; line++) {
            canvas_put(&d->picture, row + line, at, INK_WOOD, d->glyphs->wall);
        }
        bool into_store = kind_has_stores(d->board->kind) && column == (rightward ? d->columns : 0);
        if (into_store || (column > 0 && column < d->columns)) {
            canvas_put(&d->picture, row, at, INK_WOOD,
                       rightward ? d->glyphs->rightward : d->glyphs->leftward);
        }
        if (column < d->columns) {
            draw_hole(d, row, at + 1, height, side,
                      first + (rightward ? column : d->columns - 1 - column));
        }
    }
    return row + height;
}

static void draw_player(drawing *d, int row, duru_side side) {
    const board_view *board = d->board;
    bool to_move = !board->finished && board->turn == side;
    canvas_put(&d->picture, row, 0, side_ink(side), to_move ? d->glyphs->pointer : " ");
    int at = canvas_put(&d->picture, row, MARGIN, side_ink(side), side_name(side));
    if (d->style->players[side]) {
        at = canvas_put(&d->picture, row, at + 2, INK_STRONG, d->style->players[side]);
    }
    if (!kind_has_stores(board->kind)) {
        int counters = to_move ? board->in_hand : 0;
        for (int i = 0; i < board->holes; i++) {
            counters += board->sides[side][i].count;
        }
        char text[32];
        snprintf(text, sizeof text, "%d counter%s", counters, plural((uint64_t)counters));
        canvas_put(&d->picture, row, at + 2, INK_FAINT, text);
    }
}

/* A side's two rows, which are a ring. Returns the next row. */
static int draw_ring(drawing *d, int row, duru_side side) {
    bool near = side == d->style->seat;
    bool mirrored = d->board->mirrored;
    row = draw_row(d, row, side, near ? d->columns : 0, mirrored);
    draw_rule(d, row, &d->glyphs->middle);
    int ends[] = {d->left + 1, wall_column(d, d->columns - 1) + 1};
    canvas_centre(&d->picture, row, ends[mirrored], d->width, INK_WOOD, d->glyphs->downward);
    canvas_centre(&d->picture, row, ends[!mirrored], d->width, INK_WOOD, d->glyphs->upward);
    return draw_row(d, row + 1, side, near ? 0 : d->columns, !mirrored);
}

static int draw_four_rows(drawing *d, int row) {
    d->left = MARGIN;
    d->columns = d->board->holes / 2;
    d->width = 7;
    draw_rule(d, row, &d->glyphs->top);
    row = draw_ring(d, row + 1, side_opponent(d->style->seat));
    draw_rule(d, row, &d->glyphs->border);
    row = draw_ring(d, row + 1, d->style->seat);
    draw_rule(d, row, &d->glyphs->bottom);
    return row + 1;
}

static void draw_labels(drawing *d, int row, duru_side side) {
    for (int i = 0; i < d->columns; i++) {
        int column = side == d->style->seat ? i : d->columns - 1 - i;
        canvas_centre(&d->picture, row, wall_column(d, column) + 1, d->width, side_ink(side),
                      d->board->sides[side][i].name);
    }
}

/* A store stands at its owner's right hand, between the rows `top` and `bottom`. */
static void draw_store(drawing *d, int top, int bottom, duru_side side) {
    const glyph_set *glyphs = d->glyphs;
    bool near = side == d->style->seat;
    int width = d->left - MARGIN - 1;
    int inner = wall_column(d, near ? d->columns : 0);
    int outer = near ? inner + width + 1 : MARGIN;
    int first = (near ? inner : outer) + 1;
    for (int row = top + 1; row < bottom; row++) {
        canvas_put(&d->picture, row, outer, INK_WOOD, glyphs->wall);
    }
    for (int edge = 0; edge < 2; edge++) {
        const rule *shape = edge ? &glyphs->bottom : &glyphs->top;
        int row = edge ? bottom : top;
        canvas_put(&d->picture, row, inner, INK_WOOD, shape->joint);
        canvas_repeat(&d->picture, row, first, width, INK_WOOD, shape->line);
        canvas_put(&d->picture, row, outer, INK_WOOD, near ? shape->right : shape->left);
    }
    int middle = (top + bottom) / 2;
    canvas_centre(&d->picture, middle - 1, first, width, side_ink(side), side_name(side));
    draw_count(d, middle, first, width, &d->board->stores[side]);
}

static int draw_two_rows(drawing *d, int row) {
    duru_side near = d->style->seat;
    duru_side far = side_opponent(near);
    d->columns = d->board->holes;
    d->width = d->columns <= 7 ? 7 : d->columns <= 10 ? 5 : 4;
    d->width = kind_has_cards(d->board->kind) ? CARDS_ACROSS + 2 : d->width;
    d->left = MARGIN + (d->columns <= 7 ? 8 : 6);
    int top = row + 1;
    draw_labels(d, row, far);
    draw_rule(d, top, &d->glyphs->top);
    row = draw_row(d, top + 1, far, 0, false);
    draw_rule(d, row, &d->glyphs->middle);
    row = draw_row(d, row + 1, near, 0, true);
    draw_rule(d, row, &d->glyphs->bottom);
    draw_labels(d, row + 1, near);
    draw_store(d, top, row, far);
    draw_store(d, top, row, near);
    return row + 2;
}

static void draw_legend(drawing *d, int row) {
    int at = MARGIN;
    for (int kind = 0; card_letters[kind]; kind++) {
        at = draw_card(d, row, at, card_letters[kind]);
        at = canvas_put(&d->picture, row, at + 1, INK_FAINT, short_name(card_letters[kind])) + 2;
    }
    canvas_put(&d->picture, row, at, INK_FAINT, "(top is last)");
}

board_style board_style_for(FILE *stream) {
    return (board_style){.colour = cli_has_colour(stream), .unicode = cli_has_unicode()};
}

void board_print(const board_view *board, const board_style *style, FILE *stream) {
    drawing d = {
        .board = board,
        .style = style,
        .glyphs = style->unicode ? &unicode_glyphs : &ascii_glyphs,
    };
    draw_player(&d, 0, side_opponent(style->seat));
    int row = !kind_has_stores(board->kind) ? draw_four_rows(&d, 1) : draw_two_rows(&d, 1);
    draw_player(&d, row, style->seat);
    if (kind_has_cards(board->kind)) {
        draw_legend(&d, row + 1);
    }
    canvas_print(&d.picture, style->colour, stream);
}
