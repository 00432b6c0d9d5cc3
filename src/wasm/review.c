/* Reviewing in slices, for web/src/coach/reviewing.ts. A worker has one review at a time. */
#include "json/review.h"
#include "base/error.h"
#include "wasm/engine.h"
#include "wasm/line.h"

static duru_review *review;
static duru_kind kind;

EXPORT(review_start, const char *spec, const char *start, char *moves, const char *declared,
       size_t first_ply, double seconds) {
    answer reply = answer_begin();
    duru_review_free(review);
    review = NULL;
    duru_game *game = line_play(&reply, spec, start, moves, declared);
    if (game) {
        kind = duru_game_kind(game);
        answer_check(&reply, "review",
                     duru_review_new(game, first_ply, seconds, &review, &reply.error));
    }
    duru_game_free(game);
    return answer_end(&reply);
}

static duru_status run(duru_engine *engine, double seconds, duru_error *error) {
    if (!review) {
        return FAIL(error, DURU_BAD_INPUT, "no review has been started");
    }
    return duru_review_run(review, engine, seconds, error);
}

EXPORT(review_run, double seconds) {
    answer reply = answer_begin();
    duru_engine *engine = worker_engine(&reply);
    if (engine && answer_check(&reply, "review", run(engine, seconds, &reply.error))) {
        json_put_bool(&reply.json, "done", duru_review_is_done(review));
        json_put_double(&reply.json, "spent", duru_review_spent(review));
        json_put_string(&reply.json, "other_rules", duru_engine_other_rules(engine));
        json_put_review_fields(&reply.json, review, kind);
    }
    return answer_end(&reply);
}
