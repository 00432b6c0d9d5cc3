#include "cli/book/book.h"
#include "base/size_text.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/setup/game.h"
#include "cli/setup/input_file.h"
#include "duru/words.h"
#include "platform/file.h"

#include <stdlib.h>

enum { MOST_PLIES = 24 };

static const cli_book *const books[] = {
    [DURU_HAWALIS] = &cli_book_hawalis,
    [DURU_KALAH] = &cli_book_kalah,
};

typedef duru_status book_job(const cli_call *call, const duru_game *start, const cli_book *book,
                             duru_error *error);

static duru_status run_job(const cli_call *call, book_job *job, duru_error *error) {
    duru_game *start = NULL;
    duru_status status = duru_game_new(call->arguments[0], NULL, &start, error);
    if (status != DURU_OK) {
        return status;
    }
    const duru_kind kind = duru_game_kind(start);
    cli_catch_interrupt(NULL, NULL);
    if ((size_t)kind < sizeof books / sizeof(books[0]) && books[kind]) {
        status = job(call, start, books[kind], error);
    } else {
        status = FAIL(error, DURU_BAD_INPUT, "%s has no book", duru_kind_name(kind));
    }
    cli_progress_clear();
    duru_game_free(start);
    return status;
}

static duru_status report_built(const cli_call *call, const duru_game *start, const char *path,
                                size_t size, duru_error *error) {
    cli_progress_clear();
    if (!call->json) {
        printf("Wrote the book to %s: %s.\n", path, size_in_words(size).text);
        return DURU_OK;
    }
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_string(&json, "game", duru_game_spec(start));
    json_put_string(&json, "output", path);
    json_put_unsigned(&json, "bytes", size);
    json_close_object(&json);
    return cli_print_json(&json, error);
}

static duru_status build(const cli_call *call, const duru_game *start, const cli_book *book,
                         duru_error *error) {
    const char *path = cli_text(call, "output", NULL);
    if (!path) {
        return FAIL(error, DURU_BAD_INPUT, "say where to write the book, as in --output my.book");
    }
    void *bytes = NULL;
    size_t size = 0;
    duru_status status = file_can_replace(path, error);
    if (status == DURU_OK) {
        status = book->build(call, start, &bytes, &size, error);
    }
    if (status == DURU_OK) {
        status = file_replace(path, bytes, size, error);
    }
    free(bytes);
    return status == DURU_OK ? report_built(call, start, path, size, error) : status;
}

static duru_status verify(const cli_call *call, const duru_game *start, const cli_book *book,
                          duru_error *error) {
    if (call->argument_count == 1) {
        return book->verify(call, start, NULL, 0, error);
    }
    const char *path = call->arguments[1];
    char *bytes = NULL;
    size_t size = 0;
    duru_status status = cli_read_file(path, book->magic, MOST_BOOK_BYTES, &bytes, &size, error);
    if (status == DURU_OK) {
        status = book->verify(call, start, bytes, size, error);
        if (status == DURU_BAD_INPUT) {
            status = FAIL(error, status, "%.300s: %s", path, error->message);
        }
    }
    free(bytes);
    return status;
}

static duru_status run_build(const cli_call *call, duru_error *error) {
    return run_job(call, build, error);
}

static duru_status run_verify(const cli_call *call, duru_error *error) {
    return run_job(call, verify, error);
}

static const cli_flag build_flags[] = {
    {"output", CLI_TEXT, "FILE", .help = "where to write the book (required)"},
    {"nodes", CLI_INTEGER, "N", "end a line where N nodes prove the rest", .min = 1},
    {"plies", CLI_INTEGER, "N", "value every position this near the start", .max = MOST_PLIES},
    {"resume", CLI_SWITCH, .help = "Hawalis: add to the book in --output, and save it as it grows"},
    {"down-to", CLI_INTEGER, "N", "Kalah: end a line below N seeds in play", .min = 1},
    {0},
};

static const cli_command command_build = {
    .name = "build",
    .summary = "prove the start, and write the book",
    .arguments = "GAME",
    .min_arguments = 1,
    .max_arguments = 1,
    .details = "The books in the source's data/ folder are this command's output, and are "
               "compiled into the library: build again to use a new one.",
    .examples = "duru book build hawalis:columns=4 --nodes 20000 --output four.book",
    .flags = build_flags,
    .run = run_build,
};

static const cli_flag verify_flags[] = {
    {"sample", CLI_INTEGER, "N", "Hawalis: prove only N entries again, drawn by --seed", .min = 1},
    {0},
};

static const cli_command command_verify = {
    .name = "verify",
    .summary = "establish that a book plays perfectly",
    .arguments = "GAME [FILE]",
    .min_arguments = 1,
    .max_arguments = 2,
    .details = "Follows the book in FILE, or the built-in one, against every reply, and proves "
               "each position where it ends. In Hawalis it then proves every entry again, which "
               "for the built-in book takes hours: see --sample.",
    .examples = "duru book verify hawalis:columns=4 four.book",
    .flags = verify_flags,
    .run = run_verify,
};

static const cli_command *const subcommands[] = {&command_build, &command_verify, NULL};

const cli_command command_book = {
    .name = "book",
    .group = CLI_FOR_ENGINES,
    .summary = "build and verify opening books",
    .details = "A book holds proved moves for the positions that would take too long to prove at "
               "the board.",
    .examples = "duru book verify hawalis --sample 10",
    .subcommands = subcommands,
};
