#include "json/review.h"

#include "duru/words.h"
#include "json/analysis.h"

static void put_standing(json_writer *json, const char *key, duru_standing standing) {
    json_open_object(json, key);
    json_put_score(json, "score", standing.score, standing.proved);
    json_put_bool(json, "proved", standing.proved);
    json_put_string(json, "value", duru_value_name(standing.value));
    json_close_object(json);
}

static void put_judgement(json_writer *json, const duru_judgement *judged, duru_kind kind) {
    const bool proved = judged->before.proved && judged->after.proved;
    char words[DURU_WORDS_SIZE];
    duru_judgement_explain(judged, kind, words, sizeof words);
    json_open_object(json, NULL);
    json_put_unsigned(json, "ply", judged->ply + 1);
    json_put_string(json, "side", duru_side_name(judged->side));
    json_put_string(json, "move", judged->move);
    json_put_string(json, "best", judged->best);
    json_put_bool(json, "mistake", judged->mistake);
    json_put_bool(json, "proved", proved);
    put_standing(json, "before", judged->before);
    put_standing(json, "after", judged->after);
    json_put_score(json, "lost_by_choice", judged->lost_by_choice, proved);
    json_put_score(json, "lost_to_die", judged->lost_to_die, judged->after.proved);
    json_put_string(json, "remark", duru_remark_name(judged->remark));
    json_put_string(json, "comment", words[0] ? words : NULL);
    json_close_object(json);
}

static void put_totals(json_writer *json, const duru_review *review, duru_side side) {
    const duru_review_totals totals = duru_review_totals_of(review, side);
    json_open_object(json, duru_side_name(side));
    json_put_unsigned(json, "moves", totals.moves);
    json_put_unsigned(json, "proved", totals.proved);
    json_put_unsigned(json, "mistakes", totals.mistakes);
    json_put_score(json, "lost_by_choice", totals.lost_by_choice, false);
    json_put_score(json, "lost_to_die", totals.lost_to_die, false);
    json_close_object(json);
}

void json_put_review_fields(json_writer *json, const duru_review *review, duru_kind kind) {
    json_open_array(json, "moves");
    for (size_t i = 0; duru_review_judgement(review, i); i++) {
        put_judgement(json, duru_review_judgement(review, i), kind);
    }
    json_close_array(json);
    put_totals(json, review, DURU_SOUTH);
    put_totals(json, review, DURU_NORTH);
}
