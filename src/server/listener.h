/* The socket that the server listens on. */
#ifndef SERVER_LISTENER_H
#define SERVER_LISTENER_H

#include "duru/base.h"

typedef struct {
    int socket;
    bool everywhere; /* on all of this machine's addresses */
    int port;
    char url[128]; /* where a browser on this machine finds it */
} listener;

/* `host` is an IPv4 or IPv6 address, or a name for one. Port 0 takes any that is free. */
duru_status listener_open(const char *host, int port, listener *opened, duru_error *error);

#endif
