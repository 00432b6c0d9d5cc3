/* Fitting the solver's net. */
#ifndef GAMES_KALAH_NET_TRAIN_H
#define GAMES_KALAH_NET_TRAIN_H

#include "games/kalah/net/net.h"
#include "platform/thread_pool.h"

/* From about so many games under each capture rule. */
duru_status kalah_fit(uint64_t games, uint64_t seed, thread_pool *pool, kalah_net_file *file,
                      duru_error *error);

#endif
