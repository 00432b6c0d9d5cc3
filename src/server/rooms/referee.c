#include "server/rooms/referee.h"

#include "base/typed.h"
#include "core/sides.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static bool is_over(const room *at) {
    return duru_game_result(at->game) != DURU_UNFINISHED;
}

static bool check_unfinished(const room *at, refusal *refused) {
    return !is_over(at) || REFUSE(refused, REFUSED_GAME_OVER, "the game is over");
}

bool referee_seat(duru_side side, const char *name, room_change *change, refusal *refused) {
    int characters = 0;
    bool blank = true;
    for (const char *rest = name; *rest; characters++) {
        uint32_t code = 0;
        rest += utf8_decode(rest, UTF8_MAX_BYTES, &code);
        if (code == UTF8_BROKEN || utf8_is_control(code)) {
            return REFUSE(refused, REFUSED_BAD_REQUEST, "\"name\" has a control character");
        }
        blank = blank && (typed_plain(code) == ' ' || typed_plain(code) == TYPED_INVISIBLE);
    }
    if (characters > ROOM_MAX_NAME) {
        return REFUSE(refused, REFUSED_BAD_REQUEST, "\"name\" is longer than %d characters",
                      ROOM_MAX_NAME);
    }
    *change = change_of(CHANGE_JOIN, side, blank ? "" : name);
    return true;
}

bool referee_join(const room *at, const char *name, room_change *change, refusal *refused) {
    const duru_side side = at->seats[DURU_SOUTH].taken ? DURU_NORTH : DURU_SOUTH;
    if (at->seats[side].taken) {
        return REFUSE(refused, REFUSED_SEAT_TAKEN, "both seats are taken");
    }
    return check_unfinished(at, refused) && referee_seat(side, name, change, refused);
}

bool referee_is_repeat(const room *at, duru_side side, int64_t revision, const char *move) {
    char plain[DURU_MOVE_SIZE];
    if (revision >= at->revision || !typed_normalise(move, plain, sizeof plain)) {
        return false;
    }
    const room_change *made = &at->log[revision + 1];
    const size_t length = strcspn(made->detail, ":");
    return made->type == CHANGE_MOVE && made->side == side && strlen(plain) == length &&
           strncasecmp(plain, made->detail, length) == 0;
}

bool referee_check_revision(const room *at, int64_t revision, refusal *refused) {
    return revision == at->revision ||
           REFUSE(refused, REFUSED_STALE_REVISION, "the room stands at revision %d, not %" PRId64,
                  at->revision, revision);
}

static bool names_a_die(const char *move) {
    char plain[4 * DURU_MOVE_SIZE];
    typed_normalise(move, plain, sizeof plain);
    return strchr(plain, ':') != NULL;
}

bool referee_move(const room *at, duru_side side, const char *move, room_change *change,
                  refusal *refused) {
    if (names_a_die(move)) {
        return REFUSE(refused, REFUSED_DIE_SUPPLIED,
                      "send the move without a die: the server throws it");
    }
    if (!check_unfinished(at, refused)) {
        return false;
    }
    if (duru_game_turn(at->game) != side) {
        return REFUSE(refused, REFUSED_NOT_YOUR_TURN, "it is %s's turn",
                      side_name(side_opponent(side)));
    }
    const duru_move *legal = NULL;
    if (!refusal_check(refused, REFUSED_ILLEGAL_MOVE,
                       duru_game_find_move(at->game, move, &legal, NULL, &refused->why))) {
        return false;
    }
    *change = change_of(CHANGE_MOVE, side, legal->text);
    if (!legal->needs_die) {
        return true;
    }
    int thrown = 0;
    const duru_status status = secret_number_below(DURU_DIE_FACES, &thrown, &refused->why);
    snprintf(change->detail, sizeof change->detail, "%s:%d", legal->text, thrown + 1);
    return refusal_check(refused, REFUSED_FAULT, status);
}

bool referee_resign(const room *at, duru_side side, room_change *change, refusal *refused) {
    *change = change_of(CHANGE_RESIGN, side, "");
    return check_unfinished(at, refused);
}

int referee_takeback_plies(const duru_game *game, duru_side side) {
    const size_t now = duru_game_ply(game);
    for (size_t ply = now; ply > 0 && !strchr(duru_game_played(game, ply - 1), ':'); ply--) {
        if (duru_game_played_by(game, ply - 1) == side) {
            return (int)(now - ply + 1);
        }
    }
    return 0;
}

static bool check_new_offer(const room *at, duru_side side, offer_kind kind, refusal *refused) {
    if (kind != OFFER_REMATCH && !check_unfinished(at, refused)) {
        return false;
    }
    const char *obstacle = NULL;
    if (!at->seats[side_opponent(side)].taken) {
        obstacle = "nobody has taken the other seat";
    } else if (at->offers[kind].open) {
        obstacle = "one is on offer already";
    } else if (kind == OFFER_TAKEBACK && referee_takeback_plies(at->game, side) == 0) {
        obstacle = "you have made no move since the start, or the last throw of the die";
    } else if (kind == OFFER_REMATCH && !is_over(at)) {
        obstacle = "the game is not over";
    } else if (*at->rematch) {
        obstacle = "one has been agreed already";
    }
    return !obstacle || REFUSE(refused, REFUSED_CANNOT_OFFER, "cannot offer a %s: %s",
                               offer_names[kind], obstacle);
}

static bool accept_offer(const room *at, duru_side side, offer_kind kind, room_change *change,
                         refusal *refused) {
    switch (kind) {
    case OFFER_TAKEBACK:
        *change = change_of(CHANGE_TAKEBACK, side, "");
        snprintf(change->detail, sizeof change->detail, "%d",
                 referee_takeback_plies(at->game, side_opponent(side)));
        return true;
    case OFFER_REMATCH:
        *change = change_of(CHANGE_REMATCH, side, "");
        return refusal_check(refused, REFUSED_FAULT,
                             secret_make(change->detail, ROOM_ID_SIZE, &refused->why));
    default: *change = change_of(CHANGE_DRAW, side, ""); return true;
    }
}

bool referee_offer(const room *at, duru_side side, offer_kind kind, offer_action action,
                   room_change *change, refusal *refused) {
    if (action == ACTION_OFFER) {
        *change = change_of(CHANGE_OFFER, side, offer_names[kind]);
        return check_new_offer(at, side, kind, refused);
    }
    const duru_side maker = action == ACTION_WITHDRAW ? side : side_opponent(side);
    if (!at->offers[kind].open || at->offers[kind].by != maker) {
        return REFUSE(refused, REFUSED_NO_OFFER, "%s is not offering a %s", side_name(maker),
                      offer_names[kind]);
    }
    if (action == ACTION_ACCEPT) {
        return accept_offer(at, side, kind, change, refused);
    }
    *change = change_of(action == ACTION_WITHDRAW ? CHANGE_WITHDRAW : CHANGE_DECLINE, side,
                        offer_names[kind]);
    return true;
}
