#include "base/utf8.h"
#include "cli/output.h"
#include "cli/reports/game.h"
#include "cli/setup/record_file.h"
#include "json/record.h"

#include <inttypes.h>

enum { NAME_SIZE = 48 };

static duru_status print_json(duru_record *record, uint64_t number, void *context,
                              duru_error *error) {
    (void)context;
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_record_fields(&json, record, number);
    json_close_object(&json);
    return cli_print_json(&json, error);
}

static duru_status print_record(duru_record *record, uint64_t number, void *context,
                                duru_error *error) {
    (void)context;
    const char *text = NULL;
    duru_status status = duru_record_write(record, &text, error);
    if (status == DURU_OK) {
        printf("%s%s", number > 1 ? "\n" : "", text);
    }
    return status;
}

static const char *player_name(const duru_record *record, const char *tag, char name[NAME_SIZE]) {
    if (!duru_record_tag(record, tag)) {
        return NULL;
    }
    snprintf(name, NAME_SIZE, "%s", duru_record_tag(record, tag));
    utf8_make_printable(name);
    return name;
}

static duru_status print_board(duru_record *record, uint64_t number, void *context,
                               duru_error *error) {
    (void)error;
    const duru_game *game = duru_record_game(record);
    char names[2][NAME_SIZE];
    board_style style = *(const board_style *)context;
    style.players[DURU_SOUTH] = player_name(record, "South", names[DURU_SOUTH]);
    style.players[DURU_NORTH] = player_name(record, "North", names[DURU_NORTH]);
    printf("%sGame %" PRIu64 ": %s, %zu move%s\n\n", number > 1 ? "\n" : "", number,
           duru_game_spec(game), duru_game_ply(game), plural(duru_game_ply(game)));
    report_print(game, &style);
    return DURU_OK;
}

static duru_status run(const cli_call *call, duru_error *error) {
    if (call->json && cli_given(call, "pgn")) {
        return FAIL(error, DURU_BAD_INPUT, "--json and --pgn cannot be used together");
    }
    board_style style = board_style_for(stdout);
    record_visitor print = cli_given(call, "pgn") ? print_record : print_board;
    return cli_each_record(call, call->arguments[0], call->json ? print_json : print, &style,
                           error);
}

static const cli_flag flags[] = {
    CLI_GAME_FLAG,
    {"pgn", CLI_SWITCH, .help = "print each game as a clean record, with its tags and notes"},
    {0},
};

const cli_command command_replay = {
    .name = "replay",
    .summary = "check each game of a record file, and show where it ends",
    .arguments = "FILE",
    .min_arguments = 1,
    .max_arguments = 1,
    .details = "FILE may be - for standard input. A bad game is reported, the others are still "
               "read, and the exit status is 2. A file may hold up to 4 GiB, and a game up to 16 "
               "MiB and 1,000,000 plies.",
    .examples = "duru replay games.pgn\n"
                "echo '1. k A' | duru replay - --game hawalis --json",
    .flags = flags,
    .run = run,
};
