/* Resignation, draws, takebacks and rematches. */
#include "server/expecting.h"

#include <stdio.h>

static int act(served_room *room, int side, const char *action, const char *offer) {
    return room_post(room, offer, side, "action", action);
}

static void either_player_may_resign_once(void **state) {
    served_room room = room_make(*state, KALAH, true);
    assert_refused(room.server, room_ask(&room, "POST", "resign", DURU_NORTH, "{\"revision\": 0}"),
                   409, "stale-revision");
    assert_int_equal(act(&room, DURU_SOUTH, "offer", "draw"), 200);
    assert_int_equal(room_ask(&room, "POST", "resign", DURU_NORTH, ""), 200);
    assert_shows(room, "result", "south");
    assert_shows(room, "reason", "recorded");
    assert_refused(room.server, room_ask(&room, "POST", "resign", DURU_SOUTH, ""), 409,
                   "game-over");
    assert_refused(room.server, act(&room, DURU_NORTH, "accept", "draw"), 409, "no-offer");
    assert_refused(room.server, act(&room, DURU_NORTH, "offer", "takeback"), 409, "game-over");
    assert_unchanged(&room);
    room_forget(&room);
}

static void a_draw_needs_both_players(void **state) {
    served_room room = room_make(*state, KALAH, true);
    assert_refused(room.server, act(&room, DURU_NORTH, "accept", "draw"), 409, "no-offer");
    assert_refused(room.server, act(&room, DURU_NORTH, "insist", "draw"), 400, "bad-request");
    assert_int_equal(act(&room, DURU_SOUTH, "offer", "draw"), 200);
    assert_refused(room.server, act(&room, DURU_SOUTH, "accept", "draw"), 409, "no-offer");
    assert_refused(room.server, act(&room, DURU_NORTH, "withdraw", "draw"), 409, "no-offer");
    assert_refused(room.server, act(&room, DURU_NORTH, "offer", "draw"), 409, "cannot-offer");
    assert_int_equal(act(&room, DURU_NORTH, "decline", "draw"), 200);
    assert_shows(room, "offers.draw", "null");
    assert_shows(room, "change.type", "decline");
    assert_shows(room, "change.offer", "draw");
    assert_int_equal(act(&room, DURU_NORTH, "offer", "draw"), 200);
    assert_int_equal(act(&room, DURU_SOUTH, "accept", "draw"), 200);
    assert_shows(room, "result", "draw");
    room_forget(&room);
}

static void offers_lapse_as_the_game_goes_on(void **state) {
    served_room room = room_make(*state, KALAH, true);
    play_moves(&room, "3");
    assert_int_equal(act(&room, DURU_SOUTH, "offer", "draw"), 200);
    assert_int_equal(act(&room, DURU_SOUTH, "offer", "takeback"), 200);
    play_moves(&room, "1");
    assert_shows(room, "offers.takeback", "null");
    assert_shows(room, "offers.draw", "south");
    play_moves(&room, "1");
    assert_shows(room, "offers.draw", "null");
    room_forget(&room);
}

static void an_offer_needs_an_opponent(void **state) {
    served_room room = room_make(*state, KALAH, false);
    assert_refused(room.server, act(&room, DURU_SOUTH, "offer", "draw"), 409, "cannot-offer");
    room_forget(&room);
}

static void a_takeback_undoes_the_askers_last_move_and_the_replies(void **state) {
    served_room room = room_make(*state, KALAH, true);
    assert_refused(room.server, act(&room, DURU_SOUTH, "offer", "takeback"), 409, "cannot-offer");
    play_moves(&room, "3 1 3 1"); /* two moves each */
    assert_int_equal(act(&room, DURU_SOUTH, "offer", "takeback"), 200);
    assert_int_equal(act(&room, DURU_NORTH, "accept", "takeback"), 200);
    assert_int_equal(number_at(room.state, "ply"), 1);
    assert_shows(room, "turn", "south");
    assert_unchanged(&room);
    play_moves(&room, "6");
    assert_shows(room, "last_move", "6");
    assert_unchanged(&room);
    room_forget(&room);
}

static void no_takeback_crosses_a_throw_of_the_die(void **state) {
    served_room room = room_make(*state, "{\"game\": \"kalawacki\"}", true);
    play_moves(&room, "1"); /* ends in the kalaha, with no throw */
    assert_int_equal(act(&room, DURU_SOUTH, "offer", "takeback"), 200);
    assert_int_equal(act(&room, DURU_NORTH, "accept", "takeback"), 200);
    play_moves(&room, "1");
    assert_int_equal(act(&room, DURU_SOUTH, "offer", "takeback"), 200);
    play_moves(&room, "2");
    assert_refused(room.server, act(&room, DURU_NORTH, "accept", "takeback"), 409, "no-offer");
    assert_refused(room.server, act(&room, DURU_SOUTH, "offer", "takeback"), 409, "cannot-offer");
    const json_t *south = json_object_get(json_object_get(room.state, "players"), "south");
    assert_true(json_is_false(json_object_get(south, "can_take_back")));
    room_forget(&room);
}

static void a_rematch_changes_sides_and_keeps_tokens(void **state) {
    served_room room = room_make(
        *state, "{\"game\": \"kalah\", \"position\": \"1,2,0/2,1,0 s\", \"name\": \"Guest 1\"}",
        true);
    assert_refused(room.server, act(&room, DURU_SOUTH, "offer", "rematch"), 409, "cannot-offer");
    assert_int_equal(room_ask(&room, "POST", "resign", DURU_SOUTH, ""), 200);
    assert_int_equal(act(&room, DURU_SOUTH, "offer", "rematch"), 200);
    assert_int_equal(act(&room, DURU_NORTH, "accept", "rematch"), 200);
    assert_refused(room.server, act(&room, DURU_SOUTH, "offer", "rematch"), 409, "cannot-offer");

    snprintf(room.id, sizeof room.id, "%s", text_at(room.state, "rematch"));
    room_fetch(&room);
    assert_shows(room, "position", "1,2,0/2,1,0 s");
    assert_shows(room, "players.north.name", "Guest 1");
    assert_refused(room.server, room_ask(&room, "POST", "join", NO_TOKEN, ""), 409, "seat-taken");
    assert_refused(room.server, room_post(&room, "moves", DURU_SOUTH, "move", "1"), 409,
                   "not-your-turn");
    assert_int_equal(room_post(&room, "moves", DURU_NORTH, "move", "1"), 200);
    room_forget(&room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_player_may_resign_once),
        cmocka_unit_test(a_draw_needs_both_players),
        cmocka_unit_test(offers_lapse_as_the_game_goes_on),
        cmocka_unit_test(an_offer_needs_an_opponent),
        cmocka_unit_test(a_takeback_undoes_the_askers_last_move_and_the_replies),
        cmocka_unit_test(no_takeback_crosses_a_throw_of_the_die),
        cmocka_unit_test(a_rematch_changes_sides_and_keeps_tokens),
    };
    return cmocka_run_group_tests(tests, start_shared_server, stop_shared_server);
}
