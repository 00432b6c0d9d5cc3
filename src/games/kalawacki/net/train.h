/* Fits the Kalawacki net by temporal differences. It starts from random weights, knows only the
 * rules, and plays itself one ply deep. */
#ifndef GAMES_KALAWACKI_NET_TRAIN_H
#define GAMES_KALAWACKI_NET_TRAIN_H

#include "games/kalawacki/net/net.h"

/* The net follows from `games` and `seed`, whatever the number of threads (0: all cores). */
duru_status wacki_fit(uint64_t games, uint64_t seed, int threads, duru_progress progress,
                      wacki_net *net, duru_error *error);

#endif
