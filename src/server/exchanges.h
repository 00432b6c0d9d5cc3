/* Requests from their first byte to their last: the body is gathered, the request answered, and an
 * answer from the API held back until its batch has been committed. */
#ifndef SERVER_EXCHANGES_H
#define SERVER_EXCHANGES_H

#include "server/api/api.h"

typedef struct exchange exchange;

/* Start from `{.api = ...}`. */
typedef struct {
    api *api;
    exchange *held;
    int unfinished; /* those answered, or held, and not yet sent in full */
    bool stopping;  /* no more are held: the API turns them away */
} exchanges;

/* libmicrohttpd's two callbacks, whose context is an `exchanges`. */
http_result exchanges_handle(void *context, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *upload,
                             size_t *upload_size, void **state);
void exchanges_finish(void *context, struct MHD_Connection *connection, void **state,
                      enum MHD_RequestTerminationCode cause);

/* Lets the held answers go. If their batch was not `committed`, refusals go in their place. */
void exchanges_settle(exchanges *self, bool committed);

#endif
