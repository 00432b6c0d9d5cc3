#include "json/tables.h"

#include "base/value.h"

static void put_plies(json_writer *json, const char *key, int plies) {
    if (plies) {
        json_put_int(json, key, plies);
    } else {
        json_put_null(json, key);
    }
}

static void put_verdict(json_writer *json, const duru_verdict *verdict) {
    json_put_string(json, "value", value_name(verdict->value));
    if (verdict->has_margin) {
        json_put_int(json, "margin", verdict->margin);
    } else {
        put_plies(json, "distance", verdict->distance);
    }
}

void json_put_probe_fields(json_writer *json, const duru_probe *probe,
                           const duru_verdict *verdict) {
    put_verdict(json, verdict);
    json_put_string(json, "best", verdict->move);
    json_open_array(json, "moves");
    const duru_verdict *move = NULL;
    for (size_t i = 0; (move = duru_probe_move(probe, i)); i++) {
        json_open_object(json, NULL);
        json_put_string(json, "move", move->move);
        put_verdict(json, move);
        json_close_object(json);
    }
    json_close_array(json);
}

void json_put_classes(json_writer *json, const duru_tables *tables) {
    json_open_array(json, "classes");
    const duru_class *figures = NULL;
    for (size_t i = 0; (figures = duru_tables_class(tables, i)); i++) {
        json_open_object(json, NULL);
        json_put_int(json, "mover", figures->mover);
        json_put_int(json, "opponent", figures->opponent);
        json_put_unsigned(json, "positions", figures->wins + figures->draws + figures->losses);
        json_put_unsigned(json, "wins", figures->wins);
        json_put_unsigned(json, "draws", figures->draws);
        json_put_unsigned(json, "losses", figures->losses);
        put_plies(json, "longest_win", figures->longest_win);
        json_put_string(json, "longest_position",
                        figures->longest_win ? figures->longest_position : NULL);
        json_close_object(json);
    }
    json_close_array(json);
}
