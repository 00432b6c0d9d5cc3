#include "cli/reports/game.h"
#include "cli/setup/game.h"

static duru_status run(const cli_call *call, duru_error *error) {
    duru_game *game = NULL;
    duru_status status = cli_make_game(call, 1, &game, error);
    if (status == DURU_OK && call->json) {
        status = report_print_json(game, error);
    } else if (status == DURU_OK) {
        board_style style = board_style_for(stdout);
        style.seat = (duru_side)cli_int(call, "as", DURU_SOUTH);
        report_print(game, &style);
    }
    duru_game_free(game);
    return status;
}

static const cli_flag flags[] = {
    CLI_POSITION_FLAG,
    {"as", CLI_CHOICE, "south|north", .help = "the seat to draw the board from (default: south)"},
    {0},
};

const cli_command command_show = {
    .name = "show",
    .summary = "play some moves, draw the board and explain the last one",
    .arguments = "GAME [MOVE...]",
    .min_arguments = 1,
    .max_arguments = CLI_ANY_NUMBER,
    .details =
        "A move is a hole's letter in Hawalis, and a pit's number in Kalah and Kalawacki. No "
        "die is thrown here, so a Kalawacki move that needs one carries it: 2:5.",
    .examples = "duru show hawalis k\n"
                "duru show kalawacki 1 2:5 --json\n"
                "duru show kalah --position '0,0,1,5/2,0,0,7 s' 3",
    .flags = flags,
    .run = run,
};
