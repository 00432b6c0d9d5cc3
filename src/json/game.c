#include "json/game.h"

#include "core/descriptor.h"
#include "duru/words.h"

/* The groups of fields that an event may have. */
enum {
    SIDE = 1,
    HOLE = 2,
    PIECES = 4,
    INDEX = 8,
    TARGET = 16,
    FACE = 32,
    PERIOD = 64,
    RESULT = 128
};

static const int event_fields[] = {
    [DURU_EVENT_LIFT] = SIDE | HOLE | PIECES,
    [DURU_EVENT_DROP] = SIDE | HOLE | PIECES,
    [DURU_EVENT_RELAY] = SIDE | HOLE | PIECES,
    [DURU_EVENT_CAPTURE] = SIDE | HOLE | PIECES | TARGET,
    [DURU_EVENT_MOVE_AGAIN] = SIDE,
    [DURU_EVENT_DIE] = SIDE | FACE,
    [DURU_EVENT_ACTION] = SIDE | HOLE | PIECES | INDEX | FACE,
    [DURU_EVENT_DEATH] = SIDE | HOLE | PIECES | INDEX,
    [DURU_EVENT_TRANSFER] = SIDE | HOLE | PIECES | INDEX | TARGET,
    [DURU_EVENT_VAPORISE] = SIDE | HOLE,
    [DURU_EVENT_SWEEP] = SIDE | HOLE | PIECES | TARGET,
    [DURU_EVENT_ENDLESS] = SIDE | HOLE | PERIOD,
    [DURU_EVENT_PASS] = SIDE,
    [DURU_EVENT_END] = RESULT,
};

static void put_result(json_writer *json, const duru_game *game) {
    json_put_string(json, "result", duru_result_name(duru_game_result(game)));
    json_put_string(json, "reason", duru_reason_name(duru_game_reason(game)));
}

static void put_event(json_writer *json, const duru_game *game, const duru_event *event) {
    const int fields = event_fields[event->type];
    json_open_object(json, NULL);
    json_put_string(json, "type", duru_event_name(event->type));
    if (fields & SIDE) {
        json_put_string(json, "side", duru_side_name(event->side));
    }
    if (fields & HOLE) {
        json_put_int(json, "hole", event->hole);
    }
    if (fields & PIECES) {
        json_put_int(json, "count", event->count);
    }
    if (*event->cards) {
        json_put_string(json, "cards", event->cards);
    }
    if (fields & INDEX) {
        json_put_int(json, "index", event->index);
    }
    if (fields & TARGET && kind_has_stores(duru_game_kind(game))) {
        json_put_string(json, "to_side", duru_side_name(event->to_side));
        json_put_int(json, "to_hole", event->to_hole);
    }
    if (fields & FACE) {
        json_put_int(json, "face", event->face);
    }
    if (fields & PERIOD) {
        json_put_unsigned(json, "period", event->period);
    }
    if (fields & RESULT) {
        put_result(json, game);
    }
    json_close_object(json);
}

static void put_side(json_writer *json, const duru_game *game, duru_side side) {
    json_open_object(json, duru_side_name(side));
    json_open_array(json, "holes");
    for (int hole = 0; hole < duru_game_holes(game); hole++) {
        json_open_object(json, NULL);
        json_put_string(json, "name", duru_game_hole_name(game, side, hole));
        json_put_int(json, "count", duru_game_count(game, side, hole));
        if (kind_has_cards(duru_game_kind(game))) {
            const char *cards = duru_game_stack(game, side, hole);
            json_put_string(json, "cards", cards ? cards : "");
            json_put_bool(json, "vaporised", !cards);
        }
        json_close_object(json);
    }
    json_close_array(json);
    if (!kind_has_stores(duru_game_kind(game))) {
        json_put_null(json, "store");
    } else {
        json_put_int(json, "store", duru_game_count(game, side, DURU_STORE));
    }
    json_close_object(json);
}

static void put_moves(json_writer *json, const duru_game *game) {
    json_open_array(json, "moves");
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        json_put_string(json, NULL, duru_game_move(game, i)->text);
    }
    json_close_array(json);
    json_open_array(json, "legal");
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        const duru_move *move = duru_game_move(game, i);
        json_open_object(json, NULL);
        json_put_string(json, "move", move->text);
        if (move->hole < 0) {
            json_put_null(json, "hole");
        } else {
            json_put_int(json, "hole", move->hole);
        }
        json_put_bool(json, "needs_die", move->needs_die);
        json_put_bool(json, "endless", move->endless);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_last_move(json_writer *json, const duru_game *game) {
    const size_t ply = duru_game_ply(game);
    char words[DURU_WORDS_SIZE];
    json_put_string(json, "last_move", ply ? duru_game_played(game, ply - 1) : NULL);
    json_put_string(json, "last_mover",
                    ply ? duru_side_name(duru_game_played_by(game, ply - 1)) : NULL);
    json_put_string(json, "explanation", ply ? duru_game_explain(game, words, sizeof words) : NULL);
    json_open_array(json, "events");
    for (size_t i = 0; i < duru_game_event_count(game); i++) {
        put_event(json, game, duru_game_event(game, i));
    }
    json_close_array(json);
}

void json_put_game_fields(json_writer *json, const duru_game *game) {
    char words[DURU_WORDS_SIZE];
    duru_game_explain_result(game, words, sizeof words);
    json_put_string(json, "game", duru_game_spec(game));
    json_put_string(json, "kind", duru_kind_name(duru_game_kind(game)));
    json_put_string(json, "start", duru_game_start(game));
    json_put_string(json, "position", duru_game_position(game));
    json_put_string(json, "turn", duru_side_name(duru_game_turn(game)));
    json_put_unsigned(json, "ply", duru_game_ply(game));
    put_result(json, game);
    json_put_string(json, "result_text", *words ? words : NULL);
    json_open_object(json, "board");
    put_side(json, game, DURU_SOUTH);
    put_side(json, game, DURU_NORTH);
    json_close_object(json);
    put_moves(json, game);
    put_last_move(json, game);
}

void json_put_played(json_writer *json, const char *key, const duru_game *game) {
    json_open_array(json, key);
    for (size_t ply = 0; ply < duru_game_ply(game); ply++) {
        json_put_string(json, NULL, duru_game_played(game, ply));
    }
    json_close_array(json);
}
