#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

text_buffer text_over(char *array, size_t size) {
    array[0] = '\0';
    return (text_buffer){.data = array, .capacity = size, .fixed = true};
}

static bool grow(text_buffer *text, size_t count) {
    if (text->fixed || count > SIZE_MAX / 4 || text->length > SIZE_MAX / 4) {
        return false;
    }
    size_t capacity = text->length + text->length / 2 + count + 64;
    char *data = realloc(text->data, capacity);
    if (!data) {
        return false;
    }
    text->data = data;
    text->capacity = capacity;
    return true;
}

/* Makes room for `count` more bytes and a NUL. */
static inline bool make_room(text_buffer *text, size_t count) {
    if (!text->failed && count >= text->capacity - text->length) {
        text->failed = !grow(text, count);
    }
    return !text->failed;
}

void text_append_bytes(text_buffer *text, const char *bytes, size_t count) {
    if (make_room(text, count)) {
        memcpy(text->data + text->length, bytes, count);
        text->length += count;
        text->data[text->length] = '\0';
    }
}

void text_append(text_buffer *text, const char *string) {
    text_append_bytes(text, string, strlen(string));
}

void text_append_char(text_buffer *text, char byte) {
    text_append_bytes(text, &byte, 1);
}

void text_append_number(text_buffer *text, uint64_t number) {
    if (number < 10) {
        text_append_char(text, (char)('0' + number));
        return;
    }
    char digits[20];
    size_t first = sizeof digits;
    for (; number; number /= 10) {
        digits[--first] = (char)('0' + number % 10);
    }
    text_append_bytes(text, digits + first, sizeof digits - first);
}

void text_printf(text_buffer *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int count = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (count < 0) {
        text->failed = true;
    } else if (make_room(text, (size_t)count)) {
        va_start(arguments, format);
        vsnprintf(text->data + text->length, (size_t)count + 1, format, arguments);
        va_end(arguments);
        text->length += (size_t)count;
    }
}

const char *text_string(const text_buffer *text) {
    return text->data ? text->data : "";
}

void text_clear(text_buffer *text) {
    text->length = 0;
    text->failed = false;
    if (text->data) {
        text->data[0] = '\0';
    }
}

char *text_take(text_buffer *text) {
    text_append(text, "");
    char *taken = NULL;
    if (!text->failed) {
        taken = text->data;
        text->data = NULL;
    }
    text_free(text);
    return taken;
}

void text_free(text_buffer *text) {
    if (!text->fixed) {
        free(text->data);
    }
    *text = (text_buffer){0};
}
