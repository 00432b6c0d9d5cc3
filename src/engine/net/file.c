#include "engine/net/file.h"

#include "base/error.h"
#include "core/state.h"
#include "engine/envelope.h"

#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64, USUAL_VERSION = 2, BIG_VERSION = 3 };

typedef struct {
    char magic[8];
    uint32_t version;
    uint32_t weights_at; /* in bytes from the magic, like the size */
    uint64_t size;
} net_header;

static const file_format format = {"duru", "net",       "duru-net",        8,
                                   4,      BIG_VERSION, sizeof(net_header)};

/* A sound net file. */
struct duru_nets {
    const uint8_t *bytes;
    size_t size;
};

static size_t whole_lines(size_t bytes) {
    return (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
}

static const char *stamp_of(const net_header *net) {
    return (const char *)(net + 1);
}

static const net_weights *weights_of(const net_header *net) {
    static const uint32_t zeros[NET_MAX_BYTES / sizeof(uint32_t)];
    return (const net_weights *)(net ? (const uint8_t *)net + net->weights_at
                                     : (const uint8_t *)zeros);
}

static bool is_big(const net_header *net) {
    return net && net->version == BIG_VERSION;
}

/* --- Choosing --- */

/* The first net whose stamp is that one, or with `any_rules` names the same game. */
static const net_header *find(const duru_nets *nets, const char *stamp, bool any_rules) {
    const char *ends = any_rules ? ":" : "";
    const size_t length = strcspn(stamp, ends);
    for (size_t at = 0; nets && at < nets->size;) {
        const net_header *net = (const net_header *)(nets->bytes + at);
        if (strcspn(stamp_of(net), ends) == length && memcmp(stamp_of(net), stamp, length) == 0) {
            return net;
        }
        at += (size_t)net->size;
    }
    return NULL;
}

/* A test checks the built-in files, so that each search need not. */
static const net_header *choose(const duru_nets *nets, const duru_game *game, bool *other_rules) {
    const net_kind *kind = descriptor_of(game)->net;
    if (!kind) {
        return NULL;
    }
    const duru_nets built_in = {kind->built_in, kind->built_in ? *kind->built_in_size : 0};
    const rules_stamp stamp = spec_stamp(game_settings(game));
    const net_header *net = NULL;
    for (int choice = 0; !net && choice < 4; choice++) {
        *other_rules = choice >= 2;
        net = find(choice % 2 ? &built_in : nets, stamp.text, *other_rules);
    }
    return net;
}

const net_weights *net_for(const duru_nets *nets, const duru_game *game) {
    return weights_of(choose(nets, game, &(bool){false}));
}

bool net_is_big(const duru_nets *nets, const duru_game *game) {
    return is_big(choose(nets, game, &(bool){false}));
}

const net_weights *net_default(const net_kind *kind) {
    return weights_of((const net_header *)kind->built_in);
}

const char *duru_nets_other_rules(const duru_nets *nets, const duru_game *game) {
    if (!game) {
        return NULL;
    }
    bool other_rules = false;
    const net_header *net = choose(nets, game, &other_rules);
    return net && other_rules && !descriptor_of(game)->net->orders_moves_only ? stamp_of(net)
                                                                              : NULL;
}

/* --- Adding --- */

duru_status duru_nets_new(duru_nets **nets, duru_error *error) {
    REQUIRE(nets, error);
    *nets = calloc(1, sizeof **nets);
    return *nets ? DURU_OK : FAIL_NO_MEMORY(error);
}

void duru_nets_free(duru_nets *nets) {
    if (nets) {
        free((void *)nets->bytes);
        free(nets);
    }
}

const void *duru_nets_bytes(const duru_nets *nets, size_t *size) {
    if (!nets || !size) {
        return NULL;
    }
    *size = nets->size;
    return nets->bytes;
}

duru_status nets_add_weights(duru_nets *nets, const duru_game *game, const net_weights *weights,
                             bool big, duru_error *error) {
    const rules_stamp stamp = spec_stamp(game_settings(game));
    const size_t weight_bytes = net_bytes(net_shape_of(descriptor_of(game)->net, big));
    const net_header *known = find(nets, stamp.text, false);
    if (known) {
        return is_big(known) == big && memcmp(weights_of(known), weights, weight_bytes) == 0
                   ? DURU_OK
                   : FAIL(error, DURU_BAD_INPUT, "there is already a net for %.400s", stamp.text);
    }
    const size_t weights_at = whole_lines(sizeof(net_header) + strlen(stamp.text) + 1);
    const size_t size = whole_lines(weights_at + weight_bytes + ENVELOPE_CHECKSUM_BYTES);
    uint8_t *all = aligned_alloc(CACHE_LINE, nets->size + size);
    if (!all) {
        return FAIL_NO_MEMORY(error);
    }
    net_header *net = memset(all + nets->size, 0, size);
    *net = (net_header){.version = big ? BIG_VERSION : USUAL_VERSION, (uint32_t)weights_at, size};
    memcpy(net->magic, format.magic, format.magic_bytes);
    memcpy(net + 1, stamp.text, strlen(stamp.text));
    memcpy((uint8_t *)net + weights_at, weights, weight_bytes);
    envelope_seal(net, size);
    if (nets->bytes) {
        memcpy(all, nets->bytes, nets->size);
    }
    free((void *)nets->bytes);
    *nets = (duru_nets){all, nets->size + size};
    return DURU_OK;
}

/* For a net that matches its checksum. */
static duru_status add_contents(duru_nets *nets, const net_header *header, const uint8_t *bytes,
                                duru_error *error) {
    const size_t at = header->weights_at;
    if (at <= sizeof *header || at >= header->size || bytes[at - 1] != '\0') {
        return FAIL(error, DURU_DAMAGED, "the net does not say what rules it is for");
    }
    duru_game *game = NULL;
    duru_error why;
    if (duru_game_new((const char *)bytes + sizeof *header, NULL, &game, &why) != DURU_OK) {
        return FAIL(error, DURU_DAMAGED, "the net is for unknown rules: %.400s", why.message);
    }
    const net_kind *kind = descriptor_of(game)->net;
    const net_shape *shape = kind ? net_shape_of(kind, is_big(header)) : NULL;
    duru_status status = DURU_DAMAGED;
    if (shape && whole_lines(at + net_bytes(shape) + ENVELOPE_CHECKSUM_BYTES) == header->size) {
        status =
            nets_add_weights(nets, game, (const net_weights *)(bytes + at), is_big(header), error);
    } else {
        error_set(error, status, "the net does not have the shape of its game's");
    }
    duru_game_free(game);
    return status;
}

/* Adds the net at `*at`, and steps over it. */
static duru_status add_next(duru_nets *nets, const uint8_t *bytes, size_t size, size_t *at,
                            duru_error *error) {
    const uint8_t *net = bytes + *at;
    net_header header;
    duru_status status = envelope_open(&format, net, size - *at, &header, error);
    if (status != DURU_OK) {
        return status;
    }
    const uint64_t contents = header.size - sizeof header - ENVELOPE_CHECKSUM_BYTES;
    const size_t length =
        contents < header.size ? (size_t)min_u64(header.size, size - *at) : size - *at;
    status = envelope_check(&format, net, length, contents, 1, error);
    *at += length;
    return status == DURU_OK ? add_contents(nets, &header, net, error) : status;
}

duru_status duru_nets_add(duru_nets *nets, const void *bytes, size_t size, duru_error *error) {
    REQUIRE(nets && (bytes || !size), error);
    const size_t before = nets->size;
    duru_status status = nets_add_format_1(nets, bytes, size, error);
    if (status == DURU_NOT_FOUND) {
        size_t at = 0;
        do {
            status = add_next(nets, bytes, size, &at, error);
        } while (status == DURU_OK && at < size);
    }
    nets->size = status == DURU_OK ? nets->size : before;
    return status;
}
