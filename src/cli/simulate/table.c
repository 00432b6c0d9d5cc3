#include "cli/simulate/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static void write_summary(const sim_report *report, const sim_variant *variant, text_buffer *text) {
    const uint64_t games = duru_simulation_games(variant->simulation);
    text_printf(text, "%s: %" PRIu64 " game%s of ", duru_game_spec(variant->start), games,
                plural(games));
    sim_write_player(report, text);
    text_printf(text, "\n\n%-28s %8s %19s %16s\n", "", "mean", "95% interval", "range");
    const duru_measure *measure = NULL;
    for (int column = 0; (measure = duru_topic_measure(DURU_TOPIC_GAME, column)); column++) {
        const duru_estimate found =
            duru_simulation_estimate(variant->simulation, DURU_TOPIC_GAME, 0, column);
        char numbers[3][SIM_NUMBER_SIZE];
        if (found.count == 0 || (column == DURU_MEASURE_TOO_LONG && found.most == 0)) {
            continue;
        }
        text_printf(text, "%-28s %8s %8s to %7s", measure->label,
                    sim_number(found.mean, measure->unit, false, numbers[0]),
                    sim_number(found.low, measure->unit, false, numbers[1]),
                    sim_number(found.high, measure->unit, false, numbers[2]));
        if (measure->unit == DURU_UNIT_COUNT) {
            text_printf(text, " %8.0f to %4.0f", found.least, found.most);
        }
        text_append_char(text, '\n');
    }
}

/* The mean, and how far its interval reaches: "52.3% +-1.6". */
static void write_cell(const sim_sheet *sheet, int row, int column, int width, text_buffer *text) {
    const duru_unit unit = sheet_measure(sheet, column)->unit;
    const duru_estimate found = sheet_cell(sheet, row, column);
    const double reach = fmax(found.high - found.mean, found.mean - found.low);
    char mean[SIM_NUMBER_SIZE];
    char margin[SIM_NUMBER_SIZE] = "";
    char cell[2 * SIM_NUMBER_SIZE];
    if (!isnan(reach)) {
        snprintf(margin, sizeof margin, " +-%.*f", unit == DURU_UNIT_COUNT ? 2 : 1,
                 unit == DURU_UNIT_COUNT ? reach : 100 * reach);
    }
    snprintf(cell, sizeof cell, "%s%s", sim_number(found.mean, unit, sheet->differences, mean),
             margin);
    text_printf(text, " %*s", width, cell);
}

static void write_sheet(const sim_sheet *sheet, text_buffer *text) {
    if (sheet->rows == 0) {
        return;
    }
    const int label_width = sheet_label_width(sheet);
    const int width = sheet->variant ? 12 : 13;
    text_printf(text, "\n%s\n\n%*s", sheet_legend(sheet), label_width, "");
    for (int column = 0; column < sheet->columns; column++) {
        text_printf(text, " %*s", width, sheet_measure(sheet, column)->label);
    }
    for (int row = 0; row < sheet->rows; row++) {
        text_printf(text, "\n%-*s", label_width, sheet_label(sheet, row));
        for (int column = 0; column < sheet->columns; column++) {
            write_cell(sheet, row, column, width, text);
        }
    }
    text_append_char(text, '\n');
}

void sim_write_table(const sim_report *report, text_buffer *text) {
    for (int i = 0; i < report->count; i++) {
        const sim_variant *variant = &report->variants[i];
        text_append(text, i ? "\n" : "");
        write_summary(report, variant, text);
        for (duru_topic topic = DURU_TOPIC_ACTIONS; topic <= DURU_TOPIC_CALIBRATION; topic++) {
            const sim_sheet sheet = sheet_of_topic(report, variant, topic);
            write_sheet(&sheet, text);
        }
    }
    for (int differences = 0; report->count > 1 && differences < 2; differences++) {
        const sim_sheet sheet = sheet_comparing(report, differences);
        write_sheet(&sheet, text);
    }
}
