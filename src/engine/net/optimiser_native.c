#include "engine/net/optimiser.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BIAS = NET_MAX_UNITS, DIRECT, ROW_WIDTH = NET_MAX_UNITS + 16 };

/* A feature's or an output's weights, with the running means of their gradients and of those
 * squared. */
typedef struct {
    float value[ROW_WIDTH], gradient[ROW_WIDTH], mean[ROW_WIDTH], mean_square[ROW_WIDTH];
    bool has_gradient;
} weight_row;

struct net_optimiser {
    net_shape shape;
    float decay;
    int most_input, most_output; /* keep the net's sums within 16 and 32 bits */
    net_weights *net;
    weight_row rows[]; /* the features', then the outputs'; the net follows them */
};

/* To the nearest step, within `most` steps of 0. */
static int rounded(float *weight, int one, int most) {
    *weight = net_clipped(*weight, (float)most / (float)one);
    return (int)(*weight * (float)one + ((float)most + 0.5F)) - most;
}

static void round_row(net_optimiser *self, int row) {
    const net_shape shape = self->shape;
    float *values = self->rows[row].value;
    const int output = row - shape.features;
    const int one = output < 0 ? shape.unit_one : shape.weight_one;
    const int most = output < 0 ? self->most_input : self->most_output;
    int16_t weights[NET_MAX_UNITS] = {0};
    for (int unit = 0; unit < shape.units; unit++) {
        weights[unit] = (int16_t)rounded(&values[unit], one, most);
    }
    if (output >= 0) {
        memcpy((void *)net_output_row(&shape, self->net, output), weights,
               (size_t)shape.units * sizeof weights[0]);
        ((net_terms *)net_terms_of(&shape, self->net))[output] =
            (net_terms){rounded(&values[BIAS], shape.output_one, INT16_MAX),
                        rounded(&values[DIRECT], shape.output_one, INT16_MAX)};
        return;
    }
    uint16_t *words = (uint16_t *)net_input_row(&shape, self->net, row);
    const int count = net_row_words(&shape);
    for (int i = 0; i < count; i++) {
        words[i] = (uint16_t)(shape.packed ? (weights[count + i] + NET_BYTE_ZERO) << 8 |
                                                 (weights[i] + NET_BYTE_ZERO)
                                           : weights[i]);
    }
}

static void copy_row(const net_shape *shape, const net_weights *net, int row, float *values) {
    const int output = row - shape->features;
    uint16_t weights[NET_MAX_UNITS] = {0};
    if (output < 0) {
        net_sum(shape, net, &(uint16_t){(uint16_t)row}, 1, weights);
    } else {
        memcpy(weights, net_output_row(shape, net, output), (size_t)shape->units * sizeof(int16_t));
        values[BIAS] = (float)net_terms_of(shape, net)[output].bias / (float)shape->output_one;
        values[DIRECT] = (float)net_terms_of(shape, net)[output].direct / (float)shape->output_one;
    }
    for (int unit = 0; unit < shape->units; unit++) {
        values[unit] = (float)(int16_t)weights[unit] /
                       (float)(output < 0 ? shape->unit_one : shape->weight_one);
    }
}

/* Stages begin alike, and each output with its own pattern of signs. */
static void invent_row(const net_shape *shape, float output_weight, int row, random_stream *random,
                       float *values) {
    const int output = row - shape->features;
    for (int unit = 0; unit < shape->units; unit++) {
        values[unit] = output < 0
                           ? (float)(random_fraction(random) - 0.5) / 10
                           : output_weight * (unit >> output % shape->outputs & 1 ? 1.0F : -1.0F);
    }
}

net_optimiser *optimiser_new(const net_shape *shape, const net_teacher *teacher,
                             const net_weights *start, uint64_t seed) {
    const int rows = shape->features + shape->stages * shape->outputs;
    net_optimiser *self =
        calloc(1, sizeof *self + (size_t)rows * sizeof(weight_row) + net_bytes(shape));
    if (!self) {
        return NULL;
    }
    self->shape = *shape;
    self->decay = teacher->decay;
    self->most_input = shape->packed ? NET_BYTE_ZERO - 1 : INT16_MAX / shape->most_active;
    self->most_output = INT32_MAX / (self->most_input * shape->most_active * shape->units);
    self->net = (net_weights *)&self->rows[rows];
    random_stream random = random_from(seed, 0);
    for (int row = 0; row < rows; row++) {
        if (start) {
            copy_row(shape, start, row, self->rows[row].value);
        } else {
            invent_row(shape, teacher->first_output_weight, row, &random, self->rows[row].value);
        }
        round_row(self, row);
    }
    return self;
}

const net_weights *optimiser_net(const net_optimiser *self) {
    return self->net;
}

KERNEL void add_scaled(weight_row *row, const float *restrict amounts, float scale, int units) {
    float *restrict gradient = row->gradient;
    for (int unit = 0; unit < units; unit++) {
        gradient[unit] += scale * amounts[unit];
    }
    row->has_gradient = true;
}

KERNEL void add_sample(net_optimiser *self, const net_sample *sample, int units) {
    net_shape shape = self->shape;
    shape.units = units;
    const net_input *input = &sample->input;
    uint16_t sums[NET_MAX_UNITS] = {0};
    float activity[NET_MAX_UNITS];
    float blame[NET_MAX_UNITS] = {0};
    net_sum(&shape, self->net, input->features, input->count, sums);
    for (int unit = 0; unit < units; unit++) {
        activity[unit] = net_rectified(sums[unit]);
    }
    for (int output = 0; output < shape.outputs; output++) {
        weight_row *row = &self->rows[shape.features + input->stage * shape.outputs + output];
        const float error = sample->errors[output];
        add_scaled(row, activity, error / (float)shape.unit_one, units);
        row->gradient[BIAS] += error;
        row->gradient[DIRECT] += error * (float)input->direct;
        for (int unit = 0; unit < units; unit++) {
            blame[unit] += error * row->value[unit] * (float)((int16_t)sums[unit] > 0);
        }
    }
    for (int i = 0; i < input->count; i++) {
        add_scaled(&self->rows[input->features[i]], blame, 1, units);
    }
}

/* A constant width lets the compiler keep a row in registers. */
KERNEL void optimiser_add_kernel(net_optimiser *self, const net_sample *sample) {
    enum { USUAL_UNITS = 64 };
    if (self->shape.units == USUAL_UNITS) {
        add_sample(self, sample, USUAL_UNITS);
    } else if (self->shape.units == NET_MAX_UNITS) {
        add_sample(self, sample, NET_MAX_UNITS);
    } else {
        add_sample(self, sample, self->shape.units);
    }
}

DISPATCH_VOID(optimiser_add, (net_optimiser * self, const net_sample *sample), (self, sample))

/* A weight without a gradient is left alone, lest its means fade into the slow subnormal numbers.
 */
static void step_weights(weight_row *row, int first, int end, float rate, float decay) {
    for (int i = first; i < end; i++) {
        const float gradient = row->gradient[i];
        const float moves = (float)(gradient != 0);
        row->mean[i] += moves * 0.1F * (gradient - row->mean[i]);
        row->mean_square[i] += moves * 0.005F * (gradient * gradient - row->mean_square[i]);
        const float step = row->mean[i] / sqrtf(row->mean_square[i] + 1e-4F);
        row->value[i] += moves * rate * (step - decay * row->value[i]);
        row->gradient[i] = 0;
    }
}

KERNEL void optimiser_step_kernel(net_optimiser *self, float rate) {
    const net_shape shape = self->shape;
    for (int i = 0; i < shape.features + shape.stages * shape.outputs; i++) {
        weight_row *row = &self->rows[i];
        if (row->has_gradient) {
            const bool input = i < shape.features;
            step_weights(row, 0, shape.units, input ? rate : rate / 2, self->decay);
            step_weights(row, BIAS, input ? BIAS : DIRECT + 1, rate / 2, self->decay);
            round_row(self, i);
            row->has_gradient = false;
        }
    }
}

DISPATCH_VOID(optimiser_step, (net_optimiser * self, float rate), (self, rate))
