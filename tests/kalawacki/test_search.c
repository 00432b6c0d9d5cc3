/* The search alone, without the endgame solver that joins it at full strength. */
#include "games/kalawacki/search/throw.h"
#include "games/kalawacki/solve/endgame.h"
#include "kalawacki/positions.h"
#include "search/searching.h"

#include <math.h>

static search_report solve_exactly(endgame *solver, const kalawacki_position *position) {
    uint64_t steps = UINT64_MAX;
    search_report report;
    const kalawacki_rules rules = usual_rules();
    endgame_start(solver, &rules, position, kalawacki_moves(position), 1 << 28);
    assert_int_equal(endgame_advance(solver, &steps), ENDGAME_SOLVED);
    endgame_lines(solver, &report);
    return report;
}

static double score_of_move(const search_report *report, int move) {
    const search_line *line = report->lines;
    while (line->moves[0] != move) {
        line++;
    }
    return line->score;
}

static void proofs_are_true_and_estimates_close(void **state) {
    (void)state;
    endgame *solver = endgame_new();
    random_stream random = random_from(1, 0);
    int proved = 0;
    int estimated = 0;
    double miss = 0;
    double regret = 0;
    for (int i = 0; i < 60; i++) {
        const kalawacki_position position = scattered_position(&random, 3 + i % 2, 5);
        const search_report truth = solve_exactly(solver, &position);
        duru_game *game = game_at(&position);
        const bool choosing = i % 3 == 0 && duru_game_move_count(game) > 1;
        const search_task task = task_for(game, choosing ? DURU_GOAL_MOVE : DURU_GOAL_ANALYSIS);
        const search_report found = search_to_depth(&task, 12);
        for (const search_line *line = found.lines; line < found.lines + found.count; line++) {
            const double error = fabs(line->score - score_of_move(&truth, line->moves[0]));
            const bool sure = line->exact || line->proved != DURU_UNKNOWN;
            assert_true(sure ? error < 1e-8 : line->score > 0 && line->score < 1);
            proved += sure;
            estimated += !sure;
            miss += error;
        }
        regret += truth.lines[0].score - score_of_move(&truth, found.lines[0].moves[0]);
        duru_game_free(game);
    }
    assert_true(proved > 20 && estimated > 20);
    assert_true(miss / estimated < 0.01);
    assert_true(regret < 0.1);
    endgame_free(solver);
}

static int between(random_stream *random, int least, int most) {
    return least + (int)random_below(random, (uint32_t)(most - least + 1));
}

/* Each outcome answers with its score, or with the weakest bound that its window allows. */
static void a_throw_is_cut_short_only_where_that_is_safe(void **state) {
    (void)state;
    enum { MARGIN = 3000 };
    random_stream random = random_from(2, 0);
    int cut_short = 0;
    for (int i = 0; i < 20000; i++) {
        guessed_move move = {.outcomes = {.count = 4, .faces = {3, 1, 1, 1}}};
        int scores[MAX_OUTCOMES];
        int sum = 0;
        for (int k = 0; k < MAX_OUTCOMES; k++) {
            move.guesses[k] = between(&random, MARGIN - WACKI_WON, WACKI_WON - MARGIN);
            scores[k] = move.guesses[k] + between(&random, -MARGIN, MARGIN);
            sum += move.outcomes.faces[k] * scores[k];
        }
        const int truth = sum / KALAWACKI_FACES;
        const int alpha = truth + between(&random, -MARGIN, MARGIN);
        const int beta = alpha + between(&random, 1, MARGIN);
        die_throw die;
        int score = 0;
        throw_begin(&die, &move, alpha, beta, MARGIN);
        while (
            !throw_take(&die, min_int(max_int(scores[die.outcome], die.low), die.high), &score)) {
        }
        assert_int_equal(min_int(max_int(score, alpha), beta),
                         min_int(max_int(truth, alpha), beta));
        cut_short += die.outcome + 1 < MAX_OUTCOMES;
    }
    assert_true(cut_short > 5000);
}

/* The only move ends the game: in a win on a 1 or a 3, and otherwise in a draw. */
static void a_weak_level_may_forget_the_die(void **state) {
    (void)state;
    duru_game *game = test_game("kalawacki", "-,-,-,-,-,SS,1/D,-,-,-,-,-,0 s", "");
    search_task task = task_for(game, DURU_GOAL_ANALYSIS);
    assert_float_equal(search_to_depth(&task, 1).lines[0].score, 4.0 / 6, 1e-6);
    task.flaws.forgets_die = true;
    assert_float_equal(search_to_depth(&task, 1).lines[0].score, 0.5, 1e-6);
    duru_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(proofs_are_true_and_estimates_close),
        cmocka_unit_test(a_throw_is_cut_short_only_where_that_is_safe),
        cmocka_unit_test(a_weak_level_may_forget_the_die),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
