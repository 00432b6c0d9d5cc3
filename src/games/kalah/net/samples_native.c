/* Fitted value iteration: a position's gain comes from the endgame tables, or else from a short
 * search with the net so far. */
#include "base/bits.h"
#include "core/state.h"
#include "engine/net/train.h"
#include "games/kalah/net/net.h"
#include "games/kalah/rules/position.h"
#include "games/kalah/tables/layers.h"

#include <limits.h>

enum {
    FEWEST_SEEDS = 13, /* the solver has tables below this almost at once */
    LABEL_DEPTH = 4,
};

static void add_sample(net_episode *episode, const kalah_board *board, int seeds) {
    const kalah_net *net = episode->workspace;
    const kalah_wide_board wide = kalah_widen(board);
    const int share = layers_share(kalah_tables_of(episode->tables), &wide);
    const int gain = share >= 0 ? KALAH_NET_SEED * (2 * share - seeds)
                                : kalah_net_look(net, board, LABEL_DEPTH, &(uint64_t){0});
    const int miss = gain - kalah_net_look(net, board, 0, &(uint64_t){0});
    net_sample *added = &episode->samples[episode->count++];
    *added = (net_sample){{.stage = kalah_net_stage(seeds), .count = KALAH_NET_LANES},
                          {net_clipped((float)miss / KALAH_NET_SEED, 2)}};
    const kalah_board counts = kalah_net_features(net, board);
    for (int lane = 0; lane < KALAH_NET_LANES; lane++) {
        added->input.features[lane] =
            (uint16_t)(kalah_net_first_feature(net->rules.pits, lane) + counts.lanes[lane]);
    }
}

/* Plays the move that looks best once each has an error of up to so many seeds. Returns whether the
 * turn has passed. */
static bool play_move(net_episode *episode, kalah_board *board, uint32_t noise) {
    const kalah_net *net = episode->workspace;
    const kalah_board before = *board;
    int best = INT_MIN;
    bool passed = false;
    for (uint32_t pits = kalah_moves(&before); pits;) {
        kalah_board after;
        const bool again = kalah_play(&net->rules, &before, pop_bit(&pits), &after).again;
        const int lead =
            KALAH_NET_SEED * kalah_lead(&after) + kalah_net_look(net, &after, 0, &(uint64_t){0});
        const int score =
            (again ? lead : -lead) + (int)random_below(&episode->random, noise * KALAH_NET_SEED);
        if (score > best) {
            best = score;
            passed = !again;
            *board = after;
        }
    }
    return passed;
}

/* As in a proof, one side plays well and the other tries much. One net serves any `seeds`, so games
 * begin with up to two more. */
static void play(net_episode *episode) {
    enum { CAREFUL = 3, CARELESS = 20 };
    const kalah_net *net = episode->workspace;
    game_spec spec = *game_settings(episode->start);
    spec.seeds = min_int(spec.seeds + (int)random_below(&episode->random, 3),
                         KALAH_VECTOR_SEEDS / (2 * spec.pits));
    const kalah_position start = kalah_start(&spec);
    const int fewest = min_int(FEWEST_SEEDS, spec.pits * spec.seeds * 2 / 3);
    kalah_board board = kalah_narrow(&start.board);
    bool careful = random_below(&episode->random, 2);
    while (episode->count < DURU_FIT_MAX_PLIES) {
        careful ^= play_move(episode, &board, careful ? CAREFUL : CARELESS);
        const int seeds = sum_bytes(kalah_without_stores(&board).lanes);
        if (seeds < fewest || kalah_over(&net->rules, &board)) {
            break;
        }
        add_sample(episode, &board, seeds);
    }
    episode->cut_short = episode->count == DURU_FIT_MAX_PLIES;
}

static void prepare(const net_episode *episode) {
    kalah_net_init(episode->workspace, game_settings(episode->start), episode->net);
}

static const char *refusal(const duru_game *start) {
    return game_settings(start)->pits > KALAH_VECTOR_PITS
               ? "the solver uses none on boards of more than 7 pits"
               : NULL;
}

const net_teacher kalah_teacher = {.games = 600000,
                                   .batch_games = 16,
                                   .rate = 0.01F,
                                   .first_output_weight = 0.3F,
                                   .table_reach = 18,
                                   .table_positions_a_game = 1000,
                                   .refusal = refusal,
                                   .workspace_bytes = sizeof(kalah_net),
                                   .prepare = prepare,
                                   .play = play};
