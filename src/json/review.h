/* A review as JSON. docs/review.md lists the fields. */
#ifndef JSON_REVIEW_H
#define JSON_REVIEW_H

#include "duru/review.h"
#include "json/writer.h"

/* Adds these to an open object:
 *
 *     moves: [{ply, side, move, best, mistake, proved, before: {score, proved, value}, after,
 *              lost_by_choice, lost_to_die, remark, comment}],
 *     south: {moves, proved, mistakes, lost_by_choice, lost_to_die}, north
 */
void json_put_review_fields(json_writer *json, const duru_review *review, duru_kind kind);

#endif
