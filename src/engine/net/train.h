/* What a game gives the trainer: games that its net plays against itself, and what the net should
 * have said of their positions. */
#ifndef ENGINE_NET_TRAIN_H
#define ENGINE_NET_TRAIN_H

#include "base/random.h"
#include "duru/tables.h"
#include "engine/net/net.h"

typedef struct {
    net_input input;
    /* How hard each output should rise: the slope of the loss, with its sign changed. */
    float errors[NET_MAX_OUTPUTS];
} net_sample;

/* One game of self-play. */
typedef struct {
    const duru_game *start;
    const duru_tables *tables; /* NULL if the teacher wants none */
    const net_weights *net;
    bool big;
    void *workspace; /* the thread's own */
    random_stream random;

    bool cut_short; /* at DURU_FIT_MAX_PLIES */
    bool out_of_memory;
    int count;
    net_sample samples[2 * DURU_FIT_MAX_PLIES];
} net_episode;

typedef struct net_teacher {
    uint64_t games;  /* by default */
    int batch_games; /* between steps of the weights */
    float rate;      /* the size of the first steps */
    float decay;     /* the weights shrink too, which keeps those of rare features small */
    float first_output_weight;

    /* Endgame tables reach no further than this, nor past so many positions for each game. */
    int table_reach;
    uint64_t table_positions_a_game;

    /* Why no net can serve this game, or NULL. May be NULL. */
    const char *(*refusal)(const duru_game *start);
    /* Readies a thread's workspace for a new `net`. May be NULL. */
    size_t workspace_bytes;
    void (*prepare)(const net_episode *episode);
    void (*play)(net_episode *episode);

    const struct net_teacher *from_proofs; /* what refines its net from proofs, or NULL */
} net_teacher;

/* So that an outlier counts for no more than a moderate error. */
static inline float net_clipped(float value, float limit) {
    return value > limit ? limit : value < -limit ? -limit : value;
}

#endif
