#include "cli/book/book.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/setup/tables.h"

#include "games/hawalis/solve/book/book.h"
#include "games/hawalis/solve/book/build.h"
#include "games/hawalis/solve/book/verify.h"
#include "platform/memory.h"

#include <inttypes.h>
#include <string.h>

static duru_status build(const cli_call *call, const duru_game *start, void **bytes, size_t *size,
                         duru_error *error) {
    if (cli_given(call, "down-to")) {
        return FAIL(error, DURU_BAD_INPUT,
                    "--down-to is for kalah; a hawalis book ends by --nodes");
    }
    const book_plan plan = {cli_uint64(call, "nodes", BOOK_LEAF_NODES), cli_int(call, "plies", 0),
                            cli_progress()};
    solver_setup setup = {.threads = call->threads, .memory = memory_to_use(call->memory)};
    hawalis_solver solver = {0};
    duru_status status = cli_open_tables(call, start, &setup.tables, error);
    if (status == DURU_OK) {
        status = solver_init(&solver, &setup, error);
    }
    if (status == DURU_OK) {
        status = book_build(&solver, &plan, bytes, size, error);
    }
    solver_free(&solver);
    cli_close_tables(setup.tables, NULL);
    return status;
}

static duru_status report(const cli_call *call, const strategy_header *header,
                          const book_findings *found, duru_error *error) {
    if (call->json) {
        json_writer json = {0};
        json_open_object(&json, NULL);
        json_put_string(&json, "winner", header->winner ? "north" : "south");
        json_put_unsigned(&json, "positions", found->positions);
        json_put_unsigned(&json, "leaves", found->leaves);
        json_put_unsigned(&json, "nodes", found->total_nodes);
        json_put_unsigned(&json, "most_nodes", found->most_nodes);
        json_close_object(&json);
        return cli_print_json(&json, error);
    }
    printf("The book wins for %s. Its lines pass through %" PRIu64 " of its %" PRIu64
           " positions,\nand end in %" PRIu64 " that are each proved within %" PRIu64
           " nodes (%" PRIu64 " in all).\n",
           header->winner ? "North" : "South", found->positions, header->count, found->leaves,
           found->most_nodes, found->total_nodes);
    return DURU_OK;
}

static duru_status verify(const cli_call *call, const duru_game *start, const void *bytes,
                          size_t size, duru_error *error) {
    strategy_file book;
    if (bytes ? book_read(bytes, size, &book, error) != DURU_OK : !book_built_in(&book)) {
        return FAIL(error, DURU_BAD_INPUT, "%s", bytes ? error->message : "no book is built in");
    }
    const rules_stamp rules = strategy_rules(&book.header);
    if (book.header.capture_column != game_settings(start)->capture_column) {
        return FAIL(error, DURU_BAD_INPUT, "the book is for %s, and not for %s", rules.text,
                    duru_game_spec(start));
    }
    char root[STRATEGY_POSITION_SIZE];
    if (strcmp(strategy_root_text(&book.header, root), duru_game_position(start)) != 0) {
        return FAIL(error, DURU_BAD_INPUT, "the book begins at '%s', and not at the start of %s",
                    root, duru_game_spec(start));
    }
    const duru_progress progress = cli_progress();
    book_findings found;
    const duru_status status = book_verify(&book, &progress, &found, error);
    cli_progress_clear();
    return status == DURU_OK ? report(call, &book.header, &found, error) : status;
}

const cli_book cli_book_hawalis = {BOOK_MAGIC, build, verify};
