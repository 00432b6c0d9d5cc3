#include "duru/engine.h"
#include "duru/solve.h"
#include "games/kalawacki/solve/key.h"
#include "kalawacki/iteration.h"
#include "kalawacki/positions.h"

#include <math.h>

static const char *const five_cards = "C,UD,-,-,-,-,0/O,H,-,-,-,-,0 s";

static duru_solver *new_solver(void) {
    duru_solver *solver = NULL;
    assert_int_equal(duru_solver_new(&solver, NULL), DURU_OK);
    return solver;
}

static const duru_solution *solve_game(duru_solver *solver, duru_game *game) {
    const duru_solution *solution = NULL;
    assert_int_equal(duru_solve(solver, game, DURU_SOLVE_ALL_MOVES, &solution, NULL), DURU_OK);
    duru_game_free(game);
    return solution;
}

static const duru_solution *solve_text(duru_solver *solver, const char *position) {
    return solve_game(solver, test_game("kalawacki", position, ""));
}

static void assert_within(double found, double truth, double tolerance) {
    if (!(fabs(found - truth) <= tolerance + 1e-11)) {
        fail_msg("%.12f is not within %g of %.12f", found, tolerance, truth);
    }
}

/* True if the die has a say in the result. */
static bool check_solution(duru_solver *solver, duru_game *game) {
    const iterated_values truth = iterate_values(game);
    const size_t moves = duru_game_move_count(game);
    const duru_solution *solution = solve_game(solver, game);
    assert_true(solution->result->proved && solution->tolerance < 1e-8);
    assert_within(solution->result->expected, truth.best, solution->tolerance);
    assert_within(truth.of_move[solution->result->moves[0][0] - '1'], truth.best,
                  2 * solution->tolerance);
    assert_int_equal(solution->move_count, moves);
    for (size_t i = 0; i < solution->move_count; i++) {
        const duru_solved_line *move = solution->moves[i];
        assert_within(move->expected, truth.of_move[move->moves[0][0] - '1'], solution->tolerance);
    }
    return solution->result->value == DURU_UNKNOWN;
}

/* One solver does them all, so what it keeps from one to the next is tested too. */
static void agrees_with_plain_value_iteration(void **state) {
    (void)state;
    enum { POSITIONS = 120 };
    duru_solver *solver = new_solver();
    random_stream random = random_from(1, 0);
    int open = 0;
    for (int i = 0; i < POSITIONS; i++) {
        const kalawacki_position position = scattered_position(&random, i % 3 ? 3 : 2, 5);
        open += check_solution(solver, game_at(&position));
    }
    assert_true(open > POSITIONS / 3);
    duru_solver_free(solver);
}

/* Each position is solved under two sets of rules running, so a value kept wrongly would show. */
static void agrees_under_house_rules(void **state) {
    (void)state;
    duru_solver *solver = new_solver();
    random_stream random = random_from(4, 0);
    for (int i = 0; i < 60; i++) {
        const kalawacki_position position = scattered_position(&random, 2 + (i % 6 == 0), 5);
        check_solution(solver, house_game_at(&random, &position));
        check_solution(solver, house_game_at(&random, &position));
    }
    duru_solver_free(solver);
}

/* A sumo that always leaps across never reaches a kalaha. */
static void play_that_need_never_end_has_no_value(void **state) {
    (void)state;
    static const char spec[] = "kalawacki:U1=across,U2=across,U4=across,U5=across,U6=across";
    duru_solver *solver = new_solver();
    const duru_solution *solution =
        solve_game(solver, test_game(spec, "U,U,-,-,-,-,0/U,U,-,-,-,-,0 s", ""));
    assert_string_equal(solution->limit, "endless");
    assert_false(solution->result->proved);
    duru_solver_free(solver);
}

static void agrees_where_positions_recur(void **state) {
    (void)state;
    static const char *const texts[] = {
        "H,U,-,-,-,-,0/H,U,-,-,-,-,0 s",
        "x,x,U,O,-,-,1/x,x,HU,-,-,-,0 n",
        "x,x,U,H,-,x,0/-,x,U,O,-,-,0 s",
    };
    duru_solver *solver = new_solver();
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        kalawacki_position position;
        assert_int_equal(kalawacki_read(texts[i], &position, NULL), DURU_OK);
        assert_true(check_solution(solver, game_at(&position)));
    }
    duru_solver_free(solver);
}

static void a_key_holds_the_position_as_its_mover_sees_it(void **state) {
    (void)state;
    random_stream random = random_from(2, 0);
    for (int i = 0; i < 2000; i++) {
        const kalawacki_position position =
            scattered_position(&random, 2 + i % (ENDGAME_MOST_CARDS - 1), 5);
        kalawacki_position turned;
        endgame_position_of(endgame_key_of(&position), &turned);
        assert_int_equal(kalawacki_lead(&turned, DURU_SOUTH),
                         kalawacki_lead(&position, (duru_side)position.turn));
        for (int ambo = 0; ambo < KALAWACKI_AMBOS; ambo++) {
            const int was = (ambo + KALAWACKI_ROW * position.turn) % KALAWACKI_AMBOS;
            assert_int_equal(kalawacki_is_vaporised(&turned, ambo),
                             kalawacki_is_vaporised(&position, was));
            assert_int_equal(kalawacki_height(&turned, ambo), kalawacki_height(&position, was));
            assert_memory_equal(kalawacki_stack(&turned, ambo), kalawacki_stack(&position, was),
                                (size_t)kalawacki_height(&position, was));
        }
    }
}

static bool refuse(void *context, const char *stage, uint64_t done, uint64_t total) {
    (void)context;
    (void)stage;
    (void)total;
    return done == 0;
}

static void a_limit_gives_no_value_and_spoils_nothing(void **state) {
    (void)state;
    duru_solver *solver = new_solver();
    duru_solver_set_memory(solver, 1 << 18);
    assert_string_equal(solve_text(solver, five_cards)->limit, "memory");
    duru_solver_set_memory(solver, 0);
    duru_solver_set_progress(solver, &(duru_progress){.report = refuse});
    assert_string_equal(solve_text(solver, five_cards)->limit, "request");
    duru_solver_set_progress(solver, NULL);

    kalawacki_position position;
    assert_int_equal(kalawacki_read("H,U,-,-,-,-,0/H,U,-,-,-,-,0 s", &position, NULL), DURU_OK);
    duru_solver_set_limits(solver, 0, 3000);
    const duru_solution *solution = solve_game(solver, game_at(&position));
    assert_string_equal(solution->limit, "nodes");
    assert_int_equal(solution->nodes, 3000);
    assert_false(solution->result->proved);
    duru_solver_set_limits(solver, 0, 0);
    check_solution(solver, game_at(&position));
    duru_solver_free(solver);
}

static void many_cards_are_refused_unless_the_result_is_at_hand(void **state) {
    (void)state;
    duru_solver *solver = new_solver();
    duru_game *start = test_game("kalawacki", NULL, "");
    const duru_solution *solution = NULL;
    duru_error error;
    assert_int_equal(duru_solve(solver, start, DURU_SOLVE_POSITION, &solution, &error),
                     DURU_BAD_INPUT);
    assert_contains(error.message, "at most 21 cards");
    solution = solve_text(solver, "-,-,-,-,-,D,3/SSSSSSSSSSSS,CCCCCCCCCCCC,-,-,-,-,0 s");
    assert_int_equal(solution->result->value, DURU_LOSS);
    duru_game_free(start);
    duru_solver_free(solver);
}

static void an_analysis_of_an_endgame_is_exact_for_each_face(void **state) {
    (void)state;
    duru_engine *engine = NULL;
    assert_int_equal(duru_engine_new(&engine, NULL), DURU_OK);
    duru_engine_set_threads(engine, 1);
    duru_engine_set_memory(engine, 1 << 22);
    random_stream random = random_from(3, 0);
    for (int i = 0; i < 20; i++) {
        const kalawacki_position position = scattered_position(&random, 3, 5);
        duru_game *game = game_at(&position);
        const iterated_values truth = iterate_values(game);
        assert_int_equal(duru_engine_start(engine, game, DURU_GOAL_ANALYSIS, NULL), DURU_OK);
        while (duru_engine_run(engine, 0, 999, 0) != DURU_STOP_DONE) {
        }
        for (size_t k = 0; k < duru_engine_line_count(engine); k++) {
            const duru_line *line = duru_engine_line(engine, k);
            const int hole = line->move[0] - '1';
            assert_true(line->proved);
            assert_within(line->score, truth.of_move[hole], 1e-8);
            for (int face = 0; line->faces && face < DURU_DIE_FACES; face++) {
                assert_within(line->faces[face], truth.after[hole][face], 1e-8);
            }
        }
        duru_game_free(game);
    }
    duru_engine_free(engine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_plain_value_iteration),
        cmocka_unit_test(agrees_under_house_rules),
        cmocka_unit_test(play_that_need_never_end_has_no_value),
        cmocka_unit_test(agrees_where_positions_recur),
        cmocka_unit_test(a_key_holds_the_position_as_its_mover_sees_it),
        cmocka_unit_test(a_limit_gives_no_value_and_spoils_nothing),
        cmocka_unit_test(many_cards_are_refused_unless_the_result_is_at_hand),
        cmocka_unit_test(an_analysis_of_an_endgame_is_exact_for_each_face),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
