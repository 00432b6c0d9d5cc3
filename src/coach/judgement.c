/* From what is known of a game's positions to a judgement of each move. */
#include "coach/review.h"

#include "base/value.h"
#include "core/descriptor.h"

#include <math.h>
#include <string.h>

/* Exact chances that are equal can differ by this much, having been summed in different orders. */
static const double rounding = 1e-6;

static duru_standing for_opponent(duru_standing standing) {
    return (duru_standing){1 - standing.score, standing.proved, value_opposite(standing.value)};
}

/* A position is worth at least what the move played from it is. That makes half of a game's proofs
 * free: a move into a lost position was made in a won one. */
void review_infer(duru_review *review, size_t index) {
    finding *found = &review->findings[index];
    const duru_standing chosen = found->chosen = for_opponent(found[1].best);
    const bool proves = chosen.value == DURU_WIN ||
                        (chosen.proved && found->best.proved && chosen.score > found->best.score);
    if (proves || (found->forced && (chosen.proved || !found->best.proved))) {
        found->best = chosen;
        found->best_move = found->chosen_move;
    }
}

/* Where the engine's own choice was played, or the move beat it, two estimates of one thing differ
 * only by noise; and a move is no better than its position. */
static void reconcile(duru_judgement *judged, const finding *found) {
    const bool same_move = strcmp(found->best_move, found->chosen_move) == 0;
    if (!same_move && judged->before.score > judged->after.score + rounding) {
        judged->lost_by_choice = judged->before.score - judged->after.score;
        return;
    }
    if (!judged->before.proved) {
        judged->before.score = judged->after.score;
    } else if (same_move || judged->before.value == DURU_LOSS) {
        judged->after = judged->after.proved ? judged->after : judged->before;
    } else if (!judged->after.proved) {
        judged->after.score = judged->before.score;
        return;
    }
    judged->best = found->chosen_move;
}

static duru_remark remark_on(const duru_judgement *judged, duru_kind kind) {
    const duru_value before = judged->before.value;
    const duru_value after = judged->after.value;
    if (before == DURU_WIN && (after == DURU_LOSS || after == DURU_DRAW)) {
        return after == DURU_LOSS ? DURU_REMARK_WIN_TO_LOSS : DURU_REMARK_WIN_TO_DRAW;
    }
    if (before == DURU_DRAW && after == DURU_LOSS) {
        return DURU_REMARK_DRAW_TO_LOSS;
    }
    if (judged->mistake || judged->lost_by_choice >= descriptor_for(kind)->costly_loss) {
        return DURU_REMARK_COSTLY;
    }
    if (fabs(judged->lost_to_die) >= descriptor_for(kind)->costly_loss) {
        return judged->lost_to_die > 0 ? DURU_REMARK_UNLUCKY : DURU_REMARK_LUCKY;
    }
    return DURU_REMARK_NONE;
}

/* Kalah's result is who wins, and not by how much. Kalawacki's is the chance of winning. */
static bool is_mistake(const duru_judgement *judged, duru_kind kind) {
    if (!judged->before.proved || !judged->after.proved) {
        return false;
    }
    return kind_has_die(kind) ? judged->lost_by_choice > 0
                              : judged->after.value > judged->before.value;
}

static duru_judgement judge(const duru_review *review, size_t index) {
    const finding *found = &review->findings[index];
    const duru_kind kind = duru_game_kind(review->game);
    const size_t ply = review->first_ply + index;
    duru_judgement judged = {.ply = ply,
                             .side = duru_game_played_by(review->game, ply),
                             .move = duru_game_played(review->game, ply),
                             .best = found->best_move,
                             .before = found->best,
                             .after = found->chosen,
                             .lost_to_die = found->lost_to_die};
    reconcile(&judged, found);
    judged.mistake = is_mistake(&judged, kind);
    judged.remark = remark_on(&judged, kind);
    return judged;
}

/* A proof that the move played wins is a proof that the next position is lost. */
static void infer_forwards(finding *found) {
    if (found->best.value == DURU_WIN && !found[1].best.proved &&
        strcmp(found->best_move, found->chosen_move) == 0) {
        found[1].best = for_opponent(found->best);
    }
}

void review_judge(duru_review *review) {
    for (size_t i = 0; review_follows_positions(review) && i < review->length; i++) {
        infer_forwards(&review->findings[i]);
    }
    for (size_t i = review->length; i-- > 0;) {
        if (review_follows_positions(review)) {
            review_infer(review, i);
        }
        review->judgements[i] = judge(review, i);
    }
    review->judged = review->length;
}

const duru_judgement *duru_review_judgement(const duru_review *review, size_t index) {
    return review && index < review->judged ? &review->judgements[index] : NULL;
}

duru_review_totals duru_review_totals_of(const duru_review *review, duru_side side) {
    if (!review) {
        return (duru_review_totals){0};
    }
    duru_review_totals totals = {0};
    for (size_t i = 0; i < review->judged; i++) {
        const duru_judgement *judged = &review->judgements[i];
        if (judged->side == side) {
            totals.moves++;
            totals.proved += judged->before.proved && judged->after.proved;
            totals.mistakes += judged->mistake;
            totals.lost_by_choice += judged->lost_by_choice;
            totals.lost_to_die += judged->lost_to_die;
        }
    }
    return totals;
}
