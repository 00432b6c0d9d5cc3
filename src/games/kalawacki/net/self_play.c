#include "games/kalawacki/net/self_play.h"

#include "games/kalawacki/rules/position.h"
#include "games/kalawacki/search/outcomes.h"

enum {
    RANDOM_MOVE_IN = 16, /* so that the net also knows the positions that a search looks into */
    LAMBDA_PERCENT = 60, /* how much of a surprise is handed back to the ply before */
};

/* Half the games have the usual layout, most of the rest a shuffled one, and some any at all. */
static kalawacki_position pick_start(random_stream *random) {
    game_spec spec = spec_default(DURU_KALAWACKI);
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

static int score_of_move(const wacki_net *net, const move_outcomes *move) {
    int sum = 0;
    for (int i = 0; i < move->count; i++) {
        sum += move->faces[i] * wacki_score(net, &move->after[i]);
    }
    return (move->again ? sum : -sum) / KALAWACKI_FACES;
}

/* The surprise is against the mean over the die, not against the face that came up, so luck adds
 * no noise to it. */
static void play_ply(const wacki_net *net, random_stream *random, kalawacki_position *position,
                     struct lesson_ply *ply) {
    move_outcomes moves[KALAWACKI_ROW];
    uint32_t count = 0;
    uint32_t best = 0;
    int best_score = -WACKI_WON;
    uint32_t holes = kalawacki_moves(position);
    do {
        outcomes_of(position, pop_bit(&holes), &moves[count]);
        int score = score_of_move(net, &moves[count]);
        best = score > best_score ? count : best;
        best_score = score > best_score ? score : best_score;
        count++;
    } while (holes);
    uint32_t chosen = random_below(random, RANDOM_MOVE_IN) ? best : random_below(random, count);
    const move_outcomes *move = &moves[chosen];
    ply->surprise = best_score - wacki_score_of_odds(wacki_odds(net, position, &ply->activity));
    ply->carry = chosen == best ? 2 * move->again - 1 : 0;
    *position = move->after[move->of_face[random_below(random, KALAWACKI_FACES)]];
}

void wacki_self_play(const wacki_net *net, random_stream *random, wacki_lesson *lesson) {
    kalawacki_position position = pick_start(random);
    int result = 0;
    lesson->plies = 0;
    while (lesson->plies < LESSON_MOST_PLIES && !result_is_settled(&position, &result)) {
        play_ply(net, random, &position, &lesson->ply[lesson->plies++]);
    }
    for (int i = lesson->plies - 2; i >= 0; i--) {
        struct lesson_ply *ply = &lesson->ply[i];
        ply->surprise += ply->carry * ply[1].surprise * LAMBDA_PERCENT / 100;
    }
}
