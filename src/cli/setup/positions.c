#include "cli/setup/positions.h"

#include "base/utf8.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/setup/game.h"
#include "cli/terminal/board.h"
#include "duru/words.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { LINE_SIZE = 4096 };

typedef struct {
    const cli_call *call;
    const char *name; /* of the file, for messages */
    FILE *file;
    bool after_return; /* the last line ended in CR, which an LF may follow */
    uint64_t line, bad_lines, first_bad_line, answered, cut_short;
} batch;

void cli_show_position(const cli_call *call, const duru_game *game) {
    if (!call->json) {
        const board_style style = board_style_for(stdout);
        board_view board;
        board_from_game(&board, game);
        printf("Game: %s\nPosition: %s\n\n", duru_game_spec(game), duru_game_position(game));
        board_print(&board, &style, stdout);
        putchar('\n');
        fflush(stdout);
    }
}

/* Reads no further than the line's end, so that a program can wait for each answer. `*length` may
 * exceed what is kept. False at the end of the file. */
static bool read_line(batch *self, char text[LINE_SIZE], size_t *length) {
    int byte = getc(self->file);
    byte = self->after_return && byte == '\n' ? getc(self->file) : byte;
    for (*length = 0; byte != EOF && byte != '\n' && byte != '\r' && !cli_interrupted();
         byte = getc(self->file)) {
        if (++*length < LINE_SIZE) {
            text[*length - 1] = (char)byte;
        }
    }
    text[*length < LINE_SIZE ? *length : LINE_SIZE - 1] = '\0';
    self->after_return = byte == '\r';
    self->line++;
    return (byte != EOF || *length > 0) && !ferror(self->file) && !cli_interrupted();
}

/* Without a byte-order mark, spaces, or the quotes of a spreadsheet or a shell. */
static const char *trimmed(char *text) {
    char *end = text + strlen(text);
    text += utf8_mark_length(text, strlen(text));
    text += strspn(text, " \t");
    while (end > text && isspace((unsigned char)end[-1])) {
        end--;
    }
    const bool quoted = end - text >= 2 && strchr("\"'", *text) && end[-1] == *text;
    *(end - quoted) = '\0';
    return text + quoted;
}

/* `*game` stays NULL for a blank line or a comment. */
static duru_status parse_line(const batch *self, char *text, size_t length, duru_game **game,
                              duru_error *error) {
    if (length >= LINE_SIZE) {
        return FAIL(error, DURU_BAD_INPUT, "a line may have at most %d bytes", LINE_SIZE - 1);
    }
    if (strlen(text) < length) {
        return FAIL(error, DURU_BAD_INPUT, "this is not plain text; save the file as UTF-8");
    }
    const char *position = trimmed(text);
    return *position == '\0' || *position == '#'
               ? DURU_OK
               : cli_new_game(self->call->arguments[0], position, game, error);
}

static duru_status report_bad_line(batch *self, duru_error *error) {
    self->first_bad_line = self->bad_lines++ ? self->first_bad_line : self->line;
    if (!self->call->json) {
        utf8_make_printable(error->message);
        printf("error\tline %" PRIu64 ": %s\n", self->line, error->message);
        return DURU_OK;
    }
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_string(&json, "error", error->message);
    json_put_unsigned(&json, "input_line", self->line);
    json_close_object(&json);
    return cli_print_json(&json, error);
}

static duru_status answer_lines(batch *self, cli_position_action *action, void *context,
                                duru_error *error) {
    char text[LINE_SIZE];
    size_t length = 0;
    duru_status status = DURU_OK;
    while (status == DURU_OK && !cli_interrupted() && read_line(self, text, &length)) {
        duru_game *game = NULL;
        status = parse_line(self, text, length, &game, error);
        if (game) {
            status = action(game, context, error);
            self->answered++;
        }
        duru_game_free(game);
        if (status == DURU_STOPPED) {
            self->cut_short++;
            status = DURU_OK;
        } else if (status == DURU_BAD_INPUT) {
            status = report_bad_line(self, error);
        }
        status = status == DURU_OK ? cli_flush(error) : status;
    }
    return status;
}

static duru_status sum_up(const batch *self, duru_error *error) {
    if (cli_interrupted()) {
        return FAIL(error, DURU_STOPPED, "interrupted at line %" PRIu64 " of %s", self->line,
                    self->name);
    }
    if (ferror(self->file)) {
        return FAIL(error, errno == EISDIR ? DURU_BAD_INPUT : DURU_IO_ERROR, "cannot read %s: %s",
                    self->name, strerror(errno));
    }
    if (self->bad_lines) {
        return FAIL(error, DURU_BAD_INPUT, "%s has %" PRIu64 " bad line%s, from line %" PRIu64,
                    self->name, self->bad_lines, plural(self->bad_lines), self->first_bad_line);
    }
    if (self->cut_short) {
        return FAIL(error, DURU_STOPPED,
                    "a limit came first in %" PRIu64 " of %" PRIu64 " position%s", self->cut_short,
                    self->answered, plural(self->answered));
    }
    return self->answered ? DURU_OK : FAIL(error, DURU_BAD_INPUT, "%s has no position", self->name);
}

static duru_status answer_file(const cli_call *call, cli_position_action *action, void *context,
                               duru_error *error) {
    const char *path = cli_text(call, "positions", "");
    const bool piped = strcmp(path, "-") == 0;
    batch self = {.call = call,
                  .name = piped ? "standard input" : path,
                  .file = piped ? stdin : fopen(path, "re")};
    if (!self.file) {
        return FAIL(error, DURU_BAD_INPUT, "cannot open %s: %s", self.name, strerror(errno));
    }
    duru_status status = answer_lines(&self, action, context, error);
    status = status == DURU_OK ? sum_up(&self, error) : status;
    fclose(self.file);
    return status;
}

duru_status cli_each_position(const cli_call *call, cli_position_action *action, void *context,
                              duru_error *error) {
    const bool from_file = cli_given(call, "positions");
    if (from_file && (cli_given(call, "position") || call->argument_count > 1)) {
        return FAIL(error, DURU_BAD_INPUT, "--positions does not go with --position or moves");
    }
    duru_game *game = NULL;
    duru_status status = cli_make_game(call, 1, &game, error);
    if (status == DURU_OK && from_file) {
        status = answer_file(call, action, context, error);
    } else if (status == DURU_OK) {
        cli_show_position(call, game);
        status = action(game, context, error);
    }
    duru_game_free(game);
    return status;
}
