#include "server/rooms/secrets.h"

#include "base/error.h"
#include "base/typed.h"

#include <errno.h>
#include <nettle/sha2.h>
#include <nettle/version.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

/* Crockford's base 32. */
static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";

static duru_status draw(void *bytes, size_t count, duru_error *error) {
    if (getentropy(bytes, count) != 0) {
        return FAIL(error, DURU_IO_ERROR, "the system gave no random numbers: %s", strerror(errno));
    }
    return DURU_OK;
}

duru_status secret_make(char *text, size_t size, duru_error *error) {
    const duru_status status = draw(text, size - 1, error);
    for (size_t i = 0; status == DURU_OK && i < size - 1; i++) {
        text[i] = alphabet[(uint8_t)text[i] % (sizeof alphabet - 1)];
    }
    text[size - 1] = '\0';
    return status;
}

duru_status secret_number_below(int bound, int *number, duru_error *error) {
    const int fair = 256 - 256 % bound; /* bytes from here up would favour the low numbers */
    uint8_t byte = 0;
    duru_status status = DURU_OK;
    do {
        status = draw(&byte, 1, error);
    } while (status == DURU_OK && byte >= fair);
    *number = byte % bound;
    return status;
}

secret_hash secret_hash_of(const char *text) {
    secret_hash hash;
    struct sha256_ctx state;
    sha256_init(&state);
    sha256_update(&state, strlen(text), (const uint8_t *)text);
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(&state, hash.bytes);
#else
    sha256_digest(&state, sizeof hash.bytes, hash.bytes);
#endif
    return hash;
}

void secret_derive_token(const char *key, const char *room_id, char token[TOKEN_SIZE]) {
    enum { HALF = (TOKEN_SIZE - 1) / 2 }; /* a character from each byte of a hash */
    for (int half = 0; half < 2; half++) {
        char text[ROOM_ID_SIZE + MAX_KEY + 16];
        snprintf(text, sizeof text, "token\n%d\n%s\n%s", half, room_id, key);
        const secret_hash hash = secret_hash_of(text);
        for (int i = 0; i < HALF; i++) {
            token[half * HALF + i] = alphabet[hash.bytes[i] % (sizeof alphabet - 1)];
        }
    }
    token[TOKEN_SIZE - 1] = '\0';
}

static char digit_if_alike(char letter) {
    switch (letter) {
    case 'o': return '0';
    case 'i':
    case 'l': return '1';
    default: return letter;
    }
}

bool secret_read_code(const char *typed, char code[CODE_SIZE]) {
    char plain[4 * CODE_SIZE];
    if (!typed_normalise(typed, plain, sizeof plain)) {
        return false;
    }
    size_t length = 0;
    for (const char *letter = plain; *letter; letter++) {
        if (*letter != ' ' && *letter != '-') {
            plain[length++] = digit_if_alike(*letter);
        }
    }
    memcpy(code, plain, CODE_SIZE - 1);
    code[CODE_SIZE - 1] = '\0';
    return length == CODE_SIZE - 1;
}
