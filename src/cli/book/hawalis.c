#include "cli/book/book.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/setup/tables.h"

#include "games/hawalis/solve/book/audit.h"
#include "games/hawalis/solve/book/book.h"
#include "games/hawalis/solve/book/build.h"
#include "games/hawalis/solve/book/verify.h"
#include "platform/file.h"
#include "platform/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static duru_status check_rules(const strategy_file *book, const duru_game *start,
                               duru_error *error) {
    if (book->header.capture_column != game_settings(start)->capture_column) {
        return FAIL(error, DURU_BAD_INPUT, "the book is for %s, and not for %s",
                    strategy_rules(&book->header).text, duru_game_spec(start));
    }
    char root[STRATEGY_POSITION_SIZE];
    if (strcmp(strategy_root_text(&book->header, root), duru_game_position(start)) != 0) {
        return FAIL(error, DURU_BAD_INPUT, "the book begins at '%s', and not at the start of %s",
                    root, duru_game_spec(start));
    }
    return DURU_OK;
}

static duru_status open_solver(const cli_call *call, const duru_game *start, hawalis_solver *solver,
                               duru_error *error) {
    solver_setup setup = {.threads = call->threads,
                          .memory = memory_to_use(call->memory),
                          .net = hawalis_net_for(call->nets, start)};
    const duru_status status = cli_open_tables(call, start, &setup.tables, error);
    return status == DURU_OK ? solver_init(solver, &setup, error) : status;
}

static void close_solver(hawalis_solver *solver) {
    duru_tables *tables = solver->tables;
    solver_free(solver);
    cli_close_tables(tables, NULL);
    cli_progress_clear();
}

typedef struct {
    const char *path;
    const duru_game *start;
    char *bytes;
} output_file;

static duru_status load(void *context, strategy_file *book, duru_error *error) {
    output_file *file = context;
    size_t size = 0;
    free(file->bytes);
    file->bytes = NULL;
    if (file_is_special(file->path)) {
        return FAIL(error, DURU_BAD_INPUT, "%.300s: --resume needs a plain file", file->path);
    }
    const duru_status status =
        file_read_if(file->path, BOOK_MAGIC, MOST_BOOK_BYTES, &file->bytes, &size, error);
    if (status != DURU_OK) {
        return status == DURU_NOT_FOUND ? DURU_OK : status;
    }
    if (book_read(file->bytes, size, book, error) != DURU_OK ||
        check_rules(book, file->start, error) != DURU_OK) {
        return FAIL(error, DURU_BAD_INPUT, "%.300s: %s", file->path, error->message);
    }
    return DURU_OK;
}

static duru_status save(void *context, const void *bytes, size_t size, duru_error *error) {
    return file_replace(((const output_file *)context)->path, bytes, size, error);
}

static duru_status build(const cli_call *call, const duru_game *start, void **bytes, size_t *size,
                         duru_error *error) {
    if (cli_given(call, "down-to")) {
        return FAIL(error, DURU_BAD_INPUT,
                    "--down-to is for kalah; a hawalis book ends by --nodes");
    }
    output_file file = {cli_text(call, "output", NULL), start, NULL};
    const book_plan plan = {.leaf_nodes = cli_uint64(call, "nodes", BOOK_LEAF_NODES),
                            .opening_plies = cli_int(call, "plies", 0),
                            .progress = cli_progress(),
                            .seed = call->seed,
                            .resume = cli_given(call, "resume") ? (book_file){load, save, &file}
                                                                : (book_file){0}};
    hawalis_solver solver = {0};
    duru_status status = open_solver(call, start, &solver, error);
    status = status == DURU_OK ? book_build(&solver, &plan, bytes, size, error) : status;
    close_solver(&solver);
    free(file.bytes);
    return status;
}

static duru_status report(const cli_call *call, const strategy_header *header,
                          const book_findings *found, uint64_t proved, duru_error *error) {
    if (call->json) {
        json_writer json = {0};
        json_open_object(&json, NULL);
        json_put_string(&json, "winner", header->winner ? "north" : "south");
        json_put_unsigned(&json, "positions", found->positions);
        json_put_unsigned(&json, "leaves", found->leaves);
        json_put_unsigned(&json, "nodes", found->total_nodes);
        json_put_unsigned(&json, "most_nodes", found->most_nodes);
        json_put_unsigned(&json, "entries", header->count);
        json_put_unsigned(&json, "entries_proved", proved);
        json_close_object(&json);
        return cli_print_json(&json, error);
    }
    printf("The book wins for %s. Its lines pass through %" PRIu64 " of its %" PRIu64
           " positions,\nand end in %" PRIu64 " that are each proved within %" PRIu64
           " nodes (%" PRIu64 " in all).\n",
           header->winner ? "North" : "South", found->positions, header->count, found->leaves,
           found->most_nodes, found->total_nodes);
    printf("Of its entries, for both sides, %s%" PRIu64 " were proved again.\n",
           proved == header->count ? "all " : "", proved);
    return DURU_OK;
}

static duru_status verify(const cli_call *call, const duru_game *start, const void *bytes,
                          size_t size, duru_error *error) {
    strategy_file book;
    if (bytes ? book_read(bytes, size, &book, error) != DURU_OK : !book_built_in(&book)) {
        return FAIL(error, DURU_BAD_INPUT, "%s", bytes ? error->message : "no book is built in");
    }
    if (check_rules(&book, start, error) != DURU_OK) {
        return DURU_BAD_INPUT;
    }
    const audit_plan plan = {cli_uint64(call, "sample", 0), call->seed, cli_progress()};
    book_findings found;
    uint64_t proved = 0;
    hawalis_solver solver = {0};
    duru_status status = book_verify(&book, &plan.progress, &found, error);
    status = status == DURU_OK ? open_solver(call, start, &solver, error) : status;
    status = status == DURU_OK ? book_audit(&book, &solver, &plan, &proved, error) : status;
    close_solver(&solver);
    return status == DURU_OK ? report(call, &book.header, &found, proved, error) : status;
}

const cli_book cli_book_hawalis = {BOOK_MAGIC, build, verify};
