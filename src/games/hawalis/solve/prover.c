#include "games/hawalis/solve/prover.h"

#include "base/error.h"
#include "base/progress.h"
#include "games/hawalis/solve/closure.h"

#include <stdlib.h>

enum { QUICK_NODES = 64 };

duru_status prover_new(hawalis_net net, const hawalis_tables *tables, int threads, uint64_t bytes,
                       hawalis_prover **prover, duru_error *error) {
    threads = threads_to_use(threads);
    hawalis_prover *made = calloc(1, sizeof *made + (size_t)threads * sizeof(dfpn_worker *));
    if (!made) {
        return FAIL_NO_MEMORY(error);
    }
    made->context.rules = tables->rules;
    made->context.net = net;
    made->context.tables = tables;
    made->context.generation = 1;
    made->closure_bytes = bytes;
    made->most_blocks = UINT64_MAX;
    bool room = proof_tt_init(&made->context.tt, bytes);
    for (; room && made->threads < threads; made->threads++) {
        made->workers[made->threads] = dfpn_worker_new(&made->context);
        room = made->workers[made->threads] != NULL;
    }
    if (!room) {
        prover_free(made);
        return FAIL_NO_MEMORY(error);
    }
    *prover = made;
    return DURU_OK;
}

void prover_free(hawalis_prover *prover) {
    if (!prover) {
        return;
    }
    for (int i = 0; i < prover->threads; i++) {
        dfpn_worker_free(prover->workers[i]);
    }
    closure_free(prover->closure);
    proof_tt_free(&prover->context.tt);
    free(prover);
}

bool prover_at_limit(hawalis_prover *prover) {
    return prover->cancelled || limit_reached(&prover->limits, prover->nodes) ||
           prover->context.tables->base->blocks_fetched > prover->most_blocks;
}

void prover_new_generation(hawalis_prover *prover) {
    /* Coming round to an old number costs a little time, and no truth. */
    prover->context.generation =
        (uint8_t)(prover->context.generation < 253 ? prover->context.generation + 2 : 1);
    closure_free(prover->closure);
    prover->closure = NULL;
}

void prover_reset(hawalis_prover *prover, uint64_t bytes) {
    prover_new_generation(prover);
    prover->context.generation = 1;
    proof_tt_clear(&prover->context.tt, bytes);
}

static proof_outcome slice(hawalis_prover *prover, int worker, const proof_goal *goal) {
    uint64_t nodes = 0;
    proof_outcome result = dfpn_slice(prover->workers[worker], goal, &nodes);
    uint64_t total = atomic_fetch_add(&prover->nodes, nodes) + nodes;
    const duru_progress *progress = &prover->limits.progress;
    if (worker == 0 && nodes && !progress_report(progress, "proving", total, 0)) {
        prover->cancelled = true;
    }
    return result;
}

typedef struct {
    hawalis_prover *prover;
    const proof_goal *goal;
    atomic_bool settled;
    proof_outcome result; /* the first to be settled */
    proof_outcome latest; /* worker 0's */
} attack;

static void join_attack(void *context, int worker) {
    attack *job = context;
    while (!job->settled && !prover_at_limit(job->prover)) {
        proof_outcome result = slice(job->prover, worker, job->goal);
        if (outcome_settled(result) && !atomic_exchange(&job->settled, true)) {
            job->result = result;
        } else if (worker == 0) {
            job->latest = result;
        }
    }
    job->prover->context.halted = true;
}

/* Most questions end sooner than threads would start. */
static bool looks_quick(hawalis_prover *prover, const proof_goal *goal) {
    const proof_outcome guess = dfpn_glance(prover->workers[0], goal);
    return min_u64(guess.proof, guess.disproof) < (proof_number)QUICK_NODES * PN_NODE;
}

proof_outcome prover_attack(hawalis_prover *prover, const proof_goal *goal) {
    attack job = {.prover = prover, .goal = goal, .latest = {PN_MOST, PN_MOST, BASIS_WINS, 0}};
    if (prover->threads == 1 || prover_at_limit(prover) || looks_quick(prover, goal)) {
        job.latest = slice(prover, 0, goal);
    }
    if (!outcome_settled(job.latest)) {
        prover->context.tt.shared = prover->threads > 1;
        prover->context.halted = false;
        threads_run(prover->threads, join_attack, &job);
        prover->context.tt.shared = false;
    }
    if (!job.settled) {
        return job.latest;
    }
    /* A later thread may have won by way of the root itself. The transposition table has the first
     * one's move. */
    const proof_outcome stored = prover->threads > 1 ? slice(prover, 0, goal) : job.result;
    return outcome_settled(stored) ? stored : job.result;
}
