#include "base/utf8.h"
#include "cli/output.h"
#include "cli/reports/game.h"
#include "cli/setup/record_file.h"
#include "json/game.h"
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

static board_style style_of(const duru_record *record, char names[2][NAME_SIZE]) {
    board_style style = board_style_for(stdout);
    style.players[DURU_SOUTH] = player_name(record, "South", names[DURU_SOUTH]);
    style.players[DURU_NORTH] = player_name(record, "North", names[DURU_NORTH]);
    return style;
}

static duru_status print_board(duru_record *record, uint64_t number, void *context,
                               duru_error *error) {
    (void)context;
    (void)error;
    const duru_game *game = duru_record_game(record);
    char names[2][NAME_SIZE];
    const board_style style = style_of(record, names);
    printf("%sGame %" PRIu64 ": %s, %zu move%s\n\n", number > 1 ? "\n" : "", number,
           duru_game_spec(game), duru_game_ply(game), plural(duru_game_ply(game)));
    report_print(game, &style);
    return DURU_OK;
}

static duru_status print_ply(const duru_game *game, uint64_t number, const board_style *style,
                             duru_error *error) {
    if (style) {
        printf("%sGame %" PRIu64 ": %s, after move %zu\n\n",
               number > 1 || duru_game_ply(game) > 1 ? "\n" : "", number, duru_game_spec(game),
               duru_game_ply(game));
        report_print(game, style);
        return DURU_OK;
    }
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_unsigned(&json, "number", number);
    json_put_game_fields(&json, game);
    json_put_played(&json, "played", game);
    json_close_object(&json);
    return cli_print_json(&json, error);
}

static duru_status print_plies(duru_record *record, uint64_t number, void *context,
                               duru_error *error) {
    const bool *json = context;
    const duru_game *whole = duru_record_game(record);
    char names[2][NAME_SIZE];
    const board_style style = style_of(record, names);
    duru_game *game = NULL;
    duru_status status = duru_game_new(duru_game_spec(whole), duru_game_start(whole), &game, error);
    const size_t plies = duru_game_ply(whole);
    for (size_t ply = 0; status == DURU_OK && ply < plies && !ferror(stdout); ply++) {
        status = duru_game_play(game, duru_game_played(whole, ply), error);
        if (status == DURU_OK) { /* only the whole game has a recorded result */
            status =
                print_ply(ply + 1 < plies ? game : whole, number, *json ? NULL : &style, error);
        }
    }
    duru_game_free(game);
    return status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    bool json = call->json;
    const bool plies = cli_given(call, "plies");
    if ((json || plies) && cli_given(call, "pgn")) {
        return FAIL(error, DURU_BAD_INPUT, "--%s and --pgn cannot be used together",
                    json ? "json" : "plies");
    }
    record_visitor print = cli_given(call, "pgn") ? print_record : json ? print_json : print_board;
    record_file file;
    duru_status status =
        record_file_open(&file, call->arguments[0], cli_text(call, "game", NULL), error);
    if (status == DURU_OK) {
        status = record_file_visit(&file, plies ? print_plies : print, &json, error);
    }
    record_file_close(&file);
    return status;
}

static const cli_flag flags[] = {
    CLI_GAME_FLAG,
    {"pgn", CLI_SWITCH, .help = "print each game as a clean record, with its tags and notes"},
    {"plies", CLI_SWITCH, .help = "show each game after every move, not only the last"},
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
                "duru replay game.pgn --plies --json\n"
                "echo '1. k A' | duru replay - --game hawalis --json",
    .flags = flags,
    .run = run,
};
