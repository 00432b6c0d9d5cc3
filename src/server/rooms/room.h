/* A room is a game's start and a log of changes; a revision is a place in that log. Nothing is ever
 * removed from it, not even a move that is taken back. So a request that arrives twice can be
 * recognised, and a stream can be resumed, whatever has happened since. */
#ifndef SERVER_ROOMS_ROOM_H
#define SERVER_ROOMS_ROOM_H

#include "base/utf8.h"
#include "core/notation.h"
#include "duru/game.h"
#include "server/rooms/secrets.h"

enum { ROOM_MAX_NAME = 40, ROOM_DETAIL_SIZE = ROOM_MAX_NAME * UTF8_MAX_BYTES + 1 };

/* With what the detail holds. */
typedef enum {
    CHANGE_JOIN,     /* the player's name, or "" */
    CHANGE_CLAIM,    /* nothing: the seat has moved to another token */
    CHANGE_MOVE,     /* the move, with its die */
    CHANGE_RESIGN,   /* nothing */
    CHANGE_OFFER,    /* the offer's name */
    CHANGE_DECLINE,  /* the same */
    CHANGE_WITHDRAW, /* the same */
    CHANGE_DRAW,     /* nothing. This and the next two accept an offer. */
    CHANGE_TAKEBACK, /* the number of plies */
    CHANGE_REMATCH,  /* the new room's id */
    CHANGE_TYPES,
} change_type;

typedef enum { OFFER_DRAW, OFFER_TAKEBACK, OFFER_REMATCH, OFFER_KINDS } offer_kind;

/* As they are saved, and shown in JSON. Each list ends with NULL. */
extern const char *const change_names[];
extern const char *const offer_names[];
/* The place of `name` in such a list, or -1. */
int name_index(const char *const *names, const char *name);

typedef struct {
    change_type type;
    duru_side side;
    char detail[ROOM_DETAIL_SIZE];
} room_change;

room_change change_of(change_type type, duru_side side, const char *detail);

/* Start from `room room = {0}`. */
typedef struct {
    char id[ROOM_ID_SIZE];
    char spec[DURU_LONG_SPEC_SIZE];
    char start[DURU_POSITION_SIZE]; /* "" for the spec's own */
    int64_t created, updated;       /* seconds since 1970 */
    room_change *log;
    int log_length;
    size_t log_capacity;

    /* How it stands at `revision`, once room_advance has been called. */
    int revision;
    duru_game *game;
    struct {
        bool taken;
        char name[ROOM_DETAIL_SIZE];
    } seats[2];
    struct {
        bool open;
        duru_side by;
    } offers[OFFER_KINDS];
    char rematch[ROOM_ID_SIZE]; /* "" until one is agreed */
} room;

/* Adds to the log. False if memory runs out. */
bool room_log(room *self, const room_change *change);

static inline int room_last_revision(const room *self) {
    return self->log_length - 1;
}

/* Applies the log up to `revision`, which is in it, and not before the present one. A log that the
 * rules do not bear out is DURU_DAMAGED. */
duru_status room_advance(room *self, int revision, duru_error *error);

void room_free(room *self);

#endif
