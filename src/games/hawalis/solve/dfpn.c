#include "games/hawalis/solve/dfpn.h"

#include "games/hawalis/solve/dfpn_node.h"
#include "platform/memory.h"

enum {
    SLICE_NODES = 4096,
    MAX_PLIES = 400, /* deeper counts as a repetition */
    JOB_NODES = 256,
};

typedef struct {
    const node *parent;
    int count;
    node children[HAWALIS_MAX_HOLES];
} frame;

struct dfpn_worker {
    proof_context *context;
    uint64_t nodes, node_limit;
    net_evaluator evaluator;
    frame frames[MAX_PLIES];
};

dfpn_worker *dfpn_worker_new(proof_context *context) {
    dfpn_worker *worker = large_alloc(sizeof *worker);
    if (worker) {
        worker->context = context;
        net_evaluator_init(&worker->evaluator, context->net, &context->rules);
    }
    return worker;
}

void dfpn_worker_free(dfpn_worker *worker) {
    large_free(worker, sizeof *worker);
}

/* --- Expanding a position --- */

bool goal_among(const proof_goal *goal, const proof_goal *goals, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (goals[i].attacking == goal->attacking &&
            hawalis_same_board(goals[i].board, goal->board)) {
            return true;
        }
    }
    return false;
}

static inline bool repeats(const dfpn_worker *worker, const node *at, int ply) {
    for (int back = 2; back <= at->quiet; back += 2) {
        if (hawalis_same_key(worker->frames[ply - back].parent->key, at->key)) {
            return true;
        }
    }
    return ply == MAX_PLIES || (at->quiet == ply && dfpn_barred(worker->context, &at->goal));
}

/* Endless moves lose at once, and are left out. */
KERNEL void generate(const proof_context *context, frame *here) {
    const node *parent = here->parent;
    const hawalis_board *board = &parent->goal.board;
    const int others = hawalis_counters(board->other);
    here->count = 0;
    for (uint32_t moves = hawalis_moves(&context->rules, board->mover); moves;) {
        node *child = &here->children[here->count];
        child->move = pop_bit(&moves);
        int taken = hawalis_play(&context->rules, board, child->move, &child->goal.board);
        if (taken != HAWALIS_ENDLESS) {
            here->count++;
            child->goal.attacking = !parent->goal.attacking;
            child->counters = parent->counters - taken;
            child->quiet = taken ? 0 : parent->quiet + 1;
            child->key = hawalis_key_of(&child->goal.board);
            locate(context, child, others - taken);
        }
    }
    for (int i = 0; i < here->count; i++) {
        prefetch(context, &here->children[i]);
    }
}

KERNEL void dfpn_expand_kernel(dfpn_worker *worker, const node *parent, int ply) {
    frame *here = &worker->frames[ply];
    here->parent = parent;
    generate(worker->context, here);
    for (int i = 0; i < here->count; i++) {
        node *child = &here->children[i];
        if (!assessed(child)) {
            assess(worker->context, child);
        }
        if (!outcome_settled(child->outcome) && repeats(worker, child, ply + 1)) {
            defender_holds(child, BASIS_REPETITION);
        }
        if (child->outcome.disproof == 0 && child->outcome.basis == BASIS_WINS) {
            here->children[0] = *child;
            here->count = 1;
            return;
        }
    }
    for (int i = 0; i < here->count; i++) {
        if (!assessed(&here->children[i])) {
            consult_net(&worker->evaluator, &here->children[i], !worker->context->training);
        }
    }
}

void dfpn_expand(dfpn_worker *worker, const node *parent, int ply);
DISPATCH_VOID(dfpn_expand, (dfpn_worker * worker, const node *parent, int ply),
              (worker, parent, ply))

/* --- Searching --- */

/* The mover succeeds if one child fails, and fails if they all succeed. */
static inline proof_outcome back_up(const frame *here) {
    proof_outcome total = {PN_INFINITE, 0, BASIS_WINS, 0};
    outcome_basis weakest = BASIS_WINS;
    for (int i = 0; i < here->count; i++) {
        const proof_outcome *child = &here->children[i].outcome;
        total.disproof += child->proof;
        weakest = child->basis > weakest ? child->basis : weakest;
        if (child->disproof < total.proof || (child->disproof == 0 && child->basis < total.basis)) {
            total.proof = child->disproof;
            total.basis = child->basis;
            total.move = here->children[i].move;
        }
    }
    total.disproof = total.proof == 0 ? PN_INFINITE : min_u64(total.disproof, PN_MOST);
    total.basis = total.disproof == 0 ? weakest : total.basis;
    return total;
}

/* The 1+epsilon trick. Going back and forth between two moves that look alike costs more than
 * staying too long. */
static inline proof_number plus_epsilon(proof_number amount) {
    return 3 * min_u64(amount, PN_MOST) / 2;
}

/* Picks the child whose failure looks cheapest to show, but stays with `current` until another
 * looks much cheaper. `*rival` gets the least cost among the rest. */
static inline int choose(const frame *here, int current, proof_number limit, proof_number *rival) {
    int best = 0;
    int kept = -1;
    proof_number least = PN_INFINITE;
    *rival = PN_INFINITE;
    for (int i = 0; i < here->count; i++) {
        const proof_number cost = here->children[i].outcome.disproof;
        kept = here->children[i].move == current ? i : kept;
        *rival = min_u64(*rival, cost < least ? least : cost);
        best = cost < least ? i : best;
        least = min_u64(least, cost);
    }
    if (kept >= 0 && kept != best &&
        here->children[kept].outcome.disproof < min_u64(limit, plus_epsilon(least))) {
        *rival = least;
        return kept;
    }
    return best;
}

/* A search returns once either number of its position has come to these. */
typedef struct {
    proof_number proof, disproof;
} thresholds;

static inline bool within(proof_outcome total, thresholds most) {
    return !outcome_settled(total) && total.proof < most.proof && total.disproof < most.disproof;
}

/* The child to search next, and for how long: until it looks much worse than its best rival, or
 * takes its parent past a threshold. */
static inline int next_child(const frame *here, int current, proof_outcome total, thresholds most,
                             thresholds *its) {
    proof_number rival;
    const int chosen = choose(here, current, most.proof, &rival);
    const proof_outcome *child = &here->children[chosen].outcome;
    its->proof = most.disproof - total.disproof + child->proof;
    its->disproof = min_u64(most.proof, plus_epsilon(rival));
    if (its->disproof <= child->disproof) {
        its->disproof = plus_epsilon(child->disproof);
    }
    return chosen;
}

static void save(proof_context *context, const node *at, uint64_t nodes) {
    const proof_outcome *result = &at->outcome;
    proof_entry found = {.work = pn_pack(nodes * PN_NODE), .move = (unsigned)result->move & 31};
    if (!outcome_settled(*result)) {
        found.win = pn_pack(result->proof);
        found.loss = pn_pack(result->disproof);
    } else if (result->basis == BASIS_WINS) {
        found.known = result->proof == 0 ? KNOWN_WIN : KNOWN_LOSS;
    } else if (result->basis == BASIS_DRAWS) {
        found.known = at->goal.attacking ? KNOWN_CANNOT_WIN : KNOWN_CANNOT_LOSE;
    } else {
        found.assumed_in = generation_of(context, at);
    }
    proof_tt_store(&context->tt, at->bucket, at->key, found);
}

/* In a drawn endgame, positions can pass a small number round among themselves, so that it never
 * grows and the search never leaves. So a long search's numbers are kept above a floor that rises
 * with its work. */
static inline void heed_work(node *at) {
    enum { BELOW_BITS = 3 };
    if (at->work >= PN_LONG && !outcome_settled(at->outcome)) {
        const proof_number least = pn_of_log(pn_pack(at->work) * 3 / 4 - BELOW_BITS * NET_ONE);
        at->outcome.proof = max_u64(at->outcome.proof, least);
        at->outcome.disproof = max_u64(at->outcome.disproof, least);
    }
}

static inline void finish(proof_context *context, node *at, proof_outcome total, int current,
                          uint64_t nodes) {
    at->outcome = total;
    at->outcome.move = outcome_settled(total) || current < 0 ? total.move : current;
    at->work += nodes * PN_NODE;
    heed_work(at);
    save(context, at, nodes);
}

static void search(dfpn_worker *worker, node *at, int ply, thresholds most) {
    frame *here = &worker->frames[ply];
    const uint64_t nodes_before = worker->nodes++;
    int current = at->work ? at->outcome.move : -1;
    dfpn_expand(worker, at, ply);
    proof_outcome total = back_up(here);
    while (within(total, most) && worker->nodes < worker->node_limit) {
        thresholds its;
        node *child = &here->children[next_child(here, current, total, most, &its)];
        current = child->move;
        search(worker, child, ply + 1, its);
        total = back_up(here);
    }
    finish(worker->context, at, total, current, worker->nodes - nodes_before);
}

/* --- On several threads ---
 *
 * After Pawlewicz and Hayward's SPDFPN. A position that has had little work is a job: one thread
 * claims it, and searches it alone for a few nodes. Another that finds it claimed imagines it
 * settled the likelier way, and so goes on to what will be needed next. Those virtual numbers stay
 * on that thread's stack, and only steer it: what it stores is backed up from real ones. */

/* Returns the numbers to steer by. */
static proof_outcome do_job(dfpn_worker *worker, node *at, int ply, thresholds most) {
    atomic_bool *claimed = &worker->context->claimed[at->hash % JOB_CLAIMS];
    if (atomic_exchange_explicit(claimed, true, memory_order_acquire)) {
        node virtual = *at;
        settle(&virtual, at->outcome.proof <= at->outcome.disproof, BASIS_WINS);
        return virtual.outcome;
    }
    worker->node_limit = worker->nodes + JOB_NODES;
    search(worker, at, ply, most);
    atomic_store_explicit(claimed, false, memory_order_release);
    return at->outcome;
}

/* Takes in the children that other threads have settled. Not the numbers of the rest: they are
 * stored rounded down, and would send the search back into a child that it has just left. */
static void catch_up(const proof_context *context, frame *here, frame *virtual) {
    for (int i = 0; i < here->count; i++) {
        node child = here->children[i];
        if (!outcome_settled(child.outcome)) {
            consult_tt(context, &child);
        }
        if (outcome_settled(child.outcome)) {
            here->children[i].outcome = virtual->children[i].outcome = child.outcome;
        }
    }
}

static bool slice_is_over(const dfpn_worker *worker) {
    return worker->nodes >= SLICE_NODES ||
           atomic_load_explicit(&worker->context->halted, memory_order_relaxed);
}

/* As `search`, above the jobs. Returns the virtual numbers. */
static proof_outcome search_shared(dfpn_worker *worker, node *at, int ply, thresholds most) {
    if (at->work < (proof_number)JOB_NODES * PN_NODE) {
        return do_job(worker, at, ply, most);
    }
    frame *here = &worker->frames[ply];
    const uint64_t nodes_before = worker->nodes++;
    int current = at->outcome.move;
    dfpn_expand(worker, at, ply);
    frame virtual = *here;
    proof_outcome total = back_up(&virtual);
    while (within(total, most) && !slice_is_over(worker)) {
        thresholds its;
        const int chosen = next_child(&virtual, current, total, most, &its);
        current = here->children[chosen].move;
        virtual.children[chosen].outcome = search_shared(worker, &here->children[chosen], ply + 1,
                                                         its);
        catch_up(worker->context, here, &virtual);
        total = back_up(&virtual);
    }
    finish(worker->context, at, back_up(here), current, worker->nodes - nodes_before);
    return total;
}

/* --- Slices --- */

static node root_node(const proof_context *context, const proof_goal *goal) {
    const int movers = hawalis_counters(goal->board.mover);
    node root = {.goal = *goal,
                 .key = hawalis_key_of(&goal->board),
                 .counters = movers + hawalis_counters(goal->board.other)};
    locate(context, &root, movers);
    return root;
}

proof_outcome dfpn_glance(dfpn_worker *worker, const proof_goal *goal) {
    node root = root_node(worker->context, goal);
    if (!assessed(&root)) {
        assess(worker->context, &root);
    }
    if (!assessed(&root)) {
        consult_net(&worker->evaluator, &root, !worker->context->training);
    }
    return root.outcome;
}

proof_outcome dfpn_guess(dfpn_worker *worker, const hawalis_board *board) {
    node at = {.goal.board = *board};
    consult_net(&worker->evaluator, &at, false);
    return at.outcome;
}

proof_outcome dfpn_slice(dfpn_worker *worker, const proof_goal *goal, uint64_t *nodes) {
    node root = root_node(worker->context, goal);
    root.bucket = proof_tt_locate(&worker->context->tt, root.hash);
    consult_tt(worker->context, &root);
    if (outcome_settled(root.outcome)) {
        return root.outcome;
    }
    const thresholds none = {PN_INFINITE, PN_INFINITE};
    worker->nodes = 0;
    worker->node_limit = SLICE_NODES;
    if (!worker->context->tt.shared) {
        search(worker, &root, 0, none);
    } else if (outcome_settled(search_shared(worker, &root, 0, none))) {
        threads_yield(); /* all that is left is in other hands */
    }
    *nodes += worker->nodes;
    return root.outcome;
}
