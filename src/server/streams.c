#include "server/streams.h"

#include "base/minmax.h"
#include "platform/clock.h"
#include "server/rooms/secrets.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <xxhash.h>

enum {
    BUCKETS = 4096,
    HEARTBEAT_SECONDS = 15,
    MAX_UNREAD = 256 << 10, /* a reader this far behind is cut off */
    BLOCK_SIZE = 1024,      /* only for HTTP/1.0; chunks use the connection's own buffer */
};

/* A stream is in its room's bucket, and among the unsettled while it has text that waits. */
typedef enum { IN_BUCKET, IN_UNSETTLED, LISTS } list_kind;

typedef struct stream {
    streams *owner;
    struct MHD_Connection *connection;
    client *reader;
    char room_id[ROOM_ID_SIZE];
    text_buffer text;
    size_t sent, settled; /* bytes of `text`; sent <= settled */
    double last_written;
    bool asleep; /* its connection is suspended, for want of anything to send */
    bool ending;
    struct link {
        struct stream *next;
        struct stream **from; /* the pointer to this stream; NULL if it is not in the list */
    } links[LISTS];
} stream;

struct streams {
    stream *buckets[BUCKETS]; /* by room */
    stream *unsettled;
    int count;
};

streams *streams_new(void) {
    return calloc(1, sizeof(streams));
}

void streams_free(streams *self) {
    free(self);
}

int streams_count(const streams *self) {
    return self->count;
}

static void enlist(stream **list, stream *self, list_kind kind) {
    if (!self->links[kind].from) {
        self->links[kind] = (struct link){*list, list};
        if (*list) {
            (*list)->links[kind].from = &self->links[kind].next;
        }
        *list = self;
    }
}

static void delist(stream *self, list_kind kind) {
    const struct link link = self->links[kind];
    if (link.from) {
        *link.from = link.next;
        if (link.next) {
            link.next->links[kind].from = link.from;
        }
        self->links[kind].from = NULL;
    }
}

static stream **bucket_of(streams *self, const char *room_id) {
    return &self->buckets[XXH32(room_id, strlen(room_id), 0) % BUCKETS];
}

static void wake(stream *self) {
    if (self->asleep) {
        self->asleep = false;
        MHD_resume_connection(self->connection);
    }
}

static void end(stream *self) {
    self->ending = true;
    wake(self);
}

static void write_to(stream *self, const char *text, bool is_whole) {
    if (!is_whole || self->text.length > MAX_UNREAD) {
        end(self);
    }
    if (self->ending) {
        return;
    }
    text_append(&self->text, text);
    self->last_written = clock_seconds();
    enlist(&self->owner->unsettled, self, IN_UNSETTLED);
}

static ssize_t read_from(void *context, uint64_t position, char *bytes, size_t capacity) {
    (void)position;
    stream *self = context;
    const size_t ready = self->settled - self->sent;
    if (ready == 0 && self->ending) {
        return MHD_CONTENT_READER_END_OF_STREAM;
    }
    if (ready == 0) {
        self->asleep = true;
        MHD_suspend_connection(self->connection);
        return 0;
    }
    const size_t count = min_size(ready, capacity);
    memcpy(bytes, self->text.data + self->sent, count);
    self->sent += count;
    if (self->sent == self->text.length && !self->links[IN_UNSETTLED].from) {
        text_free(&self->text);
        self->sent = self->settled = 0;
    }
    return (ssize_t)count;
}

static void release(void *context) {
    stream *self = context;
    delist(self, IN_BUCKET);
    delist(self, IN_UNSETTLED);
    self->owner->count--;
    self->reader->streams--;
    text_free(&self->text);
    free(self);
}

struct MHD_Response *streams_open(streams *self, const http_request *request, client *reader,
                                  const char *room_id, const text_buffer *opening) {
    stream *opened = calloc(1, sizeof *opened);
    struct MHD_Response *response =
        opened ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_SIZE, read_from, opened,
                                                   release)
               : NULL;
    if (!response) {
        free(opened);
        return NULL;
    }
    *opened = (stream){.owner = self, .connection = request->connection, .reader = reader};
    snprintf(opened->room_id, sizeof opened->room_id, "%s", room_id);
    enlist(bucket_of(self, room_id), opened, IN_BUCKET);
    self->count++;
    reader->streams++;
    write_to(opened, text_string(opening), !opening->failed);
    return response;
}

void streams_send(streams *self, const char *room_id, const text_buffer *event) {
    for (stream *each = *bucket_of(self, room_id); each; each = each->links[IN_BUCKET].next) {
        if (strcmp(each->room_id, room_id) == 0) {
            write_to(each, text_string(event), !event->failed);
        }
    }
}

static void end_in_bucket(stream *first, const char *room_id) {
    for (stream *each = first; each; each = each->links[IN_BUCKET].next) {
        if (!room_id || strcmp(each->room_id, room_id) == 0) {
            end(each);
        }
    }
}

void streams_end(streams *self, const char *room_id) {
    if (room_id) {
        end_in_bucket(*bucket_of(self, room_id), room_id);
        return;
    }
    for (int i = 0; i < BUCKETS; i++) {
        end_in_bucket(self->buckets[i], NULL);
    }
}

void streams_settle(streams *self, bool committed) {
    while (self->unsettled) {
        stream *each = self->unsettled;
        delist(each, IN_UNSETTLED);
        if (committed && !each->text.failed) {
            each->settled = each->text.length;
            wake(each);
        } else {
            end(each);
        }
    }
}

/* libmicrohttpd does not watch a connection while it is suspended. */
static bool has_hung_up(const stream *self) {
    const int socket =
        MHD_get_connection_info(self->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    char byte = 0;
    const ssize_t count = recv(socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT);
    return count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
}

void streams_tend(streams *self) {
    const double quiet_since = clock_seconds() - HEARTBEAT_SECONDS;
    for (int i = 0; i < BUCKETS; i++) {
        for (stream *each = self->buckets[i]; each; each = each->links[IN_BUCKET].next) {
            if (each->asleep && has_hung_up(each)) {
                end(each);
            } else if (each->asleep && each->last_written < quiet_since) {
                write_to(each, ":\n\n", true);
            }
        }
    }
}
