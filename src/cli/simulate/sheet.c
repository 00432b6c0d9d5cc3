#include "cli/simulate/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

lab_sheet sheet_comparing(const lab_report *report) {
    bool any_cards = false;
    for (int i = 0; i < report->count; i++) {
        any_cards |= lab_has(&report->variants[i].findings, LAB_ACTIONS);
    }
    return (lab_sheet){
        .report = report,
        .group = LAB_GAME,
        .rows = report->count,
        .columns = 4,
        .measures = {LAB_SOUTH_SCORE, LAB_DRAWS, LAB_PLIES, any_cards ? LAB_KILLED : LAB_CAPTURES}};
}

lab_sheet sheet_of_group(const lab_report *report, const lab_variant *variant, lab_group group) {
    const lab_table *table = &lab_tables[group];
    return (lab_sheet){report, variant, group, table->rows, table->columns, {0, 1, 2, 3, 4}};
}

const lab_measure *sheet_measure(const lab_sheet *sheet, int column) {
    return &lab_tables[sheet->group].measures[sheet->measures[column]];
}

lab_estimate sheet_cell(const lab_sheet *sheet, int row, int column) {
    const lab_variant *variant = sheet->variant ? sheet->variant : &sheet->report->variants[row];
    return lab_estimate_of(&variant->findings, sheet->group, sheet->variant ? row : 0,
                           sheet->measures[column]);
}

const char *sheet_label(const lab_sheet *sheet, int row, char text[LAB_SUBJECT_SIZE]) {
    return sheet->variant ? lab_subject(sheet->group, row, text)
                          : duru_game_spec(sheet->report->variants[row].start);
}

int sheet_label_width(const lab_sheet *sheet) {
    size_t width = 0;
    for (int row = 0; row < sheet->rows; row++) {
        char text[LAB_SUBJECT_SIZE];
        const size_t length = strlen(sheet_label(sheet, row, text));
        width = length > width ? length : width;
    }
    return (int)width;
}

const char *sheet_legend(const lab_sheet *sheet) {
    static const char *const legends[LAB_GROUPS] = {
        [LAB_GAME] = "South moves first, and a draw scores half. Counts are for one game.",
        [LAB_ACTIONS] =
            "How often in a game each face is thrown, and fires (has an effect). Then, for\n"
            "one firing: the cards it kills, the change in the thrower's estimated chance\n"
            "(swing), and the size of that change either way (impact).",
        [LAB_CALIBRATION] = "The chances that the engine stated, and what the side to move scored.",
    };
    return legends[sheet->group];
}

const char *lab_number(double value, lab_unit unit, char text[LAB_NUMBER_SIZE]) {
    if (isnan(value)) {
        snprintf(text, LAB_NUMBER_SIZE, "-");
    } else if (unit == LAB_COUNT) {
        snprintf(text, LAB_NUMBER_SIZE, "%.2f", value);
    } else {
        snprintf(text, LAB_NUMBER_SIZE, unit == LAB_CHANGE ? "%+.1f%%" : "%.1f%%", 100 * value);
    }
    return text;
}

void lab_write_player(const simulation_settings *settings, text_buffer *text) {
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
