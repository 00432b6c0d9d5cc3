/* Fitting the Hawalis net, from nothing but the rules and the tables. */
#ifndef GAMES_HAWALIS_NET_TRAIN_H
#define GAMES_HAWALIS_NET_TRAIN_H

#include "games/hawalis/net/net.h"
#include "games/hawalis/tables/lookup.h"

enum { FIT_TABLE_COUNTERS = 12 };

/* `tables` are the standard board's, and should reach FIT_TABLE_COUNTERS. It runs on one thread,
 * so that the seed decides the result. */
duru_status hawalis_fit(const hawalis_tables *tables, uint64_t games, uint64_t seed,
                        const duru_progress *progress, hawalis_net *net, duru_error *error);

#endif
