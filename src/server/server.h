/* The HTTP server. It runs on its caller's thread, in rounds: it answers the requests that have
 * arrived, one at a time, commits what they wrote, and only then lets the answers and events go.
 * Of two racing requests, the second therefore always sees what the first did. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "server/listener.h"
#include "server/options.h"

typedef struct server server;

/* Takes over the listener's socket, and closes it when it stops or fails to start. `options` must
 * outlive the server. */
duru_status server_start(const listener *place, const server_options *options, server **started,
                         duru_error *error);
/* One round. It waits for requests for a fraction of a second at most, or until a signal. */
void server_serve(server *running);
/* Sends the answers that are due, ends the streams, and frees the server. */
void server_stop(server *running);

/* Has the system allow this many connections, or as many as it will; returns how many that is. */
int server_reserve_connections(int wanted);

#endif
