/* Fitting the Hawalis net, from nothing but the rules and the tables. */
#ifndef SOLVE_HAWALIS_FIT_FIT_H
#define SOLVE_HAWALIS_FIT_FIT_H

#include "search/net/net.h"
#include "tables/hawalis/lookup.h"

enum { FIT_TABLE_COUNTERS = 12 };

/* `tables` are the standard board's, and should reach FIT_TABLE_COUNTERS. It runs on one thread,
 * so that the seed decides the result. */
duru_status hawalis_fit(const hawalis_tables *tables, uint64_t games, uint64_t seed,
                        const duru_progress *progress, hawalis_net *net, duru_error *error);

#endif
