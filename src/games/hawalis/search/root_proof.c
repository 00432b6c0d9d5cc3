#include "games/hawalis/search/root_proof.h"

#include "base/value.h"
#include "games/hawalis/rules/position.h"
#include "games/hawalis/solve/book/book.h"

#include <stdlib.h>

enum {
    SHORTEST_TURN_NODES = 1 << 12, /* for each thread */
    PN_OPTIMISM = 16,              /* a proof takes about this many times its proof number */
    POSITION_WORTH = 4,            /* the position's own value is worth this many moves' */
};

/* --- Moves --- */

static bool draws_at_once(const root_proof *ask, int move) {
    proof_goal next = {.attacking = false};
    return hawalis_play(solver_rules(&ask->solver), &ask->board, move, &next.board) == 0 &&
           goal_among(&next, ask->barred, ask->barred_count);
}

/* Proofs ignore the game's history. That is safe after a capture, or while nothing has stood twice.
 */
static uint32_t provable_moves(const root_proof *ask) {
    uint32_t provable = 0;
    for (uint32_t moves = ask->open_moves; moves;) {
        const int move = pop_bit(&moves);
        hawalis_board after;
        const bool quiet = hawalis_play(solver_rules(&ask->solver), &ask->board, move, &after) == 0;
        provable |= (uint32_t)(!quiet || ask->barred_count == 0) << move;
    }
    return provable;
}

static void settle_move(root_proof *ask, int move, duru_value value) {
    search_line *line = &ask->lines[move];
    hawalis_board after;
    *line = (search_line){.score = search_proved_score(value),
                          .proved = value,
                          .length = 1,
                          .moves = {(uint8_t)move}};
    const int taken = hawalis_play(solver_rules(&ask->solver), &ask->board, move, &after);
    const bool provable = taken > 0 || (taken == 0 && ask->barred_count == 0);
    if (taken != HAWALIS_ENDLESS && !draws_at_once(ask, move)) {
        line->length = solver_line(&ask->solver, after, value_opposite(value), line->moves, 1,
                                   SEARCH_MAX_LINE);
    }
    ask->unanswered |= (uint32_t)(provable && value == DURU_LOSS && line->length == 1) << move;
    ask->open_moves &= ~(1U << move);
}

static void collect_moves(root_proof *ask) {
    for (uint32_t moves = ask->open_moves, provable = provable_moves(ask); moves;) {
        const int move = pop_bit(&moves);
        duru_value value = draws_at_once(ask, move) ? DURU_DRAW : DURU_UNKNOWN;
        if (provable >> move & 1) {
            value = ask->value == DURU_LOSS ? DURU_LOSS
                                            : solver_known_move(&ask->solver, &ask->board, move);
        }
        if (value != DURU_UNKNOWN) {
            settle_move(ask, move, value);
        }
    }
}

/* --- The move to play --- */

static int move_that_draws_at_once(const root_proof *ask) {
    for (uint32_t moves = hawalis_moves(solver_rules(&ask->solver), ask->board.mover); moves;) {
        const int move = pop_bit(&moves);
        if (draws_at_once(ask, move)) {
            return move;
        }
    }
    return ROOT_PROOF_NO_MOVE;
}

static void choose(root_proof *ask, int move, duru_value value) {
    ask->choosing = false;
    ask->best = move;
    if (move != ROOT_PROOF_NO_MOVE) {
        settle_move(ask, move, value);
    }
}

/* If repetition has spoilt the win, a move that would have kept it still draws. */
static void search_for_progress(root_proof *ask) {
    const proof_outcome result =
        solver_advance(&ask->solver, &ask->board, ask->barred, ask->barred_count);
    if (result.proof == 0) {
        choose(ask, result.move, DURU_WIN);
    } else if (result.disproof == 0) {
        choose(ask, ask->best != ROOT_PROOF_NO_MOVE ? ask->best : move_that_draws_at_once(ask),
               DURU_DRAW);
    }
}

/* Proofs know nothing of repetitions. And outside the tables and the book they know only which loss
 * is hardest to prove, where the search knows which gives a fallible opponent most trouble. */
static bool search_defends_better(const root_proof *ask) {
    const hawalis_solver *solver = &ask->solver;
    const bool charted =
        hawalis_board_counters(&ask->board) <= duru_tables_reach(solver->tables) ||
        (solver->book &&
         strategy_verdict(solver->book, solver_rules(solver), &ask->board).value == DURU_LOSS);
    return ask->barred_count > 0 || (ask->contest && !charted);
}

static void learn_value(root_proof *ask, duru_value value) {
    ask->value = value;
    prover_new_generation(ask->solver.prover);
    const hawalis_verdict advice = solver_advice(&ask->solver, &ask->board);
    const int advised = advice.value == value ? advice.move : ROOT_PROOF_NO_MOVE;
    if (value == DURU_LOSS && search_defends_better(ask)) {
        choose(ask, move_that_draws_at_once(ask), DURU_DRAW); /* or the search may find one */
    } else if (value != DURU_WIN ||
               (advised != ROOT_PROOF_NO_MOVE && !advice.aimless && ask->barred_count == 0)) {
        choose(ask, advised, value);
    } else {
        /* Until the search has a move, one that keeps the win will have to do. */
        ask->choosing = true;
        ask->best =
            advised == ROOT_PROOF_NO_MOVE || draws_at_once(ask, advised) ? ask->best : advised;
        if (ask->barred_count > 0) {
            proof_tt_forget(&ask->solver.prover->context.tt, hawalis_board_counters(&ask->board));
        }
    }
}

/* --- Starting --- */

static bool find_barred(root_proof *ask, const duru_game *game) {
    const size_t count = game_quiet_plies(game) + 1;
    position_map seen[2] = {0};
    free(ask->barred);
    ask->barred = malloc(count * sizeof *ask->barred);
    ask->barred_count = 0;
    bool room = ask->barred != NULL;
    for (size_t back = 0; room && back < count; back++) {
        const proof_goal goal = {game_hawalis_earlier(game, back), back % 2 == 0};
        uint32_t *times = map_put(&seen[goal.attacking], hawalis_key_of(&goal.board));
        room = times != NULL;
        if (room && ++*times == 2) {
            ask->barred[ask->barred_count++] = goal;
        }
    }
    map_free(&seen[0]);
    map_free(&seen[1]);
    return room;
}

/* Whether the book's winning move was played so many plies ago. */
static bool came_from_book(const root_proof *ask, const duru_game *game, size_t back) {
    if (!ask->solver.book || duru_game_ply(game) < back) {
        return false;
    }
    const hawalis_rules *rules = solver_rules(&ask->solver);
    hawalis_board board = game_hawalis_earlier(game, back);
    const hawalis_verdict verdict = strategy_verdict(ask->solver.book, rules, &board);
    return verdict.value == DURU_WIN &&
           hawalis_play(rules, &board, verdict.move, &board) != HAWALIS_ENDLESS &&
           hawalis_same_board(board, game_hawalis_earlier(game, back - 1));
}

/* Only play needs the book's promise. An analysis does better to keep its proofs. */
static duru_value value_at_start(root_proof *ask, const duru_game *game) {
    const duru_value known = solver_known(&ask->solver, &ask->board);
    if (known != DURU_UNKNOWN || duru_game_ply(game) == 0) {
        return known;
    }
    if (came_from_book(ask, game, 2)) {
        if (ask->contest) {
            book_prepare_leaf(&ask->solver);
        }
        return DURU_WIN;
    }
    if (came_from_book(ask, game, 1)) {
        return DURU_LOSS;
    }
    const hawalis_board before = game_hawalis_earlier(game, 1);
    return solver_known(&ask->solver, &before) == DURU_LOSS ? DURU_WIN : DURU_UNKNOWN;
}

bool root_proof_start(root_proof *ask, const search_task *task) {
    *ask = (root_proof){.solver = ask->solver,
                        .barred = ask->barred,
                        .board = game_hawalis_board(task->game),
                        .every_move = task->goal == DURU_GOAL_ANALYSIS,
                        .contest = task->contest,
                        .best = ROOT_PROOF_NO_MOVE,
                        .open_moves = task->moves,
                        .question = ROOT_PROOF_POSITION};
    if (!find_barred(ask, task->game)) {
        return false;
    }
    ask->solver.limits = (search_limits){0};
    solver_new_question(&ask->solver);
    const duru_value value = value_at_start(ask, task->game);
    if (value != DURU_UNKNOWN) {
        learn_value(ask, value);
    }
    collect_moves(ask);
    return true;
}

void root_proof_free(root_proof *ask) {
    solver_free(&ask->solver);
    free(ask->barred);
    *ask = (root_proof){0};
}

/* --- Advancing --- */

/* Values come first, and then the replies that lines lack. */
static uint32_t open_questions(const root_proof *ask) {
    const uint32_t position = (uint32_t)(ask->value == DURU_UNKNOWN || ask->choosing)
                              << ROOT_PROOF_POSITION;
    if (!ask->every_move) {
        return position;
    }
    const uint32_t values = position | provable_moves(ask);
    return values ? values : ask->unanswered;
}

bool root_proof_finished(const root_proof *ask) {
    return ask->stuck || !open_questions(ask);
}

/* The nodes that a question may still need. One that has had many is likely to need many more. */
static uint64_t cost_of(root_proof *ask, int question) {
    hawalis_board board = ask->board;
    if (question != ROOT_PROOF_POSITION) {
        hawalis_play(solver_rules(&ask->solver), &ask->board, question, &board);
    }
    const uint64_t cost =
        PN_OPTIMISM * solver_nodes_left(&ask->solver, &board) + ask->spent[question];
    return question == ROOT_PROOF_POSITION ? cost / POSITION_WORTH : cost;
}

/* The cheapest question goes next, which settles most of them in any given time. Turns grow, so
 * that no kind of work is cut short for ever. */
static void begin_turn(root_proof *ask, int question) {
    if (question != ask->question) {
        prover_new_generation(ask->solver.prover);
    }
    const uint64_t shortest = (uint64_t)ask->solver.prover->threads * SHORTEST_TURN_NODES;
    ask->question = question;
    ask->question_ends = solver_nodes(&ask->solver) + shortest + ask->spent[question] / 2;
}

static int cheapest_question(root_proof *ask) {
    int cheapest = ROOT_PROOF_POSITION;
    uint64_t least = UINT64_MAX;
    for (uint32_t open = open_questions(ask); open;) {
        const int question = pop_bit(&open);
        const uint64_t cost = cost_of(ask, question);
        cheapest = cost < least ? question : cheapest;
        least = min_u64(least, cost);
    }
    return cheapest;
}

static void ask_of_position(root_proof *ask) {
    if (ask->choosing) {
        search_for_progress(ask);
        return;
    }
    const duru_value value = solver_value(&ask->solver, &ask->board);
    if (value != DURU_UNKNOWN) {
        learn_value(ask, value);
    }
}

static void ask_of_move(root_proof *ask, int move) {
    const duru_value value = solver_move_value(&ask->solver, &ask->board, move);
    if (value != DURU_UNKNOWN) {
        settle_move(ask, move, value);
    }
    if (value == DURU_WIN && ask->value == DURU_UNKNOWN) {
        learn_value(ask, value);
    }
    if (value == DURU_WIN && ask->choosing) {
        begin_turn(ask, ROOT_PROOF_POSITION);
    }
}

static void ask_for_reply(root_proof *ask, int move) {
    proof_goal next = {.attacking = true};
    hawalis_play(solver_rules(&ask->solver), &ask->board, move, &next.board);
    if (outcome_settled(solver_attack(&ask->solver, &next, true))) {
        settle_move(ask, move, DURU_LOSS);
        ask->unanswered &= ~(1U << move);
    }
}

static void take_turn(root_proof *ask) {
    hawalis_solver *solver = &ask->solver;
    const uint64_t before = solver_nodes(solver);
    if (before >= ask->question_ends || !(open_questions(ask) >> ask->question & 1)) {
        begin_turn(ask, cheapest_question(ask));
    }
    const int question = ask->question;
    solver->limits.nodes = min_u64(solver->limits.nodes, ask->question_ends);
    if (question == ROOT_PROOF_POSITION) {
        ask_of_position(ask);
    } else if (ask->open_moves >> question & 1) {
        ask_of_move(ask, question);
    } else {
        ask_for_reply(ask, question);
    }
    ask->spent[question] += solver_nodes(solver) - before;
}

void root_proof_advance(root_proof *ask, const search_limits *limits) {
    do {
        ask->solver.limits = *limits;
        ask->solver.out_of_memory = false;
        take_turn(ask);
        ask->stuck = ask->solver.out_of_memory;
        collect_moves(ask);
        ask->solver.limits = *limits;
    } while (!root_proof_finished(ask) && !solver_at_limit(&ask->solver));
}
