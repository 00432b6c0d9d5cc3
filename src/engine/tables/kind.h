/* What a game with endgame tables provides. `own` is whatever its `create` returned. Unless a
 * comment says more, each function does the work of its namesake in duru/tables.h. */
#ifndef ENGINE_TABLES_KIND_H
#define ENGINE_TABLES_KIND_H

#include "core/spec.h"
#include "duru/tables.h"
#include "engine/tables/table.h"

typedef struct {
    int up_to;
    duru_destination destination;
    int threads;
} build_order;

/* What counting and verifying may use. */
typedef struct {
    uint64_t memory;
    thread_pool *pool;
} survey_means;

typedef struct tables_kind {
    /* The most positions to build unasked: about a minute's work on two cores. */
    uint64_t usual_positions;
    /* With more pieces in play, a search of seconds seldom gets down to those tables. */
    int helps_up_to;

    /* Names and sizes the tables of `base`, which outlives the result. NULL if out of memory. */
    void *(*create)(const game_spec *spec, tablebase *base);
    void (*free)(void *own);
    /* Brings the reach up to date, after tables have come or gone. */
    void (*note_reach)(void *own);
    int (*reach)(const void *own);

    duru_status (*estimate)(const void *own, build_order order, duru_tables_plan *plan,
                            duru_error *error);
    /* Tests the checksums of the files. Faults are recorded, and are no failure. */
    duru_status (*check_files)(void *own, int up_to, thread_pool *pool, duru_error *error);
    duru_status (*build)(void *own, build_order order, thread_pool *pool, duru_error *error);
    duru_status (*count)(void *own, int longest_up_to, survey_means means, duru_class **classes,
                         size_t *count, duru_error *error);
    duru_status (*verify)(void *own, bool deep, survey_means means, duru_verification *found,
                          duru_error *error);

    /* These are asked only about games with the tables' rules. The second refines the first's
     * verdict, and gives those of the moves, best first. */
    duru_status (*verdict)(const void *own, const duru_game *game, duru_verdict *verdict,
                           duru_error *error);
    duru_status (*judge_moves)(const void *own, void *scratch, const duru_game *game,
                               duru_verdict *verdict, duru_verdict *moves, duru_error *error);
    /* If judging needs memory that is worth keeping between probes. */
    void *(*new_scratch)(const void *own, uint64_t memory);
    void (*free_scratch)(void *scratch);
} tables_kind;

/* NULL if there are no tables, or they are another game's. */
void *tables_own(const duru_tables *tables, const tables_kind *kind);

#endif
