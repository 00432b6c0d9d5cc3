#include "base/typed.h"

#include "base/text.h"
#include "base/utf8.h"

#include <string.h>
#include <strings.h>

static const struct {
    uint32_t first, last, plain;
} stand_ins[] = {
    {0x00a0, 0x00a0, ' '},
    {0x00ab, 0x00ab, '"'},
    {0x00ad, 0x00ad, TYPED_INVISIBLE},
    {0x00bb, 0x00bb, '"'},
    {0x060c, 0x060c, ','},
    {0x061b, 0x061b, ';'},
    {0x061c, 0x061c, TYPED_INVISIBLE},
    {0x061f, 0x061f, '?'},
    {0x066b, 0x066b, '.'},
    {0x2000, 0x200a, ' '},
    {0x200b, 0x200f, TYPED_INVISIBLE},
    {0x2010, 0x2015, '-'},
    {0x2018, 0x201b, '\''},
    {0x201c, 0x201f, '"'},
    {0x202a, 0x202e, TYPED_INVISIBLE},
    {0x202f, 0x202f, ' '},
    {0x205f, 0x205f, ' '},
    {0x2060, 0x2069, TYPED_INVISIBLE},
    {0x2212, 0x2212, '-'},
    {0x3000, 0x3000, ' '},
    {0xfeff, 0xfeff, TYPED_INVISIBLE},
};

uint32_t typed_plain(uint32_t code) {
    if (code < 0x80) {
        return code == '\t' || code == '\v' || code == '\f' ? ' ' : code;
    }
    if ((code >= 0x0660 && code <= 0x0669) || (code >= 0x06f0 && code <= 0x06f9)) {
        return '0' + (code & 0xf);
    }
    if (code >= 0xff01 && code <= 0xff5e) {
        return code - 0xff01 + '!';
    }
    for (size_t i = 0; i < sizeof stand_ins / sizeof *stand_ins; i++) {
        if (code >= stand_ins[i].first && code <= stand_ins[i].last) {
            return stand_ins[i].plain;
        }
    }
    return code;
}

bool typed_normalise(const char *text, char *plain, size_t size) {
    text_buffer out = text_over(plain, size);
    bool space_due = false;
    while (*text && !out.failed) {
        uint32_t code = 0;
        text += utf8_decode(text, UTF8_MAX_BYTES, &code);
        code = typed_plain(code);
        if (code == ' ' || code == '\n' || code == '\r') {
            space_due = out.length > 0;
        } else if (code != TYPED_INVISIBLE) {
            if (space_due) {
                text_append_char(&out, ' ');
                space_due = false;
            }
            char bytes[UTF8_MAX_BYTES];
            size_t count = utf8_encode(code, bytes);
            bytes[0] = typed_lower(bytes[0]);
            text_append_bytes(&out, bytes, count);
        }
    }
    return !out.failed;
}

char *typed_split(char **rest, char separator) {
    char *part = *rest + (**rest == ' ');
    char *end = strchr(part, separator);
    *rest = end ? end + 1 : NULL;
    if (!end) {
        end = part + strlen(part);
    }
    if (end > part && end[-1] == ' ') {
        end--;
    }
    *end = '\0';
    return part;
}

bool typed_is_move(const char *word) {
    size_t digits = strspn(word, "0123456789");
    if (digits > 0) {
        return digits <= 2 &&
               (!word[digits] || (word[digits] == ':' && strlen(word) == digits + 2));
    }
    char letter = typed_lower(word[0]);
    return (letter >= 'a' && letter <= 'p' && !word[1]) || strcasecmp(word, "pass") == 0;
}

bool typed_move_list(const char *text, char *plain, size_t size) {
    if (!typed_normalise(text, plain, size) || plain[0] == '-' || strcmp(plain, "1-0") == 0 ||
        strcmp(plain, "0-1") == 0) {
        return false;
    }
    char *out = plain;
    char *rest = NULL;
    for (char *word = strtok_r(plain, " ,-", &rest); word; word = strtok_r(NULL, " ,-", &rest)) {
        if (!typed_is_move(word)) {
            return false;
        }
        const size_t length = strlen(word);
        if (out > plain) {
            *out++ = ' ';
        }
        memmove(out, word, length + 1);
        out += length;
    }
    return out > plain;
}
