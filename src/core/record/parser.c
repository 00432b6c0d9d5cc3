/* Reads one game after another. A fault does not stop the reading of its game, only the playing:
 * that way a bad game ends just where it would have ended if it were good. */
#include "base/error.h"
#include "base/typed.h"
#include "core/record/brackets.h"
#include "core/record/reader.h"
#include "core/record/record.h"
#include "core/record/titles.h"
#include "core/record/tokens.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef enum { BEFORE_GAME, IN_TAGS, IN_MOVES, GAME_OVER } reading_stage;

typedef struct {
    duru_record_reader *reader;
    duru_record *record;
    reading_stage stage;
    uint64_t line; /* of the token in hand */
    uint64_t spec_line, position_line, result_line;
    duru_result tag_result;
    duru_error failure; /* the first */
} game_reading;

static bool is_sound(const game_reading *reading) {
    return reading->failure.status == DURU_OK;
}

/* Keeps `error` as the game's fault, unless it is none or there was an earlier one. */
static void check(game_reading *reading, uint64_t line, duru_status status,
                  const duru_error *error) {
    if (status != DURU_OK && is_sound(reading)) {
        error_set(&reading->failure, status, "line %" PRIu64 ", game %" PRIu64 ": %s", line,
                  reading->reader->games, error->message);
    }
}

#define REFUSE(reading, line, ...)                                                                 \
    do {                                                                                           \
        duru_error refusal;                                                                        \
        check(reading, line, FAIL(&refusal, DURU_BAD_INPUT, __VA_ARGS__), &refusal);               \
    } while (0)

/* --- Tags --- */

static bool same_value(const char *name, const char *a, const char *b) {
    char a_plain[DURU_RECORD_MAX_TAG_VALUE + 1];
    char b_plain[DURU_RECORD_MAX_TAG_VALUE + 1];
    return strcmp(a, b) == 0 ||
           (record_is_game_tag(name) && typed_normalise(a, a_plain, sizeof a_plain) &&
            typed_normalise(b, b_plain, sizeof b_plain) && strcmp(a_plain, b_plain) == 0);
}

static void read_tag(game_reading *reading) {
    tag_text *tag = &reading->reader->tag;
    duru_error error;
    reading->stage = IN_TAGS;
    check(reading, reading->line, brackets_read_tag(&reading->reader->source, tag, &error), &error);
    if (!is_sound(reading)) {
        return;
    }
    const char *earlier = duru_record_tag(reading->record, tag->name);
    if (earlier && !same_value(tag->name, earlier, tag->value)) {
        REFUSE(reading, reading->line, "the %s tag is given twice, as \"%.64s\" and as \"%.64s\"",
               tag->name, earlier, tag->value);
    }
    if (record_same_name(tag->name, "Game")) {
        reading->spec_line = reading->line;
    } else if (record_same_name(tag->name, "Position")) {
        reading->position_line = reading->line;
    } else if (record_same_name(tag->name, "Result")) {
        reading->result_line = reading->line;
        if (!token_read_result(tag->value, &reading->tag_result)) {
            REFUSE(reading, reading->line,
                   "the result \"%.32s\" is none of 1-0, 0-1, 1/2-1/2 and *", tag->value);
        }
    }
    check(reading, reading->line, record_put_tag(reading->record, tag->name, tag->value, &error),
          &error);
}

static void set_up_game(game_reading *reading) {
    duru_record *record = reading->record;
    const char *spec = duru_record_tag(record, "Game");
    const char *position = duru_record_tag(record, "Position");
    bool stray = reading->stage == BEFORE_GAME && reading->reader->after_result;
    reading->stage = IN_MOVES;
    spec = spec ? spec : reading->reader->spec;
    if (!spec) {
        REFUSE(reading, reading->line, "%s",
               stray ? "a move after the end of the game before, or a game with no Game tag"
                     : "no Game tag says which game this is: add one such as [Game \"hawalis\"], "
                       "or name the game with --game");
    }
    if (is_sound(reading)) {
        duru_error error;
        duru_status status = duru_game_new(spec, position, &record->game, &error);
        bool in_position = status != DURU_OK && record_is_spec(spec, NULL);
        check(reading, in_position ? reading->position_line : reading->spec_line, status, &error);
    }
}

/* --- Moves and notes --- */

static void put_note(game_reading *reading, duru_note_type type, const char *text) {
    if (is_sound(reading)) {
        duru_error error;
        size_t ply = reading->record->game ? duru_game_ply(reading->record->game) : 0;
        check(reading, reading->line, record_put_note(reading->record, ply, type, text, &error),
              &error);
    }
}

static void read_note(game_reading *reading, duru_note_type type) {
    duru_record_reader *reader = reading->reader;
    duru_error error;
    duru_status status = type == DURU_NOTE_COMMENT
                             ? brackets_read_comment(&reader->source, &reader->note, &error)
                             : brackets_read_variation(&reader->source, &reader->note, &error);
    check(reading, reading->line, status, &error);
    put_note(reading, type, text_string(&reader->note));
}

static void play_move(game_reading *reading, const char *text) {
    duru_game *game = reading->record->game;
    duru_error error;
    duru_status status = duru_game_play(game, text, &error);
    if (status != DURU_OK) {
        error_set(&error, status, "move %zu (%s): %s", duru_game_ply(game) + 1, text,
                  error.message);
        check(reading, reading->line, status, &error);
    }
}

static void read_mark(game_reading *reading, const char *text) {
    if (!record_is_mark(text)) {
        REFUSE(reading, reading->line, "'%s' is not a mark such as !, ?! or $14", text);
    } else if (duru_game_ply(reading->record->game) == 0) {
        REFUSE(reading, reading->line, "the mark '%s' follows no move", text);
    }
    put_note(reading, DURU_NOTE_MARK, text);
}

/* "*" claims nothing, so it contradicts nothing. */
static void end_game(game_reading *reading, duru_result written) {
    duru_result tagged = reading->tag_result;
    reading->stage = GAME_OVER;
    if (written != DURU_UNFINISHED && tagged != DURU_UNFINISHED && written != tagged) {
        REFUSE(reading, reading->line, "the result %s contradicts the Result tag, which says %s",
               record_result_text(written), record_result_text(tagged));
    }
    duru_error error;
    duru_result result = written != DURU_UNFINISHED ? written : tagged;
    if (is_sound(reading) && result != DURU_UNFINISHED) {
        check(reading, result == written ? reading->line : reading->result_line,
              duru_game_declare(reading->record->game, result, &error), &error);
    }
    if (is_sound(reading)) {
        check(reading, reading->line, record_describe_game(reading->record, &error), &error);
    }
}

/* Comments beside the result belong to its game. Looking further would hold up a pipe. */
static void read_closing_comments(game_reading *reading) {
    record_source *source = &reading->reader->source;
    for (;;) {
        record_token token = token_scan(source, 0);
        if (token.type == TOKEN_COMMENT) {
            read_note(reading, DURU_NOTE_COMMENT);
        } else if (token.type == TOKEN_BLANK) {
            source_skip(source, token.end);
        } else {
            return;
        }
    }
}

static void read_move_token(game_reading *reading, const record_token *token) {
    if (token->type == TOKEN_VARIATION) {
        read_note(reading, DURU_NOTE_VARIATION);
        return;
    }
    source_skip(&reading->reader->source, token->end);
    if (token->type == TOKEN_RESULT) {
        end_game(reading, token->result);
        read_closing_comments(reading);
    } else if (token->type == TOKEN_STRAY) {
        REFUSE(reading, reading->line, "'%s' closes nothing", token->text);
    } else if (token->type == TOKEN_MARK && is_sound(reading)) {
        read_mark(reading, token->text);
    } else if (token->type == TOKEN_WORD && is_sound(reading)) {
        play_move(reading, token->text);
    }
}

/* --- Whole games --- */

static void skip_title(duru_record_reader *reader) {
    record_source *source = &reader->source;
    reader->skipped_text = true;
    do {
        source_skip(source, 1);
    } while (source_peek(source, 0) != '\n' && source_peek(source, 0) != SOURCE_END &&
             !brackets_at_tag(source));
}

static void read_bracket(game_reading *reading) {
    record_source *source = &reading->reader->source;
    if (reading->stage != IN_MOVES) {
        read_tag(reading);
    } else if (brackets_at_tag(source) || source->at_line_start) {
        end_game(reading, DURU_UNFINISHED);
    } else {
        source_skip(source, 1);
        REFUSE(reading, reading->line, "'[' among the moves: a comment goes in {braces}");
    }
}

static void read_end(game_reading *reading) {
    duru_record_reader *reader = reading->reader;
    reader->finished = true;
    if (reader->source.failure.status != DURU_OK) {
        reading->failure.status = DURU_OK; /* this is the cause of whatever else went wrong */
        check(reading, reading->line, reader->source.failure.status, &reader->source.failure);
    }
    if (reading->stage == IN_TAGS) {
        set_up_game(reading);
    }
    if (reading->stage == IN_MOVES) {
        end_game(reading, DURU_UNFINISHED);
    }
    reading->stage = GAME_OVER;
}

static void read_token(game_reading *reading) {
    duru_record_reader *reader = reading->reader;
    record_token token = token_scan(&reader->source, 0);
    reading->line = reader->source.line;
    switch (token.type) {
    case TOKEN_END: read_end(reading); break;
    case TOKEN_BLANK:
    case TOKEN_LINE_END: source_skip(&reader->source, token.end); break;
    case TOKEN_TAG: read_bracket(reading); break;
    case TOKEN_COMMENT: read_note(reading, DURU_NOTE_COMMENT); break;
    default:
        if (reading->stage == BEFORE_GAME && title_lies_ahead(&reader->source, reader->spec)) {
            skip_title(reader);
            break;
        }
        if (reading->stage != IN_MOVES) {
            set_up_game(reading);
        }
        read_move_token(reading, &token);
        reader->after_result = token.type == TOKEN_RESULT;
    }
}

duru_status duru_record_read(duru_record_reader *reader, duru_record **record, duru_error *error) {
    *record = NULL;
    if (reader->finished) {
        return DURU_OK;
    }
    game_reading reading = {.reader = reader, .record = calloc(1, sizeof *reading.record)};
    if (!reading.record) {
        reader->finished = true;
        return FAIL_NO_MEMORY(error);
    }
    reader->games++;
    reader->source.game_size = 0;
    while (reading.stage != GAME_OVER) {
        read_token(&reading);
    }
    if (is_sound(&reading) && reading.record->game) {
        *record = reading.record;
        return DURU_OK;
    }
    reader->skipped_text |= reading.record->noted_plies > 0;
    duru_record_free(reading.record);
    if (error && !is_sound(&reading)) {
        *error = reading.failure;
    }
    return reading.failure.status;
}
