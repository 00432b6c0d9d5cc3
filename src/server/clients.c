#include "server/clients.h"

#include "base/random.h"
#include "platform/clock.h"

#include <arpa/inet.h>
#include <math.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/random.h>
#include <unistd.h>

enum { SLOTS = 1 << 16, BURST_SECONDS = 10, HOUR = 3600 };

/* Addresses are hashed into a fixed table, and not kept: however many there are, memory is bounded.
 * The few that collide share an allowance, and the salt keeps anyone from choosing with whom. */
struct clients {
    const server_options *options;
    uint64_t salt;
    client local;
    client remote[SLOTS];
};

clients *clients_new(const server_options *options) {
    clients *self = calloc(1, sizeof *self);
    if (!self || getentropy(&self->salt, sizeof self->salt) != 0) {
        free(self);
        return NULL;
    }
    self->options = options;
    self->local.allowed = &options->local;
    return self;
}

void clients_free(clients *self) {
    free(self);
}

static client *slot_of(clients *self, const uint8_t *network, size_t size) {
    uint64_t key = 0;
    memcpy(&key, network, size);
    client *slot = &self->remote[scramble(key ^ self->salt) % SLOTS];
    slot->allowed = &self->options->remote;
    return slot;
}

static client *at_ipv4(clients *self, const uint8_t address[4]) {
    return address[0] == IN_LOOPBACKNET ? &self->local : slot_of(self, address, 4);
}

/* One subscriber has a whole /64. */
static client *at_ipv6(clients *self, const struct in6_addr *address) {
    if (IN6_IS_ADDR_V4MAPPED(address)) {
        return at_ipv4(self, address->s6_addr + 12);
    }
    return IN6_IS_ADDR_LOOPBACK(address) ? &self->local : slot_of(self, address->s6_addr, 8);
}

client *clients_at(clients *self, const struct sockaddr *address) {
    if (address->sa_family == AF_INET6) {
        return at_ipv6(self, &((const struct sockaddr_in6 *)address)->sin6_addr);
    }
    return at_ipv4(self, (const uint8_t *)&((const struct sockaddr_in *)address)->sin_addr);
}

/* The proxy's own word is the last address of the last such header. The rest is the client's. */
static http_result note_forwarded(void *last, enum MHD_ValueKind kind, const char *name,
                                  const char *value) {
    (void)kind;
    if (value && strcasecmp(name, "X-Forwarded-For") == 0) {
        const char *comma = strrchr(value, ',');
        const char *address = comma ? comma + 1 : value;
        *(const char **)last = address + strspn(address, " \t");
    }
    return MHD_YES;
}

client *clients_behind(clients *self, const http_request *request) {
    const char *forwarded = "";
    if (self->options->behind_proxy) {
        MHD_get_connection_values(request->connection, MHD_HEADER_KIND, note_forwarded, &forwarded);
    }
    struct in6_addr address;
    if (inet_pton(AF_INET, forwarded, &address) == 1) {
        return at_ipv4(self, address.s6_addr);
    }
    if (inet_pton(AF_INET6, forwarded, &address) == 1) {
        return at_ipv6(self, &address);
    }
    return clients_at(self, http_peer(request->connection));
}

/* A leaky bucket: each use costs `cost` seconds, and up to `credit` seconds may be owed. */
static int spend(double *repaid, double cost, double credit) {
    const double now = clock_seconds();
    const double owed = fmax(*repaid - now, 0) + cost;
    if (owed > credit) {
        return (int)ceil(owed - credit);
    }
    *repaid = now + owed;
    return 0;
}

int client_spend_request(client *self) {
    return spend(&self->requests_repaid, 1.0 / self->allowed->requests_a_second, BURST_SECONDS);
}

int client_spend_room(client *self) {
    return spend(&self->rooms_repaid, (double)HOUR / self->allowed->rooms_an_hour, HOUR);
}
