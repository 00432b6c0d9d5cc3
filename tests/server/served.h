/* A real `duru serve`, the one that $DURU names, with its data in a folder of its own; and rooms on
 * it. The JSON that these return lasts until the next call on the same server or room. */
#ifndef SERVER_SERVED_H
#define SERVER_SERVED_H

#include "server/wire.h"

#include <sys/types.h>

typedef struct {
    pid_t process; /* 0 while it is stopped */
    int port;
    char folder[256], data[288];
    long max_file_size; /* if not 0, the next start gets a disk that is full at this size */
    wire_reply last;
} served;

/* `flags` are parted by spaces. */
served *served_new(const char *flags);
/* Stops the server, which must exit with 0, and removes its data. */
void served_free(served *self);
/* Starts it again, on the same data. */
void served_start(served *self, const char *flags);
/* Returns its status, as from waitpid. */
int served_stop(served *self, int signal);

/* One request on a connection of its own. Returns the status; the rest is in `last`. */
int served_ask(served *self, const char *method, const char *path, const char *headers,
               const char *body);

typedef struct {
    served *server;
    char id[64];
    char tokens[2][64]; /* South's and North's */
    json_t *state;      /* as last seen */
} served_room;

enum { NO_TOKEN = -1 };

/* `body` makes it; with `joined`, the other seat is taken too. */
served_room room_make(served *server, const char *body, bool joined);
void room_forget(served_room *room);
void room_adopt(served_room *room, json_t *state);
json_t *room_fetch(served_room *room);

/* Sends a request with `side`'s token, or NO_TOKEN. An action of "" is the room itself. */
void room_send(const served_room *room, wire *over, const char *method, const char *action,
               int side, const char *body);
/* Sends one and waits, as served_ask does. An answer that shows the room becomes its state. */
int room_ask(served_room *room, const char *method, const char *action, int side, const char *body);
/* Posts {"revision": the last seen, "field": "value"}. */
int room_post(served_room *room, const char *action, int side, const char *field,
              const char *value);
/* An open stream, past its headers. `last_seen` is the Last-Event-ID, or NULL. */
wire room_watch(const served_room *room, const char *last_seen);

int room_turn(const served_room *room);
bool room_is_over(const served_room *room);
/* The body of a request for a legal move, chosen by `choice`. It lasts until the next call. */
const char *room_some_move(const served_room *room, uint64_t choice);

/* A member by its path, such as "offers.draw": its text, "null", or "" if it is neither. */
const char *text_at(const json_t *json, const char *path);
int number_at(const json_t *json, const char *name);

#endif
