/* Most distances are short, so the two orbits begin small, and grow only while the answer might
 * lie past their frontiers. */
#include "games/hawalis/tables/distance.h"

#include "base/bits.h"
#include "base/minmax.h"
#include "base/value.h"
#include "games/hawalis/tables/game_value.h"
#include "games/hawalis/tables/matrix/countdown.h"

#include <limits.h>
#include <stdlib.h>

struct distance_finder {
    const hawalis_tables *tables;
    uint64_t memory;
    side_orbit orbits[2];
    countdown count; /* of the orbits as they are, or else zero */
};

/* Where a position lies in the countdown. */
typedef struct {
    int mover;
    countdown_spot spot;
    int depth;       /* the most moves that either side is from its root */
    int exact_up_to; /* no line this long meets a frontier */
} foothold;

distance_finder *distance_finder_new(const hawalis_tables *tables, uint64_t memory) {
    distance_finder *finder = calloc(1, sizeof *finder);
    if (finder) {
        finder->tables = tables;
        finder->memory = memory ? memory : DISTANCE_DEFAULT_MEMORY;
    }
    return finder;
}

static void forget(distance_finder *finder) {
    countdown_free(&finder->count);
    orbit_free(&finder->orbits[0]);
    orbit_free(&finder->orbits[1]);
}

void distance_finder_free(distance_finder *finder) {
    if (finder) {
        forget(finder);
        free(finder);
    }
}

static int moves_inside(const side_orbit *orbit, int64_t node) {
    return orbit_is_closed(orbit) ? INT_MAX / 4 : orbit->radius - orbit->depths[node];
}

static bool find_foothold(const countdown *count, const hawalis_board *board, int mover,
                          foothold *hold) {
    const side_orbit *moving = count->orbits[mover];
    const side_orbit *waiting = count->orbits[!mover];
    int64_t own = moving ? orbit_find(moving, board->mover) : ORBIT_NO_NODE;
    int64_t other = waiting ? orbit_find(waiting, board->other) : ORBIT_NO_NODE;
    if (own == ORBIT_NO_NODE || other == ORBIT_NO_NODE) {
        return false;
    }
    *hold = (foothold){.mover = mover,
                       .spot = {(size_t)(mover == ROWS_MOVE ? own : other),
                                (size_t)(mover == ROWS_MOVE ? other : own)},
                       .depth = max_int(moving->depths[own], waiting->depths[other]),
                       .exact_up_to = min_int(2 * moves_inside(moving, own),
                                              2 * moves_inside(waiting, other) + 1)};
    return true;
}

/* With equal counters either orbit may hold either side; the roomier way is taken. */
static bool best_foothold(const countdown *count, const hawalis_board *board, foothold *hold) {
    foothold other;
    bool found = find_foothold(count, board, ROWS_MOVE, hold);
    if (find_foothold(count, board, BITS_MOVE, &other) &&
        (!found || other.exact_up_to > hold->exact_up_to)) {
        *hold = other;
        return true;
    }
    return found;
}

/* The distance, if the orbits as they are show it to be at most `limit`. */
static int count_down_to(countdown *count, const foothold *hold, int limit) {
    limit = min_int(limit, hold->exact_up_to);
    int distance = countdown_distance(count, hold->mover, hold->spot);
    while (!distance && count->plies < limit && !count->finished && countdown_advance(count)) {
        distance = countdown_distance(count, hold->mover, hold->spot);
    }
    return distance <= limit ? distance : DISTANCE_UNKNOWN;
}

static bool both_closed(const distance_finder *finder) {
    return orbit_is_closed(&finder->orbits[0]) && orbit_is_closed(&finder->orbits[1]);
}

/* The larger orbit makes the rows, so that strips are full. */
static int larger_orbit(const distance_finder *finder) {
    return finder->orbits[1].graph.count > finder->orbits[0].graph.count;
}

static uint64_t bytes_needed(const distance_finder *finder) {
    uint64_t rows = finder->orbits[larger_orbit(finder)].graph.count;
    uint64_t bits = finder->orbits[!larger_orbit(finder)].graph.count;
    return countdown_bytes(rows, bits) + (rows + bits) * ORBIT_BYTES_A_NODE;
}

/* Grows until the work is a few times what it was, so that all the earlier tries cost less than
 * the last. Near the bound it goes a move at a time. */
static bool grow_orbits(distance_finder *finder) {
    enum { GROWTH = 6, NEAR_BOUND = 4 };
    const uint64_t before = bytes_needed(finder);
    uint64_t bytes = 0;
    do {
        if (!orbit_grow(&finder->orbits[0]) || !orbit_grow(&finder->orbits[1])) {
            return false;
        }
        bytes = bytes_needed(finder);
    } while (bytes < GROWTH * before && bytes < finder->memory / NEAR_BOUND &&
             !both_closed(finder));
    return bytes <= finder->memory;
}

/* Running out of memory is no failure: the distance is then not known. */
static duru_status widen(distance_finder *finder, duru_error *error) {
    countdown_free(&finder->count);
    duru_status status = DURU_NO_MEMORY;
    if (grow_orbits(finder)) {
        int rows = larger_orbit(finder);
        status = countdown_init(&finder->count, finder->tables, &finder->orbits[rows],
                                &finder->orbits[!rows], error);
    }
    if (status != DURU_OK) {
        forget(finder);
    }
    return status == DURU_NO_MEMORY ? DURU_OK : status;
}

static bool plant(distance_finder *finder, const hawalis_board *board) {
    const hawalis_tables *tables = finder->tables;
    forget(finder);
    finder->orbits[0] = orbit_new(&tables->rules, &tables->index, hawalis_counters(board->mover));
    finder->orbits[1] = orbit_new(&tables->rules, &tables->index, hawalis_counters(board->other));
    return orbit_add_root(&finder->orbits[0], board->mover) &&
           orbit_add_root(&finder->orbits[1], board->other);
}

/* For a win or a loss. A distance above `limit` is left unknown. */
static duru_status find_distance(distance_finder *finder, const hawalis_board *board, int limit,
                                 int *distance, duru_error *error) {
    foothold hold;
    bool held = best_foothold(&finder->count, board, &hold);
    *distance = held ? count_down_to(&finder->count, &hold, limit) : DISTANCE_UNKNOWN;
    if (*distance || (held && hold.exact_up_to >= limit)) {
        return DURU_OK;
    }
    bool near_roots = held && hold.depth <= 1;
    if (!near_roots && !plant(finder, board)) {
        return DURU_OK;
    }
    do {
        duru_status status = widen(finder, error);
        if (!best_foothold(&finder->count, board, &hold)) {
            return status;
        }
        *distance = count_down_to(&finder->count, &hold, limit);
    } while (!*distance && hold.exact_up_to < limit && !both_closed(finder));
    return DURU_OK;
}

static duru_status judge(distance_finder *finder, const hawalis_board *board, int limit,
                         table_verdict *verdict, duru_error *error) {
    verdict->distance = DISTANCE_UNKNOWN;
    duru_status status = hawalis_board_value(finder->tables, board, &verdict->value, error);
    if (status != DURU_OK || verdict->value == DURU_DRAW || limit < 1) {
        return status;
    }
    return find_distance(finder, board, limit, &verdict->distance, error);
}

enum { SHORT_LIMIT = 8, NO_LIMIT = 1 << COUNTDOWN_PLANES };

duru_status distance_of(distance_finder *finder, const hawalis_board *board, table_verdict *verdict,
                        duru_error *error) {
    return judge(finder, board, NO_LIMIT, verdict, error);
}

/* A quiet move's distance is left unknown if it is above `limit`. */
static duru_status judge_move(distance_finder *finder, const hawalis_board *board, int limit,
                              table_move *move, duru_error *error) {
    hawalis_board after;
    int taken = hawalis_play(&finder->tables->rules, board, move->move, &after);
    if (taken == HAWALIS_ENDLESS) {
        move->verdict = (table_verdict){DURU_LOSS, 1};
        return DURU_OK;
    }
    table_verdict reply;
    duru_status status = judge(finder, &after, taken ? 0 : limit - 1, &reply, error);
    bool counted = taken ? reply.value != DURU_DRAW : reply.distance != DISTANCE_UNKNOWN;
    move->verdict = (table_verdict){value_opposite(reply.value),
                                    counted ? reply.distance + 1 : DISTANCE_UNKNOWN};
    return status;
}

/* A distance that is not known is taken to be long. */
static bool is_better(table_verdict a, table_verdict b) {
    if (a.value != b.value) {
        return a.value < b.value;
    }
    int a_plies = a.distance ? a.distance : INT_MAX;
    int b_plies = b.distance ? b.distance : INT_MAX;
    return a.value == DURU_WIN ? a_plies < b_plies : a_plies > b_plies;
}

static duru_status rank_moves(distance_finder *finder, const hawalis_board *board, int limit,
                              table_move *moves, size_t *count, duru_error *error) {
    *count = 0;
    for (uint32_t legal = hawalis_moves(&finder->tables->rules, board->mover); legal;) {
        table_move move = {.move = pop_bit(&legal)};
        duru_status status = judge_move(finder, board, limit, &move, error);
        if (status != DURU_OK) {
            return status;
        }
        size_t place = (*count)++;
        for (; place > 0 && is_better(move.verdict, moves[place - 1].verdict); place--) {
            moves[place] = moves[place - 1];
        }
        moves[place] = move;
    }
    return DURU_OK;
}

/* The position comes first, since its orbits serve for all its moves. */
duru_status distance_of_moves(distance_finder *finder, const hawalis_board *board,
                              table_move moves[HAWALIS_MAX_HOLES], size_t *count,
                              duru_error *error) {
    table_verdict own;
    *count = 0;
    duru_status status = distance_of(finder, board, &own, error);
    bool too_large = own.value != DURU_DRAW && own.distance == DISTANCE_UNKNOWN;
    int limit = too_large ? SHORT_LIMIT : NO_LIMIT; /* so as not to fail as slowly for each move */
    return status == DURU_OK ? rank_moves(finder, board, limit, moves, count, error) : status;
}

duru_status distance_best_move(distance_finder *finder, const hawalis_board *board,
                               table_move *best, duru_error *error) {
    table_verdict own;
    table_move moves[HAWALIS_MAX_HOLES] = {{0}};
    size_t count = 0;
    duru_status status = distance_of(finder, board, &own, error);
    if (status == DURU_OK) {
        status = rank_moves(finder, board, own.distance, moves, &count, error);
    }
    *best = moves[0];
    return status;
}
