#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/setup/engine.h"
#include "cli/setup/game.h"
#include "cli/setup/nets.h"
#include "cli/setup/positions.h"
#include "cli/setup/tables.h"
#include "core/descriptor.h"
#include "core/die.h"
#include "core/sides.h"
#include "duru/words.h"
#include "engine/limits.h"
#include "engine/search/tree.h"
#include "platform/clock.h"
#include "json/analysis.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static const double default_seconds = 2;
static const double redraw_seconds = 0.15;

typedef struct {
    const cli_call *call;
    const duru_game *game;
    duru_engine *engine;
    double seconds; /* spent so far */
    bool advised;   /* of tables */
    bool net_noted;
} analysis;

static bool throws_dice(const duru_engine *engine) {
    bool any = false;
    for (size_t i = 0; i < duru_engine_line_count(engine); i++) {
        any |= duru_engine_line(engine, i)->faces != NULL;
    }
    return any;
}

/* Faces 4 to 6 share a column, unless house rules give one of them an action. */
static int face_columns(const duru_game *game) {
    enum { FIRST_IDLE_FACE = 4 };
    for (const char *card = DURU_CARDS; *card; card++) {
        for (int face = FIRST_IDLE_FACE; face <= DURU_DIE_FACES; face++) {
            if (descriptor_of(game)->die->acts(game, *card, face)) {
                return DURU_DIE_FACES;
            }
        }
    }
    return FIRST_IDLE_FACE;
}

static int print_faces(FILE *stream, const double *faces, int columns) {
    int width = 0;
    for (int face = 0; face < columns; face++) {
        width += faces ? fprintf(stream, "%4.0f%% ", 100 * faces[face]) : fprintf(stream, "    - ");
    }
    return width + fprintf(stream, "  ");
}

static void print_line(FILE *stream, const analysis *job, const duru_line *line) {
    char score[CLI_SCORE_SIZE];
    int width = fprintf(stream, "%-5s %-19s", line->move,
                        cli_score_text(duru_game_kind(job->game), line, score));
    if (throws_dice(job->engine)) {
        width += print_faces(stream, line->faces, face_columns(job->game));
    }
    int columns = cli_columns(stream);
    for (size_t i = 0; i < line->length; i++) {
        if (width + (int)(strlen(line->moves[i]) + strlen("  ...")) >= columns) {
            fputs(" ...", stream);
            break;
        }
        width += fprintf(stream, " %s", line->moves[i]);
    }
    fputc('\n', stream);
}

/* Returns how many rows it printed. */
static int print_table(FILE *stream, const analysis *job) {
    size_t count = duru_engine_line_count(job->engine);
    const char *measure = kind_has_margin(duru_game_kind(job->game)) ? "lead" : "chance";
    char heading[CLI_SCORE_SIZE];
    snprintf(heading, sizeof heading, "%s's %s", side_name(duru_game_turn(job->game)), measure);
    const char *faces = !throws_dice(job->engine) ? ""
                        : face_columns(job->game) < DURU_DIE_FACES
                            ? "die 1     2     3   4-6   "
                            : "die 1     2     3     4     5     6   ";
    fprintf(stream, "move  %-19s%s line\n", heading, faces);
    for (size_t i = 0; i < count; i++) {
        print_line(stream, job, duru_engine_line(job->engine, i));
    }
    fprintf(stream, "\nDepth %d, %" PRIu64 " nodes, %.1f s.\n", duru_engine_depth(job->engine),
            duru_engine_nodes(job->engine), job->seconds);
    return (int)count + 3;
}

static void erase_rows(int rows) {
    if (rows) {
        fprintf(stderr, "\033[%dA\033[J", rows);
    }
}

/* On a terminal the table is drawn on standard error as the search goes, and erased at the end. */
static void think(analysis *job, const search_limits *limits) {
    enum { LEAST_COLUMNS = 64, LEAST_ROWS = 21 };
    bool live = !cli_given(job->call, "positions") && cli_is_terminal(stderr) &&
                cli_columns(stderr) >= LEAST_COLUMNS && cli_rows(stderr) >= LEAST_ROWS;
    int rows = 0;
    double began = clock_seconds();
    for (bool more = true; more;) {
        duru_engine *engine = job->engine;
        double slice = fmin(seconds_until(limits->deadline), redraw_seconds);
        uint64_t nodes_left = limits->nodes ? limits->nodes - duru_engine_nodes(engine) : 0;
        more = duru_engine_run(engine, slice, nodes_left, limits->depth) == DURU_STOP_LIMIT &&
               !search_must_pause(limits, duru_engine_nodes(engine), duru_engine_depth(engine));
        job->seconds = clock_seconds() - began;
        erase_rows(rows);
        rows = live && more ? print_table(stderr, job) : 0;
    }
}

static duru_status print_json(const analysis *job, duru_error *error) {
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_string(&json, "game", duru_game_spec(job->game));
    json_put_string(&json, "position", duru_game_position(job->game));
    json_put_analysis_fields(&json, job->engine);
    json_put_double(&json, "seconds", job->seconds);
    json_close_object(&json);
    return cli_print_json(&json, error);
}

static void print_row(const analysis *job) {
    fputs(duru_game_position(job->game), stdout);
    for (size_t i = 0; i < duru_engine_line_count(job->engine); i++) {
        char score[CLI_SCORE_SIZE];
        const duru_line *line = duru_engine_line(job->engine, i);
        printf("\t%s: %s", line->move, cli_score_text(duru_game_kind(job->game), line, score));
    }
    putchar('\n');
}

static bool has_estimates(const duru_engine *engine) {
    bool any = false;
    for (size_t i = 0; i < duru_engine_line_count(engine); i++) {
        any |= !duru_engine_line(engine, i)->proved;
    }
    return any;
}

static void print_for_people(analysis *job) {
    if (cli_given(job->call, "positions")) {
        print_row(job);
    } else if (duru_engine_best(job->engine)) {
        print_table(stdout, job);
    } else {
        puts("The game is over, so there is no move to value.");
    }
    if (has_estimates(job->engine)) {
        job->net_noted = job->net_noted || cli_note_net(job->call, job->game);
        job->advised = job->advised ||
                       cli_advise_tables(job->call, job->game, duru_engine_tables(job->engine));
    }
}

static duru_status analyse(const duru_game *game, void *context, duru_error *error) {
    analysis *job = context;
    const cli_call *call = job->call;
    job->game = game;
    duru_status status = duru_engine_start(job->engine, game, DURU_GOAL_ANALYSIS, error);
    if (status != DURU_OK) {
        return status;
    }
    if (cli_interrupted()) { /* a start forgets a stop */
        duru_engine_stop(job->engine);
    }
    bool limited = cli_given(call, "depth") || cli_given(call, "nodes");
    const double seconds = cli_number(call, "time", limited ? HUGE_VAL : default_seconds);
    think(job, &(search_limits){.deadline = deadline_after(seconds),
                                .nodes = cli_uint64(call, "nodes", 0),
                                .depth = cli_int(call, "depth", 0)});
    if (call->json) {
        return print_json(job, error);
    }
    print_for_people(job);
    return DURU_OK;
}

static duru_status run(const cli_call *call, duru_error *error) {
    analysis job = {.call = call};
    duru_status status = cli_make_engine(call, NULL, &job.engine, error);
    if (status == DURU_OK) {
        cli_catch_interrupt(cli_stop_engine, job.engine);
        status = cli_each_position(call, analyse, &job, error);
        cli_release_interrupt();
    }
    cli_free_engine(job.engine);
    return status;
}

static const cli_flag flags[] = {
    CLI_POSITION_FLAG,
    CLI_POSITIONS_FLAG,
    {"time", CLI_SECONDS, "SECONDS",
     .help = "think this long (default: 2, if no other limit is given)"},
    {"depth", CLI_INTEGER, "N", "stop when N plies are complete", .min = 1, .max = TREE_MAX_DEPTH},
    {"nodes", CLI_INTEGER, "N", "stop after N positions", .min = 1, .max = INT64_MAX},
    {0},
};

const cli_command command_analyse = {
    .name = "analyse",
    .alias = "analyze",
    .group = CLI_FOR_STUDY,
    .summary = "value each move of a position",
    .arguments = "GAME [MOVE...]",
    .min_arguments = 1,
    .max_arguments = CLI_ANY_NUMBER,
    .details = "Plays the moves, then values every legal move for the side to move, best first: as "
               "the final lead in Kalah, and otherwise as the chance of winning, with a draw "
               "counting half. An estimate reads 'about', and a certainty 'proved'. Ctrl-C prints "
               "what has been found so far.",
    .examples = "duru analyse hawalis k --time 5\n"
                "duru analyse kalah --position '0,0,3,1,1,0,20/2,0,0,4,0,1,16 s'\n"
                "duru analyse hawalis --positions games.txt --time 0.5\n"
                "duru analyse kalawacki 1 2:5 --depth 4 --json",
    .flags = flags,
    .run = run,
};
