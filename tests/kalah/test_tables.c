/* Kalah's endgame tables, against plain minimax and their own successors. */
#include "games/kalah/rules/position.h"
#include "games/kalah/tables/layers.h"
#include "kalah/minimax.h"

static duru_tables *built(const char *spec, int seeds) {
    duru_tables *tables = NULL;
    assert_int_equal(duru_tables_new(spec, &tables, NULL), DURU_OK);
    duru_tables_set_threads(tables, 1);
    assert_int_equal(duru_tables_extend(tables, seeds, NULL, NULL), DURU_OK);
    assert_int_equal(duru_tables_reach(tables), seeds);
    return tables;
}

static void check_probe(duru_game *game, void *context) {
    (void)context;
    duru_tables *tables = built(duru_game_spec(game), seeds_in_play(game_kalah_board(game)));
    duru_probe *probe = NULL;
    const duru_verdict *verdict = NULL;
    assert_int_equal(duru_probe_new(tables, &probe, NULL), DURU_OK);
    assert_int_equal(duru_probe_run(probe, game, &verdict, NULL), DURU_OK);
    assert_int_equal(verdict->margin, minimax_margin(game, NULL));
    assert_int_equal(duru_probe_move(probe, 0)->margin, verdict->margin);
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        verdict = duru_probe_move(probe, i);
        assert_int_equal(verdict->margin, minimax_margin(game, verdict->move));
    }
    duru_probe_free(probe);
    duru_tables_free(tables);
}

static void agree_with_minimax(void **state) {
    (void)state;
    for_small_boards(check_probe, NULL);
}

/* The narrow boards have moves that go round several times. */
static void every_value_follows_from_its_successors(void **state) {
    (void)state;
    static const struct {
        const char *spec;
        int seeds;
    } cases[] = {{"kalah:pits=1", 96},
                 {"kalah:pits=2,end=mover", 30},
                 {"kalah:pits=3,capture=empty", 18},
                 {"kalah:pits=3,leftovers=finisher", 16},
                 {"kalah:pits=3,sowing=avalanche", 16},
                 {"kalah:pits=8,end=mover,leftovers=finisher,sowing=avalanche", 6},
                 {"kalah:pits=3", 18},
                 {"kalah:capture=empty,end=mover", 8},
                 {"kalah:pits=12", 4}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        duru_tables *tables = built(cases[i].spec, cases[i].seeds);
        const duru_verification *found = NULL;
        assert_int_equal(duru_tables_verify(tables, true, NULL, &found, NULL), DURU_OK);
        assert_true(found->positions > 1000);
        duru_tables_free(tables);
    }
}

static void a_wrong_value_is_found(void **state) {
    (void)state;
    duru_tables *tables = built("kalah:pits=3", 7);
    table *layer = layer_of(kalah_tables_of(tables), 7);
    layer->bytes[layer->size / 2] ^= 1;
    const duru_verification *found = NULL;
    duru_error error;
    assert_int_equal(duru_tables_verify(tables, true, NULL, &found, &error), DURU_DAMAGED);
    assert_contains(error.message, "kalah-3-occupied-either-7.table");
    duru_tables_free(tables);
}

static void serve_only_their_own_setting(void **state) {
    (void)state;
    static const char *const others[] = {"kalah:capture=empty", "kalah:end=mover",
                                         "kalah:leftovers=finisher", "kalah:sowing=avalanche"};
    duru_tables *tables = built("kalah:pits=2", 6);
    duru_value value;
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        duru_game *game = test_game(others[i], "1,0,0/0,2,0 s", "");
        assert_int_equal(duru_tables_value(tables, game, &value, NULL), DURU_BAD_INPUT);
        duru_game_free(game);
    }
    duru_game *game = test_game("kalah:seeds=9", "1,0,0/0,2,0 s", "");
    assert_int_equal(duru_tables_value(tables, game, &value, NULL), DURU_OK);
    duru_game_free(game);
    duru_tables_free(tables);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agree_with_minimax),
        cmocka_unit_test(every_value_follows_from_its_successors),
        cmocka_unit_test(a_wrong_value_is_found),
        cmocka_unit_test(serve_only_their_own_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
