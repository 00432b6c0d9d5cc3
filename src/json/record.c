#include "json/record.h"

#include "json/game.h"

void json_put_record_fields(json_writer *json, const duru_record *record, uint64_t number) {
    json_put_unsigned(json, "number", number);
    json_put_game_fields(json, duru_record_game(record));
    json_put_played(json, "played", duru_record_game(record));
    json_open_object(json, "tags");
    for (size_t i = 0; i < duru_record_tag_count(record); i++) {
        const char *name = duru_record_tag_name(record, i);
        json_put_string(json, name, duru_record_tag(record, name));
    }
    json_close_object(json);
}
