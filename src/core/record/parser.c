/* Reads one game after another. A fault does not stop the reading of its game, only the keeping:
 * that way a bad game ends just where it would have ended if it were good. */
#include "base/error.h"
#include "base/typed.h"
#include "core/record/brackets.h"
#include "core/record/movetext.h"
#include "core/record/numbering.h"
#include "core/record/reader.h"
#include "core/record/record.h"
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
    uint64_t spec_line, position_line, fen_line, comment_line;
    bool from_fen;
    bool line_begun; /* by more than blanks */
    movetext moves;  /* up to the first fault, with the Result tag's result */
    move_numbering numbering;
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
    } else if (record_same_name(tag->name, "FEN")) {
        reading->fen_line = reading->line;
    } else if (record_same_name(tag->name, "Result")) {
        reading->moves.result_line = reading->line;
        if (!token_read_result(tag->value, &reading->moves.result)) {
            REFUSE(reading, reading->line,
                   "the result \"%.32s\" is none of 1-0, 0-1, 1/2-1/2 and *", tag->value);
        }
    }
    check(reading, reading->line, record_put_tag(reading->record, tag->name, tag->value, &error),
          &error);
}

static const char *spec_of(const game_reading *reading) {
    const char *spec = duru_record_tag(reading->record, "Game");
    return spec ? spec : reading->reader->spec;
}

/* FEN was once a tag like any other, so a game that has no use for it still opens. */
static void ignore_fen(game_reading *reading, const char *reason) {
    record_warn(reading->reader, reading->fen_line,
                "the FEN tag is ignored, and the game played from its usual start: %s", reason);
}

static void set_up_game(game_reading *reading) {
    duru_record *record = reading->record;
    const char *spec = spec_of(reading);
    const char *position = duru_record_tag(record, "Position");
    const char *fen = position ? NULL : duru_record_tag(record, "FEN");
    bool stray = reading->stage == BEFORE_GAME && reading->reader->after_result;
    reading->stage = IN_MOVES;
    if (!spec) {
        REFUSE(reading, reading->line, "%s",
               stray ? "a move after the end of the game before, or a game with no Game tag"
                     : "no Game tag says which game this is: add one such as [Game \"hawalis\"]");
    }
    duru_error error;
    if (is_sound(reading) && fen && record_is_spec(spec, NULL)) {
        reading->from_fen = duru_game_new(spec, fen, &record->game, &error) == DURU_OK;
        if (!reading->from_fen) {
            ignore_fen(reading, error.message);
        }
    }
    if (is_sound(reading) && !record->game) {
        duru_status status = duru_game_new(spec, position, &record->game, &error);
        bool in_position = status != DURU_OK && record_is_spec(spec, NULL);
        check(reading, in_position ? reading->position_line : reading->spec_line, status, &error);
    }
}

/* --- Moves and notes --- */

static void put_note(game_reading *reading, duru_note_type type, const char *text) {
    if (is_sound(reading) && reading->moves.count <= DURU_MAX_PLIES) {
        duru_error error;
        size_t ply = reading->moves.count;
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

static void read_moves(game_reading *reading) {
    record_source *source = &reading->reader->source;
    numbering_take_move(&reading->numbering);
    for (record_token move = {.joined = true}; move.joined;) {
        move = token_scan_move(source);
        source_skip(source, move.end);
        if (move.broken) {
            duru_error error;
            check(reading, reading->line, FAIL_ENCODING(&error, "a move"), &error);
        } else if (is_sound(reading)) {
            movetext_add(&reading->moves, move.text, reading->line);
        }
    }
}

static void read_mark(game_reading *reading, const char *text) {
    if (!record_is_mark(text)) {
        REFUSE(reading, reading->line, "'%s' is not a mark such as !, ?! or $14", text);
    } else if (reading->moves.count == 0) {
        REFUSE(reading, reading->line, "the mark '%s' follows no move", text);
    }
    put_note(reading, DURU_NOTE_MARK, text);
}

/* Whether the moves, which fail from the FEN tag's position, are good from the usual one. */
static bool play_without_fen(game_reading *reading, const duru_error *fault) {
    duru_game *game =
        reading->from_fen ? movetext_try(&reading->moves, spec_of(reading), NULL) : NULL;
    if (game) {
        ignore_fen(reading, fault->message);
        duru_game_free(reading->record->game);
        reading->record->game = game;
    }
    return game != NULL;
}

/* The moves come before any other fault that was found, so one of theirs takes its place. */
static void play_moves(game_reading *reading) {
    duru_record *record = reading->record;
    const bool whole = is_sound(reading);
    reading->moves.result = whole ? reading->moves.result : DURU_UNFINISHED;
    duru_error error;
    uint64_t line = 0;
    duru_status status = movetext_play(&reading->moves, record->game, &line, &error);
    if (status == DURU_OK || play_without_fen(reading, &error)) {
        return;
    }
    if (whole) {
        movetext_suggest_rules(&reading->moves, record->game, &error);
    }
    reading->failure.status = DURU_OK;
    check(reading, line, status, &error);
    if (duru_game_ply(record->game) < reading->moves.count) {
        reading->reader->refused_on = record->game;
        record->game = NULL;
    }
}

/* "*" claims nothing, so it contradicts nothing. */
static void end_game(game_reading *reading, duru_result written) {
    duru_result tagged = reading->moves.result;
    reading->stage = GAME_OVER;
    numbering_end(&reading->numbering);
    if (written != DURU_UNFINISHED && tagged != DURU_UNFINISHED && written != tagged) {
        REFUSE(reading, reading->line, "the result %s contradicts the Result tag, which says %s",
               record_result_text(written), record_result_text(tagged));
    }
    if (written != DURU_UNFINISHED) {
        reading->moves.result = written;
        reading->moves.result_line = reading->line;
    }
    if (reading->record->game) {
        play_moves(reading);
    }
    if (is_sound(reading)) {
        duru_error error;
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
    if (token->type == TOKEN_WORD) {
        read_moves(reading);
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
    } else if (token->type == TOKEN_NUMBER && is_sound(reading)) {
        numbering_take_number(&reading->numbering, token, reading->line, reading->record->game);
    }
}

/* --- Whole games --- */

/* The comments that end a file belong to no game. */
static void skip_comments(game_reading *reading) {
    const duru_record *record = reading->record;
    text_buffer *text = &reading->reader->note;
    for (size_t i = 0; record->noted_plies > 0 && i < record->notes[0].count; i++) {
        text_clear(text);
        text_printf(text, "{%s}", record->notes[0].items[i].text);
        record_pass_over(reading->reader, reading->comment_line, text_string(text));
    }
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
    if (reading->stage == BEFORE_GAME) {
        skip_comments(reading);
    }
    if (reading->stage == IN_TAGS) {
        set_up_game(reading);
    }
    if (reading->stage == IN_MOVES) {
        end_game(reading, DURU_UNFINISHED);
    }
    reading->stage = GAME_OVER;
    if (reader->source.failure.status != DURU_OK) {
        reading->failure.status = DURU_OK; /* this is the cause of whatever else went wrong */
        check(reading, reading->line, reader->source.failure.status, &reader->source.failure);
    }
}

static void read_token(game_reading *reading) {
    duru_record_reader *reader = reading->reader;
    record_token token = token_scan(&reader->source, 0);
    reading->line = reader->source.line;
    if (token.text[0] == '%' && !reading->line_begun) {
        record_skip(reader, ASIDE_ESCAPED_LINE);
        return;
    }
    reading->line_begun =
        token.type == TOKEN_BLANK ? reading->line_begun : token.type != TOKEN_LINE_END;
    switch (token.type) {
    case TOKEN_END: read_end(reading); break;
    case TOKEN_BLANK:
    case TOKEN_LINE_END: source_skip(&reader->source, token.end); break;
    case TOKEN_TAG: read_bracket(reading); break;
    case TOKEN_COMMENT:
        reading->comment_line = reading->line;
        read_note(reading, DURU_NOTE_COMMENT);
        break;
    default:
        if (reading->stage == BEFORE_GAME && title_lies_ahead(&reader->source, reader->spec)) {
            record_skip(reader, ASIDE_TITLE);
            break;
        }
        if (reading->stage != IN_MOVES && title_is_label(&token)) {
            record_skip(reader, ASIDE_LABEL);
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
    REQUIRE(record, error);
    *record = NULL;
    REQUIRE(reader, error);
    text_clear(&reader->skipped);
    text_clear(&reader->moves);
    reader->skipped_run = (move_run){0};
    duru_game_free(reader->refused_on);
    reader->refused_on = NULL;
    if (reader->finished) {
        return DURU_OK;
    }
    game_reading reading = {.reader = reader,
                            .record = calloc(1, sizeof *reading.record),
                            .moves.words = &reader->moves,
                            .numbering.reader = reader};
    if (!reading.record) {
        reader->finished = true;
        return FAIL_NO_MEMORY(error);
    }
    reader->games++;
    reader->source.game_size = 0;
    while (reading.stage != GAME_OVER) {
        read_token(&reading);
    }
    if (reader->skipped.failed && is_sound(&reading)) {
        error_set(&reading.failure, DURU_NO_MEMORY, "out of memory");
    }
    if (is_sound(&reading) && reading.record->game) {
        reader->any_game_read = true;
        *record = reading.record;
        return DURU_OK;
    }
    duru_record_free(reading.record);
    if (source_is_binary(&reader->source) && !reader->any_game_read) {
        reader->finished = true;
        return FAIL(error, DURU_BAD_INPUT, "this is not plain text: save it as text, in UTF-8");
    }
    if (error && !is_sound(&reading)) {
        *error = reading.failure;
    }
    return reading.failure.status;
}
