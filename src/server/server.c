#include "server/server.h"

#include "base/error.h"
#include "server/site.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_CONNECTIONS = 1000, IDLE_SECONDS = 30 };

struct server {
    struct MHD_Daemon *daemon;
};

/* A request goes to the first area whose prefix begins its path. */
static const struct {
    const char *prefix;
    http_result (*answer)(const http_request *request);
} areas[] = {
    {"/", site_answer},
};

static http_result route(const http_request *request) {
    for (size_t i = 0; i < sizeof areas / sizeof *areas; i++) {
        if (strncmp(request->path, areas[i].prefix, strlen(areas[i].prefix)) == 0) {
            return areas[i].answer(request);
        }
    }
    return http_send_text(request, MHD_HTTP_BAD_REQUEST, "A path begins with a slash.\n",
                          (http_header){0});
}

static bool has_body(const http_request *request) {
    return strtoull(http_request_header(request, "Content-Length"), NULL, 10) > 0 ||
           *http_request_header(request, "Transfer-Encoding");
}

/* Called once with a request's headers, and again when it is complete. An answer at the first call
 * closes the connection, which suits only a request with a body: nothing here would read it. */
static http_result handle(void *context, struct MHD_Connection *connection, const char *path,
                          const char *method, const char *version, const char *upload,
                          size_t *upload_size, // NOLINT(readability-non-const-parameter)
                          void **seen) {
    (void)version, (void)upload, (void)upload_size;
    const http_request request = {connection, method, path};
    if (!*seen && !has_body(&request)) {
        *seen = context;
        return MHD_YES;
    }
    return route(&request);
}

duru_status server_start(const listener *place, server **started, duru_error *error) {
    server *self = calloc(1, sizeof *self);
    if (!self) {
        close(place->socket);
        return FAIL_NO_MEMORY(error);
    }
    self->daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD, 0, NULL, NULL, handle, self, MHD_OPTION_LISTEN_SOCKET,
        place->socket, MHD_OPTION_CONNECTION_LIMIT, (unsigned)MAX_CONNECTIONS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (!self->daemon) {
        free(self);
        return FAIL(error, DURU_IO_ERROR, "cannot start the server at %s", place->url);
    }
    *started = self;
    return DURU_OK;
}

void server_stop(server *running) {
    MHD_stop_daemon(running->daemon);
    free(running);
}
