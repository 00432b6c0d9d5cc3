/* A record's tags. */
#include "core/record/record.h"

#include "base/array.h"
#include "base/error.h"
#include "base/typed.h"
#include "base/utf8.h"
#include "core/record/tagged.h"

#include <stdlib.h>
#include <string.h>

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
    return record ? record->tag_count : 0;
}

const char *duru_record_tag_name(const duru_record *record, size_t index) {
    return record && index < record->tag_count ? record->tags[index].name : NULL;
}

const char *duru_record_tag(const duru_record *record, const char *name) {
    if (!record || !name) {
        return NULL;
    }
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
    REQUIRE(record && name, error);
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
    duru_status status =
        store_tag(record, find_tag(record, "Result") == last ? last : last + 1, name, room, error);
    return status == DURU_OK && record_same_name(name, "FEN") ? record_describe_game(record, error)
                                                              : status;
}

/* Beside a FEN tag even the usual start is written, or that tag would be read in its place. */
static duru_status describe_start(duru_record *record, duru_error *error) {
    const char *start = duru_game_start(record->game);
    if (!start && !duru_record_tag(record, "FEN")) {
        remove_tag(record, "Position");
        return DURU_OK;
    }
    duru_game *unplayed = NULL;
    duru_status status = duru_game_new(duru_game_spec(record->game), start, &unplayed, error);
    if (status == DURU_OK) {
        status = store_tag(record, find_tag(record, "Game") + 1, "Position",
                           duru_game_position(unplayed), error);
    }
    duru_game_free(unplayed);
    return status;
}

duru_status record_describe_game(duru_record *record, duru_error *error) {
    const duru_game *game = record->game;
    duru_status status = store_tag(record, 0, "Game", duru_game_spec(game), error);
    status = status == DURU_OK ? describe_start(record, error) : status;
    if (status != DURU_OK) {
        return status;
    }
    return record_put_tag(record, "Result", record_result_text(duru_game_result(game)), error);
}

duru_status record_new_tagged(const duru_game *game, const char *const tags[][2], size_t count,
                              duru_record **record, duru_error *error) {
    duru_status status = duru_record_new(game, record, error);
    for (size_t i = 0; status == DURU_OK && i < count; i++) {
        status = duru_record_set_tag(*record, tags[i][0], tags[i][1], error);
    }
    return status;
}
