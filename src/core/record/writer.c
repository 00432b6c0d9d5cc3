#include "core/record/record.h"

#include "base/error.h"

#include <stdio.h>
#include <string.h>

enum { LINE_WIDTH = 79 };

typedef struct {
    text_buffer *text;
    size_t line_start;
} line_filler;

static void write_tag(text_buffer *text, const record_tag *tag) {
    text_printf(text, "[%s \"", tag->name);
    for (const char *at = tag->value; *at; at++) {
        if (*at == '"' || *at == '\\') {
            text_append_char(text, '\\');
        }
        text_append_char(text, *at);
    }
    text_append(text, "\"]\n");
}

/* Lines break only between pieces, so that a comment is written exactly as it was read. */
static void write_piece(line_filler *lines, const char *before, const char *piece,
                        const char *after) {
    text_buffer *text = lines->text;
    size_t used = text->length - lines->line_start;
    if (used > 0 && used + 1 + strlen(before) + strlen(piece) + strlen(after) > LINE_WIDTH) {
        text_append_char(text, '\n');
        lines->line_start = text->length;
    } else if (used > 0) {
        text_append_char(text, ' ');
    }
    text_append(text, before);
    text_append(text, piece);
    text_append(text, after);
}

static void write_notes(line_filler *lines, const duru_record *record, size_t ply, size_t joined) {
    static const char *const brackets[][2] = {
        [DURU_NOTE_MARK] = {"", ""},
        [DURU_NOTE_COMMENT] = {"{", "}"},
        [DURU_NOTE_VARIATION] = {"(", ")"},
    };
    for (int marks = 1; marks >= 0; marks--) {
        for (size_t i = 0; i < duru_record_note_count(record, ply); i++) {
            const duru_note *note = duru_record_note(record, ply, i);
            if (i != joined && (note->type == DURU_NOTE_MARK) == marks) {
                write_piece(lines, brackets[note->type][0], note->text, brackets[note->type][1]);
            }
        }
    }
}

/* The note that is written joined to its move, as in "k!?"; SIZE_MAX if there is none. */
static size_t joined_mark(const duru_record *record, size_t ply) {
    for (size_t i = 0; i < duru_record_note_count(record, ply); i++) {
        const duru_note *note = duru_record_note(record, ply, i);
        if (note->type == DURU_NOTE_MARK) {
            return note->text[0] == '$' ? SIZE_MAX : i;
        }
    }
    return SIZE_MAX;
}

/* A number stands before each of South's turns, however many moves that takes. */
static void write_moves(line_filler *lines, const duru_record *record, size_t first,
                        size_t first_noted) {
    const duru_game *game = record->game;
    unsigned turn = 0;
    for (size_t ply = 0; ply < duru_game_ply(game); ply++) {
        bool south = duru_game_played_by(game, ply) == DURU_SOUTH;
        bool new_turn = ply == 0 || (south && duru_game_played_by(game, ply - 1) == DURU_NORTH);
        turn += new_turn;
        char number[16] = "";
        if (new_turn || ply == first) {
            snprintf(number, sizeof number, south ? "%u. " : "%u... ", turn);
        }
        bool noted = ply + 1 >= first_noted;
        size_t mark = noted ? joined_mark(record, ply + 1) : SIZE_MAX;
        if (ply >= first) {
            write_piece(lines, number, duru_game_played(game, ply),
                        mark == SIZE_MAX ? "" : duru_record_note(record, ply + 1, mark)->text);
        }
        if (noted) {
            write_notes(lines, record, ply + 1, mark);
        }
    }
}

void record_write_line(text_buffer *text, const duru_record *record, size_t first,
                       size_t first_noted) {
    write_moves(&(line_filler){text, text->length}, record, first, first_noted);
}

duru_status duru_record_write(duru_record *record, const char **text, duru_error *error) {
    REQUIRE(record && text, error);
    text_buffer *written = &record->written;
    *text = NULL;
    text_clear(written);
    for (size_t i = 0; i < record->tag_count; i++) {
        write_tag(written, &record->tags[i]);
    }
    text_append_char(written, '\n');
    line_filler lines = {written, written->length};
    write_notes(&lines, record, 0, SIZE_MAX);
    write_moves(&lines, record, 0, 1);
    write_piece(&lines, "", record_result_text(duru_game_result(record->game)), "\n");
    if (written->failed) {
        return FAIL_NO_MEMORY(error);
    }
    if (written->length > DURU_RECORD_MAX_GAME) {
        return FAIL(error, DURU_BAD_INPUT, "the record is longer than the limit of %d MiB",
                    DURU_RECORD_MAX_GAME >> 20);
    }
    *text = text_string(written);
    return DURU_OK;
}
