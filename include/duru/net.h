/* Nets: the small neural networks with which engines and solvers judge positions. The library has
 * one built in for each game, and can fit others, to any rules.
 *
 *     duru_nets_new(&nets, &error);
 *     duru_nets_add(nets, bytes, size, &error);
 *     duru_engine_set_nets(engine, nets);
 *
 * A game takes the net that was fitted to its rules, from the set or else built in. Failing that it
 * takes another net of the same game, from the set first. No proof rests on a net.
 *
 * A set may serve many threads at once. It must outlive the engines and solvers that are given it,
 * and must not be added to after that. */
#ifndef DURU_NET_H
#define DURU_NET_H

#include "duru/game.h"

typedef struct duru_nets duru_nets;

DURU_API duru_status duru_nets_new(duru_nets **nets, duru_error *error);
DURU_API void duru_nets_free(duru_nets *nets);

/* Adds a copy of the nets in a file. It is DURU_DAMAGED if that is no sound net file, and
 * DURU_BAD_INPUT if the set has another net for the same rules; the set is then as it was. */
DURU_API duru_status duru_nets_add(duru_nets *nets, const void *bytes, size_t size,
                                   duru_error *error);
/* The whole set as a file. */
DURU_API const void *duru_nets_bytes(const duru_nets *nets, size_t *size);

/* The rules that the game's estimates were fitted to, if those are not its own; otherwise NULL.
 * `nets` may be NULL, for the built-in ones alone. */
DURU_API const char *duru_nets_other_rules(const duru_nets *nets, const duru_game *game);

/* --- Fitting --- */

enum { DURU_FIT_MAX_PLIES = 256 }; /* a longer game is cut short, and still teaches the net */

/* All zeros is the default. Threads and memory have no bearing on the net. */
typedef struct duru_fit_plan {
    uint64_t games; /* of self-play */
    uint64_t seed;
    int threads;
    uint64_t memory; /* for the endgame tables that it builds */
    /* It begins from the net that the game takes, given this set, which may be empty. With NULL it
     * begins from random weights. */
    const duru_nets *start;
    duru_progress progress;
    bool from_proofs; /* Hawalis, with a `start`: each game is a short proof search */
} duru_fit_plan;

typedef struct duru_fit_report {
    uint64_t games, positions;
    uint64_t cut_short; /* games that reached DURU_FIT_MAX_PLIES */
} duru_fit_report;

/* Trains a net for the rules of `spec`, and adds it to `nets`. Not in WebAssembly. */
DURU_API duru_status duru_nets_fit(duru_nets *nets, const char *spec, const duru_fit_plan *plan,
                                   duru_fit_report *report, duru_error *error);
/* The same for a big Hawalis net, which is slower and shortens long proofs. Either function keeps
 * a big `start` big, and this one refuses any other. */
DURU_API duru_status duru_nets_fit_big(duru_nets *nets, const char *spec, const duru_fit_plan *plan,
                                       duru_fit_report *report, duru_error *error);

#endif
