#include "json/tables.h"
#include "base/size_text.h"
#include "base/value.h"
#include "cli/game_setup.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/tables_setup.h"
#include "duru/words.h"
#include "games/sides.h"
#include "games/spec.h"
#include "platform/clock.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    const cli_call *call;
    duru_game *game;
    duru_tables *tables;
    duru_progress progress;
    json_writer json; /* an open object, printed if the call asks for JSON */
} tables_job;

typedef duru_status tables_action(tables_job *job, duru_error *error);

/* Adds to a failure the command that would mend it. */
static duru_status advise_building(const tables_job *job, duru_status status, int up_to,
                                   duru_error *error) {
    if (status == DURU_NOT_FOUND) {
        error_set(error, status, "%s in %.200s", error->message, job->call->tables);
    }
    const duru_tables_plan *plan = NULL;
    if (duru_tables_estimate(job->tables, up_to, DURU_TO_FILES, &plan, NULL) == DURU_OK) {
        error_set(error, status, "%s; run: duru tables build %s --up-to %d", error->message,
                  duru_game_spec(job->game), up_to);
    }
    return status;
}

static duru_status fail_for_no_tables(const tables_job *job, duru_error *error) {
    enum { A_GOOD_START = 10 };
    error_set(error, DURU_NOT_FOUND, "there are no tables for %s", duru_game_spec(job->game));
    return advise_building(job, DURU_NOT_FOUND, A_GOOD_START, error);
}

static duru_status run_action(const cli_call *call, tables_action *action, duru_error *error) {
    tables_job job = {.call = call, .progress = cli_progress()};
    duru_status status = cli_make_game(call, 1, &job.game, error);
    if (status == DURU_OK && !call->tables) {
        status = FAIL(error, DURU_BAD_INPUT, "there is no home folder for tables; give --tables");
    }
    if (status == DURU_OK) {
        status = cli_open_tables(call, job.game, &job.tables, error);
    }
    if (status == DURU_OK) {
        json_open_object(&job.json, NULL);
        json_put_string(&job.json, "game", duru_game_spec(job.game));
        status = action(&job, error);
        json_close_object(&job.json);
    }
    cli_progress_clear();
    if (status == DURU_OK && call->json) {
        status = cli_print_json(&job.json, error);
    }
    cli_close_tables(job.tables, status == DURU_OK ? NULL : error);
    text_free(&job.json.text);
    duru_game_free(job.game);
    return status;
}

/* --- build --- */

static void tell_plan(tables_job *job, const duru_tables_plan *plan, FILE *stream) {
    json_put_string(&job->json, "folder", job->call->tables);
    json_put_unsigned(&job->json, "positions", plan->positions);
    json_put_unsigned(&job->json, "memory_bytes", plan->memory_bytes);
    json_put_unsigned(&job->json, "disk_bytes", plan->disk_bytes);
    if (stream) {
        fprintf(stream, "%" PRIu64 " positions to solve, in up to %s of memory and %s of disk\n",
                plan->positions, size_in_words(plan->memory_bytes).text,
                size_in_words(plan->disk_bytes).text);
    }
}

static duru_status build(tables_job *job, duru_error *error) {
    const cli_call *call = job->call;
    const int up_to = cli_int(call, "up-to", 0);
    if (!up_to) {
        return FAIL(error, DURU_BAD_INPUT, "say how many %ss to go up to, as in --up-to 10",
                    spec_piece_name(duru_game_kind(job->game)));
    }
    const duru_tables_plan *plan = NULL;
    duru_status status = duru_tables_estimate(job->tables, up_to, DURU_TO_FILES, &plan, error);
    if (status != DURU_OK) {
        return status;
    }
    if (cli_given(call, "dry-run")) {
        tell_plan(job, plan, call->json ? NULL : stdout);
        return DURU_OK;
    }
    tell_plan(job, plan, plan->positions ? stderr : NULL);
    const double began = clock_seconds();
    cli_catch_interrupt(NULL, NULL);
    status = duru_tables_build(job->tables, up_to, &job->progress, error);
    cli_progress_clear();
    const double seconds = clock_seconds() - began;
    const int reach = duru_tables_reach(job->tables);
    if (status == DURU_STOPPED) {
        return FAIL(error, status, "%s; the same command goes on from there", error->message);
    }
    json_put_int(&job->json, "reach", reach);
    json_put_double(&job->json, "seconds", seconds);
    if (status == DURU_OK && !call->json) {
        printf("Tables for %s reach %d %ss (%.1f s)%s\n", duru_game_spec(job->game), reach,
               spec_piece_name(duru_game_kind(job->game)), seconds,
               duru_tables_fault(job->tables, 0) ? "; faulty files were replaced" : "");
    }
    return status;
}

/* --- probe --- */

static void print_verdict(const duru_verdict *verdict) {
    fputs(value_name(verdict->value), stdout);
    if (verdict->margin) {
        printf(" by %d", abs(verdict->margin));
    } else if (verdict->distance) {
        printf(", distance %d", verdict->distance);
    } else if (verdict->move && verdict->value != DURU_DRAW) {
        fputs(", distance not known", stdout);
    }
    putchar('\n');
}

static void print_probe(const duru_game *game, const duru_probe *probe, const duru_verdict *own) {
    char result[DURU_WORDS_SIZE];
    if (!own->move) {
        printf("%s\n", duru_game_explain_result(game, result, sizeof result));
    }
    printf("%s to move: ", side_name(duru_game_turn(game)));
    print_verdict(own);
    const duru_verdict *move = NULL;
    for (size_t i = 0; (move = duru_probe_move(probe, i)); i++) {
        printf("  %s  ", move->move);
        print_verdict(move);
    }
}

static int counters_in_play(const duru_game *game) {
    int counters = 0;
    for (int hole = 0; hole < duru_game_holes(game); hole++) {
        counters +=
            duru_game_count(game, DURU_SOUTH, hole) + duru_game_count(game, DURU_NORTH, hole);
    }
    return counters;
}

static duru_status probe(tables_job *job, duru_error *error) {
    duru_probe *prober = NULL;
    const duru_verdict *verdict = NULL;
    duru_status status = duru_probe_new(job->tables, &prober, error);
    if (status == DURU_OK) {
        status = duru_probe_run(prober, job->game, &verdict, error);
    }
    if (status == DURU_OK) {
        json_put_string(&job->json, "position", duru_game_position(job->game));
        json_put_probe_fields(&job->json, prober, verdict);
        if (!job->call->json) {
            print_probe(job->game, prober, verdict);
        }
    } else if (status == DURU_NOT_FOUND || status == DURU_DAMAGED) {
        advise_building(job, status, counters_in_play(job->game), error);
    }
    duru_probe_free(prober);
    return status;
}

/* --- stats --- */

static void print_classes(const duru_tables *tables, bool with_longest) {
    printf("mover opponent %13s %11s %13s  won%s\n", "wins", "draws", "losses",
           with_longest ? "  longest win" : "");
    const duru_class *row = NULL;
    for (size_t i = 0; (row = duru_tables_class(tables, i)); i++) {
        printf("%5d %8d %13" PRIu64 " %11" PRIu64 " %13" PRIu64 " %3.0f%%", row->mover,
               row->opponent, row->wins, row->draws, row->losses,
               100 * (double)row->wins / (double)(row->wins + row->draws + row->losses));
        if (row->longest_win) {
            printf("  %3d  %s", row->longest_win, row->longest_position);
        }
        putchar('\n');
    }
}

static duru_status stats(tables_job *job, duru_error *error) {
    const int longest_up_to = cli_int(job->call, "longest", 0);
    if (longest_up_to && duru_game_kind(job->game) == DURU_KALAH) {
        return FAIL(error, DURU_BAD_INPUT, "--longest is for hawalis: kalah has no distances");
    }
    duru_status status = duru_tables_count(job->tables, longest_up_to, &job->progress, error);
    cli_progress_clear();
    if (status != DURU_OK) {
        return status;
    }
    if (!duru_tables_class(job->tables, 0)) {
        return fail_for_no_tables(job, error);
    }
    json_put_int(&job->json, "reach", duru_tables_reach(job->tables));
    json_put_classes(&job->json, job->tables);
    if (!job->call->json) {
        print_classes(job->tables, longest_up_to);
    }
    return DURU_OK;
}

/* --- verify --- */

static void print_verification(const duru_verification *found, int reach, const char *piece) {
    printf("%zu sound file%s; the tables reach %d %ss\n", found->classes, plural(found->classes),
           reach, piece);
    if (found->most_counters > reach) {
        printf("Those of %d %ss are incomplete\n", found->most_counters, piece);
    }
    if (found->positions) {
        printf("%" PRIu64 " values follow from their successors'\n", found->positions);
    }
}

static duru_status verify(tables_job *job, duru_error *error) {
    const duru_verification *found = NULL;
    duru_status status = duru_tables_verify(job->tables, cli_given(job->call, "deep"),
                                            &job->progress, &found, error);
    cli_progress_clear();
    if (status == DURU_NOT_FOUND || duru_tables_status(job->tables, NULL) != DURU_OK) {
        return advise_building(job, status, found->most_counters, error);
    }
    if (status != DURU_OK) {
        return status;
    }
    if (!found->classes) {
        return fail_for_no_tables(job, error);
    }
    json_put_unsigned(&job->json, "files", found->classes);
    json_put_int(&job->json, "reach", duru_tables_reach(job->tables));
    json_put_unsigned(&job->json, "values_checked", found->positions);
    if (!job->call->json) {
        print_verification(found, duru_tables_reach(job->tables),
                           spec_piece_name(duru_game_kind(job->game)));
    }
    return DURU_OK;
}

static duru_status run_build(const cli_call *call, duru_error *error) {
    return run_action(call, build, error);
}

static duru_status run_probe(const cli_call *call, duru_error *error) {
    if (!cli_given(call, "position") && call->argument_count == 1) {
        return FAIL(error, DURU_BAD_INPUT, "say which position to look up, with --position");
    }
    return run_action(call, probe, error);
}

static duru_status run_stats(const cli_call *call, duru_error *error) {
    return run_action(call, stats, error);
}

static duru_status run_verify(const cli_call *call, duru_error *error) {
    return run_action(call, verify, error);
}

static const cli_flag build_flags[] = {
    {"up-to", CLI_INTEGER, "N", "go up to N counters, or seeds, in play", .min = 2, .max = 999},
    {"dry-run", CLI_SWITCH, .help = "only say what it would take"},
    {0},
};

static const cli_command command_build = {
    .name = "build",
    .summary = "build the tables up to so many counters",
    .arguments = "GAME --up-to N",
    .min_arguments = 1,
    .max_arguments = 1,
    .details = "Says how much memory and disk it needs, and refuses what would not fit. Files that "
               "are there are checked and kept, and faulty ones replaced, so a build that was "
               "stopped goes on from where it was.",
    .examples = "duru tables build hawalis --up-to 11\n"
                "duru tables build hawalis:columns=3 --up-to 24\n"
                "duru tables build kalah:capture=empty --up-to 20",
    .flags = build_flags,
    .run = run_build,
};

static const cli_flag probe_flags[] = {CLI_POSITION_FLAG, {0}};

static const cli_command command_probe = {
    .name = "probe",
    .summary = "look up a position and each of its moves",
    .arguments = "GAME [MOVE...]",
    .min_arguments = 1,
    .max_arguments = CLI_ANY_NUMBER,
    .details = "Values are for the side to move. The distance is the number of plies up to and "
               "including the next capture or the end, with the winner hurrying and the loser "
               "delaying. It is worked out within --memory, by default 256M. Kalah has the final "
               "lead in its place.",
    .examples = "duru tables probe hawalis --position '0,0,2,0,0,1/1,0,0,0,2,0 s'",
    .flags = probe_flags,
    .run = run_probe,
};

static const cli_flag stats_flags[] = {
    {"longest", CLI_INTEGER, "N", "find each class's longest win, up to N counters", .min = 2},
    {0},
};

static const cli_command command_stats = {
    .name = "stats",
    .summary = "count wins, draws and losses by class",
    .arguments = "GAME",
    .min_arguments = 1,
    .max_arguments = 1,
    .details = "A class is every arrangement of so many counters for the side to move and so many "
               "for the opponent, whether or not a game can reach it.",
    .examples = "duru tables stats hawalis --longest 8",
    .flags = stats_flags,
    .run = run_stats,
};

static const cli_flag verify_flags[] = {
    {"deep", CLI_SWITCH, .help = "also check every value against its successors'"},
    {0},
};

static const cli_command command_verify = {
    .name = "verify",
    .summary = "check the tables' files",
    .arguments = "GAME",
    .min_arguments = 1,
    .max_arguments = 1,
    .details = "Names each file that is damaged, cut short, foreign or missing, and then exits "
               "with status 1.",
    .examples = "duru tables verify hawalis --deep",
    .flags = verify_flags,
    .run = run_verify,
};

static const cli_command *const subcommands[] = {&command_build, &command_probe, &command_stats,
                                                 &command_verify, NULL};

const cli_command command_tables = {
    .name = "tables",
    .group = CLI_FOR_STUDY,
    .summary = "build, probe, count and check endgame tables",
    .details = "Tables hold the value of every position with up to so many counters. They are kept "
               "in the folder that --tables names.",
    .examples = "duru tables build hawalis --up-to 9",
    .subcommands = subcommands,
};
