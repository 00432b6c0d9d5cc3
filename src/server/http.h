/* A request, and the ways of answering it. Every answer carries the same security headers. */
#ifndef SERVER_HTTP_H
#define SERVER_HTTP_H

#include "base/text.h"

#include <microhttpd.h>

typedef struct {
    struct MHD_Connection *connection;
    const char *method;
    const char *path;        /* decoded, and without its query */
    const text_buffer *body; /* NULL if it was over the limit */
} http_request;

typedef enum MHD_Result http_result;

typedef struct {
    const char *name, *value;
} http_header;

/* "" if the request has no such header. */
const char *http_request_header(const http_request *request, const char *name);

/* The other end of a connection. */
const struct sockaddr *http_peer(struct MHD_Connection *connection);

/* Sends `response`, which may be NULL for lack of memory, and releases it. `headers` ends with {0};
 * one whose value is NULL is left out. */
http_result http_send(const http_request *request, unsigned status, struct MHD_Response *response,
                      const http_header *headers);

/* Sends a line of plain text, which must be a constant. `extra` may be {0}. */
http_result http_send_text(const http_request *request, unsigned status, const char *text,
                           http_header extra);

/* A body that is never copied or freed. */
struct MHD_Response *http_constant_body(const void *bytes, size_t size);
/* A body that takes over the buffer's text. NULL if the buffer has failed. */
struct MHD_Response *http_taken_body(text_buffer *text);

#endif
