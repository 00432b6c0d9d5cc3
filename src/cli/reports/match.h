/* What `duru match` prints at its end. */
#ifndef CLI_REPORTS_MATCH_H
#define CLI_REPORTS_MATCH_H

#include "player/match/match.h"

enum { MATCH_NAME_SIZE = 256 };

typedef struct {
    match_settings settings;
    char names[2][MATCH_NAME_SIZE]; /* of the players, fit to print */
    sprt_settings test;             /* reported whether or not it could end the match */
    match_totals totals;
    double seconds;
} match_report;

void print_match_report(const match_report *report);
duru_status print_match_json(const match_report *report, duru_error *error);

#endif
