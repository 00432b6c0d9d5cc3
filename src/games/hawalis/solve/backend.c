/* duru_solve for Hawalis. */
#include "engine/solve/backend.h"

#include "base/error.h"
#include "base/value.h"
#include "games/hawalis/rules/position.h"
#include "games/hawalis/solve/book/book.h"
#include "games/hawalis/solve/checker.h"
#include "games/hawalis/solve/extract.h"

#include <stdlib.h>

static void solve_position(hawalis_solver *solver, const hawalis_board *board, solved_line *line) {
    line->value = solver_value(solver, board);
    if (line->value != DURU_UNKNOWN) {
        line->length = solver_line(solver, *board, line->value, line->moves, 0, SOLVE_MAX_LINE);
    }
    /* A transposition table that is far too small may have dropped even the root. */
    line->known = line->value != DURU_UNKNOWN && line->length > 0;
    if (!line->known) {
        *line = (solved_line){0};
    }
}

static void solve_move(hawalis_solver *solver, const hawalis_board *board, solved_line *line) {
    const int move = line->moves[0];
    hawalis_board after;
    solver_new_question(solver);
    line->value = solver_at_limit(solver) ? solver_known_move(solver, board, move)
                                          : solver_move_value(solver, board, move);
    line->known = line->value != DURU_UNKNOWN;
    if (line->known && hawalis_play(solver_rules(solver), board, move, &after) != HAWALIS_ENDLESS) {
        line->length =
            solver_line(solver, after, value_opposite(line->value), line->moves, 1, SOLVE_MAX_LINE);
    }
}

/* The tables stay as they are meanwhile, so that all the leaves are within one reach. */
static duru_status write_proof(hawalis_solver *solver, const duru_game *game, solve_answer *answer,
                               duru_error *error) {
    const proof_goal root = {game_hawalis_board(game), answer->result.value == DURU_WIN};
    const int turn = (int)duru_game_turn(game);
    strategy_header header = strategy_header_of(PROOF_MAGIC, solver_rules(solver), &root.board,
                                                turn, root.attacking ? turn : !turn);
    const int most_reach = solver->most_reach;
    solver->most_reach = duru_tables_reach(solver->tables);
    header.table_reach = (uint8_t)solver->most_reach;
    position_map moves = {0};
    duru_status status = extract_strategy(solver, &root, &moves, error);
    if (status == DURU_OK) {
        answer->proof = strategy_write(&header, &moves);
        answer->proof_size = strategy_size(header.count);
        answer->proof_positions = header.count;
        status = answer->proof ? DURU_OK : FAIL_NO_MEMORY(error);
    }
    map_free(&moves);
    solver->most_reach = most_reach;
    answer->limit = status == DURU_STOPPED ? solver_limit(solver) : answer->limit;
    return status == DURU_STOPPED ? DURU_OK : status;
}

static duru_status answer_with(hawalis_solver *solver, const solve_request *request,
                               solve_answer *answer, duru_error *error) {
    const hawalis_board board = game_hawalis_board(request->game);
    answer->from_book =
        solver->book &&
        strategy_verdict(solver->book, solver_rules(solver), &board).value != DURU_UNKNOWN;
    solve_position(solver, &board, &answer->result);
    bool all_known = answer->result.known;
    for (int i = 0; i < answer->move_count; i++) {
        solve_move(solver, &board, &answer->moves[i]);
        all_known &= answer->moves[i].known;
    }
    answer->limit = all_known ? NULL : solver_limit(solver);
    const duru_value value = answer->result.value;
    return request->want_proof && (value == DURU_WIN || value == DURU_LOSS)
               ? write_proof(solver, request->game, answer, error)
               : DURU_OK;
}

typedef struct {
    hawalis_solver solver;
    strategy_file book;
    bool has_book;
} workspace;

static void free_workspace(void *state) {
    workspace *space = state;
    solver_free(&space->solver);
    free(space);
}

static duru_status make_workspace(const solve_request *request, duru_error *error) {
    workspace *space = calloc(1, sizeof *space);
    if (!space) {
        return FAIL_NO_MEMORY(error);
    }
    const solver_setup setup = {request->tables, request->threads, request->memory, 0,
                                hawalis_net_for(request->nets, request->game)};
    duru_status status = solver_init(&space->solver, &setup, error);
    if (status != DURU_OK) {
        free_workspace(space);
        return status;
    }
    space->has_book = book_built_in(&space->book);
    *request->workspace = (solve_workspace){space, free_workspace};
    return DURU_OK;
}

static duru_status solve(const solve_request *request, solve_answer *answer, duru_error *error) {
    duru_status status = request->workspace->state ? DURU_OK : make_workspace(request, error);
    if (status != DURU_OK) {
        return status;
    }
    workspace *space = request->workspace->state;
    hawalis_solver *solver = &space->solver;
    const uint64_t nodes_before = solver_nodes(solver);
    solver->book = request->use_book && space->has_book ? &space->book : NULL;
    solver->limits = limits_counted_from(&request->limits, nodes_before);
    solver->prover->cancelled = false;
    solver_new_question(solver);
    status = answer_with(solver, request, answer, error);
    answer->nodes = solver_nodes(solver) - nodes_before;
    answer->table_reach = duru_tables_reach(solver->tables);
    return status;
}

static duru_status read_proof(const void *bytes, size_t size, duru_game **root, duru_proof *proof,
                              duru_error *error) {
    strategy_file file;
    duru_status status = strategy_read(bytes, size, PROOF_MAGIC, "proof", &file, error);
    if (status != DURU_OK) {
        return status;
    }
    proof->value = file.header.winner == file.header.turn ? DURU_WIN : DURU_LOSS;
    proof->positions = file.header.count;
    proof->table_reach = file.header.table_reach;
    char position[STRATEGY_POSITION_SIZE];
    return duru_game_new(strategy_rules(&file.header).text,
                         strategy_root_text(&file.header, position), root, error);
}

static duru_status check_proof(const duru_proof *proof, duru_tables *tables,
                               const duru_progress *progress, duru_error *error) {
    strategy_file file;
    duru_status status =
        strategy_read(proof->bytes, proof->size, PROOF_MAGIC, "proof", &file, error);
    return status == DURU_OK ? checker_run(&file, tables, progress, error) : status;
}

extern const struct job_backend hawalis_jobs;

const solver_backend hawalis_backend = {
    .solve = solve, .read_proof = read_proof, .check_proof = check_proof, .jobs = &hawalis_jobs};
