/* The HTTP server. It answers on a thread of its own, one request at a time. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "server/listener.h"

typedef struct server server;

/* Takes over the listener's socket, and closes it when it stops or fails to start. */
duru_status server_start(const listener *place, server **started, duru_error *error);
void server_stop(server *running);

#endif
