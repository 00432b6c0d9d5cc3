/* What `duru simulate` found, and its four forms. Each appends to the text that it is given. */
#ifndef CLI_SIMULATE_REPORT_H
#define CLI_SIMULATE_REPORT_H

#include "player/lab/simulation.h"
#include "json/writer.h"

typedef struct {
    duru_game *start;
    lab_findings findings;
} lab_variant;

typedef struct {
    simulation_settings settings;
    int count;
    lab_variant *variants; /* each with at least one game */
} lab_report;

void lab_write_table(const lab_report *report, text_buffer *text);
void lab_write_json(const lab_report *report, json_writer *json);
void lab_write_csv(const lab_report *report, text_buffer *text);
void lab_write_chart(const lab_report *report, text_buffer *text);

/* --- What the table and the chart share --- */

enum { SHEET_MOST_COLUMNS = LAB_ACTION_MEASURES, LAB_NUMBER_SIZE = 24 };

/* Some columns of one variant's group; or, without a variant, of LAB_GAME with a row for each. */
typedef struct {
    const lab_report *report;
    const lab_variant *variant;
    lab_group group;
    int rows, columns;
    int measures[SHEET_MOST_COLUMNS];
} lab_sheet;

lab_sheet sheet_comparing(const lab_report *report);
lab_sheet sheet_of_group(const lab_report *report, const lab_variant *variant, lab_group group);

const lab_measure *sheet_measure(const lab_sheet *sheet, int column);
lab_estimate sheet_cell(const lab_sheet *sheet, int row, int column);
/* The result may be `text`. */
const char *sheet_label(const lab_sheet *sheet, int row, char text[LAB_SUBJECT_SIZE]);
int sheet_label_width(const lab_sheet *sheet);
/* A sentence or two on what the columns mean, in lines of under 80 columns. */
const char *sheet_legend(const lab_sheet *sheet);

/* "61.50", "52.3%", "+1.4%", or "-" for NaN. Returns `text`. */
const char *lab_number(double value, lab_unit unit, char text[LAB_NUMBER_SIZE]);
/* "random moves", or "level 5, after 2 random plies". */
void lab_write_player(const simulation_settings *settings, text_buffer *text);

#endif
