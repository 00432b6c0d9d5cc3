/* What `duru match` prints at its end. */
#ifndef CLI_REPORTS_MATCH_H
#define CLI_REPORTS_MATCH_H

#include "duru/match.h"

typedef struct {
    const duru_game *start;
    const duru_match_settings *settings;
    const duru_match_result *result;
    double seconds;
} match_report;

void print_match_report(const match_report *report);
duru_status print_match_json(const match_report *report, duru_error *error);

#endif
