#include "platform/utf16.h"

#include "base/minmax.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

size_t utf16_to_utf8(const char *encoding, char *bytes, size_t *size, bool last, char *utf8) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    const bool usable = (intptr_t)converter != -1;
    char *in = bytes;
    char *out = utf8;
    size_t room = 2 * *size;
    while (*size > 0 && (!usable || iconv(converter, &in, size, &out, &room) == (size_t)-1)) {
        if (usable && errno == EINVAL && !last) {
            break;
        }
        const size_t unit = min_size(*size, 2);
        in += unit;
        *size -= unit;
        *out++ = '\xff';
        room--;
    }
    if (usable) {
        iconv_close(converter);
    }
    memmove(bytes, in, *size);
    return (size_t)(out - utf8);
}
