#include "server/http.h"

#include <stdlib.h>
#include <string.h>

/* web/src/index.html repeats the policy, for static hosts. */
static const http_header security_headers[] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
     "connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; "
     "form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {0},
};

const char *http_request_header(const http_request *request, const char *name) {
    const char *value = MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
    return value ? value : "";
}

const struct sockaddr *http_peer(struct MHD_Connection *connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
}

static bool add_headers(struct MHD_Response *response, const http_header *headers) {
    for (const http_header *header = headers; header->name; header++) {
        if (header->value &&
            MHD_add_response_header(response, header->name, header->value) != MHD_YES) {
            return false;
        }
    }
    return true;
}

http_result http_send(const http_request *request, unsigned status, struct MHD_Response *response,
                      const http_header *headers) {
    if (!response) {
        return MHD_NO;
    }
    http_result result = MHD_NO;
    if (add_headers(response, security_headers) && add_headers(response, headers)) {
        result = MHD_queue_response(request->connection, status, response);
    }
    MHD_destroy_response(response);
    return result;
}

http_result http_send_text(const http_request *request, unsigned status, const char *text,
                           http_header extra) {
    const http_header headers[] = {{"Content-Type", "text/plain; charset=utf-8"}, extra, {0}};
    return http_send(request, status, http_constant_body(text, strlen(text)), headers);
}

struct MHD_Response *http_constant_body(const void *bytes, size_t size) {
    return MHD_create_response_from_buffer(size, (void *)bytes, MHD_RESPMEM_PERSISTENT);
}

struct MHD_Response *http_taken_body(text_buffer *text) {
    const size_t size = text->length;
    char *bytes = text_take(text);
    struct MHD_Response *response =
        bytes ? MHD_create_response_from_buffer(size, bytes, MHD_RESPMEM_MUST_FREE) : NULL;
    if (!response) {
        free(bytes);
    }
    return response;
}
