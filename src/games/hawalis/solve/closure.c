#include "games/hawalis/solve/closure.h"

#include "games/hawalis/solve/position_map.h"

#include <stdlib.h>

typedef enum {
    VERTEX_WAITING, /* to be searched */
    VERTEX_CLAIMED, /* held if its successors in the graph are */
    VERTEX_SAFE,    /* held, whatever else turns out */
    VERTEX_LOST,    /* the attacker wins */
} vertex_state;

/* Vertices and edges are numbered from 1, and 0 ends a list. */
typedef struct {
    hawalis_key key;
    uint32_t untried;  /* the defender's moves */
    uint32_t incoming; /* a list of edges */
    uint32_t next;     /* in the list of those waiting, or of the newly lost */
    uint8_t state;
    uint8_t move; /* the defender's claim, or the attacker's win */
    bool attacking;
} vertex;

typedef struct {
    uint32_t from, next;
    uint8_t move;
} edge;

enum { ROOT = 1 };

struct closure {
    proof_goal root;
    position_map numbers[2]; /* by `attacking` */
    vertex *vertices;
    edge *edges;
    uint32_t vertex_count, edge_count, capacity; /* there are never fewer edges than vertices */
    uint32_t most_edges;
    uint32_t waiting, newly_lost;
    bool full;
};

void closure_free(closure *graph) {
    if (graph) {
        map_free(&graph->numbers[0]);
        map_free(&graph->numbers[1]);
        free(graph->vertices);
        free(graph->edges);
        free(graph);
    }
}

static bool make_room(closure *graph) {
    if (graph->edge_count + 2 < graph->capacity) {
        return true;
    }
    uint32_t capacity = 2 * graph->capacity + 64;
    if (capacity > graph->most_edges) {
        return false;
    }
    vertex *vertices = realloc(graph->vertices, capacity * sizeof *vertices);
    graph->vertices = vertices ? vertices : graph->vertices;
    edge *edges = realloc(graph->edges, capacity * sizeof *edges);
    graph->edges = edges ? edges : graph->edges;
    graph->capacity = vertices && edges ? capacity : graph->capacity;
    return vertices && edges;
}

/* The number of a position's vertex, which is added if it is new. 0 if the graph is full. */
static uint32_t vertex_of(closure *graph, const proof_goal *goal) {
    const hawalis_key key = hawalis_key_of(&goal->board);
    uint32_t *number = make_room(graph) ? map_put(&graph->numbers[goal->attacking], key) : NULL;
    if (!number) {
        graph->full = true;
        return 0;
    }
    if (!*number) {
        *number = ++graph->vertex_count;
        graph->vertices[*number] =
            (vertex){.key = key, .next = graph->waiting, .attacking = goal->attacking};
        graph->waiting = *number;
    }
    return *number;
}

static closure *closure_new(const hawalis_prover *prover, const proof_goal *root) {
    const uint64_t edge_bytes = sizeof(vertex) + sizeof(edge) + 2 * sizeof(map_slot);
    const uint64_t edges = prover->closure_bytes / edge_bytes;
    closure *graph = calloc(1, sizeof *graph);
    if (graph) {
        graph->root = *root;
        graph->most_edges = (uint32_t)(edges < INT32_MAX ? edges : INT32_MAX);
        vertex_of(graph, root);
    }
    return graph;
}

static void record(hawalis_prover *prover, const vertex *at, unsigned known) {
    proof_tt *tt = &prover->context.tt;
    proof_tt_store(tt, proof_tt_locate(tt, hawalis_key_hash(at->key)), at->key,
                   (proof_entry){.move = at->move & 31U, .known = known & 7U});
}

static void lose(hawalis_prover *prover, uint32_t number, int move) {
    closure *graph = prover->closure;
    vertex *lost = &graph->vertices[number];
    lost->state = VERTEX_LOST;
    lost->move = (uint8_t)move;
    lost->next = graph->newly_lost;
    graph->newly_lost = number;
    record(prover, lost, lost->attacking ? KNOWN_WIN : KNOWN_LOSS);
}

/* Whether the defender may yet hold after this move. If that is open, the move becomes an edge. */
static bool may_hold(hawalis_prover *prover, uint32_t from, int move) {
    closure *graph = prover->closure;
    const bool attacking = graph->vertices[from].attacking;
    proof_goal next = {hawalis_board_of_key(graph->vertices[from].key), !attacking};
    if (hawalis_play(&prover->context.rules, &next.board, move, &next.board) == HAWALIS_ENDLESS) {
        return attacking;
    }
    if (dfpn_barred(&prover->context, &next)) {
        return true;
    }
    proof_outcome known = dfpn_glance(prover->workers[0], &next);
    if (outcome_settled(known) && known.basis != BASIS_REPETITION) {
        return (known.proof == 0) != next.attacking;
    }
    uint32_t to = vertex_of(graph, &next);
    if (to && graph->vertices[to].state == VERTEX_LOST) {
        return false;
    }
    if (to) {
        graph->edges[++graph->edge_count] =
            (edge){from, graph->vertices[to].incoming, (uint8_t)move};
        graph->vertices[to].incoming = graph->edge_count;
    }
    return true;
}

/* The defender takes `move` if it may hold, or else any untried one that may. */
static void defend(hawalis_prover *prover, uint32_t number, int move) {
    closure *graph = prover->closure;
    while (graph->vertices[number].untried) {
        vertex *at = &graph->vertices[number];
        move = at->untried >> move & 1 ? move : lowest_bit(at->untried);
        at->untried &= ~(1U << move);
        at->move = (uint8_t)move;
        if (may_hold(prover, number, move)) {
            return;
        }
    }
    lose(prover, number, move);
}

static void claim(hawalis_prover *prover, uint32_t number, const proof_goal *goal, int likely) {
    uint32_t moves = hawalis_moves(&prover->context.rules, goal->board.mover);
    prover->closure->vertices[number].state = VERTEX_CLAIMED;
    if (!goal->attacking) {
        prover->closure->vertices[number].untried = moves;
        defend(prover, number, likely);
        return;
    }
    while (moves) {
        int move = pop_bit(&moves);
        if (!may_hold(prover, number, move)) {
            lose(prover, number, move);
            return;
        }
    }
}

static void pass_losses_back(hawalis_prover *prover) {
    closure *graph = prover->closure;
    while (graph->newly_lost) {
        uint32_t next_edge = graph->vertices[graph->newly_lost].incoming;
        graph->newly_lost = graph->vertices[graph->newly_lost].next;
        while (next_edge) {
            const edge in = graph->edges[next_edge];
            const vertex *from = &graph->vertices[in.from];
            next_edge = in.next;
            if (from->state == VERTEX_CLAIMED && from->attacking) {
                lose(prover, in.from, in.move);
            } else if (from->state == VERTEX_CLAIMED) {
                defend(prover, in.from, in.move);
            }
        }
    }
}

/* Searches the first waiting vertex. False if a limit came first. */
static bool examine(hawalis_prover *prover) {
    closure *graph = prover->closure;
    const uint32_t number = graph->waiting;
    vertex *at = &graph->vertices[number];
    const proof_goal goal = {hawalis_board_of_key(at->key), at->attacking};
    const proof_outcome result = prover_attack(prover, &goal);
    if (!outcome_settled(result)) {
        return false;
    }
    prover->nodes++;
    graph->waiting = at->next;
    if ((result.proof == 0) == goal.attacking) {
        lose(prover, number, result.move);
    } else if (result.basis == BASIS_REPETITION) {
        claim(prover, number, &goal, result.move);
    } else {
        at->state = VERTEX_SAFE;
        at->move = (uint8_t)result.move;
    }
    pass_losses_back(prover);
    return true;
}

static proof_outcome conclude(hawalis_prover *prover) {
    const closure *graph = prover->closure;
    const vertex *root = &graph->vertices[ROOT];
    const bool held = root->state != VERTEX_LOST;
    const bool barred = prover->context.barred_count > 0;
    for (uint32_t number = graph->vertex_count; held && !barred && number >= ROOT; number--) {
        const vertex *at = &graph->vertices[number];
        if (at->state == VERTEX_CLAIMED) {
            record(prover, at, at->attacking ? KNOWN_CANNOT_WIN : KNOWN_CANNOT_LOSE);
        }
    }
    const bool success = held != root->attacking;
    const outcome_basis holding = barred ? BASIS_REPETITION : BASIS_DRAWS;
    return (proof_outcome){success ? 0 : PN_INFINITE, success ? PN_INFINITE : 0,
                           held ? holding : BASIS_WINS, root->move};
}

static bool under_way(const closure *graph, const proof_goal *goal) {
    return graph && graph->root.attacking == goal->attacking &&
           hawalis_same_board(graph->root.board, goal->board);
}

proof_outcome prover_decide(hawalis_prover *prover, const proof_goal *goal) {
    if (!under_way(prover->closure, goal)) {
        proof_outcome result = prover_attack(prover, goal);
        if (!outcome_settled(result) || result.basis != BASIS_REPETITION) {
            return result;
        }
        closure_free(prover->closure);
        prover->closure = closure_new(prover, goal);
    }
    const closure *graph = prover->closure;
    while (graph && !graph->full) {
        if (!graph->waiting || graph->vertices[ROOT].state == VERTEX_LOST) {
            return conclude(prover);
        }
        if (!examine(prover) || prover_at_limit(prover)) {
            break;
        }
    }
    return (proof_outcome){PN_MOST, PN_MOST, BASIS_WINS,
                           dfpn_glance(prover->workers[0], goal).move};
}
