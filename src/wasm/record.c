/* Record files, for web/src/play/records.ts. */
#include "duru/record.h"
#include "core/record/revision.h"
#include "core/record/tagged.h"
#include "duru/words.h"
#include "wasm/line.h"

/* The notes that follow `ply` moves, as one line to read. */
static void put_notes(json_writer *json, const duru_record *record, size_t ply) {
    text_buffer line = {0};
    for (size_t i = 0; i < duru_record_note_count(record, ply); i++) {
        const duru_note *note = duru_record_note(record, ply, i);
        const bool bracketed = note->type == DURU_NOTE_VARIATION;
        text_printf(&line, "%s%s%s%s", i ? " " : "", bracketed ? "(" : "", note->text,
                    bracketed ? ")" : "");
    }
    json_put_string(json, NULL, text_string(&line));
    text_free(&line);
}

static void put_record(json_writer *json, const duru_record *record, const char *text) {
    const duru_game *game = duru_record_game(record);
    json_put_string(json, "kind", duru_kind_name(duru_game_kind(game)));
    json_open_object(json, "line");
    json_put_line_fields(json, game);
    json_close_object(json);
    json_put_string(json, "result", duru_result_name(duru_game_result(game)));
    json_put_string(json, "south", duru_record_tag(record, "South"));
    json_put_string(json, "north", duru_record_tag(record, "North"));
    json_put_string(json, "date", duru_record_tag(record, "Date"));
    json_open_array(json, "comments");
    for (size_t ply = 0; ply <= duru_game_ply(game); ply++) {
        put_notes(json, record, ply);
    }
    json_close_array(json);
    json_put_string(json, "text", text);
}

/* Adds the next game, or its fault, to an open array. False at the end of the file. */
static bool put_next(json_writer *json, duru_record_reader *reader) {
    duru_error error;
    duru_record *record = NULL;
    const char *text = NULL;
    duru_status status = duru_record_read(reader, &record, &error);
    if (status == DURU_OK && !record) {
        return false;
    }
    if (status == DURU_OK) {
        status = duru_record_write(record, &text, &error);
    }
    json_open_object(json, NULL);
    if (status == DURU_OK) {
        put_record(json, record, text);
    } else {
        json_put_string(json, "fault", error.message);
    }
    json_close_object(json);
    duru_record_free(record);
    return true;
}

static void put_warning(void *json, const char *message) {
    json_open_object(json, NULL);
    json_put_string(json, "warning", message);
    json_close_object(json);
}

/* The bytes are UTF-8. Each of `games` is a game, a fault or a warning. */
EXPORT(records_read, const char *bytes, size_t size) {
    answer reply = answer_begin();
    duru_record_reader *reader = NULL;
    if (answer_check(&reply, "record",
                     duru_record_reader_from_memory(bytes, size, NULL, &reader, &reply.error))) {
        duru_record_reader_set_warnings(reader, (duru_warnings){put_warning, &reply.json});
        json_open_array(&reply.json, "games");
        while (put_next(&reply.json, reader)) {
        }
        json_close_array(&reply.json);
    }
    duru_record_reader_free(reader);
    return answer_end(&reply);
}

static duru_status new_record(const duru_game *game, const char *south, const char *north,
                              const char *date, duru_record **record, duru_error *error) {
    const char *const tags[][2] = {{"South", south}, {"North", north}, {"Date", date}};
    return record_new_tagged(game, tags, sizeof tags / sizeof *tags, record, error);
}

static duru_status revised_record(const duru_game *game, const char *original, size_t size,
                                  duru_record **record, duru_error *error) {
    duru_record_reader *reader = NULL;
    duru_record *read = NULL;
    duru_status status = duru_record_reader_from_memory(original, size, NULL, &reader, error);
    if (status == DURU_OK) {
        status = duru_record_read(reader, &read, error);
    }
    if (status == DURU_OK) {
        status = read ? record_copy(read, record, error) : duru_record_new(game, record, error);
    }
    if (status == DURU_OK && read) {
        status = record_revise(*record, read, game, error);
    }
    duru_record_free(read);
    duru_record_reader_free(reader);
    return status;
}

/* An imported game keeps the tags and notes of its `original`; any other has a `size` of 0. */
EXPORT(record_write, const char *spec, const char *start, char *moves, const char *declared,
       const char *south, const char *north, const char *date, const char *original, size_t size) {
    answer reply = answer_begin();
    duru_game *game = line_play(&reply, spec, start, moves, declared);
    duru_record *record = NULL;
    const char *text = NULL;
    if (game) {
        duru_status status = size ? revised_record(game, original, size, &record, &reply.error)
                                  : new_record(game, south, north, date, &record, &reply.error);
        if (status == DURU_OK) {
            status = duru_record_write(record, &text, &reply.error);
        }
        answer_check(&reply, "record", status);
    }
    json_put_string(&reply.json, "text", text);
    duru_record_free(record);
    duru_game_free(game);
    return answer_end(&reply);
}
