/* The SQLite file, used in batches. The first statement begins a batch, and database_commit ends
 * it: all of its writes are then on disk, or none are. One sync serves however many requests
 * arrived together, so a slow disk costs delay but not throughput.
 *
 * Statements do not report failure. Once one has failed the rest of the batch finds no rows and
 * writes nothing, and the commit gives the cause. So nothing learned from a batch may be passed on
 * before it is committed. */
#ifndef SERVER_ROOMS_DATABASE_H
#define SERVER_ROOMS_DATABASE_H

#include "duru/base.h"

#include <sqlite3.h>

typedef struct database database;

/* Creates the file, for its owner alone, if there is none. One of an earlier version is upgraded.
 * One of another program or a later version, or that another server has open, is refused and left
 * as it is. */
duru_status database_open(const char *path, database **opened, duru_error *error);
void database_close(database *self);

/* A statement ready for its parameters. `sql` is a constant, and is compiled once. The result is
 * NULL in a batch that has failed, which sqlite3_bind_* and database_step allow. */
sqlite3_stmt *database_statement(database *self, const char *sql);
/* Runs a statement to its next row. False at its end. */
bool database_step(database *self, sqlite3_stmt *statement);

duru_status database_commit(database *self, duru_error *error);
/* Dooms the batch, for a request that can neither finish nor undo what it has written. */
void database_fail(database *self, const char *cause);
/* Whether the batch is doomed because it met a damaged page of the file. */
bool database_is_damaged(const database *self);

#endif
