/* The net in floating point, learning by stochastic gradient descent. */
#ifndef GAMES_HAWALIS_NET_TRAINER_H
#define GAMES_HAWALIS_NET_TRAINER_H

#include "games/hawalis/net/samples.h"

typedef struct {
    float input[NET_FEATURES][NET_UNITS];
    float output[NET_STAGES][NET_OUTPUTS][NET_UNITS];
    float bias[NET_STAGES][NET_OUTPUTS];
} net_trainer;

void trainer_init(net_trainer *trainer, random_stream *random);
void trainer_learn(net_trainer *trainer, const hawalis_rules *rules, const sample *example,
                   float rate);
void trainer_export(const net_trainer *trainer, hawalis_net *net);

#endif
