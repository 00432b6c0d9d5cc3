#include "core/record/titles.h"

#include "base/number.h"
#include "base/typed.h"
#include "base/utf8.h"
#include "core/record/record.h"

#include <string.h>

enum { MOST_HOLES = 16 }; /* on one side, in any game */

/* What the start of a line is made of. */
typedef struct {
    int moves, results;
    int words; /* of three bytes or more, and no move */
    int slips; /* shorter, so perhaps a mistyped move */
    bool opens_with_word, has_numbered_move, has_comment;
} line_makeup;

/* How many moves a word such as "3-6-2" joins; 0 if it is something else, such as a date. */
static int joined_moves(const char *word) {
    char moves[sizeof(record_token)];
    int count = typed_move_list(word, moves, sizeof moves);
    for (const char *at = moves; count && *at; at++) {
        count += *at == ' ';
    }
    return count;
}

static void count_word(line_makeup *line, const char *word, bool numbered, bool tags_optional) {
    const int moves = tags_optional && strchr(word, '-') ? joined_moves(word) : typed_is_move(word);
    if (moves > 0) {
        line->moves += moves;
        line->has_numbered_move |= numbered;
    } else if (strlen(word) >= 3) {
        line->opens_with_word |= line->moves + line->slips == 0;
        line->words++;
    } else {
        line->slips++;
    }
}

static line_makeup survey_line(record_source *source, bool tags_optional) {
    enum { TOKENS_SURVEYED = 64 };
    line_makeup line = {0};
    bool numbered = false;
    record_token token = {0};
    for (int i = 0; i < TOKENS_SURVEYED; i++) {
        token = token_scan(source, token.end);
        line.has_comment = token.type == TOKEN_COMMENT;
        line.results += token.type == TOKEN_RESULT;
        if (token.type == TOKEN_END || token.type == TOKEN_LINE_END || token.type == TOKEN_TAG ||
            token.type == TOKEN_VARIATION || line.has_comment || (line.results && line.moves)) {
            break;
        }
        if (token.type == TOKEN_WORD) {
            count_word(&line, token.text, numbered, tags_optional);
        }
        numbered = token.type == TOKEN_NUMBER || (numbered && token.type == TOKEN_BLANK);
    }
    return line;
}

/* When in doubt it is moves, which are then refused aloud rather than skipped in silence. */
bool title_lies_ahead(record_source *source, bool tags_optional) {
    line_makeup line = survey_line(source, tags_optional);
    if (line.words + line.slips == 0) {
        return line.moves + line.results == 0 && !line.has_comment;
    }
    if (line.has_numbered_move) {
        return line.moves < line.words + line.opens_with_word;
    }
    return !tags_optional || line.opens_with_word || line.moves <= line.words;
}

bool title_is_label(const record_token *token) {
    const char *colon = strchr(token->text, ':');
    return colon && !colon[1] && colon - token->text >= 3 && strspn(token->text, "0123456789") == 0;
}

/* A number does not part two letters, since it may be a move's: "1. j 2. i". */
static bool extends_run(move_run *run, const char *word) {
    int hole = 0;
    const bool digits = number_is_digits(word);
    const bool number = word[0] != '0' && number_read_int(word, 1, MOST_HOLES, &hole);
    const bool letter = !digits && typed_is_move(word);
    const bool extends = (number && run->number) || (letter && run->letter);
    *run = (move_run){number, letter || (digits && run->letter)};
    return extends;
}

static bool is_in_word(uint32_t code) {
    return code >= 0x80 || (record_is_name_character(code) && code != '-') || code == '\'';
}

bool title_holds_moves(move_run *run, const char *text) {
    enum { YEAR_DIGITS = 4, FIRST_SYMBOL = 0x2000 };
    char word[8] = "";
    size_t length = 0;
    bool found = false;
    bool in_date = false;
    for (uint32_t code = ' '; code;) {
        text += utf8_decode(text, UTF8_MAX_BYTES, &code);
        code = typed_plain(code);
        if (code == TYPED_INVISIBLE || (code == '\'' && length == 0)) {
            continue;
        }
        if (code < FIRST_SYMBOL && is_in_word(code)) {
            word[length] = (char)(code < 0x80 ? code : '_');
            length += length + 1 < sizeof word;
            continue;
        }
        length -= length > 0 && word[length - 1] == '\'';
        word[length] = '\0';
        found |= length > 0 && !in_date && extends_run(run, word);
        in_date = (in_date || (length == YEAR_DIGITS && number_is_digits(word))) &&
                  (code == '-' || code == '.' || code == '/');
        length = 0;
    }
    return found;
}
