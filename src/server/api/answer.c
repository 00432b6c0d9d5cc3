/* From an answer to its status, headers and body. */
#include "server/api/api.h"

#include <stdio.h>

static const http_header uncached = {"Cache-Control", "no-store"};
static const http_header json_type = {"Content-Type", "application/json"};

static http_result send_refusal(const api_answer *answer, const http_request *request) {
    const refusal *refused = &answer->refused;
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_string(&json, "error", refusal_name(refused->kind));
    json_put_string(&json, "reason", refused->why.message);
    json_close_object(&json);
    text_append_char(&json.text, '\n');
    char seconds[16];
    snprintf(seconds, sizeof seconds, "%d", refused->retry_seconds);
    const http_header headers[] = {
        json_type,
        uncached,
        {"Retry-After", refused->retry_seconds ? seconds : NULL},
        {"WWW-Authenticate", refused->kind == REFUSED_BAD_TOKEN ? "Bearer" : NULL},
        {"Allow", answer->allowed_methods},
        {0},
    };
    return http_send(request, refusal_http_status(refused->kind), http_taken_body(&json.text),
                     headers);
}

static http_result send_stream(api_answer *answer, const http_request *request) {
    const http_header headers[] = {
        {"Content-Type", "text/event-stream"},
        uncached,
        {"X-Accel-Buffering", "no"}, /* or nginx would hold events back */
        {0},
    };
    struct MHD_Response *stream = answer->stream;
    answer->stream = NULL;
    return http_send(request, MHD_HTTP_OK, stream, headers);
}

static http_result send_record(api_answer *answer, const http_request *request) {
    const http_header headers[] = {
        {"Content-Type", "application/x-chess-pgn; charset=utf-8"},
        {"Content-Disposition", "attachment; filename=\"duru.pgn\""},
        uncached,
        {0},
    };
    return http_send(request, MHD_HTTP_OK, http_taken_body(&answer->record), headers);
}

http_result api_answer_send(api_answer *answer, const http_request *request) {
    if (answer->refused.kind != REFUSED_NOTHING) {
        return send_refusal(answer, request);
    }
    if (answer->stream) {
        return send_stream(answer, request);
    }
    if (answer->record.length > 0) {
        return send_record(answer, request);
    }
    const http_header headers[] = {json_type, uncached, {0}};
    text_append_char(&answer->json.text, '\n');
    return http_send(request, answer->created ? MHD_HTTP_CREATED : MHD_HTTP_OK,
                     http_taken_body(&answer->json.text), headers);
}

void api_answer_free(api_answer *answer) {
    text_free(&answer->json.text);
    text_free(&answer->record);
    if (answer->stream) {
        MHD_destroy_response(answer->stream);
    }
}
