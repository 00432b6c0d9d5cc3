/* A long solve's file: a line of text for each fact, appended as it is learned.
 * No fact rests on another, so a line that is lost costs only its own work. docs/long-solves.md
 * gives the format. Not in WebAssembly. */
#ifndef ENGINE_LONG_SOLVE_JOURNAL_H
#define ENGINE_LONG_SOLVE_JOURNAL_H

#include "engine/long_solve/job.h"

#include <stdio.h>

enum { JOURNAL_LINE_SIZE = DURU_LONG_SPEC_SIZE + DURU_POSITION_SIZE + 128, JOURNAL_SUM_SIZE = 17 };

/* All zeros is no journal, which has no facts and keeps none. */
typedef struct {
    FILE *file;
    const char *path;
    char heading[JOURNAL_LINE_SIZE], heading_sum[JOURNAL_SUM_SIZE];
    const duru_game *game;
    bool foreign;         /* reading stopped at the heading of another solve's journal */
    double next_sync;     /* by clock_seconds */
    size_t line;          /* the last one read */
    size_t damaged_lines; /* that were passed over */
} journal;

/* Opens or begins the journal of a game's position, and keeps other processes out of it. One of
 * another solve is DURU_BAD_INPUT. It keeps `path` and `game`, and is to be closed even after a
 * failure. */
duru_status journal_open(const char *path, const duru_game *game, journal *self, duru_error *error);
void journal_close(journal *self);

/* False after the last fact. Read them all before adding any. */
bool journal_read(journal *self, solve_fact *fact);
/* After that: DURU_BAD_INPUT if it stopped at another solve's journal. */
duru_status journal_read_status(const journal *self, duru_error *error);
duru_status journal_add(journal *self, const solve_fact *fact, duru_error *error);

#endif
