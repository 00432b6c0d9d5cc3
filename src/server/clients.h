/* What each address is using, so that no one of them can crowd out the rest. */
#ifndef SERVER_CLIENTS_H
#define SERVER_CLIENTS_H

#include "server/http.h"
#include "server/options.h"

typedef struct {
    const allowance *allowed;
    /* When each budget will be whole again, if nothing more is spent. */
    double requests_repaid, rooms_repaid;
    int connections, streams;
} client;

typedef struct clients clients;

/* NULL if memory runs out. */
clients *clients_new(const server_options *options);
void clients_free(clients *self);

/* A client lasts as long as `self` does. */
client *clients_at(clients *self, const struct sockaddr *address);
/* Behind a proxy, it is the one that the proxy names. */
client *clients_behind(clients *self, const http_request *request);

/* These return 0, or else spend nothing and return the seconds to wait. */
int client_spend_request(client *self);
int client_spend_room(client *self);

#endif
