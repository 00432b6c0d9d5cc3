#include "cli/simulate/report.h"

#include "base/minmax.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

sim_sheet sheet_comparing(const sim_report *report, bool differences) {
    bool any_die = false;
    for (int i = 0; i < report->count; i++) {
        any_die |= sheet_of_topic(report, &report->variants[i], DURU_TOPIC_ACTIONS).rows > 0;
    }
    return (sim_sheet){.report = report,
                       .topic = DURU_TOPIC_GAME,
                       .differences = differences,
                       .rows = report->count - differences,
                       .columns = 4,
                       .measures = {DURU_MEASURE_SOUTH_SCORE, DURU_MEASURE_DRAWS,
                                    DURU_MEASURE_PLIES,
                                    any_die ? DURU_MEASURE_KILLED : DURU_MEASURE_CAPTURES}};
}

sim_sheet sheet_of_topic(const sim_report *report, const sim_variant *variant, duru_topic topic) {
    sim_sheet sheet = {report, variant, topic, .measures = {0, 1, 2, 3, 4}};
    while (duru_simulation_subject(variant->simulation, topic, sheet.rows)) {
        sheet.rows++;
    }
    while (sheet.columns < SHEET_MOST_COLUMNS && duru_topic_measure(topic, sheet.columns)) {
        sheet.columns++;
    }
    return sheet;
}

const duru_measure *sheet_measure(const sim_sheet *sheet, int column) {
    return duru_topic_measure(sheet->topic, sheet->measures[column]);
}

duru_estimate sheet_cell(const sim_sheet *sheet, int row, int column) {
    const sim_variant *variants = sheet->report->variants;
    const int measure = sheet->measures[column];
    if (sheet->variant) {
        return duru_simulation_estimate(sheet->variant->simulation, sheet->topic, row, measure);
    }
    return sheet->differences
               ? duru_simulation_difference(variants[row + 1].simulation, variants->simulation,
                                            measure)
               : duru_simulation_estimate(variants[row].simulation, sheet->topic, 0, measure);
}

const char *sheet_label(const sim_sheet *sheet, int row) {
    return sheet->variant
               ? duru_simulation_subject(sheet->variant->simulation, sheet->topic, row)->name
               : duru_game_spec(sheet->report->variants[row + sheet->differences].start);
}

int sheet_label_width(const sim_sheet *sheet) {
    int width = 0;
    for (int row = 0; row < sheet->rows; row++) {
        width = max_int(width, (int)strlen(sheet_label(sheet, row)));
    }
    return width;
}

const char *sheet_legend(const sim_sheet *sheet) {
    static const char *const legends[] = {
        [DURU_TOPIC_GAME] = "A draw scores half. Counts are for one game.",
        [DURU_TOPIC_ACTIONS] =
            "How often in a game each face is thrown, and fires (has an effect). Then, for\n"
            "one firing: the cards it kills, the change in the thrower's estimated chance\n"
            "(swing), and the size of that change either way (impact).",
        [DURU_TOPIC_CALIBRATION] =
            "The chances that the engine stated, and what the side to move scored.",
    };
    return sheet->differences
               ? "Each less the first. A difference smaller than its +- may be only luck."
               : legends[sheet->topic];
}

const char *sim_number(double value, duru_unit unit, bool change, char text[SIM_NUMBER_SIZE]) {
    change |= unit == DURU_UNIT_CHANGE;
    if (isnan(value)) {
        snprintf(text, SIM_NUMBER_SIZE, "-");
    } else if (unit == DURU_UNIT_COUNT) {
        snprintf(text, SIM_NUMBER_SIZE, change ? "%+.2f" : "%.2f", value);
    } else {
        snprintf(text, SIM_NUMBER_SIZE, change ? "%+.1f%%" : "%.1f%%", 100 * value);
    }
    return text;
}

void sim_write_player(const sim_report *report, text_buffer *text) {
    const duru_simulation_settings *settings = &report->settings;
    const bool random = strcmp(settings->level, "random") == 0;
    text_printf(text, random ? "%s moves" : "level %s", settings->level);
    if (settings->nodes) {
        text_printf(text, " at %" PRIu64 " nodes", settings->nodes);
    }
    if (settings->opening_plies && !random) {
        text_printf(text, ", after %d random %s", settings->opening_plies,
                    settings->opening_plies == 1 ? "ply" : "plies");
    }
    for (int i = 0; i < report->count; i++) {
        const char *position = duru_game_start(report->variants[i].start);
        if (position) {
            text_printf(text, ", from %s", position);
            break;
        }
    }
}
