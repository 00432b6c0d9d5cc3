/* What `duru simulate` found, and its four forms. Each appends to the text that it is given. */
#ifndef CLI_SIMULATE_REPORT_H
#define CLI_SIMULATE_REPORT_H

#include "duru/simulation.h"
#include "json/writer.h"

typedef struct {
    duru_game *start;
    duru_simulation *simulation;
} sim_variant;

typedef struct {
    duru_simulation_settings settings; /* `nodes` is 0 unless it applies */
    int count;
    sim_variant *variants; /* each with at least one game */
} sim_report;

void sim_write_table(const sim_report *report, text_buffer *text);
void sim_write_json(const sim_report *report, json_writer *json);
void sim_write_csv(const sim_report *report, text_buffer *text);
void sim_write_chart(const sim_report *report, text_buffer *text);

/* --- What the table and the chart share --- */

enum { SHEET_MOST_COLUMNS = 5, SIM_NUMBER_SIZE = 24 };

/* Some columns of one variant's topic; or, without a variant, of DURU_TOPIC_GAME with a row for
 * each. With `differences`, the rows are those after the first, less the first. */
typedef struct {
    const sim_report *report;
    const sim_variant *variant;
    duru_topic topic;
    bool differences;
    int rows, columns;
    int measures[SHEET_MOST_COLUMNS];
} sim_sheet;

sim_sheet sheet_comparing(const sim_report *report, bool differences);
/* It may have no rows. */
sim_sheet sheet_of_topic(const sim_report *report, const sim_variant *variant, duru_topic topic);

const duru_measure *sheet_measure(const sim_sheet *sheet, int column);
duru_estimate sheet_cell(const sim_sheet *sheet, int row, int column);
const char *sheet_label(const sim_sheet *sheet, int row);
int sheet_label_width(const sim_sheet *sheet);
/* A sentence or two on what the columns mean, in lines of under 80 columns. */
const char *sheet_legend(const sim_sheet *sheet);

/* "61.50", "52.3%", "+1.4%", or "-" for NaN. A change has its sign. Returns `text`. */
const char *sim_number(double value, duru_unit unit, bool change, char text[SIM_NUMBER_SIZE]);
/* "random moves", or "level 5, after 2 random plies"; and any position that the games began from.
 */
void sim_write_player(const sim_report *report, text_buffer *text);

#endif
