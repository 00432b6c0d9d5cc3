#include "cli/reports/solve.h"
#include "base/size_text.h"
#include "cli/interrupt.h"
#include "cli/long_solve.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/recheck.h"
#include "cli/setup/game.h"
#include "cli/setup/input_file.h"
#include "cli/setup/positions.h"
#include "cli/setup/tables.h"
#include "core/sides.h"
#include "engine/solve/backend.h"
#include "platform/clock.h"
#include "platform/file.h"
#include "json/solution.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const size_t most_proof_bytes = SIZE_MAX > UINT32_MAX ? (size_t)(8ULL << 30) : INT32_MAX;

typedef struct {
    const cli_call *call;
    duru_solver *solver;
    duru_tables *tables;
    rules_stamp rules; /* that they were opened for */
    duru_game *game;   /* the root of a proof to check */
    char *proof_file;
} solve_job;

static duru_status make_solver(const cli_call *call, solve_job *job, duru_error *error) {
    duru_status status = duru_solver_new(&job->solver, error);
    if (status == DURU_OK) {
        const duru_progress progress = cli_progress();
        duru_solver_set_threads(job->solver, call->threads);
        duru_solver_set_memory(job->solver, call->memory);
        duru_solver_set_limits(job->solver, cli_number(call, "time", 0),
                               cli_uint64(call, "nodes", 0));
        duru_solver_set_nets(job->solver, call->nets);
        duru_solver_use_book(job->solver, !cli_given(call, "no-book"));
        duru_solver_set_progress(job->solver, &progress);
    }
    return status;
}

/* They stay open, and the solver keeps its work, while the rules stay the same. A game may have
 * none. */
static duru_status open_tables(solve_job *job, const duru_game *game, duru_error *error) {
    const rules_stamp rules = spec_stamp(game_settings(game));
    if (strcmp(rules.text, job->rules.text) == 0) {
        return DURU_OK;
    }
    job->rules = rules;
    duru_solver_set_tables(job->solver, NULL);
    cli_close_tables(job->tables, NULL);
    const duru_status status = cli_open_tables(job->call, game, &job->tables, error);
    duru_solver_set_tables(job->solver, job->tables);
    return status == DURU_BAD_INPUT ? DURU_OK : status;
}

/* --- Solving --- */

static duru_status save_proof(const char *path, const duru_proof *proof, duru_error *error) {
    if (!proof) {
        return FAIL(error, DURU_NOT_FOUND,
                    "%s is not written: only a game that one side has yet to win has a proof",
                    path);
    }
    duru_status status = file_replace(path, proof->bytes, proof->size, error);
    if (status == DURU_OK) {
        cli_warn("wrote the proof to %s: %" PRIu64 " positions, %s", path, proof->positions,
                 size_in_words(proof->size).text);
    }
    return status;
}

static duru_status solve(const duru_game *game, void *context, duru_error *error) {
    solve_job *job = context;
    const cli_call *call = job->call;
    duru_status status = open_tables(job, game, error);
    if (status != DURU_OK) {
        return status;
    }
    const duru_solve_scope scope =
        cli_given(call, "all") ? DURU_SOLVE_ALL_MOVES : DURU_SOLVE_POSITION;
    const char *path = cli_text(call, "proof", NULL);
    const duru_solution *solution = NULL;
    const duru_proof *proof = NULL;
    const double began = clock_seconds();
    status = path ? duru_prove(job->solver, game, scope, &solution, &proof, error)
                  : duru_solve(job->solver, game, scope, &solution, error);
    cli_progress_clear();
    if (status == DURU_OK) {
        status = cli_report_solution(call, game, solution, clock_seconds() - began, error);
    }
    /* A limit that only cut --all short leaves a proof to be saved. */
    if (path && (proof || status == DURU_OK)) {
        const duru_status saved = save_proof(path, proof, error);
        status = saved == DURU_OK ? status : saved;
    }
    return status;
}

static duru_status run_solve(const cli_call *call, solve_job *job, duru_error *error) {
    if (call->argument_count == 0) {
        return FAIL(error, DURU_BAD_INPUT, "solve needs a GAME, or --check FILE");
    }
    const char *path = cli_text(call, "proof", NULL);
    if (path && cli_given(call, "positions")) {
        return FAIL(error, DURU_BAD_INPUT, "--positions does not go with --proof");
    }
    const duru_status status = path ? file_can_replace(path, error) : DURU_OK;
    return status == DURU_OK ? cli_each_position(call, solve, job, error) : status;
}

/* --- Checking --- */

static duru_status report_proof(const cli_call *call, const solve_job *job, const duru_proof *proof,
                                duru_error *error) {
    if (call->json) {
        json_writer json = {0};
        json_open_object(&json, NULL);
        json_put_proof_fields(&json, proof);
        json_close_object(&json);
        return cli_print_json(&json, error);
    }
    const duru_side mover = duru_game_turn(job->game);
    const duru_side winner = proof->value == DURU_WIN ? mover : side_opponent(mover);
    printf("The proof holds: %s wins from %s\n", side_name(winner), proof->position);
    printf("It gives a move in %" PRIu64 " positions", proof->positions);
    if (proof->table_reach) {
        printf(", and trusts the tables to %d counters", proof->table_reach);
    }
    puts(".");
    return DURU_OK;
}

static duru_status refuse_extras(const cli_call *call, duru_error *error) {
    static const char *const for_solving[] = {"position", "positions", "all",  "no-book",
                                              "time",     "nodes",     "proof"};
    for (size_t i = 0; i < sizeof for_solving / sizeof *for_solving; i++) {
        if (cli_given(call, for_solving[i])) {
            return FAIL(error, DURU_BAD_INPUT, "--%s does not go with --check", for_solving[i]);
        }
    }
    return call->argument_count == 0
               ? DURU_OK
               : FAIL(error, DURU_BAD_INPUT, "--check takes no '%s': the proof names its position",
                      call->arguments[0]);
}

static duru_status read_proof(const char *path, solve_job *job, const duru_proof **proof,
                              duru_error *error) {
    size_t size = 0;
    duru_status status =
        cli_read_file(path, PROOF_MAGIC, most_proof_bytes, &job->proof_file, &size, error);
    if (status == DURU_OK && duru_proof_read(job->solver, job->proof_file, size, proof, error)) {
        return FAIL(error, DURU_BAD_INPUT, "%s: %s", path, error->message);
    }
    return status;
}

static duru_status run_check(const cli_call *call, solve_job *job, duru_error *error) {
    const duru_proof *proof = NULL;
    duru_status status = refuse_extras(call, error);
    if (status == DURU_OK) {
        status = read_proof(cli_text(call, "check", ""), job, &proof, error);
    }
    if (status == DURU_OK) {
        status = duru_game_new(proof->spec, proof->position, &job->game, error);
    }
    if (status == DURU_OK) {
        status = open_tables(job, job->game, error);
    }
    if (status == DURU_OK) {
        status = duru_proof_check(job->solver, proof, error);
        cli_progress_clear();
    }
    return status == DURU_OK ? report_proof(call, job, proof, error) : status;
}

static duru_status run_long(const cli_call *call, duru_error *error) {
    if (!cli_given(call, "journal")) {
        return FAIL(error, DURU_BAD_INPUT, "--%s needs --journal",
                    cli_given(call, "recheck") ? "recheck" : "job-nodes");
    }
    if (cli_given(call, "proof") || cli_given(call, "check") || cli_given(call, "positions")) {
        return FAIL(error, DURU_BAD_INPUT,
                    "--journal does not go with --proof, --check or --positions");
    }
    if (cli_given(call, "recheck") && cli_given(call, "nodes")) {
        return FAIL(error, DURU_BAD_INPUT, "--nodes does not go with --recheck; --time does");
    }
    if (call->argument_count == 0) {
        return FAIL(error, DURU_BAD_INPUT, "solve needs a GAME");
    }
    cli_workplace place;
    duru_status status = cli_open_workplace(call, &place, error);
    if (status == DURU_OK) {
        cli_show_position(call, place.game);
        cli_catch_interrupt(NULL, NULL);
        status = cli_given(call, "recheck") ? cli_recheck_journal(call, &place, error)
                                            : cli_long_solve(call, &place, NULL, error);
    }
    cli_close_workplace(&place, status == DURU_OK ? NULL : error);
    return status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    if (cli_given(call, "journal") || cli_given(call, "job-nodes") || cli_given(call, "recheck")) {
        return run_long(call, error);
    }
    solve_job job = {.call = call};
    duru_status status = make_solver(call, &job, error);
    if (status == DURU_OK) {
        cli_catch_interrupt(NULL, NULL);
        status =
            cli_given(call, "check") ? run_check(call, &job, error) : run_solve(call, &job, error);
    }
    duru_solver_free(job.solver);
    cli_close_tables(job.tables, status == DURU_OK ? NULL : error);
    duru_game_free(job.game);
    free(job.proof_file);
    return status;
}

static const cli_flag flags[] = {
    CLI_POSITION_FLAG,
    CLI_POSITIONS_FLAG,
    {"all", CLI_SWITCH, .help = "value every move too"},
    {"no-book", CLI_SWITCH, .help = "use no stored result but the endgame tables"},
    {"time", CLI_SECONDS, "SECONDS", .help = "give up after this long"},
    {"nodes", CLI_INTEGER, "N", "give up after about N positions", .min = 1, .max = INT64_MAX},
    {"proof", CLI_TEXT, "FILE", .help = "write the winning strategy there (Hawalis)"},
    {"check", CLI_TEXT, "FILE", .help = "verify such a file, in place of solving"},
    CLI_JOURNAL_FLAG,
    CLI_JOB_NODES_FLAG,
    {"recheck", CLI_INTEGER, "N", "prove N of the journal's results again, in place of solving",
     .min = 1, .max = INT64_MAX},
    {0},
};

const cli_command command_solve = {
    .name = "solve",
    .group = CLI_FOR_STUDY,
    .summary = "prove who wins, and how",
    .arguments = "GAME [MOVE...]",
    .max_arguments = CLI_ANY_NUMBER,
    .details = "Plays the moves, then proves the result for the side to move: win, draw or loss, "
               "with the final lead in Kalah, and the expected result in Kalawacki's endgames. It "
               "builds in memory the tables that pay. At a limit the value is 'unknown', and the "
               "exit status is 1.",
    .examples = "duru solve hawalis l K --all\n"
                "duru solve hawalis:columns=5 --proof five.proof\n"
                "duru solve --check five.proof\n"
                "duru solve kalah:seeds=3 --json\n"
                "duru solve hawalis --positions endgames.txt\n"
                "duru solve kalah:seeds=6 --journal six.journal",
    .flags = flags,
    .run = run,
};
