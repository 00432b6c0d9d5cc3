/* A record's insides, shared by its reader and writer. */
#ifndef CORE_RECORD_RECORD_H
#define CORE_RECORD_RECORD_H

#include "base/text.h"
#include "duru/record.h"

#define FAIL_ENCODING(error, what)                                                                 \
    FAIL(error, DURU_BAD_INPUT,                                                                    \
         "%s is not valid text: the file may be in a Windows code page, such as 1252 or 1256; "    \
         "save the file as UTF-8 (in Notepad: File, Save as, Encoding)",                           \
         what)

typedef struct {
    char *name, *value;
} record_tag;

typedef struct {
    duru_note *items; /* their texts are owned */
    size_t count, capacity;
} note_list;

struct duru_record {
    duru_game *game; /* NULL only while the tags are being read */
    record_tag *tags;
    size_t tag_count, tag_capacity;
    note_list *notes; /* by ply; the plies from `noted_plies` on have none */
    size_t noted_plies;
    text_buffer written;
};

/* Whether two tag names, or any ASCII texts, differ at most in letter case. */
bool record_same_name(const char *a, const char *b);
bool record_is_name_character(uint32_t code);
/* Whether the tag is one of those that follow the game. */
bool record_is_game_tag(const char *name);

/* These two take text that is already clean, and put it last. */
duru_status record_put_tag(duru_record *record, const char *name, const char *value,
                           duru_error *error);
duru_status record_put_note(duru_record *record, size_t ply, duru_note_type type, const char *text,
                            duru_error *error);

/* Rewrites Game, Position and Result from the game. */
duru_status record_describe_game(duru_record *record, duru_error *error);
/* Moves that can be redone count, so that an undo and a redo lose no notes. */
size_t record_plies_in_common(const duru_game *a, const duru_game *b);
/* Writes the moves that follow `first` plies, with the notes from `first_noted` on. */
void record_write_line(text_buffer *text, const duru_record *record, size_t first,
                       size_t first_noted);
/* Drops the notes at `ply` and later. */
void record_drop_notes(duru_record *record, size_t ply);

enum { RECORD_LONGEST_MARK = 8 };
bool record_is_mark(const char *text);

typedef struct {
    int depth; /* of round brackets */
    bool in_comment;
} variation_nesting;

/* Takes a variation's next character. False if that cannot be inside one. */
bool record_follow_nesting(variation_nesting *nesting, uint32_t code);

/* "1-0", "0-1", "1/2-1/2" or "*". */
const char *record_result_text(duru_result result);

/* Appends a character of a tag or note. A control character becomes a space, bar a line end where
 * `multiline`. False if it is UTF8_BROKEN. */
bool record_append_character(text_buffer *text, uint32_t code, bool multiline);

#endif
