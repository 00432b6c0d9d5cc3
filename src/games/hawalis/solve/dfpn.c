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
        if (child->outcome.fail == 0 && child->outcome.basis == BASIS_WINS) {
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
    proof_outcome total = {EFFORT_NEVER, 0, BASIS_WINS, 0};
    outcome_basis weakest = BASIS_WINS;
    for (int i = 0; i < here->count; i++) {
        const proof_outcome *child = &here->children[i].outcome;
        total.fail += child->succeed;
        weakest = child->basis > weakest ? child->basis : weakest;
        if (child->fail < total.succeed || (child->fail == 0 && child->basis < total.basis)) {
            total.succeed = child->fail;
            total.basis = child->basis;
            total.move = here->children[i].move;
        }
    }
    total.fail = total.succeed == 0 ? EFFORT_NEVER : min_u64(total.fail, EFFORT_MOST);
    total.basis = total.fail == 0 ? weakest : total.basis;
    return total;
}

static inline bool worth_sharing(const proof_context *context, const node *at) {
    const effort size = (effort)SHARED_NODES * EFFORT_NODE;
    return context->store.shared &&
           (at->work >= size || min_u64(at->outcome.succeed, at->outcome.fail) >= size);
}

static inline atomic_uchar *busy_mark(proof_context *context, const node *at) {
    return &context->busy[at->hash % BUSY_MARKS];
}

/* Going back and forth between two moves that look alike costs more than staying too long. */
static inline effort with_patience(effort amount) {
    return 2 * min_u64(amount, EFFORT_MOST);
}

/* Picks the child whose failure looks cheapest to show, but stays with `current` until another
 * looks much cheaper. `*rival` gets the least cost among the rest. With `spread`, children that
 * other threads are in come last. */
static inline node *choose(proof_context *context, frame *here, int current, bool spread,
                           effort limit, effort *rival) {
    node *best = NULL;
    node *kept = NULL;
    effort least = EFFORT_NEVER;
    *rival = EFFORT_NEVER;
    for (node *child = here->children; child < here->children + here->count; child++) {
        effort cost = child->outcome.fail;
        if (spread && cost != EFFORT_NEVER &&
            atomic_load_explicit(busy_mark(context, child), memory_order_relaxed)) {
            cost = min_u64(cost, EFFORT_MOST >> BUSY_SHIFT) << BUSY_SHIFT;
        } else if (child->move == current) {
            kept = child;
        }
        *rival = min_u64(*rival, cost < least ? least : cost);
        best = cost < least ? child : best;
        least = min_u64(least, cost);
    }
    if (kept && kept != best && kept->outcome.fail < min_u64(limit, with_patience(least))) {
        *rival = least;
        return kept;
    }
    return best;
}

static void save(proof_context *context, const node *at, uint64_t nodes) {
    const proof_outcome *result = &at->outcome;
    finding found = {.work = effort_pack(nodes * EFFORT_NODE), .move = (unsigned)result->move & 31};
    if (!outcome_settled(*result)) {
        found.win = effort_pack(result->succeed);
        found.loss = effort_pack(result->fail);
    } else if (result->basis == BASIS_WINS) {
        found.known = result->succeed == 0 ? KNOWN_WIN : KNOWN_LOSS;
    } else if (result->basis == BASIS_DRAWS) {
        found.known = at->goal.attacking ? KNOWN_CANNOT_WIN : KNOWN_CANNOT_LOSE;
    } else {
        found.assumed_in = round_of(context, at);
    }
    store_save(&context->store, at->bucket, at->key, found);
}

/* Catches up with what other threads have found. The store rounds down, so a child that has just
 * passed its limit would look under it again, and be entered over and over. */
static void refresh(const proof_context *context, frame *here, const node *just_searched) {
    for (int i = 0; i < here->count; i++) {
        if (&here->children[i] != just_searched && !outcome_settled(here->children[i].outcome)) {
            consult_store(context, &here->children[i]);
        }
    }
}

/* Searches until showing success, or failure, is expected to take its limit or more. */
static void search(dfpn_worker *worker, node *at, int ply, effort succeed_limit,
                   effort fail_limit) {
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
    while (!outcome_settled(total) && total.succeed < succeed_limit && total.fail < fail_limit &&
           worker->nodes < worker->node_limit) {
        /* Where the mover seems lost every child needs a proof, so none is wasted work. */
        bool spread = shared && total.fail < total.succeed;
        effort rival;
        node *child = choose(context, here, current, spread, succeed_limit, &rival);
        effort child_limit = min_u64(succeed_limit, with_patience(rival));
        if (child_limit <= child->outcome.fail) {
            child_limit = with_patience(child->outcome.fail);
        }
        current = child->move;
        search(worker, child, ply + 1, fail_limit - total.fail + child->outcome.succeed,
               child_limit);
        if (shared) {
            refresh(context, here, child);
        }
        total = back_up(here);
    }
    at->outcome = total;
    at->outcome.move = outcome_settled(total) || current < 0 ? total.move : current;
    at->work += (worker->nodes - nodes_before) * EFFORT_NODE;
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
    root.bucket = store_locate(&worker->context->store, root.hash);
    consult_store(worker->context, &root);
    if (!outcome_settled(root.outcome)) {
        worker->nodes = 0;
        worker->node_limit = SLICE_NODES;
        search(worker, &root, 0, EFFORT_NEVER, EFFORT_NEVER);
        *nodes += worker->nodes;
    }
    return root.outcome;
}
