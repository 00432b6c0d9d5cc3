/* What `duru match` and `duru simulate` share. */
#ifndef CLI_SERIES_H
#define CLI_SERIES_H

#include "cli/command.h"
#include "duru/record.h"
#include "platform/file.h"

#define CLI_RECORDS_FLAG                                                                           \
    { "records", CLI_TEXT, "FILE", .help = "write the games to this file" }

/* The game that `spec` and --position give, under the name of the rules that are really played. */
duru_status cli_series_start(const cli_call *call, const char *spec, duru_game **start,
                             duru_error *error);

/* The file of --records. All zeros is none, and takes records without keeping them. */
typedef struct {
    file_writer *writer;
    uint64_t count;
} records_output;

duru_status records_output_open(records_output *output, const cli_call *call, duru_error *error);
duru_status records_output_add(void *output, duru_record *record, duru_error *error);
/* With no games in it, an older file of that name is left as it was. */
duru_status records_output_close(records_output *output, duru_error *error);

#endif
