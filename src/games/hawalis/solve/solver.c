#include "games/hawalis/solve/solver.h"

#include "base/error.h"
#include "base/progress.h"
#include "base/value.h"
#include "engine/tables/handle.h"
#include "games/hawalis/solve/closure.h"

enum {
    FIRST_TT_BYTES = 16 << 20,
    FREE_TABLE_NODES = 1 << 14, /* tables that cost no more are built at the first chance */
    /* Tables are built once the search has cost about as much as they will. */
    TABLE_POSITIONS_A_NODE = 600,
    /* One more counter halves a search at best, so tables of gigabytes wait this many times longer.
     */
    HUGE_TABLE_PATIENCE = 4,
    /* A search that has filled its transposition table this many times over is getting nowhere. */
    HOPELESS_FILLS = 64,
};

/* The budget: 4/8 for the transposition table, 3/8 for tables, and 1/8 for the graph of a draw or a
 * distance. */
static uint64_t eighths(const hawalis_solver *solver, uint64_t count) {
    return solver->memory / 8 * count;
}

static uint64_t first_tt_bytes(const hawalis_solver *solver) {
    return min_u64(FIRST_TT_BYTES, eighths(solver, 4));
}

duru_status solver_init(hawalis_solver *solver, const solver_setup *setup, duru_error *error) {
    const hawalis_tables *lookup = hawalis_tables_of(setup->tables);
    *solver = (hawalis_solver){
        .tables = setup->tables, .memory = setup->memory, .most_reach = 8 * lookup->rules.columns};
    duru_tables_set_threads(setup->tables, setup->threads);
    duru_status status = prover_new(setup->net.weights ? setup->net : net_built_in(), lookup,
                                    setup->threads, first_tt_bytes(solver), &solver->prover, error);
    if (status != DURU_OK) {
        return status;
    }
    solver->prover->closure_bytes = eighths(solver, 1);
    solver->distances = distance_finder_new(
        lookup, min_u64(setup->distance_bytes ? setup->distance_bytes : DISTANCE_DEFAULT_MEMORY,
                        eighths(solver, 1) + 1));
    return solver->distances ? DURU_OK : FAIL_NO_MEMORY(error);
}

void solver_free(hawalis_solver *solver) {
    prover_free(solver->prover);
    distance_finder_free(solver->distances);
    *solver = (hawalis_solver){0};
}

void solver_reset(hawalis_solver *solver) {
    prover_reset(solver->prover, first_tt_bytes(solver));
    solver->stored_since = solver->asked_at = solver_nodes(solver);
}

void solver_new_question(hawalis_solver *solver) {
    prover_new_generation(solver->prover);
    solver->asked_at = solver_nodes(solver);
}

bool solver_at_limit(hawalis_solver *solver) {
    return solver->prover->cancelled || limit_reached(&solver->limits, solver_nodes(solver));
}

const char *solver_limit(hawalis_solver *solver) {
    const char *limit = limit_reached(&solver->limits, solver_nodes(solver));
    if (solver->prover->cancelled) {
        return "request";
    }
    return limit ? limit : "memory";
}

/* --- Growing --- */

static uint64_t tt_bytes(const hawalis_solver *solver) {
    return solver->prover->context.tt.count * sizeof(proof_bucket);
}

/* Blocks that are read from table files may fill whatever the rest has not yet grown into. */
static uint64_t room_for_table_blocks(const hawalis_solver *solver) {
    return eighths(solver, 7) - solver->table_bytes - min_u64(tt_bytes(solver), eighths(solver, 4));
}

static void make_room(hawalis_solver *solver, uint64_t bytes) {
    const uint64_t room = room_for_table_blocks(solver);
    tables_trim(solver->tables, room - min_u64(bytes, room));
}

/* Not the limit on nodes, which building does not spend. */
static bool may_go_on_building(void *context, const char *stage, uint64_t done, uint64_t total) {
    hawalis_solver *solver = context;
    const search_limits *limits = &solver->limits;
    if (!progress_report(&limits->progress, stage, done, total)) {
        solver->prover->cancelled = true;
    }
    return !solver->prover->cancelled && !limit_reached(limits, 0);
}

/* What building up to `counters` would take; NULL if it does not fit. */
static const duru_tables_plan *plan_tables(hawalis_solver *solver, int counters) {
    const duru_tables_plan *plan = NULL;
    bool fits =
        counters <= solver->most_reach &&
        duru_tables_estimate(solver->tables, counters, DURU_TO_MEMORY, &plan, NULL) == DURU_OK &&
        plan->memory_bytes <= eighths(solver, 3) - solver->table_bytes;
    return fits ? plan : NULL;
}

bool solver_extend(hawalis_solver *solver, int counters) {
    if (duru_tables_reach(solver->tables) >= counters) {
        return true;
    }
    const duru_tables_plan *plan = plan_tables(solver, counters);
    if (!plan) {
        return false;
    }
    const uint64_t bytes = plan->positions / 4; /* two bits each */
    const duru_progress progress = {may_go_on_building, solver};
    make_room(solver, plan->memory_bytes);
    duru_status status = duru_tables_extend(solver->tables, counters, &progress, NULL);
    solver->next_tables = 0;
    if (status == DURU_OK) {
        solver->table_bytes = min_u64(solver->table_bytes + bytes, eighths(solver, 3));
    } else if (status != DURU_STOPPED) {
        solver->most_reach = counters - 1;
    }
    return status == DURU_OK;
}

static uint64_t nodes_that_pay_for(const duru_tables_plan *plan) {
    const uint64_t nodes = plan->positions / TABLE_POSITIONS_A_NODE;
    return plan->memory_bytes > (uint64_t)3 << 30 ? HUGE_TABLE_PATIENCE * nodes : nodes;
}

static void grow_tables(hawalis_solver *solver) {
    while (!solver->limits.hurried && solver_nodes(solver) >= solver->next_tables) {
        const int reach = duru_tables_reach(solver->tables);
        const int counters = reach < 2 ? 2 : reach + 1;
        const duru_tables_plan *plan = plan_tables(solver, counters);
        const uint64_t cost = plan ? nodes_that_pay_for(plan) : UINT64_MAX;
        solver->next_tables = cost;
        if (cost > solver_nodes(solver) + FREE_TABLE_NODES) {
            return;
        }
        if (!solver_extend(solver, counters)) {
            /* The time allowed may be too short for them: leave most of it to the search. */
            solver->next_tables = solver_nodes(solver) + cost / 2 + 1;
            return;
        }
    }
}

/* The old transposition table and the new are both held while entries move. */
static bool resize_tt(hawalis_solver *solver, uint64_t bytes) {
    make_room(solver, bytes);
    return proof_tt_resize(&solver->prover->context.tt, bytes, solver->prover->threads);
}

static void grow_tt(hawalis_solver *solver) {
    const proof_tt *tt = &solver->prover->context.tt;
    const uint64_t bytes = tt_bytes(solver);
    const uint64_t spare = eighths(solver, 4) - min_u64(bytes, eighths(solver, 4));
    const uint64_t grown = min_u64(4 * bytes, spare);
    const bool full = solver_nodes(solver) - solver->stored_since >= proof_tt_capacity(tt);
    if (full && (grown < bytes + bytes / 2 || !resize_tt(solver, grown))) {
        solver->out_of_memory |=
            solver_nodes(solver) - solver->asked_at >= HOPELESS_FILLS * proof_tt_capacity(tt);
    }
}

/* Threads must stop while anything grows or is trimmed, so they run until that is next due. */
static search_limits limits_until_upkeep(const hawalis_solver *solver) {
    const uint64_t now = solver_nodes(solver);
    const uint64_t capacity = proof_tt_capacity(&solver->prover->context.tt);
    search_limits limits = solver->limits;
    uint64_t due = now + capacity - (now - solver->stored_since) % capacity;
    if (!limits.hurried) {
        due = min_u64(due, max_u64(solver->next_tables, now + FREE_TABLE_NODES));
    }
    limits.nodes = limits.nodes ? min_u64(limits.nodes, due) : due;
    return limits;
}

proof_outcome solver_attack(hawalis_solver *solver, const proof_goal *goal, bool for_good) {
    hawalis_prover *prover = solver->prover;
    solver->out_of_memory = false;
    for (;;) {
        prover->limits = limits_until_upkeep(solver);
        prover->most_blocks = room_for_table_blocks(solver) / TABLE_BLOCK;
        proof_outcome result = for_good ? prover_decide(prover, goal) : prover_attack(prover, goal);
        if (outcome_settled(result)) {
            return result;
        }
        solver->out_of_memory = !prover_at_limit(prover);
        grow_tt(solver);
        grow_tables(solver);
        make_room(solver, 0);
        if (solver->out_of_memory || solver_at_limit(solver)) {
            return result;
        }
    }
}

proof_outcome solver_advance(hawalis_solver *solver, const hawalis_board *board,
                             const proof_goal *barred, size_t barred_count) {
    proof_context *context = &solver->prover->context;
    context->barred = barred;
    context->barred_count = barred_count;
    context->must_capture_from = hawalis_board_counters(board);
    const proof_outcome result = solver_attack(solver, &(proof_goal){*board, true}, true);
    context->barred_count = 0;
    context->must_capture_from = 0;
    return result;
}

/* --- Values --- */

static bool held_for_good(proof_outcome result) {
    return outcome_settled(result) && result.basis == BASIS_DRAWS;
}

static duru_value decisive_value(proof_outcome result) {
    if (!outcome_settled(result) || result.basis != BASIS_WINS) {
        return DURU_UNKNOWN;
    }
    return result.proof == 0 ? DURU_WIN : DURU_LOSS;
}

static hawalis_verdict in_book(const hawalis_solver *solver, const hawalis_board *board) {
    return solver->book ? strategy_verdict(solver->book, solver_rules(solver), board)
                        : (hawalis_verdict){.value = DURU_UNKNOWN};
}

static proof_outcome glance(hawalis_solver *solver, const hawalis_board *board, bool attacking) {
    return dfpn_glance(solver->prover->workers[0], &(proof_goal){*board, attacking});
}

duru_value solver_known(hawalis_solver *solver, const hawalis_board *board) {
    const proof_outcome as_attacker = glance(solver, board, true);
    if (held_for_good(as_attacker) && held_for_good(glance(solver, board, false))) {
        return DURU_DRAW;
    }
    const duru_value value = decisive_value(as_attacker);
    return value != DURU_UNKNOWN ? value : in_book(solver, board).value;
}

/* Each player attacks in turn, the likelier winner first. Only if both fail by repetitions is it
 * worth settling those. */
duru_value solver_value(hawalis_solver *solver, const hawalis_board *board) {
    duru_value value = solver_known(solver, board);
    const proof_outcome guess = glance(solver, board, true);
    const bool mover_first = guess.proof <= guess.disproof;
    for (int step = 0; step < 4 && value == DURU_UNKNOWN; step++) {
        const proof_goal goal = {*board, step % 2 == 0 ? mover_first : !mover_first};
        const proof_outcome result = solver_attack(solver, &goal, step >= 2);
        if (!outcome_settled(result)) {
            return solver_known(solver, board); /* the tables may have grown past it */
        }
        value = step == 3 && result.basis != BASIS_WINS ? DURU_DRAW : decisive_value(result);
    }
    return value;
}

uint64_t solver_nodes_left(hawalis_solver *solver, const hawalis_board *board) {
    const proof_outcome guess = glance(solver, board, true);
    return min_u64(guess.proof, guess.disproof) / PN_NODE;
}

static duru_value value_after(hawalis_solver *solver, const hawalis_board *board, int move,
                              duru_value (*value_of)(hawalis_solver *, const hawalis_board *)) {
    hawalis_board after;
    if (hawalis_play(solver_rules(solver), board, move, &after) == HAWALIS_ENDLESS) {
        return DURU_LOSS;
    }
    return value_opposite(value_of(solver, &after));
}

duru_value solver_known_move(hawalis_solver *solver, const hawalis_board *board, int move) {
    const hawalis_verdict book = in_book(solver, board);
    if (book.value == DURU_LOSS || (book.value != DURU_UNKNOWN && book.move == move)) {
        return book.value;
    }
    return value_after(solver, board, move, solver_known);
}

duru_value solver_move_value(hawalis_solver *solver, const hawalis_board *board, int move) {
    const duru_value known = solver_known_move(solver, board, move);
    return known != DURU_UNKNOWN ? known : value_after(solver, board, move, solver_value);
}

/* --- Moves --- */

enum {
    NO_MOVE = -1,
    AIMLESS_PLIES = 8, /* a line that may be getting nowhere is cut at this length */
};

static bool stored(hawalis_solver *solver, const hawalis_board *board, proof_entry *found) {
    const proof_tt *tt = &solver->prover->context.tt;
    const hawalis_key key = hawalis_key_of(board);
    return proof_tt_probe(proof_tt_locate(tt, hawalis_key_hash(key)), key, found);
}

/* The transposition table knows only the work that a proof did not share with others, so the net
 * has a say. */
static proof_number work_to_refute(hawalis_solver *solver, const hawalis_board *board, int move) {
    hawalis_board after;
    proof_entry found;
    if (hawalis_play(solver_rules(solver), board, move, &after) == HAWALIS_ENDLESS) {
        return 0;
    }
    const proof_number spent = stored(solver, &after, &found) ? pn_unpack(found.work) : 0;
    return spent + dfpn_guess(solver->prover->workers[0], &after).proof;
}

int solver_most_stubborn(hawalis_solver *solver, const hawalis_board *board) {
    uint32_t moves = hawalis_moves(solver_rules(solver), board->mover);
    int best = lowest_bit(moves);
    proof_number most = 0;
    while (moves) {
        const int move = pop_bit(&moves);
        const proof_number work = work_to_refute(solver, board, move);
        best = work > most ? move : best;
        most = work > most ? work : most;
    }
    return best;
}

hawalis_verdict solver_recall(hawalis_solver *solver, const hawalis_board *board) {
    proof_entry found;
    if (!stored(solver, board, &found)) {
        return (hawalis_verdict){.value = DURU_UNKNOWN};
    }
    if (found.known == KNOWN_LOSS) {
        return (hawalis_verdict){DURU_LOSS, solver_most_stubborn(solver, board), false};
    }
    const duru_value unless_won = found.known == KNOWN_DRAW ? DURU_DRAW : DURU_UNKNOWN;
    return (hawalis_verdict){found.known == KNOWN_WIN ? DURU_WIN : unless_won, found.move, false};
}

void solver_learn(hawalis_solver *solver, const hawalis_board *board, hawalis_verdict verdict) {
    enum { WORTH_KEEPING = 1 << 16 }; /* nodes */
    static const uint8_t known[] = {
        [DURU_WIN] = KNOWN_WIN, [DURU_DRAW] = KNOWN_DRAW, [DURU_LOSS] = KNOWN_LOSS};
    proof_tt *tt = &solver->prover->context.tt;
    const hawalis_key key = hawalis_key_of(board);
    proof_tt_store(tt, proof_tt_locate(tt, hawalis_key_hash(key)), key,
                   (proof_entry){.work = pn_pack((proof_number)WORTH_KEEPING * PN_NODE),
                                 .move = (unsigned)verdict.move & 31,
                                 .known = known[verdict.value] & 7U});
}

static bool in_tables(const hawalis_solver *solver, const hawalis_board *board) {
    return hawalis_board_counters(board) <= duru_tables_reach(solver->tables);
}

hawalis_verdict solver_advice(hawalis_solver *solver, const hawalis_board *board) {
    table_move best;
    if (in_tables(solver, board) &&
        distance_best_move(solver->distances, board, &best, NULL) == DURU_OK) {
        return (hawalis_verdict){best.verdict.value, best.move,
                                 best.verdict.distance == DISTANCE_UNKNOWN};
    }
    const hawalis_verdict verdict = in_book(solver, board);
    return verdict.value != DURU_UNKNOWN ? verdict : solver_recall(solver, board);
}

/* Of the moves that the tables say keep the value, the one that takes most, and then looks best. It
 * costs far less than a distance. */
static int table_move_at_sight(hawalis_solver *solver, const hawalis_board *board,
                               duru_value value) {
    int best = NO_MOVE;
    int most_taken = 0;
    proof_number hardest = 0;
    for (uint32_t moves = hawalis_moves(solver_rules(solver), board->mover); moves;) {
        const int move = pop_bit(&moves);
        hawalis_board after;
        const int taken = hawalis_play(solver_rules(solver), board, move, &after);
        if (taken < most_taken || solver_known(solver, &after) != value_opposite(value)) {
            continue;
        }
        if (hawalis_counters(after.mover) == 0) {
            return move;
        }
        const proof_number work = dfpn_guess(solver->prover->workers[0], &after).proof;
        if (taken > most_taken || work > hardest) {
            best = move;
            most_taken = taken;
            hardest = work;
        }
    }
    return best;
}

static int next_in_line(hawalis_solver *solver, const hawalis_board *board, duru_value value,
                        bool by_distance) {
    if (in_tables(solver, board) && !by_distance) {
        return table_move_at_sight(solver, board, value);
    }
    const hawalis_verdict verdict = solver_advice(solver, board);
    if (verdict.value == value) {
        return verdict.move;
    }
    return value == DURU_LOSS ? solver_most_stubborn(solver, board) : NO_MOVE;
}

int solver_line(hawalis_solver *solver, hawalis_board board, duru_value value, uint8_t *moves,
                int length, int most) {
    const bool by_distance = length == 0 && in_tables(solver, &board);
    for (; length < most && hawalis_counters(board.mover) > 0; value = value_opposite(value)) {
        const bool aimless = value == DURU_DRAW || (in_tables(solver, &board) && !by_distance);
        const int move = aimless && length >= AIMLESS_PLIES
                             ? NO_MOVE
                             : next_in_line(solver, &board, value, by_distance);
        if (move == NO_MOVE) {
            break;
        }
        moves[length++] = (uint8_t)move;
        const int taken = hawalis_play(solver_rules(solver), &board, move, &board);
        if (taken == HAWALIS_ENDLESS || (taken && by_distance)) {
            break;
        }
    }
    return length;
}
