#include "cli/book/book.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/setup/tables.h"
#include "games/kalah/rules/position.h"
#include "games/kalah/solve/book_build.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <inttypes.h>

enum { SEEDS_STORED_IN_BOOK = 7 };

static duru_status open_prover(const cli_call *call, const duru_game *start, kalah_prover **prover,
                               duru_error *error) {
    kalah_prover_setup setup = {.threads = threads_to_use(call->threads),
                                .memory = memory_to_use(call->memory),
                                .net = net_for(call->nets, start)};
    const duru_status status = cli_open_tables(call, start, &setup.tables, error);
    *prover = status == DURU_OK ? kalah_prover_new(&setup) : NULL;
    if (status == DURU_OK && !*prover) {
        cli_close_tables(setup.tables, NULL);
        return FAIL_NO_MEMORY(error);
    }
    return status;
}

static void close_prover(kalah_prover *prover) {
    duru_tables *tables = prover->setup.tables;
    kalah_prover_free(prover);
    cli_close_tables(tables, NULL);
    cli_progress_clear();
}

static duru_status build(const cli_call *call, const duru_game *start, void **bytes, size_t *size,
                         duru_error *error) {
    if (cli_given(call, "nodes") || cli_given(call, "plies") || cli_given(call, "resume")) {
        return FAIL(
            error, DURU_BAD_INPUT,
            "--nodes, --plies and --resume are for hawalis; a kalah book ends at --down-to");
    }
    const int usual = seeds_in_play(game_kalah_board(start)) - SEEDS_STORED_IN_BOOK;
    kalah_prover *prover = NULL;
    duru_status status = open_prover(call, start, &prover, error);
    if (status == DURU_OK) {
        status = kalah_book_build(prover, game_settings(start),
                                  cli_int(call, "down-to", usual > 1 ? usual : 1), cli_progress(),
                                  bytes, size, error);
        close_prover(prover);
    }
    return status;
}

static duru_status report(const cli_call *call, const kalah_book_header *header, uint64_t nodes,
                          duru_error *error) {
    if (call->json) {
        json_writer json = {0};
        json_open_object(&json, NULL);
        json_put_unsigned(&json, "positions", header->count);
        json_put_int(&json, "down_to", header->down_to);
        json_put_unsigned(&json, "nodes", nodes);
        json_close_object(&json);
        return cli_print_json(&json, error);
    }
    printf("The book plays perfectly for both sides while %d seeds or more are in play.\n"
           "Its %" PRIu64 " positions were proved again in %" PRIu64 " nodes.\n",
           header->down_to, header->count, nodes);
    return DURU_OK;
}

static duru_status verify(const cli_call *call, const duru_game *start, const void *bytes,
                          size_t size, duru_error *error) {
    if (cli_given(call, "sample")) {
        return FAIL(error, DURU_BAD_INPUT, "--sample is for hawalis");
    }
    const game_spec *spec = game_settings(start);
    kalah_book book;
    if (!bytes) {
        kalah_book_built_in(&book);
    } else if (kalah_book_read(bytes, size, &book, error) != DURU_OK) {
        return FAIL(error, DURU_BAD_INPUT, "%s", error->message);
    }
    if (!kalah_book_serves(&book.header, spec) || book.header.seeds != spec->seeds) {
        return FAIL(error, DURU_BAD_INPUT, "the book is not for %s", duru_game_spec(start));
    }
    kalah_prover *prover = NULL;
    duru_status status = open_prover(call, start, &prover, error);
    if (status != DURU_OK) {
        return status;
    }
    status = kalah_book_verify(prover, &book, cli_progress(), error);
    const uint64_t nodes = prover->nodes;
    close_prover(prover);
    return status == DURU_OK ? report(call, &book.header, nodes, error) : status;
}

const cli_book cli_book_kalah = {KALAH_BOOK_MAGIC, build, verify};
