/* duru_solve for Kalawacki. */
#include "engine/solve/backend.h"
#include "base/error.h"
#include "games/kalawacki/rules/position.h"
#include "games/kalawacki/solve/endgame.h"

enum { STEPS_BETWEEN_CHECKS = 1 << 14 };

static void work(endgame *solver, const solve_request *request, solve_answer *answer) {
    const kalawacki_position *position = game_kalawacki_position(request->game);
    endgame_state state = endgame_start(solver, game_kalawacki_rules(request->game), position,
                                        kalawacki_moves(position), request->memory);
    while (state == ENDGAME_WORKING &&
           !(answer->limit = limit_after_report(&request->limits, answer->nodes))) {
        const uint64_t left = request->limits.nodes - answer->nodes;
        uint64_t steps =
            request->limits.nodes && left < STEPS_BETWEEN_CHECKS ? left : STEPS_BETWEEN_CHECKS;
        answer->nodes += steps;
        state = endgame_advance(solver, &steps);
        answer->nodes -= steps;
    }
    if (state == ENDGAME_TOO_LARGE) {
        answer->limit = "memory";
    } else if (state == ENDGAME_ENDLESS) {
        answer->limit = "endless";
    }
}

static solved_line solved(const search_line *line) {
    return (solved_line){.known = true,
                         .value = line->proved,
                         .expected = line->score,
                         .length = 1,
                         .moves = {line->moves[0]}};
}

static void take_lines(const endgame *solver, solve_answer *answer) {
    search_report report;
    answer->tolerance = endgame_lines(solver, &report);
    answer->result = solved(&report.lines[0]);
    for (int i = 0; i < answer->move_count; i++) {
        const search_line *line = report.lines;
        while (line->moves[0] != answer->moves[i].moves[0]) {
            line++;
        }
        answer->moves[i] = solved(line);
    }
}

static void free_solver(void *solver) {
    endgame_free(solver);
}

static duru_status solve(const solve_request *request, solve_answer *answer, duru_error *error) {
    const kalawacki_position *position = game_kalawacki_position(request->game);
    if (!endgame_is_in_reach(game_kalawacki_rules(request->game), position)) {
        return FAIL(error, DURU_BAD_INPUT,
                    "kalawacki is solved with at most %d cards in play, and here there are %d: "
                    "an analysis will estimate the result",
                    ENDGAME_MOST_CARDS, position->edge[KALAWACKI_AMBOS]);
    }
    solve_workspace *workspace = request->workspace;
    if (!workspace->state) {
        *workspace = (solve_workspace){endgame_new(), free_solver};
    }
    endgame *solver = workspace->state;
    if (!solver) {
        return FAIL_NO_MEMORY(error);
    }
    work(solver, request, answer);
    if (!answer->limit) {
        take_lines(solver, answer);
    }
    return DURU_OK;
}

const solver_backend kalawacki_backend = {.solve = solve};
