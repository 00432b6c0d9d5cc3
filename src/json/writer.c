#include "json/writer.h"

#include "base/utf8.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool needs_escape(uint32_t code) {
    if (code >= ' ' && code <= '~') {
        return code == '"' || code == '\\' || code == '<';
    }
    return code == UTF8_BROKEN || utf8_is_control(code);
}

static void write_escape(text_buffer *out, uint32_t code) {
    switch (code) {
    case '"': text_append(out, "\\\""); break;
    case '\\': text_append(out, "\\\\"); break;
    case '\n': text_append(out, "\\n"); break;
    case '\t': text_append(out, "\\t"); break;
    default: text_printf(out, "\\u%04x", code == UTF8_BROKEN ? 0xfffdU : (unsigned)code);
    }
}

static void write_string(text_buffer *out, const char *string) {
    const char *unwritten = string;
    text_append_char(out, '"');
    while (*string) {
        uint32_t code = (uint8_t)*string;
        size_t count = code < 0x80 ? 1 : utf8_decode(string, UTF8_MAX_BYTES, &code);
        if (needs_escape(code)) {
            text_append_bytes(out, unwritten, (size_t)(string - unwritten));
            write_escape(out, code);
            unwritten = string + count;
        }
        string += count;
    }
    text_append_bytes(out, unwritten, (size_t)(string - unwritten));
    text_append_char(out, '"');
}

/* The last byte tells whether a comma is due: no value ends in an opening bracket or a line end. */
static text_buffer *begin_value(json_writer *json, const char *key) {
    text_buffer *out = &json->text;
    if (out->length > 0 && !strchr("{[\n", out->data[out->length - 1])) {
        text_append_bytes(out, ", ", 2);
    }
    if (key) {
        write_string(out, key);
        text_append_bytes(out, ": ", 2);
    }
    return out;
}

void json_open_object(json_writer *json, const char *key) {
    text_append_char(begin_value(json, key), '{');
}

void json_close_object(json_writer *json) {
    text_append_char(&json->text, '}');
}

void json_open_array(json_writer *json, const char *key) {
    text_append_char(begin_value(json, key), '[');
}

void json_close_array(json_writer *json) {
    text_append_char(&json->text, ']');
}

void json_put_string(json_writer *json, const char *key, const char *value) {
    if (value) {
        write_string(begin_value(json, key), value);
    } else {
        json_put_null(json, key);
    }
}

void json_put_strings(json_writer *json, const char *key, const char *const *values, size_t count) {
    json_open_array(json, key);
    for (size_t i = 0; i < count; i++) {
        json_put_string(json, NULL, values[i]);
    }
    json_close_array(json);
}

void json_put_int(json_writer *json, const char *key, int64_t value) {
    text_buffer *out = begin_value(json, key);
    if (value < 0) {
        text_append_char(out, '-');
    }
    text_append_number(out, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

void json_put_unsigned(json_writer *json, const char *key, uint64_t value) {
    text_append_number(begin_value(json, key), value);
}

void json_put_double(json_writer *json, const char *key, double value) {
    if (!isfinite(value)) {
        json_put_null(json, key);
        return;
    }
    char digits[40];
    snprintf(digits, sizeof digits, "%.12g", value == 0 ? 0.0 : value);
    /* The host program's locale may have a decimal point of its own. */
    const char *const plain = "0123456789e+-";
    const char *point = digits + strspn(digits, plain);
    text_buffer *out = begin_value(json, key);
    text_append_bytes(out, digits, (size_t)(point - digits));
    if (*point) {
        text_append_char(out, '.');
        text_append(out, point + strcspn(point, plain));
    }
}

void json_put_bool(json_writer *json, const char *key, bool value) {
    text_append(begin_value(json, key), value ? "true" : "false");
}

void json_put_null(json_writer *json, const char *key) {
    text_append(begin_value(json, key), "null");
}
