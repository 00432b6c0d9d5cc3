#include "core/record/titles.h"

#include "base/typed.h"
#include "core/record/record.h"
#include "core/record/tokens.h"

#include <string.h>

/* What the start of a line is made of. */
typedef struct {
    int moves, results;
    int words; /* of three bytes or more, and no move */
    int slips; /* shorter, so perhaps a mistyped move */
    bool opens_with_word, has_numbered_move, has_comment;
} line_makeup;

static bool looks_like_move(const char *word) {
    size_t digits = strspn(word, "0123456789");
    if (digits > 0) {
        return digits <= 2 &&
               (!word[digits] || (word[digits] == ':' && strlen(word) == digits + 2));
    }
    char letter = typed_lower(word[0]);
    return (letter >= 'a' && letter <= 'p' && !word[1]) || record_same_name(word, "pass");
}

static void count_word(line_makeup *line, const char *word, bool numbered) {
    if (looks_like_move(word)) {
        line->moves++;
        line->has_numbered_move |= numbered;
    } else if (strlen(word) >= 3) {
        line->opens_with_word |= line->moves + line->slips == 0;
        line->words++;
    } else {
        line->slips++;
    }
}

static line_makeup survey_line(record_source *source) {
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
            count_word(&line, token.text, numbered);
        }
        numbered = token.type == TOKEN_NUMBER || (numbered && token.type == TOKEN_BLANK);
    }
    return line;
}

/* When in doubt it is moves, which are then refused aloud rather than skipped in silence. */
bool title_lies_ahead(record_source *source, bool tags_optional) {
    line_makeup line = survey_line(source);
    if (line.words + line.slips == 0) {
        return line.moves + line.results == 0 && !line.has_comment;
    }
    if (line.has_numbered_move) {
        return line.moves < line.words + line.opens_with_word;
    }
    return !tags_optional || line.opens_with_word || line.moves <= line.words;
}
