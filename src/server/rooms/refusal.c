#include "server/rooms/refusal.h"

static const struct {
    unsigned status;
    const char *name;
} kinds[] = {
    [REFUSED_BAD_REQUEST] = {400, "bad-request"},
    [REFUSED_DIE_SUPPLIED] = {400, "die-supplied"},
    [REFUSED_BAD_TOKEN] = {401, "bad-token"},
    [REFUSED_BAD_CODE] = {403, "bad-code"},
    [REFUSED_NO_ROUTE] = {404, "no-route"},
    [REFUSED_NO_ROOM] = {404, "no-room"},
    [REFUSED_WRONG_METHOD] = {405, "wrong-method"},
    [REFUSED_SEAT_TAKEN] = {409, "seat-taken"},
    [REFUSED_STALE_REVISION] = {409, "stale-revision"},
    [REFUSED_NOT_YOUR_TURN] = {409, "not-your-turn"},
    [REFUSED_GAME_OVER] = {409, "game-over"},
    [REFUSED_CANNOT_OFFER] = {409, "cannot-offer"},
    [REFUSED_NO_OFFER] = {409, "no-offer"},
    [REFUSED_TOO_LONG] = {409, "too-long"},
    [REFUSED_TOO_LARGE] = {413, "too-large"},
    [REFUSED_ILLEGAL_MOVE] = {422, "illegal-move"},
    [REFUSED_KEY_REUSED] = {422, "key-reused"},
    [REFUSED_TOO_OFTEN] = {429, "too-often"},
    [REFUSED_FAULT] = {500, "fault"},
    [REFUSED_FULL] = {503, "full"},
    [REFUSED_UNAVAILABLE] = {503, "unavailable"},
};

bool refusal_check(refusal *refused, refusal_kind kind, duru_status status) {
    if (status != DURU_OK) {
        refused->kind = status == DURU_BAD_INPUT ? kind : REFUSED_FAULT;
    }
    return status == DURU_OK;
}

const char *refusal_name(refusal_kind kind) {
    return kinds[kind].name;
}

unsigned refusal_http_status(refusal_kind kind) {
    return kinds[kind].status;
}
