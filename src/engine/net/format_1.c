/* Format 1 has the same rows of weights, with a header of its own for each game. */
#include "base/error.h"
#include "base/random.h"
#include "engine/net/file.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *magic;
    size_t version_at, weights_at, size;
    const char *rules[2];
    bool short_terms; /* each output row ends in its direct weight and its bias, of 16 bits */
    bool biases;      /* of 32 bits, after the last row */
    bool summed;      /* the version is followed by a checksum of the weights */
} old_format;

static const old_format formats[] = {
    {"duru-net", 8, 16, 54416, {"hawalis"}, .biases = true},
    {"duru-kalah-net", 60, 64, 50240, {"kalah", "kalah:capture=empty"}, .biases = false},
    {"duru-wck", 8, 16, 39296, {"kalawacki"}, .short_terms = true, .summed = true},
};

static bool is_whole(const old_format *format, const uint8_t *bytes, size_t size) {
    uint64_t sum = 0;
    for (size_t at = format->weights_at; at < size; at++) {
        sum = scramble(sum + bytes[at] + 1);
    }
    return size == format->size &&
           (!format->summed || memcmp(&sum, bytes + format->version_at + 4, 4) == 0);
}

static void take(const void *to, const uint8_t **from, size_t bytes) {
    memcpy((void *)to, *from, bytes);
    *from += bytes;
}

static void convert(const old_format *format, const net_shape *shape, const uint8_t **from,
                    net_weights *net) {
    const int rows = shape->stages * shape->outputs;
    net_terms *terms = (net_terms *)net_terms_of(shape, net);
    take(net, from, (size_t)(shape->features * net_row_words(shape)) * sizeof(uint16_t));
    for (int row = 0; row < rows; row++) {
        int16_t pair[2] = {0};
        take(net_output_row(shape, net, row), from, (size_t)shape->units * sizeof(int16_t));
        take(pair, from, format->short_terms ? sizeof pair : 0);
        terms[row] = (net_terms){.direct = pair[0], .bias = pair[1]};
    }
    for (int row = 0; format->biases && row < rows; row++) {
        take(&terms[row].bias, from, sizeof terms[row].bias);
    }
}

static duru_status add_nets(duru_nets *nets, const old_format *format, const uint8_t *from,
                            duru_error *error) {
    net_weights *net = malloc(NET_MAX_BYTES);
    duru_status status = net ? DURU_OK : FAIL_NO_MEMORY(error);
    for (int i = 0; status == DURU_OK && i < 2 && format->rules[i]; i++) {
        duru_game *game = NULL;
        status = duru_game_new(format->rules[i], NULL, &game, error);
        if (status == DURU_OK) {
            convert(format, descriptor_of(game)->net->shape, &from, net);
            status = nets_add_weights(nets, game, net, false, error);
        }
        duru_game_free(game);
    }
    free(net);
    return status;
}

duru_status nets_add_format_1(duru_nets *nets, const uint8_t *bytes, size_t size,
                              duru_error *error) {
    for (size_t i = 0; i < sizeof formats / sizeof formats[0]; i++) {
        const old_format *format = &formats[i];
        if (size >= format->weights_at &&
            memcmp(bytes, format->magic, strlen(format->magic)) == 0 &&
            memcmp(bytes + format->version_at, &(uint32_t){1}, 4) == 0) {
            if (!is_whole(format, bytes, size)) {
                return FAIL(error, DURU_DAMAGED, "the net is cut short or altered");
            }
            return add_nets(nets, format, bytes + format->weights_at, error);
        }
    }
    return DURU_NOT_FOUND;
}
