#include "duru/review.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/setup/engine.h"
#include "cli/setup/nets.h"
#include "cli/setup/record_file.h"
#include "cli/setup/tables.h"
#include "duru/words.h"
#include "platform/file.h"
#include "json/review.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const cli_call *call;
    duru_engine *engine;
    record_file input;
    file_writer *output; /* NULL for standard output */
    bool in_place;       /* the output replaces the input */
    uint64_t written, too_long;
    bool advised; /* of tables */
    bool net_noted;
} reviewer;

static duru_status emit(reviewer *self, const char *text, duru_error *error) {
    if (self->output) {
        return file_writer_write(self->output, text, strlen(text), error);
    }
    fputs(text, stdout);
    return cli_flush(error);
}

static duru_status write_json(reviewer *self, const duru_review *review, const duru_game *game,
                              uint64_t number, duru_error *error) {
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_unsigned(&json, "number", number);
    json_put_string(&json, "game", duru_game_spec(game));
    json_put_string(&json, "start", duru_game_start(game));
    json_put_string(&json, "result", duru_result_name(duru_game_result(game)));
    json_put_review_fields(&json, review, duru_game_kind(game));
    json_close_object(&json);
    text_append_char(&json.text, '\n');
    char *line = text_take(&json.text);
    if (!line) {
        return FAIL_NO_MEMORY(error);
    }
    duru_status status = emit(self, line, error);
    free(line);
    return status;
}

/* The titles and closing comments that the last read passed over. */
static duru_status write_skipped(reviewer *self, bool game_follows, duru_error *error) {
    const char *text = duru_record_reader_skipped(self->input.reader);
    if (self->in_place && strstr(text, "\xef\xbf\xbd")) {
        return FAIL(error, DURU_BAD_INPUT,
                    "a title is not UTF-8, and a rewrite would spoil it: save the file as UTF-8, "
                    "or name another --output");
    }
    const bool gap = (game_follows || text[0]) && self->written++ > 0;
    duru_status status = gap ? emit(self, "\n", error) : DURU_OK;
    return status == DURU_OK ? emit(self, text, error) : status;
}

static duru_status write_record(reviewer *self, const duru_review *review, duru_record *record,
                                duru_error *error) {
    const char *text = NULL;
    duru_status status = duru_review_annotate(review, record, error);
    if (status == DURU_OK) {
        status = duru_record_write(record, &text, error);
    }
    if (status == DURU_OK) {
        status = write_skipped(self, true, error);
    }
    return status == DURU_OK ? emit(self, text, error) : status;
}

static duru_status think(reviewer *self, duru_review *review, uint64_t number, duru_error *error) {
    enum { BAR_STEPS = 100 };
    const double slice = 0.25;
    char stage[48];
    snprintf(stage, sizeof stage, "game %" PRIu64, number);
    duru_status status = DURU_OK;
    while (status == DURU_OK && !duru_review_is_done(review)) {
        status = duru_review_run(review, self->engine, slice, error);
        if (!cli_progress_report(stage, (uint64_t)(BAR_STEPS * duru_review_spent(review)),
                                 BAR_STEPS)) {
            status = FAIL(error, DURU_STOPPED, "interrupted in game %" PRIu64, number);
        }
    }
    cli_progress_clear();
    return status;
}

/* Of the moves left unproved, the last is the nearest to the tables. */
static void advise_tables(reviewer *self, const duru_review *review, const duru_game *game) {
    const duru_judgement *unproved = NULL;
    const duru_judgement *move = NULL;
    for (size_t i = 0; (move = duru_review_judgement(review, i)); i++) {
        unproved = move->before.proved && move->after.proved ? unproved : move;
    }
    duru_game *then = NULL;
    if (unproved && !self->advised && duru_game_copy(game, &then, NULL) == DURU_OK) {
        while (duru_game_ply(then) > unproved->ply) {
            duru_game_undo(then);
        }
        self->advised = cli_advise_tables(self->call, then, duru_engine_tables(self->engine));
    }
    duru_game_free(then);
}

static duru_status review_game(duru_record *record, uint64_t number, void *context,
                               duru_error *error) {
    reviewer *self = context;
    const duru_game *game = duru_record_game(record);
    duru_review *review = NULL;
    duru_status status =
        duru_review_new(game, 0, cli_number(self->call, "time", 0), &review, error);
    if (status == DURU_BAD_INPUT) {
        cli_warn("game %" PRIu64 ": %s", number, error->message);
        self->too_long++;
        return DURU_OK;
    }
    if (status == DURU_OK) {
        self->net_noted = self->net_noted || cli_note_net(self->call, game);
        status = think(self, review, number, error);
    }
    if (status == DURU_OK) {
        status = self->call->json ? write_json(self, review, game, number, error)
                                  : write_record(self, review, record, error);
    }
    if (status == DURU_OK && !self->call->json) {
        advise_tables(self, review, game);
    }
    duru_review_free(review);
    return status;
}

static duru_status open_output(reviewer *self, const char *path, duru_error *error) {
    self->in_place = record_file_is(&self->input, path);
    if (self->in_place && self->call->json) {
        return FAIL(error, DURU_BAD_INPUT,
                    "--output %.300s is the input, whose games --json would replace: name another "
                    "file",
                    path);
    }
    duru_status status = file_writer_open(path, &self->output, error);
    if (status == DURU_OK && self->in_place) {
        file_writer_expect(self->output, file_fingerprint(path));
        if (!record_file_is(&self->input, path)) {
            status = FAIL(error, DURU_IO_ERROR, "something else has changed the input");
        }
    }
    return status;
}

/* --output may name the input, so it is replaced only if every game is in it. */
static duru_status review_file(reviewer *self, duru_error *error) {
    const char *path = cli_text(self->call, "output", NULL);
    duru_status status = path ? open_output(self, path, error) : DURU_OK;
    if (status == DURU_OK) {
        status = record_file_visit(&self->input, review_game, self, error);
    }
    if (status == DURU_OK && !self->call->json) {
        status = write_skipped(self, false, error);
    }
    if (status == DURU_OK && self->too_long) {
        status = FAIL(error, DURU_BAD_INPUT, "%" PRIu64 " game%s too long to review",
                      self->too_long, self->too_long == 1 ? " was" : "s were");
    }
    if (!self->output) {
        return status;
    }
    if (status == DURU_OK) {
        return file_writer_commit(self->output, error);
    }
    file_writer_abandon(self->output);
    return FAIL(error, status, "%s; %.200s was not written", error->message, path);
}

static duru_status run(const cli_call *call, duru_error *error) {
    reviewer self = {.call = call};
    duru_status status =
        record_file_open(&self.input, call->arguments[0], cli_text(call, "game", NULL), error);
    if (status == DURU_OK) {
        status = cli_make_engine(call, NULL, &self.engine, error);
    }
    if (status == DURU_OK) {
        cli_catch_interrupt(cli_stop_engine, self.engine);
        status = review_file(&self, error);
        cli_release_interrupt();
    }
    cli_free_engine(self.engine);
    record_file_close(&self.input);
    return status;
}

static const cli_flag flags[] = {
    {"time", CLI_SECONDS, "SECONDS",
     .help = "the most to think about each game (default: 15 for Hawalis, else 5)"},
    {"output", CLI_TEXT, "FILE", .help = "write there, if every game could be reviewed"},
    CLI_GAME_FLAG,
    {0},
};

const cli_command command_review = {
    .name = "review",
    .summary = "judge each move of recorded games",
    .arguments = "FILE",
    .min_arguments = 1,
    .max_arguments = 1,
    .details =
        "Prints each game as a record, with every move's value and any better move. ?? marks "
        "a move that made a proved result worse, and ?! one that only seems costly. FILE may "
        "be - for standard input. Hawalis proofs come much sooner with endgame tables: see "
        "duru tables build.",
    .examples = "duru review game.pgn\n"
                "duru review games.pgn --time 60 --output reviewed.pgn\n"
                "duru review games.pgn --json",
    .flags = flags,
    .run = run,
};
