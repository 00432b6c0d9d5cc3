#include "server/rooms/view.h"

#include "core/record/tagged.h"
#include "duru/words.h"
#include "server/rooms/referee.h"
#include "json/record.h"

#include <time.h>

static void put_link(json_writer *json, const room *shown, const char *public_url) {
    text_buffer link = {0};
    if (public_url) {
        text_printf(&link, "%s#/room/%s", public_url, shown->id);
    }
    json_put_string(json, "link", link.data);
    text_free(&link);
}

static void put_player(json_writer *json, const room *shown, duru_side side) {
    if (!shown->seats[side].taken) {
        json_put_null(json, duru_side_name(side));
        return;
    }
    json_open_object(json, duru_side_name(side));
    json_put_string(json, "name", *shown->seats[side].name ? shown->seats[side].name : NULL);
    json_put_bool(json, "can_take_back",
                  duru_game_result(shown->game) == DURU_UNFINISHED &&
                      referee_takeback_plies(shown->game, side) > 0);
    json_close_object(json);
}

static void put_offers(json_writer *json, const room *shown) {
    json_open_object(json, "offers");
    for (int kind = 0; kind < OFFER_KINDS; kind++) {
        json_put_string(json, offer_names[kind],
                        shown->offers[kind].open ? duru_side_name(shown->offers[kind].by) : NULL);
    }
    json_close_object(json);
}

static void put_change(json_writer *json, const room_change *change) {
    const bool is_of_offer = change->type == CHANGE_OFFER || change->type == CHANGE_DECLINE ||
                             change->type == CHANGE_WITHDRAW;
    json_open_object(json, "change");
    json_put_string(json, "type", change_names[change->type]);
    json_put_string(json, "side", duru_side_name(change->side));
    json_put_string(json, "offer", is_of_offer ? change->detail : NULL);
    json_close_object(json);
}

static const char *name_in_record(const room *shown, duru_side side) {
    return *shown->seats[side].name ? shown->seats[side].name : "Guest";
}

/* The caller frees the record, even after a failure. */
static duru_status make_record(const room *shown, duru_record **record, duru_error *error) {
    const time_t created = (time_t)shown->created;
    struct tm day = {0};
    char date[32];
    gmtime_r(&created, &day);
    strftime(date, sizeof date, "%Y.%m.%d", &day);
    const char *const tags[][2] = {
        {"South", name_in_record(shown, DURU_SOUTH)},
        {"North", name_in_record(shown, DURU_NORTH)},
        {"Date", date},
    };
    return record_new_tagged(shown->game, tags, sizeof tags / sizeof *tags, record, error);
}

static void put_record(json_writer *json, const room *shown) {
    duru_record *record = NULL;
    if (make_record(shown, &record, NULL) == DURU_OK) {
        json_put_record_fields(json, record, 1);
    } else {
        json->text.failed = true; /* for lack of memory */
    }
    duru_record_free(record);
}

void view_put_fields(json_writer *json, const room *shown, const server_options *options) {
    json_put_string(json, "id", shown->id);
    json_put_int(json, "revision", shown->revision);
    put_link(json, shown, options->public_url);
    json_put_int(json, "created", shown->created);
    json_put_int(json, "expires", shown->updated + options->expiry_seconds);
    json_open_object(json, "players");
    put_player(json, shown, DURU_SOUTH);
    put_player(json, shown, DURU_NORTH);
    json_close_object(json);
    put_offers(json, shown);
    json_put_string(json, "rematch", *shown->rematch ? shown->rematch : NULL);
    put_change(json, &shown->log[shown->revision]);
    put_record(json, shown);
}

void view_write_event(text_buffer *out, const room *shown, const server_options *options) {
    json_writer json = {0};
    json_open_object(&json, NULL);
    view_put_fields(&json, shown, options);
    json_close_object(&json);
    text_printf(out, "id: %d\ndata: ", shown->revision);
    text_append(out, text_string(&json.text));
    text_append(out, "\n\n");
    out->failed = out->failed || json.text.failed;
    text_free(&json.text);
}

duru_status view_write_record(text_buffer *out, const room *shown, duru_error *error) {
    duru_record *record = NULL;
    duru_status status = make_record(shown, &record, error);
    const char *text = "";
    if (status == DURU_OK) {
        status = duru_record_write(record, &text, error);
    }
    if (status == DURU_OK) {
        text_append(out, text);
    }
    duru_record_free(record);
    return status;
}
