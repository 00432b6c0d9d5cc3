/* A record's game and tags. */
#include "record/record.h"

#include "base/array.h"
#include "base/error.h"
#include "base/typed.h"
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

/* --- Tags --- */

bool record_same_name(const char *a, const char *b) {
    while (*a && typed_lower(*a) == typed_lower(*b)) {
        a++;
        b++;
    }
    return typed_lower(*a) == typed_lower(*b);
}

bool record_is_name_character(uint32_t code) {
    if (code >= 0x80) {
        return code < UTF8_BROKEN && !utf8_is_control(code) && typed_plain(code) == code;
    }
    char letter = typed_lower((char)code);
    return (letter >= 'a' && letter <= 'z') || (code >= '0' && code <= '9') || code == '_' ||
           code == '-';
}

bool record_is_game_tag(const char *name) {
    return record_same_name(name, "Game") || record_same_name(name, "Position") ||
           record_same_name(name, "Result");
}

static const char *usual_spelling(const char *name) {
    static const char *const known[] = {"Game", "Position", "Result", "South", "North",
                                        "Date", "Event",    "Site",   "Round"};
    for (size_t i = 0; i < sizeof known / sizeof known[0]; i++) {
        if (record_same_name(name, known[i])) {
            return known[i];
        }
    }
    return name;
}

/* `tag_count` if there is none. */
static size_t find_tag(const duru_record *record, const char *name) {
    size_t index = 0;
    while (index < record->tag_count && !record_same_name(record->tags[index].name, name)) {
        index++;
    }
    return index;
}

static void remove_tag(duru_record *record, const char *name) {
    size_t index = find_tag(record, name);
    if (index < record->tag_count) {
        record_tag *tag = &record->tags[index];
        free(tag->name);
        free(tag->value);
        memmove(tag, tag + 1, (--record->tag_count - index) * sizeof *tag);
    }
}

static bool has_room_for(const duru_record *record, const char *name) {
    if (record->tag_count < DURU_RECORD_MAX_TAGS || record_is_game_tag(name)) {
        return true;
    }
    size_t others = 0;
    for (size_t i = 0; i < record->tag_count; i++) {
        others += !record_is_game_tag(record->tags[i].name);
    }
    return others < DURU_RECORD_MAX_TAGS;
}

/* A tag that is there already keeps its place, and a new one is put at `place`. */
static duru_status store_tag(duru_record *record, size_t place, const char *name, const char *value,
                             duru_error *error) {
    size_t index = find_tag(record, name);
    bool is_new = index == record->tag_count;
    if (!is_new && strcmp(record->tags[index].value, value) == 0) {
        return DURU_OK;
    }
    if (is_new && !has_room_for(record, name)) {
        return FAIL(error, DURU_BAD_INPUT, "more than the limit of %d tags", DURU_RECORD_MAX_TAGS);
    }
    record_tag *tags = array_grow(record->tags, &record->tag_capacity, index + 1, sizeof *tags);
    if (!tags) {
        return FAIL_NO_MEMORY(error);
    }
    record->tags = tags;
    record_tag tag = {strdup(usual_spelling(name)), strdup(value)};
    if (!tag.name || !tag.value) {
        free(tag.name);
        free(tag.value);
        return FAIL_NO_MEMORY(error);
    }
    if (is_new) {
        memmove(tags + place + 1, tags + place, (record->tag_count++ - place) * sizeof *tags);
        index = place;
    } else {
        free(tags[index].name);
        free(tags[index].value);
    }
    tags[index] = tag;
    return DURU_OK;
}

duru_status record_put_tag(duru_record *record, const char *name, const char *value,
                           duru_error *error) {
    return store_tag(record, record->tag_count, name, value, error);
}

size_t duru_record_tag_count(const duru_record *record) {
    return record->tag_count;
}

const char *duru_record_tag_name(const duru_record *record, size_t index) {
    return index < record->tag_count ? record->tags[index].name : NULL;
}

const char *duru_record_tag(const duru_record *record, const char *name) {
    size_t index = find_tag(record, name);
    return index < record->tag_count ? record->tags[index].value : NULL;
}

static bool is_tag_name(const char *name) {
    uint32_t code = 0;
    for (const char *at = name; *at;) {
        at += utf8_decode(at, UTF8_MAX_BYTES, &code);
        if (!record_is_name_character(code)) {
            return false;
        }
    }
    return *name && strlen(name) <= DURU_RECORD_MAX_TAG_NAME;
}

duru_status duru_record_set_tag(duru_record *record, const char *name, const char *value,
                                duru_error *error) {
    if (!is_tag_name(name)) {
        return FAIL(error, DURU_BAD_INPUT,
                    "'%.64s' is no tag name: use up to %d letters and digits", name,
                    DURU_RECORD_MAX_TAG_NAME);
    }
    if (record_is_game_tag(name)) {
        return FAIL(error, DURU_BAD_INPUT, "the %s tag follows the game, and cannot be set", name);
    }
    if (!value) {
        remove_tag(record, name);
        return DURU_OK;
    }
    char room[DURU_RECORD_MAX_TAG_VALUE + 1];
    text_buffer clean = text_over(room, sizeof room);
    for (uint32_t code = 0; *value && !clean.failed;) {
        value += utf8_decode(value, UTF8_MAX_BYTES, &code);
        record_append_character(&clean, code, false);
    }
    if (clean.failed) {
        return FAIL(error, DURU_BAD_INPUT, "the %s tag is longer than the limit of %d bytes", name,
                    DURU_RECORD_MAX_TAG_VALUE);
    }
    size_t last = record->tag_count - 1;
    return store_tag(record, find_tag(record, "Result") == last ? last : last + 1, name, room,
                     error);
}

/* --- The game --- */

duru_status record_describe_game(duru_record *record, duru_error *error) {
    const duru_game *game = record->game;
    duru_status status = store_tag(record, 0, "Game", duru_game_spec(game), error);
    if (!duru_game_start(game)) {
        remove_tag(record, "Position");
    } else if (status == DURU_OK) {
        status = store_tag(record, find_tag(record, "Game") + 1, "Position", duru_game_start(game),
                           error);
    }
    if (status != DURU_OK) {
        return status;
    }
    return record_put_tag(record, "Result", record_result_text(duru_game_result(game)), error);
}

static bool same_start(const duru_game *a, const duru_game *b) {
    const char *a_start = duru_game_start(a);
    const char *b_start = duru_game_start(b);
    return strcmp(duru_game_spec(a), duru_game_spec(b)) == 0 &&
           strcmp(a_start ? a_start : "", b_start ? b_start : "") == 0;
}

/* Moves that can be redone count, so that an undo and a redo lose no notes. */
static size_t plies_in_common(const duru_game *a, const duru_game *b) {
    size_t ply = 0;
    while (ply < duru_game_length(a) && ply < duru_game_length(b) &&
           strcmp(duru_game_played(a, ply), duru_game_played(b, ply)) == 0) {
        ply++;
    }
    return ply;
}

duru_status duru_record_set_game(duru_record *record, const duru_game *game, duru_error *error) {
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
    record_drop_notes(record, old && same_start(old, copy) ? plies_in_common(old, copy) + 1 : 0);
    duru_game_free(old);
    return status;
}

const duru_game *duru_record_game(const duru_record *record) {
    return record->game;
}

duru_status duru_record_new(const duru_game *game, duru_record **record, duru_error *error) {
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
