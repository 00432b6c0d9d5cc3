/* A position in the proof search, and what is known of it without searching it: from the tables,
 * the transposition table and the net. For dfpn.c alone. */
#ifndef GAMES_HAWALIS_SOLVE_DFPN_NODE_H
#define GAMES_HAWALIS_SOLVE_DFPN_NODE_H

#include "games/hawalis/solve/dfpn.h"

typedef struct {
    proof_goal goal;
    hawalis_key key;
    uint64_t hash;
    proof_bucket *bucket;
    hawalis_place place; /* in the tables, if `tabled` */
    proof_outcome outcome;
    proof_number work;
    int move;     /* that leads here */
    int counters; /* on both sides */
    int quiet;    /* plies since the root or the last capture */
    bool tabled;
} node;

static const proof_outcome unassessed = {PN_INFINITE, PN_INFINITE, BASIS_WINS, 0};

static inline bool assessed(const node *at) {
    return at->outcome.proof != at->outcome.disproof || at->outcome.disproof != PN_INFINITE;
}

static inline void settle(node *at, bool success, outcome_basis basis) {
    at->outcome.proof = success ? 0 : PN_INFINITE;
    at->outcome.disproof = success ? PN_INFINITE : 0;
    at->outcome.basis = basis;
}

static inline void defender_holds(node *at, outcome_basis basis) {
    settle(at, !at->goal.attacking, basis);
}

/* The same board may be met with either player to move, and an assumption fits just one. */
static inline uint8_t generation_of(const proof_context *context, const node *at) {
    return (uint8_t)(context->generation + at->goal.attacking);
}

static inline void consult_tt(const proof_context *context, node *at) {
    proof_entry found;
    if (!proof_tt_probe(at->bucket, at->key, &found)) {
        return;
    }
    at->work = pn_unpack(found.work);
    at->outcome.move = found.move;
    if (found.known & KNOWN_DECISIVE) {
        settle(at, found.known == KNOWN_WIN, BASIS_WINS);
    } else if (found.known & (at->goal.attacking ? KNOWN_CANNOT_WIN : KNOWN_CANNOT_LOSE)) {
        defender_holds(at, BASIS_DRAWS);
    } else if (found.assumed_in == generation_of(context, at)) {
        defender_holds(at, BASIS_REPETITION);
    } else if (found.win || found.loss) {
        at->outcome.proof = pn_unpack(found.win);
        at->outcome.disproof = pn_unpack(found.loss);
    }
}

static inline void consult_tables(const proof_context *context, node *at) {
    duru_value value = hawalis_tables_read(context->tables, at->place);
    bool attacker_wins = value == (at->goal.attacking ? DURU_WIN : DURU_LOSS);
    if (value == DURU_DRAW) {
        defender_holds(at, BASIS_DRAWS);
    } else if (value != DURU_UNKNOWN &&
               !(attacker_wins && at->counters == context->must_capture_from)) {
        settle(at, value == DURU_WIN, BASIS_WINS);
    }
}

/* log2(1 + 2^x), within 0.1, in units of NET_ONE. */
static inline int soft_plus(int x) {
    int near = 4 * NET_ONE - (x < 0 ? -x : x);
    return (x > 0 ? x : 0) + (near > 0 ? near * near / (16 * NET_ONE) : 0);
}

static inline proof_number pn_of_log(int log) {
    return pn_unpack(log < 1 ? 1 : min_int(log, 40 * NET_ONE));
}

/* The work of a proof, divided by the chance that there is one; and, if `damped`, that to the power
 * of 3/4. The search then heeds what it finds sooner, which saves a seventh of its nodes. */
static inline void consult_net(net_evaluator *evaluator, node *at, bool damped) {
    int outputs[NET_OUTPUTS];
    net_evaluate(evaluator, &at->goal.board, outputs);
    const int odds = outputs[NET_ODDS];
    const int win = net_proof_work(outputs[NET_WIN_WORK]) + soft_plus(-odds);
    const int loss = net_proof_work(outputs[NET_LOSS_WORK]) + soft_plus(odds);
    at->outcome.proof = pn_of_log(damped ? win * 3 / 4 : win);
    at->outcome.disproof = pn_of_log(damped ? loss * 3 / 4 : loss);
}

/* Finds where `assess` will read. */
static inline void locate(const proof_context *context, node *at, int mover_counters) {
    at->outcome = unassessed;
    at->work = 0;
    if (mover_counters == 0) {
        settle(at, false, BASIS_WINS);
        return;
    }
    at->hash = hawalis_key_hash(at->key);
    at->tabled = context->tables && at->counters <= hawalis_tables_reach(context->tables);
    if (at->tabled) {
        at->place = hawalis_tables_place(context->tables, &at->goal.board, mover_counters,
                                         at->counters - mover_counters);
    } else {
        at->bucket = proof_tt_locate(&context->tt, at->hash);
    }
}

/* A fetch that misses the TLB holds up the instructions behind it. So siblings are fetched one
 * straight after another, and their waits overlap. */
static inline void prefetch(const proof_context *context, const node *at) {
    if (assessed(at)) {
        return;
    }
    if (at->tabled) {
        hawalis_tables_prefetch(context->tables, at->place);
    } else {
        __builtin_prefetch(at->bucket);
    }
}

/* Everything but the net, which a sibling that is already settled may make needless. */
static inline void assess(const proof_context *context, node *at) {
    if (at->tabled) {
        consult_tables(context, at);
        if (assessed(at)) {
            return;
        }
        at->bucket = proof_tt_locate(&context->tt, at->hash);
    }
    consult_tt(context, at);
}

#endif
