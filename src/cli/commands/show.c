#include "cli/output.h"
#include "cli/reports/game.h"
#include "cli/setup/game.h"
#include "core/descriptor.h"
#include "core/diagram/steps.h"
#include "duru/diagram.h"
#include "platform/file.h"
#include "json/game.h"

#include <string.h>

static duru_side seat_of(const cli_call *call) {
    return (duru_side)cli_int(call, "as", DURU_SOUTH);
}

static duru_status write_diagram(const cli_call *call, const duru_game *game, const char *path,
                                 duru_error *error) {
    const unsigned flags = (cli_given(call, "steps") ? DURU_DIAGRAM_STEPS : 0U) |
                           (seat_of(call) == DURU_NORTH ? DURU_DIAGRAM_FROM_NORTH : 0U);
    char *svg = NULL;
    duru_status status = duru_diagram_svg(game, flags, cli_text(call, "title", NULL), &svg, error);
    if (status == DURU_OK && strcmp(path, "-") == 0) {
        fputs(svg, stdout);
    } else if (status == DURU_OK) {
        status = file_replace(path, svg, strlen(svg), error);
    }
    duru_diagram_free(svg);
    return status;
}

static void put_step(json_writer *json, const move_step *step) {
    json_open_object(json, NULL);
    json_put_string(json, "caption", step->caption);
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        json_open_array(json, duru_side_name(side));
        for (int i = 0; i < step->board.holes; i++) {
            json_put_int(json, NULL, step->board.sides[side][i].count);
        }
        if (kind_has_stores(step->board.kind)) {
            json_put_int(json, NULL, step->board.stores[side].count);
        }
        json_close_array(json);
    }
    json_close_object(json);
}

static duru_status print_steps_json(move_step *step, duru_error *error) {
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_game_fields(&json, step->game);
    json_put_played(&json, "played", step->game);
    json_open_array(&json, "steps");
    do {
        put_step(&json, step);
    } while (step_next(step));
    json_close_array(&json);
    json_close_object(&json);
    return cli_print_json(&json, error);
}

static void print_steps(move_step *step, const board_style *style) {
    do {
        cli_wrap(stdout, step->caption, 0, 0);
        putchar('\n');
        board_print(&step->board, style, stdout);
        putchar('\n');
    } while (step_next(step));
    report_print_story(step->game, stdout);
}

static duru_status print_game(const cli_call *call, const duru_game *game, duru_error *error) {
    const bool steps = cli_given(call, "steps");
    move_step step;
    duru_status status = steps ? step_first(&step, game, error) : DURU_OK;
    if (status != DURU_OK) {
        return status;
    }
    if (call->json) {
        return steps ? print_steps_json(&step, error) : report_print_json(game, error);
    }
    board_style style = board_style_for(stdout);
    style.seat = seat_of(call);
    if (steps && !cli_given(call, "svg")) {
        print_steps(&step, &style);
    } else {
        report_print(game, &style);
    }
    return DURU_OK;
}

static duru_status run(const cli_call *call, duru_error *error) {
    const char *path = cli_text(call, "svg", NULL);
    const bool only_diagram = path && strcmp(path, "-") == 0;
    if (only_diagram && call->json) {
        return FAIL(error, DURU_BAD_INPUT, "--svg - and --json both need standard output");
    }
    if (!path && cli_given(call, "title")) {
        return FAIL(error, DURU_BAD_INPUT, "--title is for a diagram: add --svg FILE");
    }
    duru_game *game = NULL;
    duru_status status = cli_make_game(call, 1, &game, error);
    if (status == DURU_OK && path) {
        status = write_diagram(call, game, path, error);
    }
    if (status == DURU_OK && !only_diagram) {
        status = print_game(call, game, error);
    }
    duru_game_free(game);
    return status;
}

static const cli_flag flags[] = {
    CLI_POSITION_FLAG,
    {"as", CLI_CHOICE, "south|north", .help = "the seat to draw the board from (default: south)"},
    {"steps", CLI_SWITCH, .help = "show the last move lap by lap, with a board for each"},
    {"svg", CLI_TEXT, "FILE", .help = "write a diagram there; - is standard output"},
    {"title", CLI_TEXT, "TEXT", .help = "the diagram's heading (default: the game)"},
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
                "duru show hawalis k --steps --svg k.svg\n"
                "duru show kalawacki 1 2:5 --json\n"
                "duru show kalah --position '0,0,1,5/2,0,0,7 s' 3",
    .flags = flags,
    .run = run,
};
