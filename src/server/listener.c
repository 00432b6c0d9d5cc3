#include "server/listener.h"

#include "base/error.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* Returns the socket, or -1 with errno set. */
static int listen_on(const struct addrinfo *address) {
    const int opened = socket(address->ai_family, address->ai_socktype, address->ai_protocol);
    const int on = 1; /* so that a restart need not wait for old connections to lapse */
    if (opened >= 0 && (setsockopt(opened, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
                        bind(opened, address->ai_addr, address->ai_addrlen) != 0 ||
                        listen(opened, SOMAXCONN) != 0)) {
        const int cause = errno;
        close(opened);
        errno = cause;
        return -1;
    }
    return opened;
}

static bool describe(listener *opened) {
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    char host[80];
    char port[8];
    if (getsockname(opened->socket, (struct sockaddr *)&address, &size) != 0 ||
        getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV) != 0) {
        return false;
    }
    opened->everywhere = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
    opened->port = (int)strtol(port, NULL, 10);
    const bool bracketed = !opened->everywhere && address.ss_family == AF_INET6;
    snprintf(opened->url, sizeof opened->url, "http://%s%s%s:%s/", bracketed ? "[" : "",
             opened->everywhere ? "localhost" : host, bracketed ? "]" : "", port);
    return true;
}

duru_status listener_open(const char *host, int port, listener *opened, duru_error *error) {
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    const struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses = NULL;
    const int failure = getaddrinfo(host, service, &hints, &addresses);
    if (failure != 0) {
        return FAIL(error, DURU_BAD_INPUT, "'%s' is not an address to listen on: %s", host,
                    gai_strerror(failure));
    }
    opened->socket = -1;
    for (const struct addrinfo *at = addresses; at && opened->socket < 0; at = at->ai_next) {
        opened->socket = listen_on(at);
    }
    const int cause = errno;
    freeaddrinfo(addresses);
    if (opened->socket < 0) {
        return FAIL(error, DURU_IO_ERROR, "cannot listen on %s, port %d: %s%s", host, port,
                    strerror(cause), cause == EADDRINUSE ? "; choose another with --port" : "");
    }
    if (!describe(opened)) {
        close(opened->socket);
        return FAIL(error, DURU_IO_ERROR, "cannot tell which address %s is", host);
    }
    return DURU_OK;
}
