/* The record file that a command line names. */
#ifndef CLI_SETUP_RECORD_FILE_H
#define CLI_SETUP_RECORD_FILE_H

#include "cli/command.h"
#include "duru/record.h"

/* For a command's list of flags. */
#define CLI_GAME_FLAG                                                                              \
    { "game", CLI_TEXT, "GAME", .help = "the game of records without a Game tag" }

typedef struct {
    int descriptor;
    const char *name; /* for messages */
    duru_record_reader *reader;
} record_file;

/* "-" is standard input, and `spec` may be NULL. `file` must stay where it is until it is closed,
 * which is safe after a failure too. Warnings go to standard error. */
duru_status record_file_open(record_file *file, const char *path, const char *spec,
                             duru_error *error);
void record_file_close(record_file *file);
/* Whether `path` is this very file, by any of its names. */
bool record_file_is(const record_file *file, const char *path);

/* `number` counts the file's games from 1, bad ones too. */
typedef duru_status (*record_visitor)(duru_record *record, uint64_t number, void *context,
                                      duru_error *error);

/* Visits each good game, and reports each bad one. Stops if `visit` fails. Ends with
 * DURU_BAD_INPUT if a game was bad, or there were none. */
duru_status record_file_visit(record_file *file, record_visitor visit, void *context,
                              duru_error *error);

#endif
