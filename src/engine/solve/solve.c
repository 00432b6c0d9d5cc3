#include "duru/solve.h"

#include "base/error.h"
#include "core/sides.h"
#include "duru/words.h"
#include "engine/solve/backend.h"
#include "engine/solve/solved_starts.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <stdlib.h>

typedef struct {
    duru_solved_line solved;
    const char *moves[SOLVE_MAX_LINE];
} spelled_line;

struct duru_solver {
    solve_request settings;
    double seconds;

    duru_game *game;         /* a copy of the last one solved, or the root of a proof */
    duru_tables *own_tables; /* for that game, where the caller has set none */
    solve_workspace workspace;
    solve_answer answer;
    duru_solution solution;
    duru_proof proof;
    spelled_line result, moves[SOLVE_MAX_MOVES];
    const duru_solved_line *move_list[SOLVE_MAX_MOVES];
};

duru_status duru_solver_new(duru_solver **solver, duru_error *error) {
    REQUIRE(solver, error);
    *solver = calloc(1, sizeof **solver);
    if (!*solver) {
        return FAIL_NO_MEMORY(error);
    }
    (*solver)->settings.use_book = true;
    return DURU_OK;
}

static void forget_answer(duru_solver *solver) {
    free(solver->answer.proof);
    solver->answer = (solve_answer){0};
}

static void forget_work(duru_solver *solver) {
    if (solver->workspace.state) {
        solver->workspace.free(solver->workspace.state);
    }
    solver->workspace = (solve_workspace){0};
    duru_tables_free(solver->own_tables);
    solver->own_tables = NULL;
}

void duru_solver_free(duru_solver *solver) {
    if (solver) {
        forget_answer(solver);
        forget_work(solver);
        duru_game_free(solver->game);
        free(solver);
    }
}

void duru_solver_set_threads(duru_solver *solver, int threads) {
    if (solver) {
        forget_work(solver);
        solver->settings.threads = threads;
    }
}

void duru_solver_set_memory(duru_solver *solver, uint64_t bytes) {
    if (solver) {
        forget_work(solver);
        solver->settings.memory = bytes;
    }
}

void duru_solver_set_limits(duru_solver *solver, double seconds, uint64_t nodes) {
    if (solver) {
        solver->seconds = seconds;
        solver->settings.limits.nodes = nodes;
    }
}

void duru_solver_use_book(duru_solver *solver, bool use) {
    if (solver) {
        solver->settings.use_book = use;
    }
}

void duru_solver_set_tables(duru_solver *solver, duru_tables *tables) {
    if (solver) {
        forget_work(solver);
        solver->settings.tables = tables;
    }
}

void duru_solver_set_nets(duru_solver *solver, const duru_nets *nets) {
    if (solver) {
        forget_work(solver);
        solver->settings.nets = nets;
    }
}

void duru_solver_set_progress(duru_solver *solver, const duru_progress *progress) {
    if (solver) {
        solver->settings.limits.progress = progress ? *progress : (duru_progress){0};
    }
}

/* --- Asking --- */

static void answer_finished(const duru_game *game, solved_line *line) {
    const duru_side mover = duru_game_turn(game);
    line->known = true;
    line->value = game_final_value(game);
    line->margin = duru_game_count(game, mover, DURU_STORE) -
                   duru_game_count(game, side_opponent(mover), DURU_STORE);
}

static void list_moves(const duru_game *game, solve_answer *answer) {
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        solved_line *line = &answer->moves[answer->move_count++];
        line->moves[line->length++] = (uint8_t)game_move_number(duru_game_move(game, i));
    }
}

/* Tables made for other rules would give wrong values, so they are refused. */
static duru_status check_tables(const duru_tables *tables, const duru_game *game,
                                duru_error *error) {
    duru_value value;
    duru_error probe_error;
    if (duru_tables_value(tables, game, &value, &probe_error) == DURU_BAD_INPUT) {
        return FAIL(error, DURU_BAD_INPUT, "%s", probe_error.message);
    }
    return DURU_OK;
}

/* `*tables` is NULL for a game that has none. */
static duru_status find_tables(duru_solver *solver, duru_tables **tables, duru_error *error) {
    if (solver->settings.tables) {
        *tables = solver->settings.tables;
        return check_tables(*tables, solver->game, error);
    }
    if (!solver->own_tables) {
        if (duru_tables_new(duru_game_spec(solver->game), &solver->own_tables, NULL) ==
            DURU_NO_MEMORY) {
            return FAIL_NO_MEMORY(error);
        }
    }
    *tables = solver->own_tables;
    if (*tables) {
        duru_tables_set_threads(*tables, solver->settings.threads);
        duru_tables_set_memory(*tables, solver->settings.memory);
    }
    return DURU_OK;
}

static duru_status ask_backend(duru_solver *solver, solve_request *request, duru_error *error) {
    const solver_backend *backend = descriptor_of(request->game)->solver;
    if (!backend) {
        return FAIL(error, DURU_BAD_INPUT, "there is no solver for %s",
                    descriptor_of(request->game)->info.name);
    }
    duru_status status = find_tables(solver, &request->tables, error);
    if (status == DURU_OK && request->use_book && !request->all_moves &&
        solved_start_find(request->game, &solver->answer.result)) {
        solver->answer.from_book = true;
        return DURU_OK;
    }
    return status == DURU_OK ? backend->solve(request, &solver->answer, error) : status;
}

/* The solver takes `game` over. */
static void turn_to(duru_solver *solver, duru_game *game) {
    if (solver->game && !spec_same_rules(game_settings(solver->game), game_settings(game))) {
        forget_work(solver);
    }
    forget_answer(solver);
    duru_game_free(solver->game);
    solver->game = game;
}

/* --- Answering --- */

static void spell_line(duru_game *game, const solved_line *line, spelled_line *spelled) {
    static const double expected[] = {[DURU_WIN] = 1, [DURU_DRAW] = 0.5, [DURU_LOSS] = 0};
    const size_t length = game_name_line(game, line->moves, (size_t)line->length, spelled->moves);
    spelled->solved = (duru_solved_line){
        .proved = line->known,
        .value = line->value,
        .expected = line->value == DURU_UNKNOWN ? line->expected : expected[line->value],
        .margin = line->margin,
        .length = length,
        .moves = spelled->moves,
        .least_margin = line->known ? line->margin : line->least_margin,
        .most_margin = line->known ? line->margin : line->most_margin};
}

static void spell_solution(duru_solver *solver) {
    const solve_answer *answer = &solver->answer;
    spell_line(solver->game, &answer->result, &solver->result);
    for (int i = 0; i < answer->move_count; i++) {
        spell_line(solver->game, &answer->moves[i], &solver->moves[i]);
        solver->move_list[i] = &solver->moves[i].solved;
    }
    solver->solution = (duru_solution){.result = &solver->result.solved,
                                       .move_count = (size_t)answer->move_count,
                                       .moves = solver->move_list,
                                       .nodes = answer->nodes,
                                       .from_book = answer->from_book,
                                       .table_reach = answer->table_reach,
                                       .tolerance = answer->tolerance,
                                       .limit = answer->limit};
}

static duru_status begin_request(duru_solver *solver, const duru_game *game, solve_request *request,
                                 duru_error *error) {
    duru_game *copy = NULL;
    duru_status status = duru_game_copy(game, &copy, error);
    if (status != DURU_OK) {
        return status;
    }
    turn_to(solver, copy);
    *request = solver->settings;
    request->workspace = &solver->workspace;
    request->game = game;
    request->threads = threads_to_use(request->threads);
    request->memory = memory_to_use(request->memory);
    threads_charge(&request->threads, &request->memory, descriptor_of(game)->thread_bytes);
    request->limits.deadline = deadline_after(solver->seconds);
    request->limits.stage = "searching";
    return DURU_OK;
}

static duru_status solve(duru_solver *solver, const duru_game *game, duru_solve_scope scope,
                         bool want_proof, duru_error *error) {
    solve_request request;
    duru_status status = begin_request(solver, game, &request, error);
    if (status != DURU_OK) {
        return status;
    }
    request.all_moves = scope == DURU_SOLVE_ALL_MOVES;
    request.want_proof = want_proof;
    request.use_book &= !want_proof;
    if (request.all_moves) {
        list_moves(game, &solver->answer);
    }
    if (duru_game_result(game) == DURU_UNFINISHED) {
        status = ask_backend(solver, &request, error);
    } else {
        answer_finished(game, &solver->answer.result);
    }
    if (status == DURU_OK) {
        spell_solution(solver);
    }
    return status;
}

duru_status duru_solve(duru_solver *solver, const duru_game *game, duru_solve_scope scope,
                       const duru_solution **solution, duru_error *error) {
    REQUIRE(solver && game && solution, error);
    duru_status status = solve(solver, game, scope, false, error);
    *solution = status == DURU_OK ? &solver->solution : NULL;
    return status;
}

duru_status duru_prove(duru_solver *solver, const duru_game *game, duru_solve_scope scope,
                       const duru_solution **solution, const duru_proof **proof,
                       duru_error *error) {
    REQUIRE(solution && proof, error);
    *solution = NULL;
    *proof = NULL;
    REQUIRE(solver && game, error);
    if (!descriptor_of(game)->solver || !descriptor_of(game)->solver->read_proof) {
        return FAIL(error, DURU_BAD_INPUT, "proofs are written for hawalis only, not for %s",
                    duru_kind_name(duru_game_kind(game)));
    }
    duru_status status = solve(solver, game, scope, true, error);
    if (status != DURU_OK) {
        return status;
    }
    const solve_answer *answer = &solver->answer;
    solver->proof = (duru_proof){.spec = duru_game_spec(solver->game),
                                 .position = duru_game_position(solver->game),
                                 .value = answer->result.value,
                                 .positions = answer->proof_positions,
                                 .table_reach = answer->table_reach,
                                 .bytes = answer->proof,
                                 .size = answer->proof_size};
    *solution = &solver->solution;
    *proof = answer->proof ? &solver->proof : NULL;
    return DURU_OK;
}

duru_status duru_find_starts(duru_solver *solver, const duru_game *game,
                             const duru_starts_plan *plan, duru_starts_report *report,
                             duru_error *error) {
    REQUIRE(solver && game && plan && plan->found && report, error);
    const solver_backend *backend = descriptor_of(game)->solver;
    *report = (duru_starts_report){0};
    if (!backend || !backend->find_starts) {
        return FAIL(error, DURU_BAD_INPUT, "fair starts are found for kalah only, not for %s",
                    descriptor_of(game)->info.name);
    }
    solve_request request;
    duru_status status = begin_request(solver, game, &request, error);
    status = status == DURU_OK ? find_tables(solver, &request.tables, error) : status;
    return status == DURU_OK ? backend->find_starts(&request, plan, report, error) : status;
}

/* --- Checking --- */

duru_status duru_proof_read(duru_solver *solver, const void *bytes, size_t size,
                            const duru_proof **proof, duru_error *error) {
    REQUIRE(proof, error);
    *proof = NULL;
    REQUIRE(solver && (bytes || !size), error);
    duru_game *game = NULL;
    duru_proof read = {.bytes = bytes, .size = size};
    duru_status status = DURU_DAMAGED;
    for (duru_kind kind = 0; status != DURU_OK && descriptor_for(kind); kind++) {
        const solver_backend *backend = descriptor_for(kind)->solver;
        if (backend && backend->read_proof) {
            status = backend->read_proof(bytes, size, &game, &read, error);
        }
    }
    if (status != DURU_OK) {
        return status;
    }
    /* The bytes may be those of the solver's own last proof. */
    void *own_proof = solver->answer.proof;
    solver->answer.proof = NULL;
    turn_to(solver, game);
    solver->answer.proof = own_proof;
    read.spec = duru_game_spec(game);
    read.position = duru_game_position(game);
    solver->proof = read;
    *proof = &solver->proof;
    return DURU_OK;
}

duru_status duru_proof_check(duru_solver *solver, const duru_proof *proof, duru_error *error) {
    REQUIRE(solver && proof, error);
    if (proof != &solver->proof) {
        return FAIL(error, DURU_BAD_INPUT, "the proof belongs to another solver");
    }
    const duru_progress *progress = &solver->settings.limits.progress;
    duru_tables *tables = NULL;
    duru_status status = find_tables(solver, &tables, error);
    if (status == DURU_OK && duru_tables_reach(tables) < proof->table_reach) {
        status = duru_tables_extend(tables, proof->table_reach, progress, error);
    }
    const solver_backend *backend = descriptor_of(solver->game)->solver;
    return status == DURU_OK ? backend->check_proof(proof, tables, progress, error) : status;
}
