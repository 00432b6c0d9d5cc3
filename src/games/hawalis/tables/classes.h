/* The set of classes of one width of board: which there are, how large, and which are at hand. */
#ifndef GAMES_HAWALIS_TABLES_CLASSES_H
#define GAMES_HAWALIS_TABLES_CLASSES_H

#include "core/spec.h"
#include "games/hawalis/tables/lookup.h"

enum { ALL_COUNTERS = 2 * HAWALIS_MAX_COUNTERS };

/* Fills `tablebase` with the classes, all absent. The result is for free(); NULL if memory ran out.
 */
hawalis_tables *classes_new(const game_spec *spec, tablebase *base);

/* Brings `reach` up to date. */
void classes_note_reach(hawalis_tables *tables);

static inline int most_on_a_side(const hawalis_tables *tables) {
    return 4 * tables->rules.columns;
}

/* Walks the classes up to so many counters, by total and then by the mover's counters:
 *
 *     for (class_id id = {0}; next_class(tables, up_to, &id);)
 */
typedef struct {
    int mover, other;
} class_id;

bool next_class(const hawalis_tables *tables, int up_to, class_id *id);

/* The same for pairs of classes, each named by the one whose mover has no more than the other. */
bool next_pair(const hawalis_tables *tables, int up_to, class_id *id);

/* In floating point, since they are asked of classes too large to count otherwise. */
double class_positions(const hawalis_tables *tables, class_id id);
double class_bytes(const hawalis_tables *tables, class_id id);

/* Names the pool's stage, as in "solving 3 against 7". */
void class_stage(thread_pool *pool, const char *verb, class_id id);

/* Tests the checksums of the files up to so many counters. Faults are recorded, and no failure. */
duru_status classes_check_files(hawalis_tables *tables, int up_to, thread_pool *pool,
                                duru_error *error);

#endif
