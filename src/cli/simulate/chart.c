/* Each sheet is a band of panels, one for each column, with a bar and its interval for each row.
 * All the text is the program's own, and needs no escaping. */
#include "cli/simulate/report.h"

#include <math.h>
#include <string.h>

/* In pixels. */
enum { MARGIN = 20, LINE = 20, LETTER = 7, FIGURE = 50, BAR = 120, GUTTER = 14, BAR_HEIGHT = 12 };

typedef struct {
    text_buffer body;
    int y; /* of the last line's baseline */
    int width;
} chart;

/* Where one column is drawn, and the values at its two ends. */
typedef struct {
    int left;
    double least, most;
} panel;

static void put_text(chart *self, int x, const char *style, const char *words, size_t length) {
    const int right = x + LETTER * (int)length + MARGIN;
    self->width = right > self->width ? right : self->width;
    text_printf(&self->body, "<text x=\"%d\" y=\"%d\" class=\"%s\">%.*s</text>\n", x, self->y,
                style, (int)length, words);
}

static void put_lines(chart *self, const char *style, const char *words) {
    while (*words) {
        const size_t length = strcspn(words, "\n");
        self->y += LINE;
        put_text(self, MARGIN, style, words, length);
        words += length + (words[length] == '\n');
    }
}

static bool is_south_score(const sim_sheet *sheet, int column) {
    return !sheet->variant && !sheet->differences &&
           sheet->measures[column] == DURU_MEASURE_SOUTH_SCORE;
}

/* Bars start from 0, but South's score from an even game. */
static double origin_of(const sim_sheet *sheet, int column) {
    return is_south_score(sheet, column) ? 0.5 : 0;
}

static panel panel_of(const sim_sheet *sheet, int column) {
    const double origin = origin_of(sheet, column);
    const int labels = LETTER * sheet_label_width(sheet);
    panel place = {MARGIN + labels + column * (FIGURE + BAR + GUTTER) + FIGURE + GUTTER, origin,
                   origin};
    for (int row = 0; row < sheet->rows; row++) {
        const duru_estimate found = sheet_cell(sheet, row, column);
        place.least = fmin(place.least, fmin(found.low, found.mean));
        place.most = fmax(place.most, fmax(found.high, found.mean));
    }
    place.most += place.most == place.least;
    return place;
}

static double x_of(panel place, double value) {
    return place.left + BAR * (value - place.least) / (place.most - place.least);
}

static void put_bar(chart *self, panel place, double origin, duru_estimate found,
                    const char *figure) {
    const int middle = self->y - 4;
    text_printf(&self->body, "<text x=\"%d\" y=\"%d\" class=\"figure\">%s</text>\n", place.left - 6,
                self->y, figure);
    if (!isnan(found.mean)) {
        const double start = x_of(place, fmin(origin, found.mean));
        text_printf(&self->body,
                    "<rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\" class=\"%s\"/>\n",
                    start, middle - BAR_HEIGHT / 2, x_of(place, fmax(origin, found.mean)) - start,
                    BAR_HEIGHT, found.mean < origin ? "below" : "above");
    }
    if (!isnan(found.low)) {
        text_printf(&self->body, "<path d=\"M%.1f %dv6v-3H%.1fv-3v6\" class=\"interval\"/>\n",
                    x_of(place, found.low), middle - 3, x_of(place, found.high));
    }
}

static void put_panel(chart *self, const sim_sheet *sheet, int column) {
    const duru_measure *measure = sheet_measure(sheet, column);
    const panel place = panel_of(sheet, column);
    const double origin = origin_of(sheet, column);
    const char *heading =
        is_south_score(sheet, column) ? "South's score, from 50%" : measure->label;
    const int right = place.left + BAR + MARGIN;
    self->width = right > self->width ? right : self->width;
    put_text(self, place.left - FIGURE + 6, "heading", heading, strlen(heading));
    text_printf(&self->body, "<path d=\"M%.1f %dv%d\" class=\"axis\"/>\n", x_of(place, origin),
                self->y + 6, LINE * sheet->rows);
    for (int row = 0; row < sheet->rows; row++) {
        self->y += LINE;
        const duru_estimate found = sheet_cell(sheet, row, column);
        char figure[SIM_NUMBER_SIZE];
        put_bar(self, place, origin, found,
                sim_number(found.mean, measure->unit, sheet->differences, figure));
    }
}

static void put_sheet(chart *self, const sim_sheet *sheet) {
    if (sheet->rows == 0) {
        return;
    }
    if (sheet->variant) {
        put_lines(self, "heading", duru_game_spec(sheet->variant->start));
    }
    put_lines(self, "note", sheet_legend(sheet));
    const int top = self->y + LINE + LINE / 2;
    for (int column = 0; column < sheet->columns; column++) {
        self->y = top;
        put_panel(self, sheet, column);
    }
    self->y = top;
    for (int row = 0; row < sheet->rows; row++) {
        put_lines(self, "label", sheet_label(sheet, row));
    }
    self->y += LINE;
}

static void put_sheets(chart *self, const sim_report *report) {
    for (int differences = 0; differences < 2; differences++) {
        const sim_sheet sheet = sheet_comparing(report, differences);
        put_sheet(self, &sheet);
    }
    for (int i = 0; i < report->count; i++) {
        for (duru_topic topic = DURU_TOPIC_ACTIONS; topic <= DURU_TOPIC_CALIBRATION; topic++) {
            const sim_sheet sheet = sheet_of_topic(report, &report->variants[i], topic);
            put_sheet(self, &sheet);
        }
    }
}

void sim_write_chart(const sim_report *report, text_buffer *text) {
    char words[160 + DURU_POSITION_SIZE];
    text_buffer title = text_over(words, sizeof words);
    text_append(&title, "Self-play by ");
    sim_write_player(report, &title);
    text_append(&title, ": means with 95% intervals");

    chart drawing = {.y = MARGIN / 2};
    put_lines(&drawing, "heading", words);
    put_sheets(&drawing, report);
    text_printf(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" role=\"img\">\n"
                "<title>%s</title>\n"
                "<style>\n"
                "text { font: 12px sans-serif; fill: #222 }\n"
                ".heading { font-weight: bold } .note { fill: #555 } .figure { text-anchor: end }\n"
                ".above { fill: #7fb2d9 } .below { fill: #eda76a }\n"
                ".axis { stroke: #999 } .interval { stroke: #222; fill: none }\n"
                "</style>\n"
                "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
                "%s</svg>\n",
                drawing.width, drawing.y, drawing.width, drawing.y, words,
                text_string(&drawing.body));
    text->failed |= drawing.body.failed;
    text_free(&drawing.body);
}
