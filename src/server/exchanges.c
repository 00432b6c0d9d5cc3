#include "server/exchanges.h"

#include "server/site.h"

#include <stdlib.h>

/* A body over the limit is still read up to this size, and dropped: to close on a client that is
 * still sending would lose it the answer that says why. */
enum { MAX_BODY_DROPPED = 16 << 20 };

struct exchange {
    struct MHD_Connection *connection;
    text_buffer body;
    uint64_t body_size; /* with what was dropped */
    bool answered;
    api_answer answer;
    exchange *next_held;
};

static http_result gather(exchange *current, const char *bytes, size_t count, int max_body) {
    current->body_size += count;
    if (current->body_size <= (uint64_t)max_body) {
        text_append_bytes(&current->body, bytes, count);
    }
    return current->body.failed || current->body_size > MAX_BODY_DROPPED ? MHD_NO : MHD_YES;
}

static void turn_away(exchange *current, const char *reason) {
    current->answer.refused = (refusal){.kind = REFUSED_UNAVAILABLE, .retry_seconds = 1};
    error_set(&current->answer.refused.why, DURU_IO_ERROR, "%s", reason);
}

static http_result answer(exchanges *self, exchange *current, const http_request *request) {
    current->answered = true;
    self->unfinished++;
    if (!api_owns(request->path)) {
        return site_answer(request);
    }
    if (self->stopping) {
        turn_away(current, "the server is stopping");
    } else {
        api_work_out(self->api, request, &current->answer);
    }
    if (self->stopping || !request->body) { /* neither has touched the database */
        return api_answer_send(&current->answer, request);
    }
    current->next_held = self->held;
    self->held = current;
    MHD_suspend_connection(current->connection);
    return MHD_YES;
}

/* Called with the headers, with each piece of the body, at its end, and again if it was held. */
http_result exchanges_handle(void *context, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *upload,
                             size_t *upload_size, void **state) {
    (void)version;
    exchanges *self = context;
    exchange *current = *state;
    const int max_body = self->api->options->max_body;
    http_request request = {connection, method, path, NULL};
    if (!current) {
        *state = current = calloc(1, sizeof *current);
        if (!current) {
            return MHD_NO;
        }
        current->connection = connection;
        const uint64_t promised =
            strtoull(http_request_header(&request, "Content-Length"), NULL, 10);
        return promised > MAX_BODY_DROPPED ? answer(self, current, &request) : MHD_YES;
    }
    if (*upload_size > 0) {
        const size_t count = *upload_size;
        *upload_size = 0;
        return gather(current, upload, count, max_body);
    }
    if (current->answered) {
        return api_answer_send(&current->answer, &request);
    }
    request.body = current->body_size <= (uint64_t)max_body ? &current->body : NULL;
    return answer(self, current, &request);
}

void exchanges_finish(void *context, struct MHD_Connection *connection, void **state,
                      enum MHD_RequestTerminationCode cause) {
    (void)connection, (void)cause;
    exchanges *self = context;
    exchange *current = *state;
    if (current) {
        self->unfinished -= current->answered;
        api_answer_free(&current->answer);
        text_free(&current->body);
        free(current);
        *state = NULL;
    }
}

void exchanges_settle(exchanges *self, bool committed) {
    for (; self->held; self->held = self->held->next_held) {
        if (!committed && !self->held->answer.met_damage) {
            turn_away(self->held, "the server cannot reach its storage");
        }
        MHD_resume_connection(self->held->connection);
    }
}
