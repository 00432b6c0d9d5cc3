#include "core/record/brackets.h"

#include "base/error.h"
#include "base/typed.h"
#include "base/utf8.h"
#include "core/record/record.h"
#include "core/record/tokens.h"

static bool is_quote(uint32_t code) {
    code = typed_plain(code);
    return code == '"' || code == '\'';
}

static bool ends_line(uint32_t code) {
    return code == '\n' || code == SOURCE_END;
}

/* Returns the offset of a tag's opening quote, or 0 if no tag lies ahead. */
static size_t scan_name(record_source *source, char name[DURU_RECORD_MAX_TAG_NAME + 1]) {
    text_buffer text = text_over(name, DURU_RECORD_MAX_TAG_NAME + 1);
    size_t at = 1;
    uint32_t code = token_peek(source, &at, true);
    while (!is_quote(code) && record_is_name_character(code) && !text.failed) {
        record_append_character(&text, code, false);
        at++;
        code = token_peek(source, &at, false);
    }
    return text.length > 0 && !text.failed && is_quote(token_peek(source, &at, true)) ? at : 0;
}

bool brackets_at_tag(record_source *source) {
    char name[DURU_RECORD_MAX_TAG_NAME + 1];
    return typed_plain(source_peek(source, 0)) == '[' && scan_name(source, name) > 0;
}

static bool is_escape(record_source *source, size_t at) {
    return source_peek(source, at) == '\\' &&
           (source_peek(source, at + 1) == '"' || source_peek(source, at + 1) == '\\');
}

/* Returns the offset of the quote that closes a value, or 0. That is the first before a closing
 * bracket, so a value may hold others. After a straight quote a straight one is preferred. */
static size_t find_closing_quote(record_source *source, size_t opening) {
    bool straight = source_peek(source, opening) == '"';
    size_t second_best = 0;
    size_t furthest = opening + 2 * DURU_RECORD_MAX_TAG_VALUE + 1;
    for (size_t at = opening + 1; at <= furthest && !ends_line(source_peek(source, at)); at++) {
        size_t next = at + 1;
        if (is_escape(source, at)) {
            at++;
        } else if (is_quote(source_peek(source, at)) && token_peek(source, &next, true) == ']') {
            if (!straight || source_peek(source, at) == '"') {
                return at;
            }
            second_best = second_best ? second_best : at;
        }
    }
    return second_best;
}

/* Takes the rest of the line, or with `to_bracket` no more than the next closing bracket. False if
 * that is not valid text, as where an older encoding has curly quotes. */
static bool skip_bad_tag(record_source *source, bool to_bracket) {
    bool valid = true;
    for (uint32_t code = 0; !(to_bracket && code == ']') && !ends_line(source_peek(source, 0));) {
        code = source_peek(source, 0);
        valid &= code != UTF8_BROKEN;
        source_skip(source, 1);
    }
    return valid;
}

duru_status brackets_read_tag(record_source *source, tag_text *tag, duru_error *error) {
    size_t opening = scan_name(source, tag->name);
    size_t closing = opening ? find_closing_quote(source, opening) : 0;
    if (closing == 0 && !skip_bad_tag(source, opening == 0)) {
        return FAIL_ENCODING(error, "a tag");
    }
    if (opening == 0) {
        return FAIL(error, DURU_BAD_INPUT, "a tag must be written [Name \"value\"]");
    }
    if (closing == 0) {
        return FAIL(error, DURU_BAD_INPUT,
                    "the %s tag must end in \"] on its line, within the limit of %d bytes",
                    tag->name, DURU_RECORD_MAX_TAG_VALUE);
    }
    text_buffer value = text_over(tag->value, sizeof tag->value);
    bool valid = true;
    for (size_t at = opening + 1; at < closing; at++) {
        at += is_escape(source, at);
        valid &= record_append_character(&value, source_peek(source, at), false);
    }
    size_t bracket = closing + 1;
    token_peek(source, &bracket, true);
    source_skip(source, bracket + 1);
    if (value.failed) {
        return FAIL(error, DURU_BAD_INPUT, "the %s tag is longer than the limit of %d bytes",
                    tag->name, DURU_RECORD_MAX_TAG_VALUE);
    }
    return valid ? DURU_OK : FAIL_ENCODING(error, "a tag");
}

static duru_status check_note(const text_buffer *text, bool valid, const char *what,
                              duru_error *error) {
    if (text->failed) {
        return FAIL_NO_MEMORY(error);
    }
    if (text->length > DURU_RECORD_MAX_NOTE) {
        return FAIL(error, DURU_BAD_INPUT, "%s is longer than the limit of %d bytes", what,
                    DURU_RECORD_MAX_NOTE);
    }
    return valid ? DURU_OK : FAIL_ENCODING(error, what);
}

/* It looks ahead for the end, so that a comment left open swallows no moves or later games. */
duru_status brackets_read_comment(record_source *source, text_buffer *text, duru_error *error) {
    size_t end = 1;
    uint32_t code = source_peek(source, end);
    bool valid = true;
    text_clear(text);
    for (; code != '}' && code != '{' && code != SOURCE_END; code = source_peek(source, ++end)) {
        valid &= record_append_character(text, code, true);
    }
    source_skip(source, code == '}' ? end + 1 : 1);
    if (code != '}' && end <= SOURCE_HORIZON) {
        return FAIL(error, DURU_BAD_INPUT, "this comment has no '}' before %s",
                    code == '{' ? "the next '{'" : "the end of the file");
    }
    return check_note(text, valid, "a comment", error);
}

/* Takes a comment inside a variation, into `text`. False if it is left open or is no text. */
static bool copy_inner_comment(record_source *source, text_buffer *text) {
    text_buffer comment = {0};
    bool whole = brackets_read_comment(source, &comment, NULL) == DURU_OK;
    if (text->length <= DURU_RECORD_MAX_NOTE) {
        text_printf(text, "{%s}", text_string(&comment));
    }
    text_free(&comment);
    return whole;
}

duru_status brackets_read_variation(record_source *source, text_buffer *text, duru_error *error) {
    variation_nesting nesting = {.depth = 1};
    bool valid = true;
    text_clear(text);
    source_skip(source, 1);
    for (uint32_t code = source_peek(source, 0); code != SOURCE_END;
         code = source_peek(source, 0)) {
        if (code == '{') {
            if (!copy_inner_comment(source, text)) {
                return FAIL(error, DURU_BAD_INPUT,
                            "a comment in this variation is left open, too long or not UTF-8");
            }
            continue;
        }
        if (!record_follow_nesting(&nesting, code)) {
            break;
        }
        source_skip(source, 1);
        if (nesting.depth == 0) {
            return check_note(text, valid, "a variation", error);
        }
        if (text->length <= DURU_RECORD_MAX_NOTE) {
            valid &= record_append_character(text, code, true);
        }
    }
    return FAIL(error, DURU_BAD_INPUT, "this variation has no closing ')'");
}
