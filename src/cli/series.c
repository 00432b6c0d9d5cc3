#include "cli/series.h"

#include "cli/output.h"
#include "core/state.h"

#include "cli/setup/game.h"
#include <string.h>

/* A position leaves no part to the settings that only lay out the start. They are dropped, so that
 * no report or record names them. */
duru_status cli_series_start(const cli_call *call, const char *spec, duru_game **start,
                             duru_error *error) {
    const char *position = cli_text(call, "position", NULL);
    duru_status status = cli_new_game(spec, position, start, error);
    if (status != DURU_OK || !duru_game_start(*start)) {
        return status;
    }
    duru_game *as_typed = *start;
    *start = NULL;
    status = duru_game_new(spec_stamp(game_settings(as_typed)).text, position, start, error);
    if (status == DURU_OK && strcmp(duru_game_spec(as_typed), duru_game_spec(*start)) != 0) {
        cli_warn("--position sets the start, so %s is played as %s", duru_game_spec(as_typed),
                 duru_game_spec(*start));
    }
    duru_game_free(as_typed);
    return status;
}

duru_status records_output_open(records_output *output, const cli_call *call, duru_error *error) {
    const char *path = cli_text(call, "records", NULL);
    return path ? file_writer_open(path, &output->writer, error) : DURU_OK;
}

duru_status records_output_add(void *output, duru_record *record, duru_error *error) {
    records_output *self = output;
    const char *text = NULL;
    if (!self->writer) {
        return DURU_OK;
    }
    duru_status status = duru_record_write(record, &text, error);
    if (status == DURU_OK && self->count++) {
        status = file_writer_write(self->writer, "\n", 1, error);
    }
    return status == DURU_OK ? file_writer_write(self->writer, text, strlen(text), error) : status;
}

duru_status records_output_close(records_output *output, duru_error *error) {
    if (output->count == 0) {
        file_writer_abandon(output->writer);
        return DURU_OK;
    }
    return file_writer_commit(output->writer, error);
}
