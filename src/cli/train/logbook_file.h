/* The player's progress, in the data folder. Training goes on without it if need be: a fault is
 * told once on standard error, and from then on progress lasts only until the program ends. */
#ifndef CLI_TRAIN_LOGBOOK_FILE_H
#define CLI_TRAIN_LOGBOOK_FILE_H

#include "cli/setup/folders.h"
#include "duru/logbook.h"

typedef struct {
    duru_logbook *logbook;
    char path[CLI_PATH_SIZE];
    bool unsaved; /* after a fault */
} logbook_file;

/* A damaged file is renamed, and progress starts afresh. Closing is safe after a failure too. */
duru_status logbook_file_open(logbook_file *file, duru_error *error);
void logbook_file_close(logbook_file *file);

typedef duru_status (*logbook_change)(duru_logbook *logbook, const void *context,
                                      duru_error *error);

/* Reads the file again, makes the change and saves, under a lock: two terminals lose nothing. */
duru_status logbook_file_change(logbook_file *file, logbook_change change, const void *context,
                                duru_error *error);

/* Reads any progress file, or standard input for "-", with its name in the messages. */
duru_status logbook_load(const char *path, duru_logbook **logbook, duru_error *error);
/* Replaces a file, or prints for "-". */
duru_status export_text(const char *path, const char *text, duru_error *error);

#endif
