/* Learning from the prover. It searches a random position for a moment, and the positions that it
 * leaves in its transposition table are the samples. They are the very kind that it will ask about.
 * One that was proved teaches its result and the nodes that it took; an open one teaches what its
 * proof numbers have come to. */
#include "games/hawalis/net/samples.h"
#include "games/hawalis/solve/prover.h"

#include <math.h>

enum {
    TT_BYTES = 192 << 10, /* room for one slice of search */
    FEWEST_COUNTERS = 22, /* at a root, on 7 columns */
    WIDEST_LEAD = 8,
    SURE_NODES = 48, /* a position with less work is sampled in proportion to it */
    ENDGAME_STAGES = 2,
};

/* The tables answer for the endgame, so no proof teaches it. Self-play keeps it from fading. */
static void add_endgame_samples(net_episode *episode) {
    hawalis_teacher.play(episode);
    int kept = 0;
    for (int i = 0; i < episode->count; i++) {
        if (episode->samples[i].input.stage < ENDGAME_STAGES) {
            episode->samples[kept++] = episode->samples[i];
        }
    }
    episode->count = kept;
}

/* Plays at random down to a random number of counters. False if the game is then one-sided. */
static bool find_root(const hawalis_rules *rules, random_stream *random, hawalis_board *board) {
    *board = hawalis_start(rules);
    const int all = hawalis_board_counters(board);
    const int most =
        all - (int)random_below(random, (uint32_t)(all - FEWEST_COUNTERS * rules->columns / 7 + 1));
    for (int ply = 0; ply < DURU_FIT_MAX_PLIES && hawalis_board_counters(board) > most; ply++) {
        uint32_t moves = hawalis_moves(rules, board->mover);
        const uint32_t count = (uint32_t)count_bits(moves);
        if (count == 0) {
            return false;
        }
        for (uint32_t skip = random_below(random, count); skip; skip--) {
            pop_bit(&moves);
        }
        if (hawalis_play(rules, board, lowest_bit(moves), board) == HAWALIS_ENDLESS) {
            return false;
        }
    }
    const int lead = hawalis_counters(board->mover) - hawalis_counters(board->other);
    return hawalis_counters(board->mover) > 0 && max_int(lead, -lead) <= WIDEST_LEAD;
}

static float in_nodes(int packed) {
    return (float)pn_unpack(packed) / PN_NODE;
}

/* Of an open position's two numbers, the smaller is the likelier to be worked off first. */
static void add_sample(net_episode *episode, const hawalis_board *board, proof_entry found) {
    float chance = (float)(found.known == KNOWN_WIN);
    float nodes = in_nodes(found.work);
    if (!found.known) {
        chance = in_nodes(found.loss) / (in_nodes(found.win) + in_nodes(found.loss));
        nodes += chance * in_nodes(found.win);
    }
    int outputs[NET_OUTPUTS];
    net_sample *added = hawalis_add_sample(episode, board, chance, outputs);
    for (int work = NET_WIN_WORK; work <= NET_LOSS_WORK; work++) {
        const float error = log2f(nodes) - (float)net_proof_work(outputs[work]) / NET_ONE;
        added->errors[work] = (work == NET_WIN_WORK ? chance : 1 - chance) * net_clipped(error, 2);
    }
}

static bool teaches(net_episode *episode, proof_entry found) {
    const float nodes = in_nodes(found.work);
    const bool open = !found.known && (found.win || found.loss);
    return (open || found.known & KNOWN_DECISIVE) && nodes >= 2 &&
           random_fraction(&episode->random) * SURE_NODES < nodes &&
           (size_t)episode->count < sizeof episode->samples / sizeof episode->samples[0];
}

static void add_samples(net_episode *episode, const proof_tt *tt) {
    for (const proof_bucket *bucket = tt->buckets; bucket < tt->buckets + tt->count; bucket++) {
        for (int slot = 0; slot < BUCKET_ENTRIES; slot++) {
            const hawalis_key key = proof_tt_key(bucket, slot);
            if (key.mover && teaches(episode, proof_tt_read(bucket, slot))) {
                const hawalis_board board = hawalis_board_of_key(key);
                add_sample(episode, &board, proof_tt_read(bucket, slot));
            }
        }
    }
}

static void play(net_episode *episode) {
    const hawalis_tables *tables = hawalis_tables_of(episode->tables);
    proof_goal root = {.attacking = true};
    hawalis_prover *prover = NULL;
    add_endgame_samples(episode);
    while (!find_root(&tables->rules, &episode->random, &root.board)) {
    }
    episode->out_of_memory = prover_new((hawalis_net){episode->net, episode->big}, tables, 1,
                                        TT_BYTES, &prover, NULL) != DURU_OK;
    if (!episode->out_of_memory) {
        prover->context.training = true;
        prover->limits.nodes = 1;
        prover_attack(prover, &root);
        add_samples(episode, &prover->context.tt);
    }
    prover_free(prover);
}

const net_teacher hawalis_proof_teacher = {.games = 50000,
                                           .batch_games = 4,
                                           .rate = 0.002F,
                                           .table_reach = 12,
                                           .table_positions_a_game = 200000,
                                           .workspace_bytes = sizeof(net_evaluator),
                                           .prepare = hawalis_prepare_episode,
                                           .play = play};
