/* Making a record, and changing its game. */
#include "core/record/record.h"

#include "base/error.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

bool record_append_character(text_buffer *text, uint32_t code, bool multiline) {
    bool control = code < ' ' || (code >= 0x7f && code < 0xa0);
    char bytes[UTF8_MAX_BYTES];
    size_t size = utf8_encode(control && !(multiline && code == '\n') ? ' ' : code, bytes);
    text_append_bytes(text, bytes, size);
    return code != UTF8_BROKEN;
}

const char *record_result_text(duru_result result) {
    static const char *const texts[] = {"*", "1-0", "0-1", "1/2-1/2"};
    return texts[result];
}

static bool same_start(const duru_game *a, const duru_game *b) {
    const char *a_start = duru_game_start(a);
    const char *b_start = duru_game_start(b);
    return strcmp(duru_game_spec(a), duru_game_spec(b)) == 0 &&
           strcmp(a_start ? a_start : "", b_start ? b_start : "") == 0;
}

size_t record_plies_in_common(const duru_game *a, const duru_game *b) {
    size_t ply = 0;
    while (ply < duru_game_length(a) && ply < duru_game_length(b) &&
           strcmp(duru_game_played(a, ply), duru_game_played(b, ply)) == 0) {
        ply++;
    }
    return ply;
}

duru_status duru_record_set_game(duru_record *record, const duru_game *game, duru_error *error) {
    REQUIRE(record && game, error);
    duru_game *old = record->game;
    duru_game *copy = NULL;
    duru_status status = duru_game_copy(game, &copy, error);
    if (status != DURU_OK) {
        return status;
    }
    record->game = copy;
    status = record_describe_game(record, error);
    if (status != DURU_OK && old) {
        record->game = old;
        record_describe_game(record, NULL);
        duru_game_free(copy);
        return status;
    }
    record_drop_notes(record,
                      old && same_start(old, copy) ? record_plies_in_common(old, copy) + 1 : 0);
    duru_game_free(old);
    return status;
}

const duru_game *duru_record_game(const duru_record *record) {
    return record ? record->game : NULL;
}

duru_status duru_record_new(const duru_game *game, duru_record **record, duru_error *error) {
    REQUIRE(game && record, error);
    *record = calloc(1, sizeof **record);
    if (!*record) {
        return FAIL_NO_MEMORY(error);
    }
    duru_status status = duru_record_set_game(*record, game, error);
    if (status != DURU_OK) {
        duru_record_free(*record);
        *record = NULL;
    }
    return status;
}

void duru_record_free(duru_record *record) {
    if (!record) {
        return;
    }
    for (size_t i = 0; i < record->tag_count; i++) {
        free(record->tags[i].name);
        free(record->tags[i].value);
    }
    free(record->tags);
    record_drop_notes(record, 0);
    free(record->notes);
    text_free(&record->written);
    duru_game_free(record->game);
    free(record);
}
