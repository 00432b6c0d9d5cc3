#include "core/record/tokens.h"

#include "base/typed.h"
#include "base/utf8.h"
#include "core/record/record.h"

#include <string.h>

enum { ELLIPSIS = 0x2026, ONE_HALF = 0xbd };

static const struct {
    const char *text;
    duru_result result;
} result_spellings[] = {
    {"*", DURU_UNFINISHED},  {"1-0", DURU_SOUTH_WON}, {"0-1", DURU_NORTH_WON},
    {"1/2-1/2", DURU_DRAWN}, {"½-½", DURU_DRAWN},
};
enum { RESULT_SPELLINGS = sizeof result_spellings / sizeof result_spellings[0] };

static bool is_among(uint32_t code, const char *set) {
    return code > 0 && code < 0x80 && strchr(set, (int)code);
}

static bool is_digit(uint32_t code) {
    return code >= '0' && code <= '9';
}

static bool ends_word(uint32_t code) {
    return code == SOURCE_END || is_among(code, " \n,;[]{}()!?$*");
}

uint32_t token_peek(record_source *source, size_t *offset, bool spaces) {
    for (;; ++*offset) {
        uint32_t code = source_peek(source, *offset);
        code = code == SOURCE_END ? code : typed_plain(code);
        if (code != TYPED_INVISIBLE && !(spaces && code == ' ')) {
            return code;
        }
    }
}

/* Takes the character at `token->end` into the token, and returns the next. */
static uint32_t extend(record_source *source, record_token *token, uint32_t code) {
    size_t length = strlen(token->text);
    if (length + UTF8_MAX_BYTES < sizeof token->text) {
        utf8_encode(code == 0 ? UTF8_BROKEN : code, token->text + length);
    }
    token->broken |= code == UTF8_BROKEN;
    token->end++;
    return token_peek(source, &token->end, false);
}

/* Spaces are allowed inside a result, as no move is 0. */
static bool scan_result(record_source *source, record_token *token, uint32_t first) {
    for (size_t i = 0; i < RESULT_SPELLINGS && (is_among(first, "*10") || first == ONE_HALF); i++) {
        size_t at = token->end;
        const char *rest = result_spellings[i].text;
        while (*rest) {
            uint32_t expected = 0;
            size_t size = utf8_decode(rest, UTF8_MAX_BYTES, &expected);
            if (token_peek(source, &at, true) != expected) {
                break;
            }
            rest += size;
            at++;
        }
        uint32_t next = token_peek(source, &at, false);
        if (!*rest && (ends_word(next) || next == '.')) {
            *token = (record_token){.type = TOKEN_RESULT,
                                    .end = at + (next == '.'),
                                    .result = result_spellings[i].result};
            return true;
        }
    }
    return false;
}

/* "12.", "12...", or the dots alone that stand for South's move in "12. ... K". */
static bool scan_number(record_source *source, record_token *token, uint32_t code) {
    size_t at = token->end;
    bool digits = is_digit(code);
    uint32_t number = 0;
    while (is_digit(code)) {
        number = number > DURU_MAX_PLIES ? number : 10 * number + code - '0';
        at++;
        code = token_peek(source, &at, false);
    }
    int dots = 0;
    while (code == '.' || code == ELLIPSIS) {
        dots = code == '.' && dots == 0 ? 1 : 2;
        at++;
        code = token_peek(source, &at, false);
    }
    if (dots < (digits ? 1 : 2)) {
        return false;
    }
    *token =
        (record_token){.type = TOKEN_NUMBER, .end = at, .number = number, .one_dot = dots == 1};
    return true;
}

static void scan_mark(record_source *source, record_token *token, uint32_t code) {
    bool numbered = code == '$';
    token->type = TOKEN_MARK;
    do {
        code = extend(source, token, code);
    } while (numbered ? is_digit(code) : is_among(code, "!?"));
}

/* The first character from `*offset` on that is no space, looking past one line end. */
static uint32_t peek_past_gap(record_source *source, size_t *offset) {
    if (token_peek(source, offset, true) == '\n') {
        ++*offset;
    }
    return token_peek(source, offset, true);
}

/* Takes off a full stop, as in "1. k K.", and the seconds of "02:05:00", which is what a
 * spreadsheet makes of "2:5". */
static void trim_word(char *word) {
    size_t length = strlen(word);
    if (length > 1 && word[length - 1] == '.') {
        word[length - 1] = '\0';
    }
    char *seconds = strrchr(word, ':');
    if (seconds != strchr(word, ':') && strcmp(seconds, ":00") == 0) {
        *seconds = '\0';
    }
}

/* A die's colon binds what stands on both sides of it, across spaces. */
static void scan_word(record_source *source, record_token *token, uint32_t code, bool one_move) {
    token->type = TOKEN_WORD;
    bool numeric = is_digit(code);
    bool colon_seen = false;
    do {
        bool at_colon = code == ':';
        colon_seen |= at_colon;
        code = extend(source, token, code);
        if (numeric && (code == ' ' || code == '\n') && (at_colon || !colon_seen)) {
            record_token next = {.end = token->end};
            uint32_t beyond = peek_past_gap(source, &next.end);
            if (at_colon ? is_digit(beyond) && !scan_number(source, &next, beyond)
                         : beyond == ':') {
                token->end = next.end;
                code = beyond;
            }
        }
        size_t next = token->end + 1;
        token->joined = one_move && code == '-' && !ends_word(token_peek(source, &next, false));
        token->end = token->joined ? next : token->end;
    } while (!ends_word(code) && !token->joined);
    trim_word(token->text);
}

static token_type single_character_type(uint32_t code) {
    switch (code) {
    case ' ':
    case ',':
    case ';': return TOKEN_BLANK;
    case '\n': return TOKEN_LINE_END;
    case '[': return TOKEN_TAG;
    case '{': return TOKEN_COMMENT;
    case '(': return TOKEN_VARIATION;
    case ']':
    case '}':
    case ')': return TOKEN_STRAY;
    default: return TOKEN_WORD;
    }
}

record_token token_scan(record_source *source, size_t offset) {
    record_token token = {.end = offset};
    uint32_t code = token_peek(source, &token.end, false);
    if (token.end > offset || code == SOURCE_END) {
        token.type = token.end > offset ? TOKEN_BLANK : TOKEN_END;
        return token;
    }
    token.type = single_character_type(code);
    if (token.type != TOKEN_WORD) {
        token.text[0] = (char)code;
        token.end++;
    } else if (is_among(code, "!?$")) {
        scan_mark(source, &token, code);
    } else if (!scan_result(source, &token, code) && !scan_number(source, &token, code)) {
        scan_word(source, &token, code, false);
    }
    return token;
}

record_token token_scan_move(record_source *source) {
    record_token token = {0};
    scan_word(source, &token, token_peek(source, &token.end, false), true);
    return token;
}

bool token_read_result(const char *text, duru_result *result) {
    char plain[32];
    if (!typed_normalise(text, plain, sizeof plain)) {
        return false;
    }
    size_t length = 0;
    for (const char *at = plain; *at; at++) {
        plain[length] = *at;
        length += *at != ' ';
    }
    plain[length] = '\0';
    *result = DURU_UNFINISHED;
    for (size_t i = 0; i < RESULT_SPELLINGS; i++) {
        if (strcmp(plain, result_spellings[i].text) == 0) {
            *result = result_spellings[i].result;
            return true;
        }
    }
    return length == 0 || strcmp(plain, "?") == 0;
}
