#include "base/utf8.h"

#include <string.h>

static bool is_character(uint32_t code) {
    return code < UTF8_BROKEN && (code < 0xd800 || code > 0xdfff);
}

static size_t encoded_length(uint32_t code) {
    return 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

size_t utf8_decode(const char *bytes, size_t length, uint32_t *code) {
    uint32_t lead = (uint8_t)bytes[0];
    if (lead < 0x80) {
        *code = lead;
        return 1;
    }
    *code = UTF8_BROKEN;
    size_t count = 2U + (lead >= 0xe0) + (lead >= 0xf0);
    if (lead < 0xc0 || lead >= 0xf8 || count > length) {
        return 1;
    }
    uint32_t value = lead & (0x7fU >> count);
    for (size_t i = 1; i < count; i++) {
        uint32_t next = (uint8_t)bytes[i];
        if ((next & 0xc0) != 0x80) {
            return 1;
        }
        value = value << 6 | (next & 0x3f);
    }
    if (!is_character(value) || encoded_length(value) != count) {
        return 1;
    }
    *code = value;
    return count;
}

size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX_BYTES]) {
    static const uint8_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    if (!is_character(code)) {
        code = 0xfffd;
    }
    size_t count = encoded_length(code);
    for (size_t i = count - 1; i > 0; i--, code >>= 6) {
        bytes[i] = (char)(0x80 | (code & 0x3f));
    }
    bytes[0] = (char)(lead[count] | code);
    return count;
}

int utf8_count(const char *bytes, size_t length) {
    int count = 0;
    for (size_t i = 0; i < length; i++) {
        count += (bytes[i] & 0xc0) != 0x80;
    }
    return count;
}

size_t utf8_mark_length(const char *bytes, size_t length) {
    static const char mark[] = "\xef\xbb\xbf";
    const size_t size = sizeof mark - 1;
    return length >= size && memcmp(bytes, mark, size) == 0 ? size : 0;
}

bool utf8_is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

void utf8_make_printable(char *string) {
    char *out = string;
    for (const char *in = string; *in;) {
        uint32_t code = 0;
        size_t count = utf8_decode(in, UTF8_MAX_BYTES, &code);
        if (code == UTF8_BROKEN || utf8_is_control(code)) {
            *out++ = '?';
        } else {
            memmove(out, in, count);
            out += count;
        }
        in += count;
    }
    *out = '\0';
}
