#include "server/server.h"

#include "platform/clock.h"
#include "server/exchanges.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    ROUND_MS = 250,
    CHORE_SECONDS = 1,
    STOP_SECONDS = 2,    /* for readers who will not take their last bytes */
    REPORT_SECONDS = 60, /* between two reports of a fault in storage */
    CONNECTION_MEMORY =
        16 << 10, /* for a request's headers, a copy of its cookies, and the answer's */
    OTHER_FILES = 32,
};

struct server {
    struct MHD_Daemon *daemon;
    api api;
    exchanges exchanges;
    double next_chores, next_report;
};

int server_reserve_connections(int wanted) {
    const rlim_t needed = (rlim_t)wanted + OTHER_FILES;
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < needed) {
        files.rlim_cur = needed < files.rlim_max ? needed : files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= needed) {
        return wanted;
    }
    return files.rlim_cur > OTHER_FILES ? (int)(files.rlim_cur - OTHER_FILES) : 1;
}

/* A player needs a connection for moves beside each stream. A proxy speaks for everyone. */
static http_result admit(void *context, const struct sockaddr *address, socklen_t size) {
    (void)size;
    const api *self = context;
    const client *caller = clients_at(self->clients, address);
    const bool has_room = caller->connections / 2 <= caller->allowed->streams;
    return has_room || self->options->behind_proxy ? MHD_YES : MHD_NO;
}

static void count_connection(void *context, struct MHD_Connection *connection, void **state,
                             enum MHD_ConnectionNotificationCode event) {
    (void)state;
    const api *self = context;
    clients_at(self->clients, http_peer(connection))->connections +=
        event == MHD_CONNECTION_NOTIFY_STARTED ? 1 : -1;
}

static struct MHD_Daemon *start_daemon(server *self, int socket) {
    const server_options *options = self->api.options;
    // clang-format off
    return MHD_start_daemon(
        MHD_USE_AUTO | MHD_ALLOW_SUSPEND_RESUME, 0,
        admit, &self->api,
        exchanges_handle, &self->exchanges,
        MHD_OPTION_NOTIFY_COMPLETED, exchanges_finish, &self->exchanges,
        MHD_OPTION_NOTIFY_CONNECTION, count_connection, &self->api,
        MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)options->max_connections,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)options->idle_seconds,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
        MHD_OPTION_END);
    // clang-format on
}

static void release(server *self) {
    if (self) {
        database_close(self->api.data);
        streams_free(self->api.streams);
        clients_free(self->api.clients);
        free(self);
    }
}

static duru_status prepare(server *self, const server_options *options, duru_error *error) {
    if (!self) {
        return FAIL_NO_MEMORY(error);
    }
    self->api.options = options;
    self->api.streams = streams_new();
    self->api.clients = clients_new(options);
    self->exchanges.api = &self->api;
    if (!self->api.streams || !self->api.clients) {
        return FAIL_NO_MEMORY(error);
    }
    return database_open(options->data, &self->api.data, error);
}

duru_status server_start(const listener *place, const server_options *options, server **started,
                         duru_error *error) {
    server *self = calloc(1, sizeof *self);
    const duru_status status = prepare(self, options, error);
    if (status != DURU_OK) {
        close(place->socket);
        release(self);
        return status;
    }
    self->daemon = start_daemon(self, place->socket);
    if (!self->daemon) {
        release(self);
        return FAIL(error, DURU_IO_ERROR, "cannot start the server at %s", place->url);
    }
    *started = self;
    return DURU_OK;
}

static void settle(server *self) {
    duru_error error;
    const bool committed = database_commit(self->api.data, &error) == DURU_OK;
    if (!committed && clock_seconds() >= self->next_report) {
        self->next_report = clock_seconds() + REPORT_SECONDS;
        self->api.options->report(error.message);
    }
    streams_settle(self->api.streams, committed);
    exchanges_settle(&self->exchanges, committed);
}

void server_serve(server *running) {
    if (clock_seconds() >= running->next_chores) {
        api_expire_rooms(&running->api);
        settle(running);
        streams_tend(running->api.streams);
        streams_settle(running->api.streams, true);
        running->next_chores = clock_seconds() + CHORE_SECONDS;
    }
    MHD_run_wait(running->daemon, ROUND_MS);
    settle(running);
}

void server_stop(server *running) {
    const double deadline = clock_seconds() + STOP_SECONDS;
    running->exchanges.stopping = true;
    streams_end(running->api.streams, NULL);
    while (running->exchanges.unfinished > 0 && clock_seconds() < deadline) {
        MHD_run_wait(running->daemon, ROUND_MS);
    }
    MHD_stop_daemon(running->daemon);
    release(running);
}
