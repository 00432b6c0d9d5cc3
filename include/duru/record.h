/* Game records, in the shape of PGN: docs/records.md describes the files.
 *
 *     duru_record_reader_from_memory(bytes, size, NULL, &reader, &error);
 *     while ((status = duru_record_read(reader, &record, &error)) != DURU_OK || record) {
 *         ... use the record, or report the error ...
 *         duru_record_free(record);
 *     }
 *
 * What a record returns stays valid until it is changed or freed. A call that fails leaves the
 * record as it was. */
#ifndef DURU_RECORD_H
#define DURU_RECORD_H

#include "duru/game.h"

/* One game with its tags and notes. */
typedef struct duru_record duru_record;
typedef struct duru_record_reader duru_record_reader;

/* Limits, in bytes unless they count something else. */
#define DURU_RECORD_MAX_FILE ((uint64_t)4 << 30)
enum {
    DURU_RECORD_MAX_GAME = 16 << 20, /* characters in one game's text */
    DURU_RECORD_MAX_NOTE = 1 << 20,
    DURU_RECORD_MAX_TAGS = 256, /* besides Game, Position and Result */
    DURU_RECORD_MAX_TAG_NAME = 64,
    DURU_RECORD_MAX_TAG_VALUE = 4096,
};

/* --- Making one --- */

/* A record of a copy of `game`, up to its present ply. */
DURU_API duru_status duru_record_new(const duru_game *game, duru_record **record,
                                     duru_error *error);
DURU_API void duru_record_free(duru_record *record);

/* The game after its last move, with the recorded result. Copy it to step through it. */
DURU_API const duru_game *duru_record_game(const duru_record *record);
/* Puts a copy of `game` in its place. Tags stay, as do the notes on the moves that both share. */
DURU_API duru_status duru_record_set_game(duru_record *record, const duru_game *game,
                                          duru_error *error);

/* --- Tags. Names are matched in any letter case. --- */

DURU_API size_t duru_record_tag_count(const duru_record *record);
DURU_API const char *duru_record_tag_name(const duru_record *record, size_t index);
/* NULL if there is no such tag. */
DURU_API const char *duru_record_tag(const duru_record *record, const char *name);
/* A NULL value removes the tag. Line ends and other control characters become spaces. Game,
 * Position and Result follow the game, and cannot be set. */
DURU_API duru_status duru_record_set_tag(duru_record *record, const char *name, const char *value,
                                         duru_error *error);

/* --- Notes. Those at `ply` follow that many moves: 0 is before the first, 1 is about it. --- */

typedef enum duru_note_type {
    DURU_NOTE_MARK = 0,      /* "!", "?!", "$14" */
    DURU_NOTE_COMMENT = 1,   /* without its braces */
    DURU_NOTE_VARIATION = 2, /* without its brackets: "3. a B {why not?}". It is not played. */
} duru_note_type;

typedef struct duru_note {
    duru_note_type type;
    const char *text;
} duru_note;

DURU_API size_t duru_record_note_count(const duru_record *record, size_t ply);
DURU_API const duru_note *duru_record_note(const duru_record *record, size_t ply, size_t index);
/* Adds a note after the others at `ply`. Braces in a comment become round brackets. */
DURU_API duru_status duru_record_add_note(duru_record *record, size_t ply, duru_note_type type,
                                          const char *text, duru_error *error);
DURU_API void duru_record_remove_note(duru_record *record, size_t ply, size_t index);

/* --- Writing --- */

/* The record as UTF-8, ending in a line end. Records written one after another make a file. The
 * text belongs to the record, until it is next written. */
DURU_API duru_status duru_record_write(duru_record *record, const char **text, duru_error *error);

/* --- Reading, one game at a time, in memory that does not grow with the file --- */

/* `read` puts up to `*size` bytes in `bytes`, and sets `*size` to how many: 0 only at the end. */
typedef struct duru_input {
    duru_status (*read)(void *context, char *bytes, size_t *size, duru_error *error);
    void *context;
} duru_input;

/* `spec`, which may be NULL, is the game of records that have no Game tag. */
DURU_API duru_status duru_record_reader_new(duru_input input, const char *spec,
                                            duru_record_reader **reader, duru_error *error);
/* The bytes are not copied, and must outlive the reader. */
DURU_API duru_status duru_record_reader_from_memory(const char *bytes, size_t size,
                                                    const char *spec, duru_record_reader **reader,
                                                    duru_error *error);
DURU_API void duru_record_reader_free(duru_record_reader *reader);

/* `warn`, which may be NULL, is told during a read of each doubt that refuses no game, such as a
 * title that seems to hold moves. The message begins with the line. */
typedef struct duru_warnings {
    void (*warn)(void *context, const char *message);
    void *context;
} duru_warnings;

DURU_API void duru_record_reader_set_warnings(duru_record_reader *reader, duru_warnings warnings);

/* Gives the next game, for the caller to free, or DURU_OK and NULL at the end. After a failure the
 * next call goes on to the following game, or gives the end if nothing more can be read. */
DURU_API duru_status duru_record_read(duru_record_reader *reader, duru_record **record,
                                      duru_error *error);
/* Whether a title, or a comment on no game, has been passed over: writing the records back would
 * lose it. */
DURU_API bool duru_record_reader_skipped_text(const duru_record_reader *reader);

/* These two are about the last read, and valid until the next. */

/* The whole lines that it passed over, or "". A byte that is not UTF-8 has become U+FFFD. */
DURU_API const char *duru_record_reader_skipped(const duru_record_reader *reader);
/* If it refused a move, the game that the move was tried on; else NULL. */
DURU_API const duru_game *duru_record_reader_refused_on(const duru_record_reader *reader);

#endif
