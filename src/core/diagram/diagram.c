/* A whole diagram: its title, one board or a grid of panels, and a key to what they show. */
#include "duru/diagram.h"

#include "base/error.h"
#include "base/minmax.h"
#include "base/utf8.h"
#include "core/descriptor.h"
#include "core/diagram/steps.h"
#include "core/diagram/svg.h"
#include "core/explain.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 16, GUTTER = 32, NARROWEST_PANEL = 230, WIDEST_GRID = 1260 };

/* Fonts differ, so lines are broken by a generous guess at a letter's width. */
typedef struct {
    int letter, line;
    const char *attributes;
} text_style;

static const text_style title_style = {11, 22, " font-size=\"16\" font-weight=\"bold\""};
static const text_style caption_style = {7, 16, ""};

typedef struct {
    text_buffer body;
    duru_side seat;
    int panel_width, across, panels;
    int row_top, bottom; /* of the row of panels in hand, and of all that is drawn */
    bool marks_used[MARK_TAKEN + 1];
} diagram;

void svg_escape(text_buffer *out, const char *text, size_t length) {
    for (const char *end = text + length; text < end;) {
        uint32_t code = 0;
        const size_t size = utf8_decode(text, (size_t)(end - text), &code);
        if (code == '<' || code == '>' || code == '&') {
            text_append(out, code == '<' ? "&lt;" : code == '>' ? "&gt;" : "&amp;");
        } else if (code == UTF8_BROKEN || utf8_is_control(code) || (code | 1) == 0xffff) {
            text_append_char(out, '?');
        } else {
            text_append_bytes(out, text, size);
        }
        text += size;
    }
}

/* The bytes of the first line: up to a space or comma if one is within `letters`. */
static size_t line_length(const char *text, int letters) {
    size_t length = 0;
    size_t at_break = 0;
    for (uint32_t code = 0; text[length] && text[length] != '\n' && letters-- > 0;) {
        length += utf8_decode(text + length, UTF8_MAX_BYTES, &code);
        at_break = code == ' ' || code == ',' ? length : at_break;
    }
    return !strchr("\n ", text[length]) && at_break ? at_break : length;
}

/* Returns the bottom edge. */
static int draw_paragraph(text_buffer *out, int top, int width, const text_style *style,
                          const char *text) {
    for (; *text; top += style->line) {
        const size_t length = line_length(text, width / style->letter);
        text_printf(out, "<text x=\"%d\" y=\"%d\"%s>", width / 2, top + style->line - 4,
                    style->attributes);
        svg_escape(out, text, length - (length > 0 && text[length - 1] == ' '));
        text_append(out, "</text>\n");
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return top;
}

static int grid_width(const diagram *self) {
    return self->across * (self->panel_width + GUTTER) - GUTTER;
}

static void draw_panel(diagram *self, board_view *board, const char *caption) {
    const int column = self->panels++ % self->across;
    if (column == 0) {
        self->row_top = self->bottom + (self->panels > 1 ? MARGIN : 4);
    }
    text_printf(&self->body,
                "<g transform=\"translate(%d %d)\">\n<g transform=\"translate(%d 0)\">\n",
                column * (self->panel_width + GUTTER), self->row_top,
                (self->panel_width - svg_board_width(board)) / 2);
    int height = svg_board(&self->body, board, self->seat);
    text_append(&self->body, "</g>\n");
    height = draw_paragraph(&self->body, height + 2, self->panel_width, &caption_style, caption);
    text_append(&self->body, "</g>\n");
    self->bottom = max_int(self->bottom, self->row_top + height);
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        for (int i = DURU_STORE; i < board->holes; i++) {
            self->marks_used[board_hole_at(board, side, i)->mark] = true;
        }
    }
}

static void draw_mark_key(diagram *self) {
    enum { ENTRY = 76, SAMPLE = 16 };
    static const char *const words[] = {
        [MARK_LIFTED] = "began", [MARK_LANDED] = "ended", [MARK_TAKEN] = "taken"};
    const bool *used = self->marks_used;
    const int entries = used[MARK_LIFTED] + used[MARK_LANDED] + used[MARK_TAKEN];
    int x = (grid_width(self) - entries * ENTRY) / 2 + 6;
    for (hole_mark mark = MARK_LIFTED; mark <= MARK_TAKEN; mark++) {
        if (used[mark]) {
            svg_hole(&self->body, x, self->bottom + 10, SAMPLE, SAMPLE, mark);
            svg_text(&self->body, x + SAMPLE + 6, self->bottom + 22, " text-anchor=\"start\"",
                     words[mark]);
            x += ENTRY;
        }
    }
    self->bottom += entries ? 10 + SAMPLE : 0;
}

static void draw_card_key(diagram *self) {
    char words[DURU_WORDS_SIZE];
    text_buffer key = text_over(words, sizeof words);
    for (const char *card = DURU_CARDS; *card; card++) {
        text_printf(&key, "%c %s%s ", *card, duru_card_name(*card), card[1] ? "," : ".");
    }
    text_append(&key, "A stack reads from its bottom card to its top one, which is underlined. "
                      "A cross marks a hole that is gone.");
    self->bottom =
        draw_paragraph(&self->body, self->bottom + 8, grid_width(self), &caption_style, words);
}

/* Rows are made even: four panels stand two by two, not three and one. */
static duru_status plan_steps(diagram *self, move_step *first, const duru_game *game,
                              duru_error *error) {
    if (step_count_laps(game) > DURU_DIAGRAM_MAX_LAPS) {
        return FAIL(error, DURU_BAD_INPUT, "a diagram shows up to %d laps, and this move has %d",
                    DURU_DIAGRAM_MAX_LAPS, step_count_laps(game));
    }
    duru_status status = step_first(first, game, error);
    if (status == DURU_OK) {
        int panels = 1;
        for (move_step step = *first; step_next(&step);) {
            panels++;
        }
        const int most = max_int((WIDEST_GRID + GUTTER) / (self->panel_width + GUTTER), 1);
        const int rows = (panels + most - 1) / most;
        self->across = (panels + rows - 1) / rows;
    }
    return status;
}

/* What the last move did, and how the game ended. */
static void tell_game(const duru_game *game, text_buffer *text) {
    char words[DURU_WORDS_SIZE];
    explain_last_move(game, text);
    if (duru_game_result(game) != DURU_UNFINISHED) {
        text_printf(text, "%s%s.", text->length ? " " : "",
                    duru_game_explain_result(game, words, sizeof words));
    }
}

/* The description is for screen readers, and lets the position be pasted back into duru. */
static char *enclose(diagram *self, const duru_game *game, const char *title, const char *story) {
    const int width = grid_width(self) + 2 * MARGIN;
    const int height = self->bottom + 2 * MARGIN;
    text_buffer svg = {.failed = self->body.failed};
    text_printf(&svg,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"%d\" height=\"%d\" "
                "viewBox=\"%d %d %d %d\" font-family=\"Helvetica, Arial, sans-serif\" "
                "font-size=\"13\" text-anchor=\"middle\" direction=\"ltr\">\n<title>",
                width, height, -MARGIN, -MARGIN, width, height);
    svg_escape(&svg, title, strlen(title));
    text_printf(&svg,
                "</title>\n<desc>%s%sGame: %s. Position: %s</desc>\n"
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n%s</svg>\n",
                story, story[0] ? " " : "", duru_game_spec(game), duru_game_position(game), -MARGIN,
                -MARGIN, width, height, text_string(&self->body));
    text_free(&self->body);
    return text_take(&svg);
}

duru_status duru_diagram_svg(const duru_game *game, unsigned flags, const char *title, char **svg,
                             duru_error *error) {
    if (!game || !svg || flags > (DURU_DIAGRAM_STEPS | DURU_DIAGRAM_FROM_NORTH)) {
        return FAIL(error, DURU_BAD_INPUT, "a diagram needs a game, a place to go and known flags");
    }
    *svg = NULL;
    if (title && strlen(title) > DURU_DIAGRAM_MAX_TITLE) {
        return FAIL(error, DURU_BAD_INPUT, "the title is longer than the limit of %d bytes",
                    DURU_DIAGRAM_MAX_TITLE);
    }
    move_step step;
    board_from_game(&step.board, game);
    diagram self = {.seat = flags & DURU_DIAGRAM_FROM_NORTH ? DURU_NORTH : DURU_SOUTH,
                    .panel_width = max_int(svg_board_width(&step.board), NARROWEST_PANEL),
                    .across = 1};
    const bool steps = flags & DURU_DIAGRAM_STEPS;
    duru_status status = steps ? plan_steps(&self, &step, game, error) : DURU_OK;
    if (status != DURU_OK) {
        return status;
    }
    char story[3 * DURU_WORDS_SIZE];
    text_buffer told = text_over(story, sizeof story);
    tell_game(game, &told);
    title = title ? title : duru_game_spec(game);
    self.bottom = draw_paragraph(&self.body, 0, grid_width(&self), &title_style, title);
    do {
        draw_panel(&self, &step.board, steps ? step.caption : story);
    } while (steps && step_next(&step));
    draw_mark_key(&self);
    if (kind_has_cards(step.board.kind)) {
        draw_card_key(&self);
    }
    *svg = enclose(&self, game, title, story);
    return *svg ? DURU_OK : FAIL_NO_MEMORY(error);
}

void duru_diagram_free(char *svg) {
    free(svg);
}
