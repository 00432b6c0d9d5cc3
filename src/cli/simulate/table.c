#include "cli/simulate/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static void write_summary(const sim_report *report, const sim_variant *variant, text_buffer *text) {
    const uint64_t games = sim_games(&variant->findings);
    text_printf(text, "%s: %" PRIu64 " %s of ", duru_game_spec(variant->start), games,
                games == 1 ? "game" : "games");
    sim_write_player(&report->settings, text);
    text_printf(text, "\n\n%-28s %8s %19s %16s\n", "", "mean", "95% interval", "range");
    for (int column = 0; column < SIM_GAME_MEASURES; column++) {
        const sim_measure *measure = &sim_tables[SIM_GAME].measures[column];
        const sim_estimate found = sim_estimate_of(&variant->findings, SIM_GAME, 0, column);
        char numbers[3][SIM_NUMBER_SIZE];
        if (found.count == 0 || (column == SIM_TOO_LONG && found.most == 0)) {
            continue;
        }
        text_printf(text, "%-28s %8s %8s to %7s", measure->label,
                    sim_number(found.mean, measure->unit, numbers[0]),
                    sim_number(found.low, measure->unit, numbers[1]),
                    sim_number(found.high, measure->unit, numbers[2]));
        if (measure->unit == SIM_COUNT) {
            text_printf(text, " %8.0f to %4.0f", found.least, found.most);
        }
        text_append_char(text, '\n');
    }
}

/* The mean, and how far its interval reaches: "52.3% +-1.6". */
static void write_cell(const sim_sheet *sheet, int row, int column, int width, text_buffer *text) {
    const sim_unit unit = sheet_measure(sheet, column)->unit;
    const sim_estimate found = sheet_cell(sheet, row, column);
    const double reach = fmax(found.high - found.mean, found.mean - found.low);
    char mean[SIM_NUMBER_SIZE];
    char margin[SIM_NUMBER_SIZE] = "";
    char cell[2 * SIM_NUMBER_SIZE];
    if (!isnan(reach)) {
        snprintf(margin, sizeof margin, " +-%.*f", unit == SIM_COUNT ? 2 : 1,
                 unit == SIM_COUNT ? reach : 100 * reach);
    }
    snprintf(cell, sizeof cell, "%s%s", sim_number(found.mean, unit, mean), margin);
    text_printf(text, " %*s", width, cell);
}

static void write_sheet(const sim_sheet *sheet, text_buffer *text) {
    const int label_width = sheet_label_width(sheet);
    const int width = sheet->variant ? 12 : 13;
    text_printf(text, "\n%s\n\n%*s", sheet_legend(sheet), label_width, "");
    for (int column = 0; column < sheet->columns; column++) {
        text_printf(text, " %*s", width, sheet_measure(sheet, column)->label);
    }
    for (int row = 0; row < sheet->rows; row++) {
        char label[SIM_SUBJECT_SIZE];
        text_printf(text, "\n%-*s", label_width, sheet_label(sheet, row, label));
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
        for (sim_group group = SIM_ACTIONS; group < SIM_GROUPS; group++) {
            if (sim_has(&variant->findings, group)) {
                const sim_sheet sheet = sheet_of_group(report, variant, group);
                write_sheet(&sheet, text);
            }
        }
    }
    if (report->count > 1) {
        const sim_sheet sheet = sheet_comparing(report);
        write_sheet(&sheet, text);
    }
}
