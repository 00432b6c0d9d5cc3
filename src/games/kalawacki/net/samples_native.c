/* Temporal-difference learning, as in TD-Gammon. The net plays itself one ply deep, and learns from
 * how much each estimate differs from the next. */
#include "core/state.h"
#include "engine/net/train.h"
#include "games/kalawacki/net/net.h"
#include "games/kalawacki/rules/position.h"
#include "games/kalawacki/search/outcomes.h"

enum {
    RANDOM_MOVE_IN = 16, /* so that the net also knows the positions that a search looks into */
    LAMBDA_PERCENT = 60, /* how much of an error is handed back to the ply before */
};

/* Half the games have the spec's layout, most of the rest a shuffled one, and some any at all. */
static kalawacki_position pick_start(game_spec spec, random_stream *random) {
    uint32_t eighth = random_below(random, 8);
    if (eighth == 0) {
        for (int ambo = 0; ambo < KALAWACKI_AMBOS; ambo++) {
            spec.layout[ambo] = KALAWACKI_LETTERS[random_below(random, KALAWACKI_KINDS)];
        }
    } else if (eighth < 4) {
        kalawacki_shuffle_layout(random, spec.layout);
    }
    return kalawacki_start(&spec);
}

static int score_of_move(const net_weights *net, const kalawacki_rules *rules,
                         const move_outcomes *move) {
    int sum = 0;
    for (int i = 0; i < move->count; i++) {
        sum += move->faces[i] * wacki_score(net, rules, &move->after[i]);
    }
    return (move->again ? sum : -sum) / KALAWACKI_FACES;
}

/* The error is against the mean over the die, not against the face that came up, so luck adds no
 * noise to it. Returns 1, -1 or 0: how the next ply's error bears on this one's. */
static int play_ply(const net_weights *net, const kalawacki_rules *rules, random_stream *random,
                    kalawacki_position *position, net_sample *sample) {
    move_outcomes moves[KALAWACKI_ROW];
    uint32_t count = 0;
    uint32_t best = 0;
    int best_score = -WACKI_WON;
    uint32_t holes = kalawacki_moves(position);
    do {
        outcomes_of(rules, position, pop_bit(&holes), &moves[count]);
        int score = score_of_move(net, rules, &moves[count]);
        best = score > best_score ? count : best;
        best_score = score > best_score ? score : best_score;
        count++;
    } while (holes);
    uint32_t chosen = random_below(random, RANDOM_MOVE_IN) ? best : random_below(random, count);
    const move_outcomes *move = &moves[chosen];
    wacki_features_of(position, &sample->input);
    sample->errors[0] =
        (float)(best_score - wacki_score_of_odds(wacki_odds(net, position))) / WACKI_WON;
    *position = move->after[move->of_face[random_below(random, KALAWACKI_FACES)]];
    return chosen == best ? 2 * move->again - 1 : 0;
}

static void play(net_episode *episode) {
    kalawacki_position position = pick_start(*game_settings(episode->start), &episode->random);
    const kalawacki_rules *rules = game_kalawacki_rules(episode->start);
    net_sample *samples = episode->samples;
    int carry[DURU_FIT_MAX_PLIES];
    int plies = 0;
    for (; plies < DURU_FIT_MAX_PLIES && !result_is_settled(rules, &position, &(int){0}); plies++) {
        carry[plies] = play_ply(episode->net, rules, &episode->random, &position, &samples[plies]);
    }
    for (int i = plies - 2; i >= 0; i--) {
        samples[i].errors[0] += (float)carry[i] * samples[i + 1].errors[0] * LAMBDA_PERCENT / 100;
    }
    episode->count = plies;
    episode->cut_short = plies == DURU_FIT_MAX_PLIES;
}

const net_teacher kalawacki_teacher = {.games = 3000000,
                                       .batch_games = 64,
                                       .rate = 0.008F,
                                       .decay = 0.05F,
                                       .first_output_weight = 0.1F,
                                       .play = play};
