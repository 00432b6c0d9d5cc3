/* A record's marks, comments and variations. */
#include "core/record/record.h"

#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "base/typed.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

size_t duru_record_note_count(const duru_record *record, size_t ply) {
    bool played = record && ply <= duru_game_ply(record->game);
    return played && ply < record->noted_plies ? record->notes[ply].count : 0;
}

const duru_note *duru_record_note(const duru_record *record, size_t ply, size_t index) {
    return index < duru_record_note_count(record, ply) ? &record->notes[ply].items[index] : NULL;
}

void duru_record_remove_note(duru_record *record, size_t ply, size_t index) {
    if (index < duru_record_note_count(record, ply)) {
        note_list *list = &record->notes[ply];
        duru_note *note = &list->items[index];
        free((char *)note->text);
        memmove(note, note + 1, (--list->count - index) * sizeof *note);
    }
}

void record_drop_notes(duru_record *record, size_t ply) {
    for (; ply < record->noted_plies; ply++) {
        note_list *list = &record->notes[ply];
        for (size_t i = 0; i < list->count; i++) {
            free((char *)list->items[i].text);
        }
        free(list->items);
        *list = (note_list){0};
    }
}

duru_status record_put_note(duru_record *record, size_t ply, duru_note_type type, const char *text,
                            duru_error *error) {
    size_t before = record->noted_plies;
    note_list *lists = array_grow(record->notes, &record->noted_plies, ply + 1, sizeof *lists);
    if (!lists) {
        return FAIL_NO_MEMORY(error);
    }
    record->notes = lists;
    memset(lists + before, 0, (record->noted_plies - before) * sizeof *lists);
    note_list *list = &lists[ply];
    duru_note *items = array_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) {
        return FAIL_NO_MEMORY(error);
    }
    list->items = items;
    items[list->count] = (duru_note){type, strdup(text)};
    if (!items[list->count].text) {
        return FAIL_NO_MEMORY(error);
    }
    list->count++;
    return DURU_OK;
}

bool record_is_mark(const char *text) {
    size_t length = strlen(text);
    if (length == 0 || length > RECORD_LONGEST_MARK) {
        return false;
    }
    return text[0] == '$' ? number_is_digits(text + 1) : strspn(text, "!?") == length;
}

/* Copies a comment without what would end it early. */
static void clean_comment(const char *text, text_buffer *clean) {
    for (uint32_t code = 0; *text;) {
        text += utf8_decode(text, UTF8_MAX_BYTES, &code);
        code = code == '{' ? '(' : code == '}' ? ')' : code;
        record_append_character(clean, code, true);
    }
}

/* Copies a variation. False if it would end early, or never. */
static bool clean_variation(const char *text, text_buffer *clean) {
    variation_nesting nesting = {.depth = 1};
    for (uint32_t code = 0; *text;) {
        text += utf8_decode(text, UTF8_MAX_BYTES, &code);
        if (!record_follow_nesting(&nesting, code) || nesting.depth == 0) {
            return false;
        }
        record_append_character(clean, code, true);
    }
    return nesting.depth == 1 && !nesting.in_comment;
}

bool record_follow_nesting(variation_nesting *nesting, uint32_t code) {
    if (nesting->in_comment) {
        nesting->in_comment = code != '}';
        return code != '{';
    }
    nesting->in_comment = code == '{';
    code = typed_plain(code);
    nesting->depth += (code == '(') - (code == ')');
    return code != '[' && code != '}';
}

duru_status duru_record_add_note(duru_record *record, size_t ply, duru_note_type type,
                                 const char *text, duru_error *error) {
    REQUIRE(record && text, error);
    if (ply > duru_game_ply(record->game) || (ply == 0 && type == DURU_NOTE_MARK)) {
        return FAIL(error, DURU_BAD_INPUT, "the game has no ply %zu to add a note to", ply);
    }
    if (type == DURU_NOTE_MARK && !record_is_mark(text)) {
        return FAIL(error, DURU_BAD_INPUT, "'%.32s' is not a mark such as !, ?! or $14", text);
    }
    text_buffer clean = {0};
    bool balanced = true;
    if (type == DURU_NOTE_VARIATION) {
        balanced = clean_variation(text, &clean);
    } else {
        clean_comment(text, &clean);
    }
    duru_status status = DURU_OK;
    if (clean.failed) {
        status = FAIL_NO_MEMORY(error);
    } else if (!balanced) {
        status = FAIL(error, DURU_BAD_INPUT, "the brackets of variation '%.64s' do not pair", text);
    } else if (clean.length > DURU_RECORD_MAX_NOTE) {
        status = FAIL(error, DURU_BAD_INPUT, "a note is longer than the limit of %d bytes",
                      DURU_RECORD_MAX_NOTE);
    } else {
        status = record_put_note(record, ply, type, text_string(&clean), error);
    }
    text_free(&clean);
    return status;
}
