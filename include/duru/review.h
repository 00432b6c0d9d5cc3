/* Judging each move of a game, in slices of time.
 *
 *     duru_review_new(game, 0, 0, &review, &error);
 *     while (status == DURU_OK && !duru_review_is_done(review)) {
 *         status = duru_review_run(review, engine, 0.1, &error);
 *     }
 *
 * Every move soon has an estimate, and proofs replace those as they come. docs/review.md says what
 * the judgements mean. */
#ifndef DURU_REVIEW_H
#define DURU_REVIEW_H

#include "duru/engine.h"
#include "duru/record.h"

typedef struct duru_review duru_review;

enum { DURU_REVIEW_MAX_PLIES = 5000 };

/* How the mover stands; the fields are those of a duru_line. */
typedef struct duru_standing {
    double score;
    bool proved;
    duru_value value;
} duru_standing;

typedef enum duru_remark {
    DURU_REMARK_NONE = 0,
    DURU_REMARK_WIN_TO_LOSS = 1, /* these three are proved */
    DURU_REMARK_WIN_TO_DRAW = 2,
    DURU_REMARK_DRAW_TO_LOSS = 3,
    DURU_REMARK_COSTLY = 4, /* the score fell by much, or a proved chance of winning fell at all */
    DURU_REMARK_LUCKY = 5,  /* the choice was sound, and the die made the difference */
    DURU_REMARK_UNLUCKY = 6,
} duru_remark;

typedef struct duru_judgement {
    size_t ply; /* the moves before it */
    duru_side side;
    const char *move; /* with its die */
    const char *best; /* without; the move itself unless another is better */
    /* With the best move, and with the move chosen, before its die is thrown. */
    duru_standing before, after;
    double lost_by_choice; /* the difference of their scores, which is never negative */
    double lost_to_die;    /* negative for good luck, and 0 where no die was thrown */
    bool mistake;          /* both standings are proved, and the result is worse after */
    duru_remark remark;
} duru_judgement;

/* Will judge the moves from `first_ply` up to the game's present ply, thinking for up to `seconds`
 * in all; 0 is 15 for Hawalis and 5 for the others. It keeps no pointer to `game`. */
DURU_API duru_status duru_review_new(const duru_game *game, size_t first_ply, double seconds,
                                     duru_review **review, duru_error *error);
DURU_API void duru_review_free(duru_review *review);

/* Thinks for about `seconds` more; 0 is until it is done. It sets the engine to level "max", and
 * gets furthest with the same one, left alone, from run to run. duru_engine_stop ends a run early.
 */
DURU_API duru_status duru_review_run(duru_review *review, duru_engine *engine, double seconds,
                                     duru_error *error);
/* Whether everything is proved, or the time is spent. */
DURU_API bool duru_review_is_done(const duru_review *review);
/* The share of its time that is spent, from 0 to 1. */
DURU_API double duru_review_spent(const duru_review *review);

/* The moves in order, and NULL past the last. There are none until all have an estimate. They are
 * valid until the review is next run or freed. */
DURU_API const duru_judgement *duru_review_judgement(const duru_review *review, size_t index);

typedef struct duru_review_totals {
    size_t moves, proved, mistakes; /* a move is proved if both its standings are */
    double lost_by_choice, lost_to_die;
} duru_review_totals;

DURU_API duru_review_totals duru_review_totals_of(const duru_review *review, duru_side side);

/* "win-to-loss", "costly" and so on; NULL for DURU_REMARK_NONE. */
DURU_API const char *duru_remark_name(duru_remark remark);

/* These two write English, and return `text`, which is cut short if need be. A standing is "about
 * 63%" or "proved win", and in Kalah "about +2.4" or "proved win by 4". A judgement is its remark
 * in sentences, or "". */
DURU_API const char *duru_standing_explain(duru_standing standing, duru_kind kind, char *text,
                                           size_t size);
DURU_API const char *duru_judgement_explain(const duru_judgement *judgement, duru_kind kind,
                                            char *text, size_t size);

/* Adds marks and comments to a record of the reviewed game, in place of an earlier review's. The
 * record's own stay. */
DURU_API duru_status duru_review_annotate(const duru_review *review, duru_record *record,
                                          duru_error *error);

#endif
