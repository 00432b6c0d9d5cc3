/* What the net should say of a position. Where the tables have solved it, they give its result.
 * Above them it gets what two plies of look-ahead make of it, over the tables and the net so far.
 * That carries the solved values a little further towards the opening with each batch. */
#include "base/bits.h"
#include "games/hawalis/net/samples.h"
#include "games/hawalis/rules/position.h"
#include "games/hawalis/tables/lookup.h"

#include <math.h>

enum {
    LOOK_AHEAD = 2,     /* plies */
    LEAF_COUNTERS = 10, /* work is counted for a prover whose tables reach this far */
    MAX_RANDOM_PLIES = 5,
    MAX_PLIES = 44, /* what comes later is mostly in the tables */
};

static const float never = 1e15F;
static const float independence = 0.3F;

/* For the side to move. Each effort is the work of a proof divided by the chance of there being
 * one. */
typedef struct {
    float chance, win_effort, loss_effort;
    bool final;
} estimate;

typedef struct {
    int count;
    hawalis_board boards[HAWALIS_MAX_HOLES];
    estimate estimates[HAWALIS_MAX_HOLES];
} successors;

typedef struct {
    const hawalis_tables *tables;
    net_evaluator *evaluator;
    net_episode *episode;
} sampler;

static duru_value solved_value(const sampler *source, const hawalis_board *board) {
    if (hawalis_counters(board->mover) == 0) {
        return DURU_LOSS;
    }
    return hawalis_board_counters(board) <= hawalis_tables_reach(source->tables)
               ? hawalis_tables_value(source->tables, board)
               : DURU_UNKNOWN;
}

static float chance_of(duru_value value) {
    return value == DURU_DRAW ? 0.5F : (float)(value == DURU_WIN);
}

static float power_of(int output, float least, float most) {
    return exp2f(fminf(most, fmaxf(least, (float)output / NET_ONE)));
}

static estimate judge(sampler *source, const hawalis_board *board) {
    const duru_value value = solved_value(source, board);
    if (value != DURU_UNKNOWN &&
        (hawalis_board_counters(board) <= LEAF_COUNTERS || hawalis_counters(board->mover) == 0)) {
        float hard = value == DURU_DRAW ? 1000 : never;
        return (estimate){chance_of(value), value == DURU_WIN ? 0 : hard,
                          value == DURU_LOSS ? 0 : hard, true};
    }
    int outputs[NET_OUTPUTS];
    net_evaluate(source->evaluator, board, outputs);
    float odds = power_of(outputs[NET_ODDS], -14, 14);
    float chance = value == DURU_UNKNOWN ? odds / (1 + odds) : chance_of(value);
    return (estimate){chance, power_of(outputs[NET_WIN_WORK], 0, 36) / (chance + 1e-6F),
                      power_of(outputs[NET_LOSS_WORK], 0, 36) / (1 - chance + 1e-6F), false};
}

/* The chance of a win lies between that of the best move, if the moves stand or fall together, and
 * that of any one winning, if they are independent. */
static estimate combine(const successors *next) {
    estimate total = {0, never, 1, false};
    float none_wins = 1;
    for (int i = 0; i < next->count; i++) {
        const estimate *reply = &next->estimates[i];
        total.chance = fmaxf(total.chance, 1 - reply->chance);
        none_wins *= reply->chance;
        total.win_effort = fminf(total.win_effort, reply->loss_effort + 1);
        total.loss_effort += reply->win_effort;
    }
    total.chance += (1 - none_wins - total.chance) * independence;
    return total;
}

static estimate look_ahead(sampler *source, const hawalis_board *board, int depth,
                           successors *next) {
    const hawalis_rules *rules = &source->tables->rules;
    bool won = false;
    next->count = 0;
    for (uint32_t moves = hawalis_moves(rules, board->mover); moves;) {
        hawalis_board *after = &next->boards[next->count];
        if (hawalis_play(rules, board, pop_bit(&moves), after) != HAWALIS_ENDLESS) {
            next->estimates[next->count] = judge(source, after);
            won |= next->estimates[next->count++].loss_effort == 0;
        }
    }
    for (int i = 0; depth > 1 && !won && i < next->count; i++) {
        if (!next->estimates[i].final) {
            successors further;
            next->estimates[i] = look_ahead(source, &next->boards[i], depth - 1, &further);
        }
    }
    return combine(next);
}

net_sample *hawalis_add_sample(net_episode *episode, const hawalis_board *board, float chance,
                               int outputs[NET_OUTPUTS]) {
    net_evaluator *evaluator = episode->workspace;
    net_evaluate(evaluator, board, outputs);
    net_sample *added = &episode->samples[episode->count++];
    *added = (net_sample){.input.stage = net_stage(hawalis_board_counters(board))};
    added->input.count =
        board_features(evaluator->rules, episode->big, board, added->input.features);
    added->errors[NET_ODDS] = 4 * (chance - 1 / (1 + exp2f(-(float)outputs[NET_ODDS] / NET_ONE)));
    return added;
}

/* Each kind of work counts as far as its result is likely, and an outlier no more than a fourfold
 * error. */
static float work_error(float effort, float chance, int output) {
    return chance * net_clipped(log2f(fmaxf(1, effort * chance)) - (float)output / NET_ONE, 2);
}

static estimate add_sample(sampler *source, const hawalis_board *board, successors *next) {
    estimate ahead = look_ahead(source, board, LOOK_AHEAD, next);
    const duru_value value = solved_value(source, board);
    ahead.chance = value == DURU_UNKNOWN ? ahead.chance : chance_of(value);
    const bool takes_work = hawalis_board_counters(board) > LEAF_COUNTERS && value != DURU_DRAW;
    int outputs[NET_OUTPUTS];
    net_sample *added = hawalis_add_sample(source->episode, board, ahead.chance, outputs);
    added->errors[NET_WIN_WORK] =
        work_error(takes_work ? ahead.win_effort : 0, ahead.chance, outputs[NET_WIN_WORK]);
    added->errors[NET_LOSS_WORK] =
        work_error(takes_work ? ahead.loss_effort : 0, 1 - ahead.chance, outputs[NET_LOSS_WORK]);
    return ahead;
}

/* A winner mostly takes the cheapest proof. A loser plays anything, the stubborn moves more often.
 */
static int pick_move(sampler *source, const successors *next, bool winning) {
    int best = 0;
    float best_appeal = -INFINITY;
    for (int i = 0; i < next->count; i++) {
        const estimate *reply = &next->estimates[i];
        float whim =
            -logf(-logf((float)random_fraction(&source->episode->random) * 0.999F + 1e-6F));
        float appeal = whim + (winning ? -2 * logf(reply->loss_effort + 1)
                                       : 0.7F * logf(reply->win_effort + 1));
        best = appeal > best_appeal ? i : best;
        best_appeal = fmaxf(best_appeal, appeal);
    }
    return best;
}

/* One game, much as a proof search would meet it. */
static void play(net_episode *episode) {
    sampler *source = &(sampler){hawalis_tables_of(episode->tables), episode->workspace, episode};
    hawalis_board board = hawalis_start(&source->tables->rules);
    const int random_plies = (int)random_below(&source->episode->random, MAX_RANDOM_PLIES + 1);
    for (int ply = 0; ply < MAX_PLIES && hawalis_counters(board.mover) > 0; ply++) {
        successors next;
        const estimate here = add_sample(source, &board, &next);
        if (next.count == 0) {
            return;
        }
        /* The net is asked about the moves that are not played, too. */
        const int any = (int)random_below(&source->episode->random, (uint32_t)next.count);
        if (next.count > 1 && here.chance > 0.3F && !next.estimates[any].final) {
            successors unplayed;
            add_sample(source, &next.boards[any], &unplayed);
        }
        bool winning = random_fraction(&source->episode->random) < here.chance;
        const int move = ply < random_plies ? any : pick_move(source, &next, winning);
        if (next.estimates[move].final && random_below(&source->episode->random, 2)) {
            return; /* the smallest endgames are long, and would crowd out the rest */
        }
        board = next.boards[move];
    }
}

void hawalis_prepare_episode(const net_episode *episode) {
    net_evaluator_init(episode->workspace, (hawalis_net){episode->net, episode->big},
                       game_hawalis_rules(episode->start));
}

const net_teacher hawalis_teacher = {.games = 700000,
                                     .batch_games = 8,
                                     .rate = 0.004F,
                                     .first_output_weight = 0.1F,
                                     .table_reach = 12,
                                     .table_positions_a_game = 10000,
                                     .workspace_bytes = sizeof(net_evaluator),
                                     .prepare = hawalis_prepare_episode,
                                     .play = play,
                                     .from_proofs = &hawalis_proof_teacher};
