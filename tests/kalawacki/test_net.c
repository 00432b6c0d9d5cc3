/* The net's inputs and arithmetic, and the merging of die faces. */
#include "games/kalawacki/net/net.h"
#include "games/kalawacki/search/outcomes.h"
#include "kalawacki/positions.h"

#include <math.h>

static kalawacki_position any_position(random_stream *random) {
    return scattered_position(random, 2 + (int)random_below(random, KALAWACKI_MAX_CARDS - 1), 5);
}

static void merged_faces_lead_where_the_rules_do(void **state) {
    (void)state;
    random_stream random = random_from(1, 0);
    for (int i = 0; i < 2000; i++) {
        const kalawacki_position position = any_position(&random);
        const int hole = lowest_bit(kalawacki_moves(&position));
        duru_game *game = house_game_at(&random, &position);
        const kalawacki_rules rules = *game_kalawacki_rules(game);
        duru_game_free(game);
        move_outcomes move;
        outcomes_of(&rules, &position, hole, &move);
        int faces[MAX_OUTCOMES] = {0};
        for (int face = 0; face < KALAWACKI_FACES; face++) {
            kalawacki_position played = position;
            kalawacki_position merged = move.after[move.of_face[face]];
            kalawacki_advance(&rules, &played, hole, face + 1, NULL);
            kalawacki_settle(&rules, &merged, NULL);
            assert_true(kalawacki_same(&played, &merged));
            faces[move.of_face[face]]++;
        }
        for (int outcome = 0; outcome < move.count; outcome++) {
            assert_int_equal(move.faces[outcome], faces[outcome]);
            assert_in_range(faces[outcome], 1, faces[0]);
            for (int earlier = 0; earlier < outcome; earlier++) {
                assert_false(kalawacki_same(&move.after[earlier], &move.after[outcome]));
            }
        }
    }
}

static int count_features(const net_input *features, int first, int end) {
    int count = 0;
    for (int i = 0; i < features->count; i++) {
        count += features->features[i] >= first && features->features[i] < end;
    }
    return count;
}

static void features_foresee_what_moves_do(void **state) {
    (void)state;
    const kalawacki_rules rules = usual_rules();
    random_stream random = random_from(2, 0);
    for (int i = 0; i < 5000; i++) {
        const kalawacki_position position = any_position(&random);
        int again = 0;
        int captures = 0;
        int throws = 0;
        for (uint32_t moves = kalawacki_moves(&position); moves;) {
            kalawacki_position after;
            const kalawacki_outcome outcome =
                kalawacki_sow(&rules, &position, pop_bit(&moves), &after);
            again += outcome.again;
            captures += outcome.captured > 0;
            throws += outcome.throws;
        }
        net_input features;
        wacki_features_of(&position, &features);
        assert_int_equal(count_features(&features, 0, WACKI_FEATURES), features.count);
        assert_int_equal(count_features(&features, WACKI_PREY, WACKI_PREY + 1), again);
        assert_int_equal(count_features(&features, WACKI_PREY + 1, WACKI_THROW), captures);
        assert_int_equal(count_features(&features, WACKI_THROW, WACKI_TARGET), throws);
    }
}

static int odds_at(const char *text) {
    kalawacki_position position;
    assert_int_equal(kalawacki_read(text, &position, NULL), DURU_OK);
    return wacki_odds(net_default(&kalawacki_net_kind), &position);
}

static void the_net_sees_from_the_movers_side(void **state) {
    (void)state;
    const int ahead = odds_at("SC,x,H,UU,-,O,20/D,-,HHS,x,-,CU,12 s");
    assert_int_equal(odds_at("D,-,HHS,x,-,CU,12/SC,x,H,UU,-,O,20 n"), ahead);
    assert_true(ahead > 0);
    assert_true(odds_at("SC,x,H,UU,-,O,12/D,-,HHS,x,-,CU,20 s") < 0);
}

static void a_score_follows_the_odds_and_never_claims_a_win(void **state) {
    (void)state;
    for (int odds = -40 * WACKI_ODDS_ONE; odds <= 40 * WACKI_ODDS_ONE; odds += 37) {
        const int score = wacki_score_of_odds(odds);
        const double chance = 1 / (1 + exp2(-(double)odds / WACKI_ODDS_ONE));
        assert_true(abs(score) < WACKI_WON);
        assert_float_equal(wacki_expected_result(score), chance, 1e-3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merged_faces_lead_where_the_rules_do),
        cmocka_unit_test(features_foresee_what_moves_do),
        cmocka_unit_test(the_net_sees_from_the_movers_side),
        cmocka_unit_test(a_score_follows_the_odds_and_never_claims_a_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
