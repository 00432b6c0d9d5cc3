/* Load on a `duru serve` of its own, over loopback:
 *
 *     DURU=build/duru build/tests/rooms_load [GAMES [MOVES_A_SECOND [SECONDS]]]
 *
 * Each player holds a stream and a connection for moves, as a browser does. Games are of the three
 * kinds, begin up to 40 plies in, and are replaced when they end. Moves fall due at a fixed rate
 * whatever the server does, and each is timed from when it was due until the opponent has its
 * event, so a stall counts against every move that it holds up. */
#include "base/number.h"
#include "base/random.h"
#include "platform/clock.h"
#include "server/served.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/resource.h>

enum { MOST_OPENING_PLIES = 40, EVENTS_AT_ONCE = 256, GRACE_SECONDS = 30 };

typedef struct table table;

typedef struct {
    wire wire;
    table *table;
    int side;
    bool is_stream;
} channel;

struct table {
    served_room room;
    channel streams[2], requests[2];
    int mover;
    double due;
    int awaited; /* of the move's answer and its two events */
};

typedef struct {
    served *server;
    table *tables;
    int table_count, next_table;
    int poller;
    random_stream random;
    double *delays;
    int timed;
} load;

static void listen_to(load *self, channel *heard, channel value) {
    *heard = value;
    struct epoll_event interest = {.events = EPOLLIN, .data.ptr = heard};
    wire_require(epoll_ctl(self->poller, EPOLL_CTL_ADD, heard->wire.socket, &interest) == 0,
                 "watching a socket");
}

static void deal(load *self, table *at, uint32_t plies) {
    static const char *const games[] = {"{\"game\": \"hawalis\"}", "{\"game\": \"kalah\"}",
                                        "{\"game\": \"kalawacki\"}"};
    served_room *room = &at->room;
    do {
        room_forget(room);
        *room = room_make(self->server, games[(at - self->tables) % 3], true);
        for (uint32_t ply = 0; ply < plies && !room_is_over(room); ply++) {
            const char *move = room_some_move(room, random_next(&self->random));
            wire_require(room_ask(room, "POST", "moves", room_turn(room), move) == 200,
                         "opening a game");
        }
    } while (room_is_over(room));
}

static void sit_down(load *self, table *at) {
    char revision[16];
    snprintf(revision, sizeof revision, "%d", number_at(at->room.state, "revision"));
    for (int side = 0; side < 2; side++) {
        listen_to(self, &at->streams[side],
                  (channel){room_watch(&at->room, revision), at, side, true});
        listen_to(self, &at->requests[side],
                  (channel){wire_open(self->server->port), at, side, false});
    }
}

static void get_up(table *at) {
    for (int side = 0; side < 2; side++) {
        wire_close(&at->streams[side].wire);
        wire_close(&at->requests[side].wire);
    }
}

/* False if the next table is still waiting on its last move. */
static bool make_move(load *self, double due) {
    table *at = &self->tables[self->next_table];
    if (at->awaited > 0) {
        return false;
    }
    if (room_is_over(&at->room)) {
        get_up(at);
        deal(self, at, 0);
        sit_down(self, at);
    }
    at->mover = room_turn(&at->room);
    at->due = due;
    at->awaited = 3;
    room_send(&at->room, &at->requests[at->mover].wire, "POST", "moves", at->mover,
              room_some_move(&at->room, random_next(&self->random)));
    self->next_table = (self->next_table + 1) % self->table_count;
    return true;
}

static void hear(load *self, channel *heard) {
    table *at = heard->table;
    wire_require(wire_receive(&heard->wire), "keeping a connection");
    wire_reply reply;
    if (!heard->is_stream && wire_take_reply(&heard->wire, &reply)) {
        wire_require(reply.status == 200, "making a move");
        room_adopt(&at->room, reply.json);
        json_decref(reply.json);
        at->awaited--;
    }
    json_t *event = heard->is_stream ? wire_take_event(&heard->wire) : NULL;
    if (event && heard->side != at->mover) {
        self->delays[self->timed++] = clock_seconds() - at->due;
    }
    at->awaited -= event != NULL;
    json_decref(event);
}

/* Returns the seconds that it took. */
static double run(load *self, int rate, int moves) {
    const double start = clock_seconds();
    for (int sent = 0; self->timed < moves;) {
        const double elapsed = clock_seconds() - start;
        wire_require(elapsed < (double)moves / rate + GRACE_SECONDS, "keeping up");
        while (sent < moves && sent <= elapsed * rate &&
               make_move(self, start + (double)sent / rate)) {
            sent++;
        }
        struct epoll_event ready[EVENTS_AT_ONCE];
        const int count = epoll_wait(self->poller, ready, EVENTS_AT_ONCE, 1);
        for (int i = 0; i < count; i++) {
            hear(self, ready[i].data.ptr);
        }
    }
    return clock_seconds() - start;
}

static int by_size(const void *one, const void *other) {
    const double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

static double milliseconds_within(const load *self, double share) {
    return 1000 * self->delays[(int)ceil(share * self->timed) - 1];
}

static void report(load *self, double seconds) {
    wire_require(served_ask(self->server, "GET", "/api/health", "", "") == 200,
                 "asking after the server");
    printf("%d games, %d open streams: %d moves in %.1f s, %.0f a second\n", self->table_count,
           number_at(self->server->last.json, "streams"), self->timed, seconds,
           self->timed / seconds);
    qsort(self->delays, (size_t)self->timed, sizeof *self->delays, by_size);
    printf("to the opponent: half within %.1f ms, 99%% within %.1f ms, all within %.1f ms\n",
           milliseconds_within(self, 0.5), milliseconds_within(self, 0.99),
           milliseconds_within(self, 1));
    served_free(self->server);
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    printf("the server's peak memory: %.0f MB\n", (double)used.ru_maxrss * 1024 / 1e6);
}

static void allow_all_files(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

int main(int count, char **arguments) {
    int games = 1000;
    int rate = 500;
    int seconds = 20;
    if (count > 4 || (count > 1 && !number_read_int(arguments[1], 1, 2400, &games)) ||
        (count > 2 && !number_read_int(arguments[2], 1, 10000, &rate)) ||
        (count > 3 && !number_read_int(arguments[3], 1, 300, &seconds))) {
        fputs("usage: rooms_load [GAMES, up to 2400 [MOVES_A_SECOND, 10000 [SECONDS, 300]]]\n",
              stderr);
        return 2;
    }
    allow_all_files();
    load self = {
        .server = served_new("--idle-timeout 3600 --max-rate 1000000"),
        .tables = calloc((size_t)games, sizeof(table)),
        .table_count = games,
        .poller = epoll_create1(0),
        .random = random_from(1, 0),
        .delays = calloc((size_t)rate * (size_t)seconds, sizeof(double)),
    };
    wire_require(self.tables && self.delays && self.poller >= 0, "setting up");
    for (table *at = self.tables; at < self.tables + games; at++) {
        deal(&self, at, random_below(&self.random, MOST_OPENING_PLIES + 1));
        sit_down(&self, at);
    }
    report(&self, run(&self, rate, rate * seconds));
    for (table *at = self.tables; at < self.tables + games; at++) {
        get_up(at);
        room_forget(&at->room);
    }
    free(self.tables);
    free(self.delays);
    return 0;
}
