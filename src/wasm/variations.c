/* One record with its notes, for web/src/analysis/tree_record.ts. */
#include "duru/record.h"
#include "duru/words.h"
#include "wasm/line.h"

static void put_tags(json_writer *json, const duru_record *record) {
    json_open_array(json, "tags");
    for (size_t i = 0; i < duru_record_tag_count(record); i++) {
        const char *name = duru_record_tag_name(record, i);
        json_open_object(json, NULL);
        json_put_string(json, "name", name);
        json_put_string(json, "value", duru_record_tag(record, name));
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_notes(json_writer *json, const duru_record *record, size_t ply) {
    static const char *const types[] = {
        [DURU_NOTE_MARK] = "mark",
        [DURU_NOTE_COMMENT] = "comment",
        [DURU_NOTE_VARIATION] = "variation",
    };
    json_open_array(json, NULL);
    for (size_t i = 0; i < duru_record_note_count(record, ply); i++) {
        const duru_note *note = duru_record_note(record, ply, i);
        json_open_object(json, NULL);
        json_put_string(json, "type", types[note->type]);
        json_put_string(json, "text", note->text);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_record(json_writer *json, const duru_record *record) {
    const duru_game *game = duru_record_game(record);
    json_put_line_fields(json, game);
    json_put_movers(json, game);
    put_tags(json, record);
    json_open_array(json, "notes");
    for (size_t ply = 0; ply <= duru_game_ply(game); ply++) {
        put_notes(json, record, ply);
    }
    json_close_array(json);
}

static bool has_another_game(duru_record_reader *reader) {
    duru_record *next = NULL;
    duru_error error;
    const bool found = duru_record_read(reader, &next, &error) != DURU_OK || next;
    duru_record_free(next);
    return found;
}

/* The first game of the text. The answer is empty if there is none. */
EXPORT(record_with_notes, const char *bytes, size_t size) {
    answer reply = answer_begin();
    duru_record_reader *reader = NULL;
    duru_record *record = NULL;
    const char *text = NULL;
    if (answer_check(&reply, "record",
                     duru_record_reader_from_memory(bytes, size, NULL, &reader, &reply.error)) &&
        answer_check(&reply, "record", duru_record_read(reader, &record, &reply.error)) && record &&
        answer_check(&reply, "record", duru_record_write(record, &text, &reply.error))) {
        put_record(&reply.json, record);
        json_put_string(&reply.json, "text", text);
        json_put_bool(&reply.json, "more_games", has_another_game(reader));
        json_put_bool(&reply.json, "skipped_text", duru_record_reader_skipped_text(reader));
    }
    duru_record_free(record);
    duru_record_reader_free(reader);
    return answer_end(&reply);
}
