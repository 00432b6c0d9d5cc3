/* The search of null_window.h, written once for both kinds of board. The including file defines
 * KALAH, MOST_MOVES, rules_of, board_from and rate_move. */
#ifdef KALAH

#include "base/bits.h"
#include "base/minmax.h"

#include <limits.h>
#include <stdlib.h>

enum { SIZE_WORTH_KEEPING = 8, SIZE_WORTH_SHARING = 6, NODES_BETWEEN_CATCHING_UP = 64 };
enum { DEFERRED_SCORE = -(1 << 24) };

/* The position after a move. */
typedef struct {
    KALAH(board) board;
    uint64_t where; /* its offset in its layer if `tabled`, and else its share_tt_key */
    int score;      /* from its move_rating */
    int16_t seeds;
    uint8_t pit;
    bool again, tabled, small, deferred, doubtful, hopeless;
} child;

typedef struct {
    child children[MOST_MOVES];
    uint8_t queue[2 * MOST_MOVES]; /* children to search; each may be deferred to the end once */
    int child_count, next, queued;
    int seeds, need;
    int best; /* the most that the moves tried may get; once it reaches `need`, what one does get */
    int move;
    share_tt_key key;
    bool small, shared, hopeless, rated;
    uint64_t first_node;
} frame;

static inline frame *top_of(const search_stack *self) {
    return (frame *)self->frames + self->depth - 1;
}

static inline bool succeeded(const frame *node) {
    return node->best >= node->need;
}

/* Takes in what is known of a child. False if that leaves it to be searched. */
static inline bool take_in(frame *parent, const child *node, share_bounds bounds) {
    const share_bounds share = bounds_before(parent->seeds, node->seeds, node->again, bounds);
    if (share.least >= parent->need) {
        parent->best = share.least;
        parent->move = node->pit;
        return true;
    }
    const bool fails = share.most < parent->need;
    parent->best = max_int(either(fails, share.most, -1), parent->best);
    return fails;
}

/* Roughly the logarithm of a node's work: the seeds to be stored before the tables are reached, or
 * either side has enough. */
static inline int size_of(const shared_search *context, int seeds, int need) {
    const int others_need = seeds - need + 1;
    const int decisive = 2 * (need < others_need ? need : others_need);
    const int untabled = seeds - context->reach;
    return untabled < decisive ? untabled : decisive;
}

static inline void locate(const shared_search *context, const frame *parent, child *node) {
    const row_numbering *numbering = &context->numbering;
    node->tabled = node->seeds <= context->reach;
    if (node->tabled) {
        node->where =
            layer_offset(context->tables, KALAH(number_row)(numbering, &node->board, KALAH_MOVER),
                         KALAH(number_row)(numbering, &node->board, KALAH_OTHER));
        table_prefetch(layer_of(context->tables, node->seeds), node->where);
    } else {
        const int need = need_after(parent->seeds, node->seeds, node->again, parent->need);
        node->small = size_of(context, node->seeds, need) < SIZE_WORTH_KEEPING;
        node->where = KALAH(tt_key)(numbering, &node->board);
        __builtin_prefetch(share_tt_bucket_of(&context->tt[node->small], node->where));
    }
}

/* Makes the moves. Unless the seeds alone settle the node, it asks for the memory that tells of
 * the children, which `probe_children` reads a turn later. */
static inline void expand(const shared_search *context, frame *node, const KALAH(board) * board,
                          uint32_t moves) {
    const KALAH(rules) *rules = rules_of(context);
    const int stored = KALAH(store)(board, KALAH_MOVER);
    int count = 0;
    node->child_count = node->next = node->queued = 0;
    node->best = -1;
    node->rated = false;
    while (moves) {
        child *next = &node->children[count];
        next->pit = (uint8_t)pop_bit(&moves);
        next->again = KALAH(play)(rules, board, next->pit, &next->board).again;
        const int gain = KALAH(store)(&next->board, !next->again) - stored;
        next->seeds = (int16_t)(node->seeds - gain);
        next->deferred = next->hopeless = false;
        next->doubtful = node->hopeless;
        if (KALAH(over)(rules, &next->board)) {
            const int share = KALAH(final_share)(rules, &next->board);
            take_in(node, next, (share_bounds){share, share});
        } else if (gain >= node->need) {
            take_in(node, next, (share_bounds){0, next->seeds});
        } else {
            count++;
            continue;
        }
        if (succeeded(node)) {
            return;
        }
    }
    node->child_count = count;
    for (int i = 0; i < count; i++) {
        locate(context, node, &node->children[i]);
    }
}

/* Where a table's file is faulty, the search goes on beneath it. */
static inline share_bounds probe(const shared_search *context, const child *node) {
    if (!node->tabled) {
        return share_tt_probe(&context->tt[node->small], node->where, node->seeds);
    }
    const uint8_t *share = table_at(layer_of(context->tables, node->seeds), node->where);
    return share ? (share_bounds){*share, *share} : (share_bounds){0, node->seeds};
}

static inline void rate_moves(const shared_search *context, search_stack *self) {
    frame *node = top_of(self);
    const int size = size_of(context, node->seeds, node->need);
    node->rated = true;
    for (int i = 0; i < node->queued; i++) {
        child *next = &node->children[node->queue[i]];
        const move_sketch move = {next->pit, node->seeds - next->seeds, next->seeds, next->again,
                                  2 * node->need - 1 - node->seeds};
        const move_rating rating = rate_move(context, &next->board, move, size, self);
        next->doubtful = rating.doubtful;
        next->hopeless = rating.hopeless;
        next->score = rating.score;
    }
}

/* The first move nearly always succeeds, so the rest are not sorted until they are needed. */
static inline void bring_best_forward(frame *node) {
    enum { PLACES = 32 };
    int best = INT_MIN;
    for (int i = node->next; i < node->queued; i++) {
        best = max_int(node->children[node->queue[i]].score * PLACES + (PLACES - 1 - i), best);
    }
    const int place = ~best & (PLACES - 1);
    const uint8_t index = node->queue[place];
    node->queue[place] = node->queue[node->next];
    node->queue[node->next] = index;
}

/* Enhanced transposition cutoffs: probes all the children before searching any, since one of them
 * often settles the node. */
static inline void probe_children(const shared_search *context, search_stack *self) {
    frame *node = top_of(self);
    for (int i = 0; i < node->child_count; i++) {
        const child *next = &node->children[i];
        node->queue[node->queued] = (uint8_t)i;
        node->queued += !take_in(node, next, probe(context, next));
        if (succeeded(node)) {
            return;
        }
    }
    if (node->queued > 1 && !node->hopeless) {
        rate_moves(context, self);
    }
}

static inline _Atomic uint32_t *busy_slot(shared_search *context, share_tt_key key) {
    return &context->busy[(key >> 32) % BUSY_SLOTS];
}

static inline void set_busy(shared_search *context, share_tt_key key, bool on) {
    atomic_store_explicit(busy_slot(context, key), on ? (uint32_t)key : 0, memory_order_relaxed);
}

static inline bool is_busy(shared_search *context, share_tt_key key) {
    return atomic_load_explicit(busy_slot(context, key), memory_order_relaxed) == (uint32_t)key;
}

/* The child to search next, or NULL once the node is settled. All stacks join in a first child that
 * may settle it. Any other that a stack is busy with is deferred, so the stacks part ways high in
 * the tree wherever every move seems to fail. */
static inline const child *choose(shared_search *context, frame *node) {
    while (!succeeded(node) && node->next < node->queued) {
        if (node->rated) {
            bring_best_forward(node);
        }
        const uint8_t index = node->queue[node->next++];
        child *next = &node->children[index];
        const bool first = node->next == 1;
        if (first && !next->doubtful) {
            return next;
        }
        if (!first && take_in(node, next, probe(context, next))) {
            continue;
        }
        if (!node->shared || next->deferred || !is_busy(context, next->where)) {
            return next;
        }
        next->deferred = true;
        next->score = DEFERRED_SCORE;
        node->queue[node->queued++] = index;
    }
    return NULL;
}

static inline void close_question(shared_search *context, question_state state,
                                  share_answer answer) {
    int open = QUESTION_OPEN;
    if (atomic_compare_exchange_strong(&context->state, &open, (int)state)) {
        context->answer = answer;
    }
}

/* Makes sure of room for one more frame. */
static inline bool make_room(shared_search *context, search_stack *self) {
    enum { FIRST_FRAMES = 64 };
    if ((size_t)(self->depth + 1) * sizeof(frame) <= self->bytes) {
        return true;
    }
    const size_t bytes = (size_t)(2 * self->depth + FIRST_FRAMES) * sizeof(frame);
    void *frames = realloc(self->frames, bytes);
    if (!frames) {
        close_question(context, QUESTION_NO_MEMORY, (share_answer){0});
        return false;
    }
    self->frames = frames;
    self->bytes = bytes;
    return true;
}

static inline frame *push(search_stack *self, int seeds, int need, share_tt_key key) {
    self->depth++;
    frame *node = top_of(self);
    node->seeds = seeds;
    node->need = need;
    node->key = key;
    node->first_node = self->nodes++;
    return node;
}

static void begin(const shared_search *context, search_stack *self) {
    const share_question *question = &context->question;
    const KALAH(board) board = board_from(&question->board);
    frame *root = push(self, seeds_in_play(&question->board), question->need, TT_NO_KEY);
    root->small = root->hopeless = false;
    root->shared = true;
    expand(context, root, &board, question->moves);
}

static inline void descend(shared_search *context, search_stack *self, const child *next) {
    const frame *parent = top_of(self);
    const int need = need_after(parent->seeds, next->seeds, next->again, parent->need);
    frame *node = push(self, next->seeds, need, next->tabled ? TT_NO_KEY : next->where);
    node->hopeless = next->hopeless;
    node->small = !next->tabled && next->small;
    node->shared = size_of(context, node->seeds, node->need) >= SIZE_WORTH_SHARING;
    if (node->shared) {
        set_busy(context, node->key, true);
    }
    expand(context, node, &next->board, KALAH(moves)(&next->board));
}

/* Leaves the top frame, of which this much is known. */
static inline void pop(shared_search *context, search_stack *self, share_bounds bounds) {
    frame *node = top_of(self);
    if (node->shared) {
        set_busy(context, node->key, false);
    }
    frame *parent = node - 1;
    take_in(parent, &parent->children[parent->queue[parent->next - 1]], bounds);
    self->depth--;
}

/* Goes on from a node whose children have been probed, or that it is back at, as far as the next
 * new one. */
static inline void advance(shared_search *context, search_stack *self) {
    for (;;) {
        frame *node = top_of(self);
        const child *next = choose(context, node);
        if (next) {
            descend(context, self, next);
            return;
        }
        if (self->depth == 1) {
            share_answer answer = {succeeded(node), node->best, succeeded(node) ? node->move : -1};
            close_question(context, QUESTION_ANSWERED, answer);
            return;
        }
        const share_bounds bounds = succeeded(node) ? (share_bounds){node->best, node->seeds}
                                                    : (share_bounds){0, node->best};
        if (node->key != TT_NO_KEY) {
            share_tt_store(&context->tt[node->small], node->key, bounds,
                           self->nodes - node->first_node);
        }
        pop(context, self, bounds);
    }
}

/* Backs out of the outermost node that another stack has settled. False if there is none. */
static bool catch_up(shared_search *context, search_stack *self) {
    const frame *frames = self->frames;
    for (int depth = 1; depth < self->depth && frames[depth - 1].shared; depth++) {
        const frame *node = &frames[depth];
        const share_bounds bounds =
            share_tt_probe(&context->tt[node->small], node->key, node->seeds);
        if (bounds.least >= node->need || bounds.most < node->need) {
            for (; self->depth > depth + 1; self->depth--) {
                set_busy(context, top_of(self)->key, false);
            }
            pop(context, self, bounds);
            return true;
        }
    }
    return false;
}

static inline void take_step(shared_search *context, search_stack *self) {
    if (self->depth == 0) {
        begin(context, self);
        return;
    }
    if (self->nodes % NODES_BETWEEN_CATCHING_UP != 0 || !catch_up(context, self)) {
        probe_children(context, self);
    }
    advance(context, self);
}

static uint64_t run(shared_search *context, search_stack *stacks, int count, int nodes) {
    uint64_t visited = 0;
    while (visited < (uint64_t)nodes) {
        for (search_stack *self = stacks; self < stacks + count; self++) {
            if (atomic_load_explicit(&context->state, memory_order_relaxed) != QUESTION_OPEN ||
                !make_room(context, self)) {
                return visited;
            }
            const uint64_t before = self->nodes;
            take_step(context, self);
            visited += self->nodes - before;
        }
    }
    return visited;
}

#endif
