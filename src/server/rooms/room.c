#include "server/rooms/room.h"

#include "base/array.h"
#include "base/error.h"
#include "base/number.h"
#include "core/sides.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const change_names[] = {
    [CHANGE_JOIN] = "join",         [CHANGE_CLAIM] = "claim", [CHANGE_MOVE] = "move",
    [CHANGE_RESIGN] = "resign",     [CHANGE_OFFER] = "offer", [CHANGE_DECLINE] = "decline",
    [CHANGE_WITHDRAW] = "withdraw", [CHANGE_DRAW] = "draw",   [CHANGE_TAKEBACK] = "takeback",
    [CHANGE_REMATCH] = "rematch",   [CHANGE_TYPES] = NULL,
};

const char *const offer_names[] = {
    [OFFER_DRAW] = "draw",
    [OFFER_TAKEBACK] = "takeback",
    [OFFER_REMATCH] = "rematch",
    [OFFER_KINDS] = NULL,
};

int name_index(const char *const *names, const char *name) {
    for (int i = 0; names[i]; i++) {
        if (strcmp(names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

room_change change_of(change_type type, duru_side side, const char *detail) {
    room_change change = {.type = type, .side = side};
    snprintf(change.detail, sizeof change.detail, "%s", detail);
    return change;
}

bool room_log(room *self, const room_change *change) {
    room_change *log =
        array_grow(self->log, &self->log_capacity, (size_t)self->log_length + 1, sizeof *log);
    if (!log) {
        return false;
    }
    self->log = log;
    self->log[self->log_length++] = *change;
    return true;
}

/* What the game has still to be told. Moves wait here so that those taken back cost nothing. */
typedef struct {
    const char **moves;
    int move_count;
    duru_result declared;
} backlog;

static bool take_back(room *self, backlog *waiting, const char *detail) {
    int plies = 0;
    bool sound = number_read_int(detail, 1, DURU_MAX_PLIES, &plies);
    for (; sound && plies > 0; plies--) {
        if (waiting->move_count > 0) {
            waiting->move_count--;
        } else {
            sound = duru_game_undo(self->game);
        }
    }
    return sound;
}

static bool note_offer(room *self, const room_change *change) {
    const int kind = name_index(offer_names, change->detail);
    if (kind >= 0) {
        self->offers[kind].open = change->type == CHANGE_OFFER;
        self->offers[kind].by = change->side;
    }
    return kind >= 0;
}

/* False if the change makes no sense. */
static bool apply(room *self, backlog *waiting, const room_change *change) {
    switch (change->type) {
    case CHANGE_JOIN:
        self->seats[change->side].taken = true;
        memcpy(self->seats[change->side].name, change->detail, sizeof change->detail);
        return true;
    case CHANGE_MOVE:
        waiting->moves[waiting->move_count++] = change->detail;
        self->offers[OFFER_TAKEBACK].open = false;
        if (self->offers[OFFER_DRAW].by != change->side) { /* to play on is to decline */
            self->offers[OFFER_DRAW].open = false;
        }
        return true;
    case CHANGE_RESIGN: waiting->declared = side_wins(side_opponent(change->side)); return true;
    case CHANGE_DRAW: waiting->declared = DURU_DRAWN; return true;
    case CHANGE_TAKEBACK:
        self->offers[OFFER_TAKEBACK].open = self->offers[OFFER_DRAW].open = false;
        return take_back(self, waiting, change->detail);
    case CHANGE_REMATCH:
        self->offers[OFFER_REMATCH].open = false;
        memcpy(self->rematch, change->detail, ROOM_ID_SIZE - 1);
        return true;
    case CHANGE_CLAIM: return true;
    default: return note_offer(self, change);
    }
}

static duru_status play_backlog(room *self, const backlog *waiting, duru_error *error) {
    duru_status status = DURU_OK;
    for (int i = 0; status == DURU_OK && i < waiting->move_count; i++) {
        status = duru_game_play(self->game, waiting->moves[i], error);
    }
    if (status == DURU_OK && waiting->declared != DURU_UNFINISHED) {
        status = duru_game_declare(self->game, waiting->declared, error);
    }
    if (duru_game_result(self->game) != DURU_UNFINISHED) {
        self->offers[OFFER_TAKEBACK].open = self->offers[OFFER_DRAW].open = false;
    }
    return status;
}

static duru_status replay(room *self, int revision, duru_error *error) {
    backlog waiting = {.moves = calloc((size_t)self->log_length, sizeof *waiting.moves)};
    duru_status status = waiting.moves ? DURU_OK : FAIL_NO_MEMORY(error);
    while (status == DURU_OK && self->revision < revision) {
        if (!apply(self, &waiting, &self->log[++self->revision])) {
            status = FAIL(error, DURU_BAD_INPUT, "revision %d makes no sense", self->revision);
        }
    }
    if (status == DURU_OK) {
        status = play_backlog(self, &waiting, error);
    }
    free(waiting.moves);
    return status;
}

duru_status room_advance(room *self, int revision, duru_error *error) {
    duru_status status = DURU_OK;
    if (!self->game) {
        self->revision = -1;
        status = duru_game_new(self->spec, *self->start ? self->start : NULL, &self->game, error);
    }
    if (status == DURU_OK) {
        status = replay(self, revision, error);
    }
    if (status == DURU_BAD_INPUT) {
        return FAIL(error, DURU_DAMAGED, "a saved room is damaged: %s", error->message);
    }
    return status;
}

void room_free(room *self) {
    duru_game_free(self->game);
    free(self->log);
    *self = (room){0};
}
