/* Gradient descent by Adam's rule. It moves weights in floating point, and rounds them into the
 * net, which is what plays the games and is judged. */
#ifndef ENGINE_NET_OPTIMISER_H
#define ENGINE_NET_OPTIMISER_H

#include "engine/net/train.h"

typedef struct net_optimiser net_optimiser;

/* It begins from the weights of `start`, or if that is NULL from random ones. Release it with
 * free(). NULL if there is no memory. */
net_optimiser *optimiser_new(const net_shape *shape, const net_teacher *teacher,
                             const net_weights *start, uint64_t seed);
const net_weights *optimiser_net(const net_optimiser *self);

/* Backpropagation: adds the sample's share to the gradient. */
void optimiser_add(net_optimiser *self, const net_sample *sample);
/* Follows the gradient, and clears it. */
void optimiser_step(net_optimiser *self, float rate);

#endif
