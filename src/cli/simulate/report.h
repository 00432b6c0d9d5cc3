/* What `duru simulate` found, and its four forms. Each appends to the text that it is given. */
#ifndef CLI_SIMULATE_REPORT_H
#define CLI_SIMULATE_REPORT_H

#include "player/simulation/simulation.h"
#include "json/writer.h"

typedef struct {
    duru_game *start;
    sim_results findings;
} sim_variant;

typedef struct {
    simulation_settings settings;
    int count;
    sim_variant *variants; /* each with at least one game */
} sim_report;

void sim_write_table(const sim_report *report, text_buffer *text);
void sim_write_json(const sim_report *report, json_writer *json);
void sim_write_csv(const sim_report *report, text_buffer *text);
void sim_write_chart(const sim_report *report, text_buffer *text);

/* --- What the table and the chart share --- */

enum { SHEET_MOST_COLUMNS = SIM_ACTION_MEASURES, SIM_NUMBER_SIZE = 24 };

/* Some columns of one variant's group; or, without a variant, of SIM_GAME with a row for each. */
typedef struct {
    const sim_report *report;
    const sim_variant *variant;
    sim_group group;
    int rows, columns;
    int measures[SHEET_MOST_COLUMNS];
} sim_sheet;

sim_sheet sheet_comparing(const sim_report *report);
sim_sheet sheet_of_group(const sim_report *report, const sim_variant *variant, sim_group group);

const sim_measure *sheet_measure(const sim_sheet *sheet, int column);
sim_estimate sheet_cell(const sim_sheet *sheet, int row, int column);
/* The result may be `text`. */
const char *sheet_label(const sim_sheet *sheet, int row, char text[SIM_SUBJECT_SIZE]);
int sheet_label_width(const sim_sheet *sheet);
/* A sentence or two on what the columns mean, in lines of under 80 columns. */
const char *sheet_legend(const sim_sheet *sheet);

/* "61.50", "52.3%", "+1.4%", or "-" for NaN. Returns `text`. */
const char *sim_number(double value, sim_unit unit, char text[SIM_NUMBER_SIZE]);
/* "random moves", or "level 5, after 2 random plies". */
void sim_write_player(const simulation_settings *settings, text_buffer *text);

#endif
