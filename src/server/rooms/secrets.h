/* Whatever must not be foreseen: ids, tokens, codes and the die. */
#ifndef SERVER_ROOMS_SECRETS_H
#define SERVER_ROOMS_SECRETS_H

#include "duru/base.h"

/* Sizes with the NUL. A character carries five bits: 130 for an id, 260 for a token and 60 for a
 * code, which is typed by hand and lasts minutes. */
enum { ROOM_ID_SIZE = 27, TOKEN_SIZE = 53, CODE_SIZE = 13 };
enum { MAX_KEY = 255 }; /* bytes of an idempotency key */

/* SHA-256. Secrets are random, not chosen, so they need no salt. */
typedef struct {
    uint8_t bytes[32];
} secret_hash;

/* Fills `text` with letters and digits that are not mistaken for one another, and a NUL. */
duru_status secret_make(char *text, size_t size, duru_error *error);
/* From 0 to bound - 1, each as likely as the others. `bound` is at most 256. */
duru_status secret_number_below(int bound, int *number, duru_error *error);

secret_hash secret_hash_of(const char *text);
/* The token that an idempotency key earns in a room. It can be given again without being kept, and
 * the key's hash, which is kept, does not yield it. Saved tokens depend on its values. */
void secret_derive_token(const char *key, const char *room_id, char token[TOKEN_SIZE]);

/* A code as it was typed, in any case and with any spaces or dashes. False if it cannot be one. */
bool secret_read_code(const char *typed, char code[CODE_SIZE]);

#endif
