#include "games/hawalis/solve/dfpn.h"

#include "games/hawalis/solve/dfpn_node.h"
#include "platform/memory.h"

enum {
    SLICE_NODES = 4096,
    MAX_PLIES = 400,   /* deeper counts as a repetition */
    SHARED_NODES = 64, /* threads keep out of each other's way in subtrees of this size */
    BUSY_SHIFT = 8,    /* and this is how much worse, in bits, a move in other hands looks */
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
static void generate(const proof_context *context, frame *here) {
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
}

static void expand(dfpn_worker *worker, const node *parent, int ply) {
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
            consult_net(&worker->evaluator, &here->children[i]);
        }
    }
}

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

static inline bool worth_sharing(const proof_context *context, const node *at) {
    const proof_number size = (proof_number)SHARED_NODES * PN_NODE;
    return context->tt.shared &&
           (at->work >= size || min_u64(at->outcome.proof, at->outcome.disproof) >= size);
}

static inline atomic_uchar *busy_mark(proof_context *context, const node *at) {
    return &context->busy[at->hash % BUSY_MARKS];
}

/* Going back and forth between two moves that look alike costs more than staying too long. */
static inline proof_number with_patience(proof_number amount) {
    return 2 * min_u64(amount, PN_MOST);
}

/* Picks the child whose failure looks cheapest to show, but stays with `current` until another
 * looks much cheaper. `*rival` gets the least cost among the rest. With `spread`, children that
 * other threads are in come last. */
static inline node *choose(proof_context *context, frame *here, int current, bool spread,
                           proof_number limit, proof_number *rival) {
    node *best = NULL;
    node *kept = NULL;
    proof_number least = PN_INFINITE;
    *rival = PN_INFINITE;
    for (node *child = here->children; child < here->children + here->count; child++) {
        proof_number cost = child->outcome.disproof;
        if (spread && cost != PN_INFINITE &&
            atomic_load_explicit(busy_mark(context, child), memory_order_relaxed)) {
            cost = min_u64(cost, PN_MOST >> BUSY_SHIFT) << BUSY_SHIFT;
        } else if (child->move == current) {
            kept = child;
        }
        *rival = min_u64(*rival, cost < least ? least : cost);
        best = cost < least ? child : best;
        least = min_u64(least, cost);
    }
    if (kept && kept != best && kept->outcome.disproof < min_u64(limit, with_patience(least))) {
        *rival = least;
        return kept;
    }
    return best;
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
        found.assumed_in = round_of(context, at);
    }
    proof_tt_store(&context->tt, at->bucket, at->key, found);
}

/* Catches up with what other threads have found. The transposition table rounds down, so a child
 * that has just passed its limit would look under it again, and be entered over and over. */
static void refresh(const proof_context *context, frame *here, const node *just_searched) {
    for (int i = 0; i < here->count; i++) {
        if (&here->children[i] != just_searched && !outcome_settled(here->children[i].outcome)) {
            consult_tt(context, &here->children[i]);
        }
    }
}

/* Searches until showing success, or failure, is expected to take its limit or more. */
static void search(dfpn_worker *worker, node *at, int ply, proof_number proof_threshold,
                   proof_number disproof_threshold) {
    proof_context *context = worker->context;
    frame *here = &worker->frames[ply];
    const uint64_t nodes_before = worker->nodes++;
    const bool shared = worth_sharing(context, at);
    int current = at->work ? at->outcome.move : -1;
    if (shared) {
        atomic_fetch_add_explicit(busy_mark(context, at), 1, memory_order_relaxed);
    }
    expand(worker, at, ply);
    proof_outcome total = back_up(here);
    while (!outcome_settled(total) && total.proof < proof_threshold &&
           total.disproof < disproof_threshold && worker->nodes < worker->node_limit) {
        /* Where the mover seems lost every child needs a proof, so none is wasted work. */
        bool spread = shared && total.disproof < total.proof;
        proof_number rival;
        node *child = choose(context, here, current, spread, proof_threshold, &rival);
        proof_number child_threshold = min_u64(proof_threshold, with_patience(rival));
        if (child_threshold <= child->outcome.disproof) {
            child_threshold = with_patience(child->outcome.disproof);
        }
        current = child->move;
        search(worker, child, ply + 1, disproof_threshold - total.disproof + child->outcome.proof,
               child_threshold);
        if (shared) {
            refresh(context, here, child);
        }
        total = back_up(here);
    }
    at->outcome = total;
    at->outcome.move = outcome_settled(total) || current < 0 ? total.move : current;
    at->work += (worker->nodes - nodes_before) * PN_NODE;
    save(context, at, worker->nodes - nodes_before);
    if (shared) {
        atomic_fetch_sub_explicit(busy_mark(context, at), 1, memory_order_relaxed);
    }
}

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
        consult_net(&worker->evaluator, &root);
    }
    return root.outcome;
}

proof_outcome dfpn_guess(dfpn_worker *worker, const hawalis_board *board) {
    node at = {.goal.board = *board};
    consult_net(&worker->evaluator, &at);
    return at.outcome;
}

proof_outcome dfpn_slice(dfpn_worker *worker, const proof_goal *goal, uint64_t *nodes) {
    node root = root_node(worker->context, goal);
    root.bucket = proof_tt_locate(&worker->context->tt, root.hash);
    consult_tt(worker->context, &root);
    if (!outcome_settled(root.outcome)) {
        worker->nodes = 0;
        worker->node_limit = SLICE_NODES;
        search(worker, &root, 0, PN_INFINITE, PN_INFINITE);
        *nodes += worker->nodes;
    }
    return root.outcome;
}
