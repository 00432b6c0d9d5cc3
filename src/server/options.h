/* How a server is set up, and its limits. docs/serving.md gives the defaults. */
#ifndef SERVER_OPTIONS_H
#define SERVER_OPTIONS_H

#include "duru/base.h"

/* What one address may use. */
typedef struct {
    int requests_a_second;
    int rooms_an_hour;
    int streams;
} allowance;

typedef struct {
    const char *data;       /* the SQLite file */
    const char *public_url; /* ends with a slash; NULL if there is none */
    bool behind_proxy;

    int max_body; /* bytes */
    int max_rooms;
    int max_revisions; /* of one room */
    int max_connections;
    int idle_seconds;
    int64_t expiry_seconds;
    allowance remote, local; /* local: this computer */

    /* Told of faults that the server outlives, such as a full disk. */
    void (*report)(const char *message);
} server_options;

#endif
