/* Positions to fit the net to, with what it should say of them.
 *
 * Where the tables have solved a position, they give its result. Above them, a position gets what
 * two plies of look-ahead over the tables and the net so far make of it, so that each generation
 * carries the solved values a little further towards the opening. */
#ifndef GAMES_HAWALIS_NET_SAMPLES_H
#define GAMES_HAWALIS_NET_SAMPLES_H

#include "games/hawalis/net/net.h"
#include "games/hawalis/rules/key.h"
#include "games/hawalis/tables/lookup.h"

typedef struct {
    hawalis_key key;
    float chance;              /* that the side to move wins */
    float win_work, loss_work; /* as the net's outputs */
} sample;

/* The latest `capacity` samples: number n is at n % capacity. */
typedef struct {
    sample *samples;
    size_t capacity;
    uint64_t added;
} sample_ring;

typedef struct {
    const hawalis_tables *tables;
    net_evaluator evaluator;
    random_stream random;
    sample_ring ring;
} sampler;

/* Plays one game much as a proof search would meet it, and adds its positions to the ring. */
void sample_game(sampler *source);

#endif
