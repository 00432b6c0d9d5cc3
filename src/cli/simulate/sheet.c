#include "cli/simulate/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

sim_sheet sheet_comparing(const sim_report *report) {
    bool any_cards = false;
    for (int i = 0; i < report->count; i++) {
        any_cards |= sim_has(&report->variants[i].findings, SIM_ACTIONS);
    }
    return (sim_sheet){
        .report = report,
        .group = SIM_GAME,
        .rows = report->count,
        .columns = 4,
        .measures = {SIM_SOUTH_SCORE, SIM_DRAWS, SIM_PLIES, any_cards ? SIM_KILLED : SIM_CAPTURES}};
}

sim_sheet sheet_of_group(const sim_report *report, const sim_variant *variant, sim_group group) {
    const sim_table *table = &sim_tables[group];
    return (sim_sheet){report, variant, group, table->rows, table->columns, {0, 1, 2, 3, 4}};
}

const sim_measure *sheet_measure(const sim_sheet *sheet, int column) {
    return &sim_tables[sheet->group].measures[sheet->measures[column]];
}

sim_estimate sheet_cell(const sim_sheet *sheet, int row, int column) {
    const sim_variant *variant = sheet->variant ? sheet->variant : &sheet->report->variants[row];
    return sim_estimate_of(&variant->findings, sheet->group, sheet->variant ? row : 0,
                           sheet->measures[column]);
}

const char *sheet_label(const sim_sheet *sheet, int row, char text[SIM_SUBJECT_SIZE]) {
    return sheet->variant ? sim_subject(sheet->group, row, text)
                          : duru_game_spec(sheet->report->variants[row].start);
}

int sheet_label_width(const sim_sheet *sheet) {
    size_t width = 0;
    for (int row = 0; row < sheet->rows; row++) {
        char text[SIM_SUBJECT_SIZE];
        const size_t length = strlen(sheet_label(sheet, row, text));
        width = length > width ? length : width;
    }
    return (int)width;
}

const char *sheet_legend(const sim_sheet *sheet) {
    static const char *const legends[SIM_GROUPS] = {
        [SIM_GAME] = "South moves first, and a draw scores half. Counts are for one game.",
        [SIM_ACTIONS] =
            "How often in a game each face is thrown, and fires (has an effect). Then, for\n"
            "one firing: the cards it kills, the change in the thrower's estimated chance\n"
            "(swing), and the size of that change either way (impact).",
        [SIM_CALIBRATION] = "The chances that the engine stated, and what the side to move scored.",
    };
    return legends[sheet->group];
}

const char *sim_number(double value, sim_unit unit, char text[SIM_NUMBER_SIZE]) {
    if (isnan(value)) {
        snprintf(text, SIM_NUMBER_SIZE, "-");
    } else if (unit == SIM_COUNT) {
        snprintf(text, SIM_NUMBER_SIZE, "%.2f", value);
    } else {
        snprintf(text, SIM_NUMBER_SIZE, unit == SIM_CHANGE ? "%+.1f%%" : "%.1f%%", 100 * value);
    }
    return text;
}

void sim_write_player(const simulation_settings *settings, text_buffer *text) {
    if (!settings->level) {
        text_append(text, "random moves");
        return;
    }
    text_printf(text, "level %s", settings->level);
    if (settings->nodes) {
        text_printf(text, " at %" PRIu64 " nodes", settings->nodes);
    }
    if (settings->opening_plies) {
        text_printf(text, ", after %d random %s", settings->opening_plies,
                    settings->opening_plies == 1 ? "ply" : "plies");
    }
}
