/* JSON and CSV, which hold the same figures. */
#include "cli/simulate/report.h"

#include <inttypes.h>
#include <math.h>

static void put_measures(json_writer *json, const sim_results *findings, sim_group group, int row) {
    const sim_table *table = &sim_tables[group];
    for (int column = 0; column < table->columns; column++) {
        const sim_estimate found = sim_estimate_of(findings, group, row, column);
        if (found.count == 0) {
            json_put_null(json, table->measures[column].name);
            continue;
        }
        json_open_object(json, table->measures[column].name);
        json_put_unsigned(json, "count", found.count);
        json_put_double(json, "mean", found.mean);
        json_put_double(json, "low", found.low);
        json_put_double(json, "high", found.high);
        json_put_double(json, "least", found.least);
        json_put_double(json, "most", found.most);
        json_close_object(json);
    }
}

static void put_rows(json_writer *json, const sim_results *findings, sim_group group) {
    json_open_array(json, sim_tables[group].name);
    for (int row = 0; row < sim_tables[group].rows && sim_has(findings, group); row++) {
        char subject[SIM_SUBJECT_SIZE];
        json_open_object(json, NULL);
        json_put_string(json, "subject", sim_subject(group, row, subject));
        if (group == SIM_ACTIONS) {
            const char card[] = {sim_action_card(row), '\0'};
            json_put_string(json, "card", card);
            json_put_int(json, "face", sim_action_face(row));
        }
        put_measures(json, findings, group, row);
        json_close_object(json);
    }
    json_close_array(json);
}

void sim_write_json(const sim_report *report, json_writer *json) {
    const simulation_settings *settings = &report->settings;
    json_open_object(json, NULL);
    json_put_string(json, "level", settings->level ? settings->level : "random");
    if (settings->nodes) {
        json_put_unsigned(json, "nodes", settings->nodes);
    }
    json_put_int(json, "opening", settings->opening_plies);
    json_put_unsigned(json, "seed", settings->seed);
    json_open_array(json, "variants");
    for (int i = 0; i < report->count; i++) {
        const sim_variant *variant = &report->variants[i];
        json_open_object(json, NULL);
        json_put_string(json, "game", duru_game_spec(variant->start));
        json_put_string(json, "position", duru_game_position(variant->start));
        json_put_unsigned(json, "games", sim_games(&variant->findings));
        put_measures(json, &variant->findings, SIM_GAME, 0);
        put_rows(json, &variant->findings, SIM_ACTIONS);
        put_rows(json, &variant->findings, SIM_CALIBRATION);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

/* A spec may hold commas, but no quotes: the library wrote it. */
static void write_records(const sim_variant *variant, sim_group group, int row, text_buffer *text) {
    const sim_table *table = &sim_tables[group];
    for (int column = 0; column < table->columns; column++) {
        const sim_estimate found = sim_estimate_of(&variant->findings, group, row, column);
        const double figures[] = {found.mean, found.low, found.high, found.least, found.most};
        char subject[SIM_SUBJECT_SIZE];
        if (found.count == 0) {
            continue;
        }
        text_printf(text, "\"%s\",%s,%s,%" PRIu64, duru_game_spec(variant->start),
                    sim_subject(group, row, subject), table->measures[column].name, found.count);
        for (size_t i = 0; i < sizeof figures / sizeof *figures; i++) {
            text_append_char(text, ',');
            if (!isnan(figures[i])) {
                text_printf(text, "%.6g", figures[i]);
            }
        }
        text_append_char(text, '\n');
    }
}

void sim_write_csv(const sim_report *report, text_buffer *text) {
    text_append(text, "game,subject,measure,count,mean,low,high,least,most\n");
    for (int i = 0; i < report->count; i++) {
        for (sim_group group = SIM_GAME; group < SIM_GROUPS; group++) {
            for (int row = 0; row < sim_tables[group].rows; row++) {
                write_records(&report->variants[i], group, row, text);
            }
        }
    }
}
