/* Why a request was turned down. docs/api.md lists the names, which clients rely on. */
#ifndef SERVER_ROOMS_REFUSAL_H
#define SERVER_ROOMS_REFUSAL_H

#include "base/error.h"

typedef enum {
    REFUSED_NOTHING,
    REFUSED_BAD_REQUEST,
    REFUSED_DIE_SUPPLIED,
    REFUSED_BAD_TOKEN,
    REFUSED_BAD_CODE,
    REFUSED_NO_ROUTE,
    REFUSED_NO_ROOM,
    REFUSED_WRONG_METHOD,
    REFUSED_SEAT_TAKEN,
    REFUSED_STALE_REVISION,
    REFUSED_NOT_YOUR_TURN,
    REFUSED_GAME_OVER,
    REFUSED_CANNOT_OFFER,
    REFUSED_NO_OFFER,
    REFUSED_TOO_LONG,
    REFUSED_TOO_LARGE,
    REFUSED_ILLEGAL_MOVE,
    REFUSED_KEY_REUSED,
    REFUSED_TOO_OFTEN,
    REFUSED_FAULT,
    REFUSED_FULL,
    REFUSED_UNAVAILABLE,
} refusal_kind;

typedef struct {
    refusal_kind kind;
    duru_error why;
    int retry_seconds; /* 0 if waiting is not known to help */
} refusal;

/* `return REFUSE(refused, REFUSED_..., "...", ...)`, from a function that is true on success. */
#define REFUSE(refused, refused_kind, ...)                                                         \
    (error_set(&(refused)->why, DURU_BAD_INPUT, __VA_ARGS__), (refused)->kind = (refused_kind),    \
     false)

/* Whether a call that was given `&refused->why` succeeded. Bad input is refused as `kind`, and any
 * other failure is the server's fault. */
bool refusal_check(refusal *refused, refusal_kind kind, duru_status status);

const char *refusal_name(refusal_kind kind);
unsigned refusal_http_status(refusal_kind kind);

#endif
