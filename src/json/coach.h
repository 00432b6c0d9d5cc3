/* Lessons, exercises and progress as JSON. docs/training.md lists the fields. */
#ifndef JSON_COACH_H
#define JSON_COACH_H

#include "duru/logbook.h"
#include "json/writer.h"

/* Each adds its fields to an open object. */

/* lessons: [{name, game, title, steps: [{position, solution, task, moral}]}] */
void json_put_course_fields(json_writer *json, duru_kind kind);
/* outcome, moves, value */
void json_put_feedback_fields(json_writer *json, const duru_feedback *feedback);
/* position, move, laps, drops, rounds, ends, takes, played */
void json_put_lap_problem_fields(json_writer *json, const duru_lap_problem *problem,
                                 const duru_game *game);
/* position, theme, grade, best, plies, traps */
void json_put_drill_fields(json_writer *json, const duru_drill *drill);

/*     lessons: [name],
 *     laps: {next, practice: [{laps, tried, right}]},
 *     tests: [{began, tried, right, next_laps, span, seconds_per_lap}],
 *     drills: [{theme, next_grade, grades: [{grade, tried, right}]}]
 */
void json_put_logbook_fields(json_writer *json, const duru_logbook *logbook);

#endif
