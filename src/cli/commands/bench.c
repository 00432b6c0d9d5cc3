#include "base/random.h"
#include "cli/command.h"
#include "cli/output.h"
#include "engine/search/alphabeta.h"
#include "engine/search/tree.h"
#include "platform/clock.h"
#include "platform/threads.h"
#include "player/openings.h"

#include <inttypes.h>
#include <stdio.h>

enum { POSITIONS = 8, PLIES_APART = 2, MOST_GAMES = 8 };

typedef struct {
    char spec[DURU_LONG_SPEC_SIZE];
    int depth;
    uint64_t nodes;
    double seconds;
} measurement;

static duru_status search_position(const cli_call *call, const duru_game *game, measurement *result,
                                   duru_error *error) {
    searcher *search = alphabeta_new();
    if (!search) {
        return FAIL_NO_MEMORY(error);
    }
    search_task task = {.game = game,
                        .moves = search_legal_moves(game),
                        .threads = threads_to_use(call->threads ? call->threads : 1),
                        .memory = call->memory ? call->memory : (uint64_t)16 << 20,
                        .nets = call->nets,
                        .flaws.counts = !cli_given(call, "net")};
    double began = clock_seconds();
    duru_status status = search->start(search, &task, error);
    if (status == DURU_OK) {
        search_report report;
        search->run(search, &(search_limits){.depth = result->depth}, &report);
        result->nodes += report.nodes;
    }
    result->seconds += clock_seconds() - began;
    search->free(search);
    return status;
}

/* The start, and positions ever more random moves from it. */
static duru_status measure(const cli_call *call, const char *spec, measurement *result,
                           duru_error *error) {
    duru_game *game = NULL;
    duru_status status = duru_game_new(spec, NULL, &game, error);
    if (status != DURU_OK) {
        return status;
    }
    snprintf(result->spec, sizeof result->spec, "%s", duru_game_spec(game));
    result->depth = cli_int(call, "depth", descriptor_of(game)->bench_depth);
    for (int i = 0; status == DURU_OK && i < POSITIONS; i++) {
        status = search_position(call, game, result, error);
        if (status == DURU_OK) {
            status = play_random_opening(game, PLIES_APART, call->seed, error);
        }
    }
    duru_game_free(game);
    return status;
}

static void print_row(const measurement *row) {
    printf("%-12s %5d %12" PRIu64 " %8.2f %15.0f\n", row->spec, row->depth, row->nodes,
           row->seconds, (double)row->nodes / row->seconds);
}

static void put_speed(json_writer *json, const measurement *row) {
    json_put_unsigned(json, "nodes", row->nodes);
    json_put_double(json, "seconds", row->seconds);
    json_put_unsigned(json, "nps", (uint64_t)((double)row->nodes / row->seconds));
}

static duru_status print_json(const measurement *rows, int count, const measurement *total,
                              duru_error *error) {
    json_writer json = {0};
    json_open_object(&json, NULL);
    put_speed(&json, total);
    json_open_array(&json, "games");
    for (int i = 0; i < count; i++) {
        json_open_object(&json, NULL);
        json_put_string(&json, "game", rows[i].spec);
        json_put_int(&json, "depth", rows[i].depth);
        put_speed(&json, &rows[i]);
        json_close_object(&json);
    }
    json_close_array(&json);
    json_close_object(&json);
    return cli_print_json(&json, error);
}

static duru_status run(const cli_call *call, duru_error *error) {
    measurement rows[MOST_GAMES] = {0};
    measurement total = {0};
    int count = 1;
    while (!call->argument_count && count < MOST_GAMES && duru_kind_info((duru_kind)count)) {
        count++;
    }
    for (int i = 0; i < count; i++) {
        const char *spec = call->argument_count ? call->arguments[0] : spec_kind_name((duru_kind)i);
        duru_status status = measure(call, spec, &rows[i], error);
        if (status != DURU_OK) {
            return status;
        }
        total.nodes += rows[i].nodes;
        total.seconds += rows[i].seconds;
    }
    if (call->json) {
        return print_json(rows, count, &total, error);
    }
    printf("%-12s %5s %12s %8s %15s\n", "game", "depth", "nodes", "seconds", "nodes a second");
    for (int i = 0; i < count; i++) {
        print_row(&rows[i]);
    }
    printf("\n%" PRIu64 " nodes %.0f nps\n", total.nodes, (double)total.nodes / total.seconds);
    return DURU_OK;
}

static const cli_flag flags[] = {
    {"depth", CLI_INTEGER, "N", "search N plies deep", .min = 1, .max = TREE_MAX_DEPTH},
    {"net", CLI_SWITCH, .help = "in Hawalis, judge by the net and not by counting counters"},
    {0},
};

const cli_command command_bench = {
    .name = "bench",
    .group = CLI_FOR_ENGINES,
    .summary = "time the search, and count its nodes",
    .arguments = "[GAME]",
    .max_arguments = 1,
    .details =
        "Searches eight fixed positions of GAME, or of each game, to a fixed depth, with no "
        "book or tables. It uses one thread unless --threads is given. On one thread the "
        "count of nodes is the same on every machine, and changes only when the search does.",
    .examples = "duru bench\n"
                "duru bench hawalis --depth 18 --json",
    .flags = flags,
    .run = run,
};
