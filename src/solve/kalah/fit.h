/* Fitting the solver's net. */
#ifndef SOLVE_KALAH_FIT_H
#define SOLVE_KALAH_FIT_H

#include "platform/crew.h"
#include "solve/kalah/net.h"

/* From about so many games under each capture rule. */
duru_status kalah_fit(uint64_t games, uint64_t seed, crew *team, kalah_net_file *file,
                      duru_error *error);

#endif
