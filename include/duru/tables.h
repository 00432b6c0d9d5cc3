/* Endgame tables: the value of every position with up to so many counters in play. They are built
 * in memory or into a folder of files, which are read a block at a time as probes need them.
 *
 *     duru_tables_open("hawalis", folder, &tables, &error);
 *     duru_tables_extend(tables, 9, NULL, &error);
 *     duru_tables_value(tables, game, &value, &error);
 *
 * Calls that take a const handle may run on many threads at once, but not beside one that does not.
 * A file that is damaged, cut short or foreign is never believed: its positions count as not
 * covered, and the fault is kept on the handle. docs/tables.md has sizes and the file format. */
#ifndef DURU_TABLES_H
#define DURU_TABLES_H

#include "duru/game.h"

typedef struct duru_tables duru_tables;

/* Empty tables in memory. A game that has none is DURU_BAD_INPUT. */
DURU_API duru_status duru_tables_new(const char *spec, duru_tables **tables, duru_error *error);
/* Tables on the files in `folder`, which need not exist. With NULL, as duru_tables_new. Not in
 * WebAssembly. */
DURU_API duru_status duru_tables_open(const char *spec, const char *folder, duru_tables **tables,
                                      duru_error *error);
DURU_API void duru_tables_free(duru_tables *tables);

/* For building and checking. 0 threads are all cores; 0 bytes are what the machine has free. */
DURU_API void duru_tables_set_threads(duru_tables *tables, int threads);
DURU_API void duru_tables_set_memory(duru_tables *tables, uint64_t bytes);

/* Every position with up to this many counters is at hand; 0 if there are no tables. */
DURU_API int duru_tables_reach(const duru_tables *tables);

/* --- Building --- */

typedef enum duru_destination { DURU_TO_MEMORY = 0, DURU_TO_FILES = 1 } duru_destination;

typedef struct duru_tables_plan {
    uint64_t positions;    /* that have still to be solved */
    uint64_t memory_bytes; /* estimated, on top of what the handle holds */
    uint64_t disk_bytes;   /* estimated, on top of the files that are there */
} duru_tables_plan;

/* What reaching `up_to` counters would take; figures too great to count are UINT64_MAX. Fails,
 * with `*plan` set all the same, if that does not fit. Files that are there are taken on trust.
 * The plan is valid until the handle is next used. */
DURU_API duru_status duru_tables_estimate(duru_tables *tables, int up_to,
                                          duru_destination destination,
                                          const duru_tables_plan **plan, duru_error *error);

/* Builds in memory whatever is lacking up to `up_to` counters, and writes nothing. If it fails or
 * is stopped, what it finished stays at hand. `progress` may be NULL. */
DURU_API duru_status duru_tables_extend(duru_tables *tables, int up_to,
                                        const duru_progress *progress, duru_error *error);

/* Checks the files up to `up_to` counters, and writes those that are lacking or faulty. A file
 * appears whole or not at all, so a build may be killed, run again, or run twice at once. */
DURU_API duru_status duru_tables_build(duru_tables *tables, int up_to,
                                       const duru_progress *progress, duru_error *error);

/* --- Probing --- */

/* The value of the game's position, which ignores earlier positions; or a finished game's result.
 * DURU_NOT_FOUND if the tables do not cover it, and DURU_DAMAGED if its file is faulty. */
DURU_API duru_status duru_tables_value(const duru_tables *tables, const duru_game *game,
                                       duru_value *value, duru_error *error);

/* A probe adds distances and moves. It works distances out on demand, within the memory set on the
 * tables (by default 256 MiB), and keeps that work for the positions that follow in a game. The
 * tables must outlive it; each thread needs its own. */
typedef struct duru_probe duru_probe;

typedef struct duru_verdict {
    const char *move; /* for a position, its best; NULL in a finished game */
    duru_value value; /* for the side to move, before the move */
    /* Plies up to and including the next capture or the end, with the winner hurrying and the loser
     * delaying. 0 for a draw, a finished game, or where finding it would take too much memory. */
    int distance;
    bool has_margin; /* in Kalah, which has no distances */
    int margin;      /* the final lead */
} duru_verdict;

DURU_API duru_status duru_probe_new(const duru_tables *tables, duru_probe **probe,
                                    duru_error *error);
DURU_API void duru_probe_free(duru_probe *probe);

/* Fails as duru_tables_value does. Verdicts are valid until the probe is next run or freed. */
DURU_API duru_status duru_probe_run(duru_probe *probe, const duru_game *game,
                                    const duru_verdict **verdict, duru_error *error);
/* The legal moves, best first, and NULL past the last. */
DURU_API const duru_verdict *duru_probe_move(const duru_probe *probe, size_t index);

/* --- Counting and checking --- */

/* Every position with so many counters on each side, reachable or not. In Kalah the counters are
 * the seeds in play, and the stores are equal. */
typedef struct duru_class {
    int mover, opponent;
    uint64_t wins, draws, losses; /* for the mover */
    int longest_win;              /* the greatest distance of a win; 0 if not sought, or none */
    char longest_position[DURU_POSITION_SIZE]; /* one that has it */
} duru_class;

/* Counts the classes at hand. Finding their longest wins takes far longer, and is done only up to
 * `longest_up_to` counters. */
DURU_API duru_status duru_tables_count(duru_tables *tables, int longest_up_to,
                                       const duru_progress *progress, duru_error *error);
/* What the last count found, fewest counters first, and NULL past the last. */
DURU_API const duru_class *duru_tables_class(const duru_tables *tables, size_t index);

typedef struct duru_verification {
    size_t classes;     /* at hand */
    int most_counters;  /* in any of them; above the reach if a build was left unfinished */
    uint64_t positions; /* whose values were checked */
} duru_verification;

/* Checks every file's header and checksums: DURU_DAMAGED if any is faulty (duru_tables_fault names
 * them all), and DURU_NOT_FOUND if one is missing below others. `deep` then checks each value
 * against its successors'. `*found` is valid until the handle is next used. */
DURU_API duru_status duru_tables_verify(duru_tables *tables, bool deep,
                                        const duru_progress *progress,
                                        const duru_verification **found, duru_error *error);

/* --- Faults --- */

/* DURU_DAMAGED, naming a file, if one has been found faulty and its tables not built again.
 * NULL tables, as an engine may give, have no fault. */
DURU_API duru_status duru_tables_status(const duru_tables *tables, duru_error *error);
/* Each fault found so far, mended or not, as a message that names the file; NULL past the last. */
DURU_API const char *duru_tables_fault(const duru_tables *tables, size_t index);

#endif
