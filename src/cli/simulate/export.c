/* JSON and CSV, which hold the same figures. */
#include "cli/simulate/report.h"

#include <inttypes.h>
#include <math.h>

/* One row of figures. With a `baseline` they are those of the game, less the baseline's. */
typedef struct {
    const sim_variant *variant, *baseline;
    duru_topic topic;
    int row;
} figure_row;

static const duru_subject *subject_of(figure_row at) {
    return duru_simulation_subject(at.variant->simulation, at.topic, at.row);
}

static duru_estimate figure_of(figure_row at, int column) {
    const duru_simulation *simulation = at.variant->simulation;
    return at.baseline ? duru_simulation_difference(simulation, at.baseline->simulation, column)
                       : duru_simulation_estimate(simulation, at.topic, at.row, column);
}

static void put_measures(json_writer *json, figure_row at) {
    const duru_measure *measure = NULL;
    for (int column = 0; (measure = duru_topic_measure(at.topic, column)); column++) {
        const duru_estimate found = figure_of(at, column);
        if (found.count == 0) {
            json_put_null(json, measure->name);
            continue;
        }
        json_open_object(json, measure->name);
        json_put_unsigned(json, "count", found.count);
        json_put_double(json, "mean", found.mean);
        json_put_double(json, "low", found.low);
        json_put_double(json, "high", found.high);
        json_put_double(json, "least", found.least);
        json_put_double(json, "most", found.most);
        json_close_object(json);
    }
}

static void put_rows(json_writer *json, const char *key, figure_row at) {
    json_open_array(json, key);
    for (const duru_subject *subject; (subject = subject_of(at)); at.row++) {
        json_open_object(json, NULL);
        json_put_string(json, "subject", subject->name);
        if (subject->card) {
            json_put_string(json, "card", (const char[]){subject->card, '\0'});
            json_put_int(json, "face", subject->face);
        }
        put_measures(json, at);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_variant(json_writer *json, const sim_report *report, const sim_variant *variant) {
    const sim_variant *first = report->variants;
    json_open_object(json, NULL);
    json_put_string(json, "game", duru_game_spec(variant->start));
    json_put_string(json, "position", duru_game_position(variant->start));
    json_put_string(json, "other_rules",
                    duru_nets_other_rules(report->settings.nets, variant->start));
    json_put_unsigned(json, "games", duru_simulation_games(variant->simulation));
    put_measures(json, (figure_row){variant, .topic = DURU_TOPIC_GAME});
    put_rows(json, "actions", (figure_row){variant, .topic = DURU_TOPIC_ACTIONS});
    put_rows(json, "calibration", (figure_row){variant, .topic = DURU_TOPIC_CALIBRATION});
    if (variant == first) {
        json_put_null(json, "difference");
    } else {
        json_open_object(json, "difference");
        put_measures(json, (figure_row){variant, first, .topic = DURU_TOPIC_GAME});
        json_close_object(json);
    }
    json_close_object(json);
}

void sim_write_json(const sim_report *report, json_writer *json) {
    const duru_simulation_settings *settings = &report->settings;
    json_open_object(json, NULL);
    json_put_string(json, "version", duru_version());
    json_put_string(json, "level", settings->level);
    if (settings->nodes) {
        json_put_unsigned(json, "nodes", settings->nodes);
    }
    json_put_int(json, "opening", settings->opening_plies);
    json_put_int(json, "max_plies", settings->max_plies);
    json_put_unsigned(json, "seed", settings->seed);
    json_open_array(json, "variants");
    for (int i = 0; i < report->count; i++) {
        put_variant(json, report, &report->variants[i]);
    }
    json_close_array(json);
    json_close_object(json);
}

/* A spec may hold commas, but no quotes: the library wrote it. A difference has a measure of its
 * own, so that a script that picks lines by their measure does not meet it. */
static void write_lines(figure_row at, text_buffer *text) {
    const duru_measure *measure = NULL;
    for (int column = 0; (measure = duru_topic_measure(at.topic, column)); column++) {
        const duru_estimate found = figure_of(at, column);
        const double figures[] = {found.mean, found.low, found.high, found.least, found.most};
        if (found.count == 0) {
            continue;
        }
        text_printf(text, "\"%s\",%s,%s%s,%" PRIu64, duru_game_spec(at.variant->start),
                    subject_of(at)->name, at.baseline ? "difference." : "", measure->name,
                    found.count);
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
        const sim_variant *variant = &report->variants[i];
        for (duru_topic topic = DURU_TOPIC_GAME; topic <= DURU_TOPIC_CALIBRATION; topic++) {
            for (figure_row at = {variant, .topic = topic}; subject_of(at); at.row++) {
                write_lines(at, text);
            }
        }
        if (i > 0) {
            write_lines((figure_row){variant, report->variants, .topic = DURU_TOPIC_GAME}, text);
        }
    }
}
