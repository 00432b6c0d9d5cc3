/* The positions that lead to one another are found by Tarjan's method. Only the nodes of groups not
 * yet closed are held, with their links; a closed group leaves just its bounds in the
 * transposition table. */
#include "games/kalawacki/solve/endgame.h"

#include "games/kalawacki/search/outcomes.h"
#include "games/kalawacki/solve/transposition.h"

#include <math.h>

typedef enum { LINK_UNSEEN, LINK_OPEN, LINK_KNOWN } link_state;

/* One outcome of a move. A node's links lie together, move by move. */
typedef struct {
    union {
        endgame_key key;       /* unseen */
        uint32_t node;         /* open */
        endgame_bounds bounds; /* known: for the side to move there */
    };
    uint8_t state, faces;
    bool again, ends_move;
} endgame_link;

typedef struct {
    endgame_key key;
    endgame_bounds bounds;
    uint32_t parent;
    uint32_t earliest;               /* of the open nodes that it is known to lead to */
    uint32_t first, move, next, end; /* its links; the first of the move in hand; the one in hand */
} endgame_node;

struct endgame {
    endgame_state state;
    endgame_store store;
    uint64_t memory;
    kalawacki_rules rules;
    kalawacki_position root;
    uint32_t root_moves;

    /* Node 0 is the root. It is not in the store, so nothing leads back to it. */
    endgame_node *nodes;
    endgame_link *links;
    size_t node_capacity, link_capacity;
    uint32_t node_count, top;

    /* While the group from `top` on is being iterated: how many nodes this sweep has yet to do. */
    uint32_t unswept;
    bool changed;
};

/* --- Memory --- */

static uint64_t stack_bytes(const endgame *self) {
    return self->node_capacity * sizeof(endgame_node) + self->link_capacity * sizeof(endgame_link);
}

/* The array with room for `needed`, or else as it was. */
static void *enlarged(const endgame *self, void *array, size_t *capacity, size_t needed,
                      size_t size) {
    if (needed <= *capacity) {
        return array;
    }
    const uint64_t wanted = (uint64_t)needed * 3 / 2;
    const uint64_t total = self->store.bytes + stack_bytes(self) + (wanted - *capacity) * size;
    const bool fits = total <= self->memory && wanted <= UINT32_MAX && wanted <= SIZE_MAX / size;
    void *grown = fits ? realloc(array, (size_t)wanted * size) : NULL;
    *capacity = grown ? (size_t)wanted : *capacity;
    return grown ? grown : array;
}

static bool make_room(endgame *self, size_t nodes, size_t links) {
    self->nodes = enlarged(self, self->nodes, &self->node_capacity, nodes, sizeof *self->nodes);
    self->links = enlarged(self, self->links, &self->link_capacity, links, sizeof *self->links);
    return nodes <= self->node_capacity && links <= self->link_capacity;
}

static endgame_entry *entry_of(endgame *self, endgame_key key) {
    return endgame_find(&self->store, key, self->memory - stack_bytes(self));
}

static void forget_all(endgame *self) {
    endgame_store_clear(&self->store);
    free(self->nodes);
    free(self->links);
    memset(self, 0, sizeof *self);
    self->state = ENDGAME_TOO_LARGE;
}

/* --- Bounds --- */

/* For the player who makes the move. */
static endgame_bounds bounds_of_link(const endgame *self, const endgame_link *link) {
    endgame_bounds there = {0, ENDGAME_WON};
    if (link->state != LINK_UNSEEN) {
        there = link->state == LINK_KNOWN ? link->bounds : self->nodes[link->node].bounds;
    }
    return link->again ? there
                       : (endgame_bounds){ENDGAME_WON - there.high, ENDGAME_WON - there.low};
}

/* Steps `*at` from a move's first link to the next move's. */
static endgame_bounds bounds_of_move(const endgame *self, uint32_t *at) {
    uint64_t low = 0;
    uint64_t high = KALAWACKI_FACES - 1;
    for (bool more = true; more; ++*at) {
        const endgame_link *link = &self->links[*at];
        const endgame_bounds bounds = bounds_of_link(self, link);
        low += (uint64_t)link->faces * bounds.low;
        high += (uint64_t)link->faces * bounds.high;
        more = !link->ends_move;
    }
    return (endgame_bounds){(uint32_t)(low / KALAWACKI_FACES), (uint32_t)(high / KALAWACKI_FACES)};
}

/* True if the node's bounds have narrowed. */
static bool tighten(const endgame *self, endgame_node *node) {
    endgame_bounds best = {node->bounds.low, node->bounds.low};
    for (uint32_t at = node->first; at < node->end;) {
        const endgame_bounds move = bounds_of_move(self, &at);
        best.low = move.low > best.low ? move.low : best.low;
        best.high = move.high > best.high ? move.high : best.high;
    }
    const bool changed = best.low != node->bounds.low || best.high != node->bounds.high;
    node->bounds = best;
    return changed;
}

/* --- Walking --- */

static endgame_link link_to(const endgame *self, const move_outcomes *move, int outcome) {
    endgame_link link = {.faces = move->faces[outcome],
                         .again = move->again,
                         .ends_move = outcome + 1 == move->count};
    int result = 0;
    if (result_is_settled(&self->rules, &move->after[outcome], &result)) {
        link.state = LINK_KNOWN;
        link.bounds.low = link.bounds.high = ENDGAME_WON / 2 * (uint32_t)(result + 1);
    } else {
        link.key = endgame_key_of(&move->after[outcome]);
        endgame_prefetch(&self->store, link.key);
    }
    return link;
}

static bool open_node(endgame *self, endgame_key key, const kalawacki_position *position,
                      uint32_t moves) {
    const uint32_t index = self->node_count;
    const uint32_t first = index ? self->nodes[index - 1].end : 0;
    if (!make_room(self, (size_t)index + 1, (size_t)first + KALAWACKI_ROW * MAX_OUTCOMES)) {
        return false;
    }
    uint32_t end = first;
    while (moves) {
        move_outcomes move;
        outcomes_of(&self->rules, position, pop_bit(&moves), &move);
        for (int outcome = 0; outcome < move.count; outcome++) {
            self->links[end++] = link_to(self, &move, outcome);
        }
    }
    self->nodes[index] =
        (endgame_node){key, {0, ENDGAME_WON}, self->top, index, first, first, first, end};
    self->top = self->node_count++;
    return true;
}

/* Goes on to the next link that matters. A move that cannot beat an earlier one is cut off, which
 * the root may not do, as all of its moves are reported. */
static void find_next_link(endgame *self, endgame_node *node) {
    while (node->move < node->end) {
        uint32_t after = node->move;
        const endgame_bounds move = bounds_of_move(self, &after);
        while (node->next < after && self->links[node->next].state != LINK_UNSEEN) {
            node->next++;
        }
        if (node->next < after && (node == self->nodes || move.high > node->bounds.low)) {
            return;
        }
        for (; node->next < after; node->next++) { /* as if lost */
            endgame_link *link = &self->links[node->next];
            link->state = LINK_KNOWN;
            link->bounds.low = link->bounds.high = link->again ? 0 : ENDGAME_WON;
        }
        node->bounds.low = move.low > node->bounds.low ? move.low : node->bounds.low;
        node->move = after;
    }
}

/* Looks up the link in hand, and opens its position if that is new. False if memory runs out. */
static bool follow_link(endgame *self, endgame_node *node) {
    endgame_link *link = &self->links[node->next];
    endgame_entry *entry = entry_of(self, link->key);
    if (!entry) {
        return false;
    }
    if (entry->bounds.high == ENDGAME_UNSEEN) {
        kalawacki_position position;
        endgame_position_of(entry->key, &position);
        entry->bounds = (endgame_bounds){self->node_count, ENDGAME_OPEN};
        return open_node(self, entry->key, &position, kalawacki_moves(&position));
    }
    if (entry->bounds.high == ENDGAME_OPEN) {
        link->state = LINK_OPEN;
        link->node = entry->bounds.low;
        const uint32_t earliest = self->nodes[link->node].earliest;
        node->earliest = earliest < node->earliest ? earliest : node->earliest;
    } else {
        link->state = LINK_KNOWN;
        link->bounds = entry->bounds;
    }
    return true;
}

/* Gives each node from `first` on its bounds in the store, or else marks it unseen. */
static void close_nodes(endgame *self, uint32_t first, bool solved) {
    for (; self->node_count > first; self->node_count--) {
        const endgame_node *node = &self->nodes[self->node_count - 1];
        endgame_entry *entry = entry_of(self, node->key);
        if (entry) {
            entry->bounds = solved ? node->bounds : (endgame_bounds){.high = ENDGAME_UNSEEN};
        }
    }
}

/* The latest nodes come first in a sweep, as values mostly flow from them to the earlier ones. */
static void sweep_node(endgame *self) {
    if (!self->unswept) {
        self->unswept = self->node_count - self->top;
        self->changed = false;
    }
    self->changed |= tighten(self, &self->nodes[self->top + --self->unswept]);
    if (!self->unswept && !self->changed) {
        const uint32_t parent = self->nodes[self->top].parent;
        close_nodes(self, self->top, true);
        self->top = parent;
    }
}

/* For every outcome of the root's moves. Rounding alone leaves them far closer than this. */
static bool bounds_have_met(const endgame *self) {
    for (uint32_t at = 0; at < self->nodes->end; at++) {
        const endgame_bounds bounds = bounds_of_link(self, &self->links[at]);
        if (bounds.high - bounds.low > ENDGAME_WON >> 20) {
            return false;
        }
    }
    return true;
}

static void take_step(endgame *self) {
    endgame_node *node = &self->nodes[self->top];
    find_next_link(self, node);
    if (node->move < node->end) {
        if (!follow_link(self, node)) {
            forget_all(self);
        }
    } else if (self->top == 0) {
        self->state = bounds_have_met(self) ? ENDGAME_SOLVED : ENDGAME_ENDLESS;
    } else if (node->earliest < self->top) {
        tighten(self, node);
        self->top = node->parent;
    } else {
        sweep_node(self);
    }
}

endgame *endgame_new(void) {
    return calloc(1, sizeof(endgame));
}

void endgame_free(endgame *self) {
    if (self) {
        forget_all(self);
        free(self);
    }
}

bool endgame_is_in_reach(const kalawacki_rules *rules, const kalawacki_position *position) {
    for (uint32_t moves = kalawacki_moves(position); moves;) {
        move_outcomes move;
        outcomes_of(rules, position, pop_bit(&moves), &move);
        for (int i = 0; i < move.count; i++) {
            int result = 0;
            if (move.after[i].edge[KALAWACKI_AMBOS] > ENDGAME_MOST_CARDS &&
                !result_is_settled(rules, &move.after[i], &result)) {
                return false;
            }
        }
    }
    return true;
}

endgame_state endgame_start(endgame *self, const kalawacki_rules *rules,
                            const kalawacki_position *position, uint32_t moves, uint64_t memory) {
    if (self->store.bytes + stack_bytes(self) > memory / 2 ||
        memcmp(&self->rules, rules, sizeof *rules) != 0) {
        forget_all(self);
    }
    close_nodes(self, 1, false);
    self->node_count = self->top = self->unswept = 0;
    self->memory = memory;
    self->rules = *rules;
    self->root = *position;
    self->root_moves = moves;
    const bool opened =
        endgame_is_in_reach(rules, position) && open_node(self, (endgame_key){0}, position, moves);
    self->state = opened ? ENDGAME_WORKING : ENDGAME_TOO_LARGE;
    return self->state;
}

endgame_state endgame_advance(endgame *self, uint64_t *steps) {
    for (; *steps && self->state == ENDGAME_WORKING; --*steps) {
        take_step(self);
    }
    return self->state;
}

/* --- The answer --- */

static double middle_of(endgame_bounds bounds) {
    return ((double)bounds.low + bounds.high) / 2 / ENDGAME_WON;
}

/* Half a point may as well be an even chance as a draw, unless the move ends the game. */
static duru_value proved_by(const kalawacki_rules *rules, endgame_bounds bounds,
                            const move_outcomes *move) {
    if (bounds.low == ENDGAME_WON || bounds.high == 0) {
        return bounds.low ? DURU_WIN : DURU_LOSS;
    }
    return outcomes_all_drawn(rules, move) ? DURU_DRAW : DURU_UNKNOWN;
}

double endgame_lines(const endgame *self, search_report *report) {
    double widest = 0;
    uint32_t at = 0;
    report->count = 0;
    for (uint32_t moves = self->root_moves; moves;) {
        const int hole = pop_bit(&moves);
        const endgame_link *links = &self->links[at];
        const endgame_bounds bounds = bounds_of_move(self, &at);
        move_outcomes move;
        outcomes_of(&self->rules, &self->root, hole, &move);
        search_line *line = &report->lines[report->count++];
        *line = (search_line){.score = middle_of(bounds),
                              .proved = proved_by(&self->rules, bounds, &move),
                              .exact = true,
                              .has_faces = move.throws,
                              .length = 1,
                              .moves = {(uint8_t)hole}};
        widest = fmax(widest, bounds.high - bounds.low);
        for (int face = 0; face < KALAWACKI_FACES; face++) {
            const endgame_bounds after = bounds_of_link(self, &links[move.of_face[face]]);
            line->faces[face] = middle_of(after);
            widest = fmax(widest, after.high - after.low);
        }
    }
    search_sort_lines(report);
    return widest / 2 / ENDGAME_WON;
}
