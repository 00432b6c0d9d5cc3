#include "engine/long_solve/graph.h"

#include "base/checksum.h"
#include "base/error.h"
#include "core/state.h"

#include <stdlib.h>
#include <string.h>

/* The ply of every finished game. After an endless move one has the text of an unfinished one. */
enum { FINISHED_PLY = -1, FIRST_CHAINS = 256 };

void solve_graph_free(solve_graph *graph) {
    for (size_t i = 0; i < graph->capacity; i++) {
        for (graph_node *node = graph->chains[i], *next; node; node = next) {
            next = node->next;
            free(node->edges);
            free(node);
        }
    }
    free(graph->chains);
}

static graph_node **chain_of(const solve_graph *graph, const char *position) {
    return &graph->chains[checksum_of(position, strlen(position)) % graph->capacity];
}

static void link_node(const solve_graph *graph, graph_node *node) {
    graph_node **chain = chain_of(graph, node->position);
    node->next = *chain;
    *chain = node;
}

static bool make_room(solve_graph *graph) {
    if (graph->count < graph->capacity) {
        return true;
    }
    solve_graph grown = *graph;
    grown.capacity = graph->capacity ? 2 * graph->capacity : FIRST_CHAINS;
    grown.chains = calloc(grown.capacity, sizeof(graph_node *));
    if (!grown.chains) {
        return false;
    }
    for (size_t i = 0; i < graph->capacity; i++) {
        for (graph_node *node = graph->chains[i], *next; node; node = next) {
            next = node->next;
            link_node(&grown, node);
        }
    }
    free(graph->chains);
    graph->chains = grown.chains;
    graph->capacity = grown.capacity;
    return true;
}

/* NULL if there is no memory. */
static graph_node *node_of(solve_graph *graph, int ply, const duru_game *game) {
    const char *position = duru_game_position(game);
    const bool finished = duru_game_result(game) != DURU_UNFINISHED;
    ply = finished ? FINISHED_PLY : ply;
    if (!make_room(graph)) {
        return NULL;
    }
    for (graph_node *node = *chain_of(graph, position); node; node = node->next) {
        if (node->ply == ply && strcmp(node->position, position) == 0) {
            return node;
        }
    }
    const size_t size = strlen(position) + 1;
    graph_node *node = calloc(1, sizeof *node + size);
    if (node) {
        memcpy(node->position, position, size);
        node->ply = ply;
        node->score = node->range = job_backend_of(game)->range(game);
        node->outlook = finished ? (score_outlook){0} : job_worker_outlook(graph->worker, game);
        link_node(graph, node);
        graph->count++;
    }
    return node;
}

duru_status graph_node_at(solve_graph *graph, int ply, const char *position, graph_node **node,
                          duru_error *error) {
    duru_game *game = NULL;
    const duru_status status = duru_game_new(graph->spec, position, &game, error);
    if (status != DURU_OK) {
        return status;
    }
    *node = node_of(graph, ply, game);
    duru_game_free(game);
    return *node ? DURU_OK : FAIL_NO_MEMORY(error);
}

static duru_status follow(solve_graph *graph, int ply, duru_game *game, size_t move,
                          graph_edge *edge, duru_error *error) {
    const duru_side mover = duru_game_turn(game);
    edge->move =
        game_move_name(duru_game_kind(game), mover, game_move_number(duru_game_move(game, move)));
    const duru_status status = duru_game_play(game, edge->move, error);
    if (status != DURU_OK) {
        return status;
    }
    edge->again = duru_game_turn(game) == mover;
    edge->to = node_of(graph, ply + 1, game);
    duru_game_undo(game);
    return edge->to ? DURU_OK : FAIL_NO_MEMORY(error);
}

duru_status graph_split(solve_graph *graph, graph_node *node, duru_error *error) {
    duru_game *game = NULL;
    duru_status status =
        node->edges ? DURU_OK : duru_game_new(graph->spec, node->position, &game, error);
    if (!game) {
        return status;
    }
    const size_t count = duru_game_move_count(game);
    graph_edge *edges = calloc(count + 1, sizeof *edges);
    status = edges ? DURU_OK : FAIL_NO_MEMORY(error);
    for (size_t i = 0; status == DURU_OK && i < count; i++) {
        status = follow(graph, node->ply, game, i, &edges[i], error);
    }
    duru_game_free(game);
    if (status != DURU_OK) {
        free(edges);
        return status;
    }
    node->edges = edges;
    node->edge_count = (int)count;
    return DURU_OK;
}
