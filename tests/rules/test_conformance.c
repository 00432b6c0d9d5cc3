/* What must hold of every game, checked at each ply of seeded random games. A game whose
 * reference rules twin.c calls is compared with them too. */
#include "duru/record.h"
#include "duru/words.h"
#include "games/kalah/rules/position.h"
#include "games/kalah/rules/sowing.h"
#include "games/kalawacki/rules/position.h"
#include "rules/random_games.h"
#include "rules/twin.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES = 300, MOST_PLIES = 300 };

/* One game on its way through the suite. */
typedef struct {
    duru_game *game;
    kalah_rules *vector; /* for a game of Kalah that fits one */
    char positions[MOST_PLIES + 1][DURU_POSITION_SIZE];
    size_t event_counts[MOST_PLIES + 1];
    unsigned events_seen, reasons_seen; /* over all the games, a bit each */
} trial;

static void check_position_round_trips(const duru_game *game) {
    duru_game *loaded = test_game(duru_game_spec(game), duru_game_position(game), NULL);
    assert_string_equal(duru_game_position(loaded), duru_game_position(game));
    assert_string_equal(duru_game_spec(loaded), duru_game_spec(game));
    const duru_reason reason = duru_game_reason(game);
    const bool needs_history =
        reason == DURU_REASON_ENDLESS_MOVE || reason == DURU_REASON_REPETITION;
    assert_int_equal(duru_game_result(loaded),
                     needs_history ? DURU_UNFINISHED : duru_game_result(game));
    if (duru_game_kind(game) == DURU_KALAWACKI) {
        assert_true(kalawacki_same(game_kalawacki_position(loaded), game_kalawacki_position(game)));
    }
    duru_game_free(loaded);
}

static void check_only_legal_moves_are_accepted(const duru_game *game) {
    int accepted = duru_game_find_move(game, "pass", NULL, NULL, NULL) == DURU_OK;
    for (int hole = 0; hole < duru_game_holes(game); hole++) {
        const char *name = duru_game_hole_name(game, duru_game_turn(game), hole);
        accepted += duru_game_find_move(game, name, NULL, NULL, NULL) == DURU_OK;
    }
    assert_int_equal(accepted, duru_game_move_count(game));
}

static void check_moves_against_twin(const duru_game *game) {
    int holes[SKETCH_HOLES];
    const int count = twin_moves(game, holes);
    assert_int_equal(duru_game_move_count(game), count);
    for (int i = 0; i < count; i++) {
        assert_int_equal(duru_game_move(game, (size_t)i)->hole, holes[i]);
    }
}

static void check_vector_kalah(const kalah_rules *rules, const kalah_wide_board *before, int pit,
                               const duru_game *game) {
    const kalah_wide_board *expected = game_kalah_board(game);
    kalah_board board = kalah_narrow(before);
    assert_int_equal(kalah_moves(&board), kalah_wide_moves(before));
    kalah_play(rules, &board, pit, &board);
    assert_int_equal(kalah_over(rules, &board), duru_game_result(game) != DURU_UNFINISHED);
    assert_int_equal(kalah_final_lead(rules, &board),
                     kalah_wide_final_lead(game_prepared_rules(game), expected));
    if (!kalah_over(rules, &board)) {
        kalah_wide_board widened = kalah_widen(&board);
        assert_memory_equal(&widened, expected, sizeof widened);
    }
}

static int count_events(const duru_game *game, duru_event_type type) {
    int count = 0;
    for (size_t i = 0; i < duru_game_event_count(game); i++) {
        count += duru_game_event(game, i)->type == type;
    }
    return count;
}

static void check_events(trial *run, sketch board, const duru_move *move, duru_side mover) {
    const duru_game *game = run->game;
    const int total = sketch_total(&board);
    const int gone = sketch_apply_events(&board, game);
    assert_sketch_is(&board, game);
    assert_int_equal(sketch_total(&board) + gone, total);

    for (size_t i = 0; i < duru_game_event_count(game); i++) {
        run->events_seen |= 1U << duru_game_event(game, i)->type;
    }
    const bool over = duru_game_result(game) != DURU_UNFINISHED;
    assert_int_equal(count_events(game, DURU_EVENT_END), over);
    assert_int_equal(count_events(game, DURU_EVENT_DIE), move->needs_die);
    assert_int_equal(count_events(game, DURU_EVENT_ENDLESS), move->endless);
    assert_int_equal(count_events(game, DURU_EVENT_MOVE_AGAIN),
                     !over && duru_game_turn(game) == mover);
    char words[2 * DURU_WORDS_SIZE];
    assert_in_range(strlen(duru_game_explain(game, words, sizeof words)), 10, DURU_WORDS_SIZE - 1);
}

static bool is_third_occurrence(const trial *run) {
    const size_t now = duru_game_ply(run->game);
    int occurrences = 0;
    for (size_t ply = 0; ply <= now; ply++) {
        occurrences += strcmp(run->positions[ply], run->positions[now]) == 0;
    }
    return occurrences == 3;
}

static void check_result(const trial *run, const twin_move *twin) {
    const bool hawalis = duru_game_kind(run->game) == DURU_HAWALIS;
    const duru_result next_wins = twin->next == DURU_SOUTH ? DURU_SOUTH_WON : DURU_NORTH_WON;
    const int lead = twin->after.store[DURU_SOUTH] - twin->after.store[DURU_NORTH];
    duru_result result = DURU_UNFINISHED;
    duru_reason reason = DURU_REASON_NONE;
    if (twin->endless) {
        result = next_wins;
        reason = DURU_REASON_ENDLESS_MOVE;
    } else if (hawalis && twin->over) {
        result = next_wins == DURU_SOUTH_WON ? DURU_NORTH_WON : DURU_SOUTH_WON;
        reason = DURU_REASON_NO_COUNTERS;
    } else if (hawalis && is_third_occurrence(run)) {
        result = DURU_DRAWN;
        reason = DURU_REASON_REPETITION;
    } else if (twin->over) {
        result = lead > 0 ? DURU_SOUTH_WON : lead < 0 ? DURU_NORTH_WON : DURU_DRAWN;
        reason = DURU_REASON_EMPTY_ROW;
    }
    assert_int_equal(duru_game_result(run->game), result);
    assert_int_equal(duru_game_reason(run->game), reason);
}

static void check_ply_against_twin(const trial *run, const duru_move *move, const twin_move *twin) {
    const duru_game *game = run->game;
    assert_int_equal(move->needs_die, twin->throws);
    assert_int_equal(move->endless, twin->endless);
    assert_sketch_is(&twin->after, game);
    assert_int_equal(duru_game_turn(game), twin->next);
    check_result(run, twin);
    for (size_t i = 0; i < duru_game_event_count(game); i++) {
        const duru_event *event = duru_game_event(game, i);
        assert_int_equal(event->period, event->type == DURU_EVENT_ENDLESS ? twin->laps : 0);
    }
    if (duru_game_kind(game) == DURU_HAWALIS && !twin->endless) {
        assert_int_equal(count_events(game, DURU_EVENT_LIFT) + count_events(game, DURU_EVENT_RELAY),
                         twin->laps);
    }
}

static void note_position(trial *run) {
    const size_t ply = duru_game_ply(run->game);
    snprintf(run->positions[ply], sizeof run->positions[ply], "%s", duru_game_position(run->game));
    run->event_counts[ply] = duru_game_event_count(run->game);
    run->reasons_seen |= 1U << duru_game_reason(run->game);
    check_position_round_trips(run->game);
}

static void play_random_ply(trial *run, random_stream *random) {
    duru_game *game = run->game;
    check_only_legal_moves_are_accepted(game);
    const duru_move move =
        *duru_game_move(game, random_below(random, (uint32_t)duru_game_move_count(game)));
    const int face = 1 + (int)random_below(random, 6);
    const bool twinned = twin_exists(duru_game_kind(game));
    twin_move twin = {0};
    if (twinned) {
        check_moves_against_twin(game);
        twin = twin_play(game, move.hole, face);
    }

    const sketch before = sketch_of(game);
    const duru_side mover = duru_game_turn(game);
    const kalah_wide_board wide = run->vector ? *game_kalah_board(game) : (kalah_wide_board){0};
    char text[2 * DURU_MOVE_SIZE];
    snprintf(text, sizeof text, move.needs_die ? "%s:%d" : "%s", move.text, face);
    test_play(game, text);
    note_position(run);

    assert_string_equal(duru_game_played(game, duru_game_ply(game) - 1), text);
    assert_int_equal(duru_game_played_by(game, duru_game_ply(game) - 1), mover);
    check_events(run, before, &move, mover);
    if (twinned) {
        check_ply_against_twin(run, &move, &twin);
    }
    if (run->vector) {
        check_vector_kalah(run->vector, &wide, move.hole, game);
    }
}

static void check_nothing_follows_the_end(duru_game *game) {
    assert_int_equal(duru_game_move_count(game), 0);
    for (int hole = 0; hole < duru_game_holes(game); hole++) {
        const char *name = duru_game_hole_name(game, duru_game_turn(game), hole);
        assert_int_equal(duru_game_play_seeded(game, name, 1, NULL), DURU_BAD_INPUT);
    }
}

static void check_is_at(const trial *run, const duru_game *game, size_t ply) {
    assert_int_equal(duru_game_ply(game), ply);
    assert_string_equal(duru_game_position(game), run->positions[ply]);
    assert_int_equal(duru_game_event_count(game), run->event_counts[ply]);
    assert_int_equal(duru_game_result(game), ply == duru_game_ply(run->game)
                                                 ? duru_game_result(run->game)
                                                 : DURU_UNFINISHED);
}

static void check_undo_and_redo(const trial *run) {
    const size_t length = duru_game_ply(run->game);
    duru_game *copy = NULL;
    assert_int_equal(duru_game_copy(run->game, &copy, NULL), DURU_OK);
    for (size_t back = 0; back <= length; back++) {
        check_is_at(run, copy, length - back);
        assert_int_equal(duru_game_undo(copy), back < length);
    }
    for (size_t ply = 0; ply <= length; ply++) {
        check_is_at(run, copy, ply);
        assert_int_equal(duru_game_redo(copy), ply < length);
    }
    duru_game_free(copy);
}

static void check_record_round_trips(const trial *run) {
    duru_record *written = NULL;
    duru_record *read = NULL;
    duru_record_reader *reader = NULL;
    const char *text = NULL;
    assert_int_equal(duru_record_new(run->game, &written, NULL), DURU_OK);
    assert_int_equal(duru_record_write(written, &text, NULL), DURU_OK);
    assert_int_equal(duru_record_reader_from_memory(text, strlen(text), NULL, &reader, NULL),
                     DURU_OK);
    assert_int_equal(duru_record_read(reader, &read, NULL), DURU_OK);
    const duru_game *game = duru_record_game(read);
    check_is_at(run, game, duru_game_ply(run->game));
    assert_string_equal(duru_game_spec(game), duru_game_spec(run->game));
    assert_int_equal(duru_game_reason(game), duru_game_reason(run->game));
    for (size_t ply = 0; ply < duru_game_ply(game); ply++) {
        assert_string_equal(duru_game_played(game, ply), duru_game_played(run->game, ply));
    }
    duru_record_free(read);
    duru_record_reader_free(reader);
    duru_record_free(written);
}

static void play_random_game(trial *run, duru_kind kind, random_stream *random) {
    static kalah_rules vector;
    duru_game *game = run->game = random_game(kind, random);
    run->vector = NULL;
    if (kind == DURU_KALAH && kalah_fits_vector(duru_game_holes(game), game_kalah_board(game))) {
        kalah_rules_init(&vector, game_settings(game));
        run->vector = &vector;
    }
    note_position(run);
    while (duru_game_result(game) == DURU_UNFINISHED && duru_game_ply(game) < MOST_PLIES) {
        play_random_ply(run, random);
    }
    if (duru_game_result(game) != DURU_UNFINISHED) {
        check_nothing_follows_the_end(game);
    }
    check_undo_and_redo(run);
    check_record_round_trips(run);
    duru_game_free(game);
}

static void play_random_games(trial *run, duru_kind kind) {
    random_stream random = random_from(2003, kind);
    for (int i = 0; i < GAMES; i++) {
        play_random_game(run, kind, &random);
    }
}

/* The games must between them show just these events and reasons, or they test too little. */
static void conform(duru_kind kind, unsigned events, unsigned reasons) {
    trial run = {0};
    play_random_games(&run, kind);
    assert_int_equal(run.events_seen, events);
    assert_int_equal(run.reasons_seen, reasons | 1U << DURU_REASON_NONE);
}

#define EVENT(name) (1U << DURU_EVENT_##name)
#define REASON(name) (1U << DURU_REASON_##name)
enum {
    SOWING = EVENT(LIFT) | EVENT(DROP) | EVENT(CAPTURE) | EVENT(END),
    STORING = EVENT(MOVE_AGAIN) | EVENT(SWEEP),
    ACTING = EVENT(DIE) | EVENT(ACTION) | EVENT(DEATH) | EVENT(TRANSFER) | EVENT(VAPORISE),
};

static void hawalis_conforms(void **state) {
    (void)state;
    conform(DURU_HAWALIS, SOWING | EVENT(RELAY) | EVENT(ENDLESS) | EVENT(PASS),
            REASON(NO_COUNTERS) | REASON(ENDLESS_MOVE) | REASON(REPETITION));
}

static void kalah_conforms(void **state) {
    (void)state;
    conform(DURU_KALAH, SOWING | EVENT(RELAY) | STORING, REASON(EMPTY_ROW));
}

static void kalawacki_conforms(void **state) {
    (void)state;
    conform(DURU_KALAWACKI, SOWING | STORING | ACTING, REASON(EMPTY_ROW));
}

/* Among them is the toy, which toy.cmake adds to this program's list. */
static void every_other_game_conforms(void **state) {
    (void)state;
    duru_kind kind = DURU_KALAWACKI + 1;
    for (; duru_kind_info(kind); kind++) {
        trial run = {0};
        play_random_games(&run, kind);
        assert_true(run.events_seen & EVENT(END));
    }
    assert_string_equal(duru_kind_name(kind - 1), "toy");
}

static void every_descriptor_has_what_is_required(void **state) {
    (void)state;
    const game_descriptor *game = NULL;
    for (duru_kind kind = 0; (game = descriptor_for(kind)); kind++) {
        assert_int_equal(game->info.kind, kind);
        assert_true(game->rules && game->summarise && game->levels);
        assert_true(game->tree_for || game->new_searcher);
        assert_true(game->costly_loss > 0 && game->review_seconds > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hawalis_conforms),
        cmocka_unit_test(kalah_conforms),
        cmocka_unit_test(kalawacki_conforms),
        cmocka_unit_test(every_other_game_conforms),
        cmocka_unit_test(every_descriptor_has_what_is_required),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
