#include "server/rooms/database.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    APPLICATION_ID = 0x64757275, /* "duru" */
    SCHEMA_VERSION = 1,
    MAX_STATEMENTS = 24,
    LOCK_PATIENCE_MS = 2000,
};

/* Times are seconds since 1970, and a side is 0 for South and 1 for North. */
static const char schema[] = "CREATE TABLE rooms ("
                             "  id TEXT PRIMARY KEY,"
                             "  game TEXT NOT NULL,"
                             "  start TEXT NOT NULL,"
                             "  created INTEGER NOT NULL,"
                             "  updated INTEGER NOT NULL"
                             ") WITHOUT ROWID;"
                             "CREATE INDEX rooms_by_age ON rooms (updated);"
                             "CREATE TABLE seats ("
                             "  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,"
                             "  side INTEGER NOT NULL,"
                             "  token_hash BLOB NOT NULL,"
                             "  code_hash BLOB UNIQUE,"
                             "  code_expires INTEGER,"
                             "  PRIMARY KEY (room, side)"
                             ") WITHOUT ROWID;"
                             "CREATE TABLE changes ("
                             "  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,"
                             "  revision INTEGER NOT NULL,"
                             "  type TEXT NOT NULL,"
                             "  side INTEGER NOT NULL,"
                             "  detail TEXT NOT NULL,"
                             "  PRIMARY KEY (room, revision)"
                             ") WITHOUT ROWID;"
                             "PRAGMA application_id = %d;"
                             "PRAGMA user_version = %d;";

struct database {
    sqlite3 *connection;
    char *path;
    struct {
        const char *sql;
        sqlite3_stmt *statement;
    } compiled[MAX_STATEMENTS];
    duru_error failure; /* of the present batch */
};

void database_fail(database *self, const char *cause) {
    if (self->failure.status == DURU_OK) {
        error_set(&self->failure, DURU_IO_ERROR, "cannot keep rooms in %s: %s", self->path, cause);
    }
}

static bool succeeded(database *self, int result) {
    if (result != SQLITE_OK) {
        database_fail(self, sqlite3_errmsg(self->connection));
    }
    return result == SQLITE_OK;
}

static bool execute(database *self, const char *sql) {
    return self->failure.status == DURU_OK &&
           succeeded(self, sqlite3_exec(self->connection, sql, NULL, NULL, NULL));
}

static bool in_batch(const database *self) {
    return !sqlite3_get_autocommit(self->connection);
}

sqlite3_stmt *database_statement(database *self, const char *sql) {
    /* IMMEDIATE, so that another server on the same file cannot write between a check and its move.
     */
    if (self->failure.status != DURU_OK || (!in_batch(self) && !execute(self, "BEGIN IMMEDIATE"))) {
        return NULL;
    }
    for (int i = 0; i < MAX_STATEMENTS; i++) {
        sqlite3_stmt **statement = &self->compiled[i].statement;
        if (!*statement) {
            self->compiled[i].sql = sql;
            succeeded(self, sqlite3_prepare_v2(self->connection, sql, -1, statement, NULL));
        }
        if (self->compiled[i].sql == sql) {
            sqlite3_reset(*statement);
            return *statement;
        }
    }
    database_fail(self, "too many kinds of statement");
    return NULL;
}

bool database_step(database *self, sqlite3_stmt *statement) {
    const int result = statement ? sqlite3_step(statement) : SQLITE_DONE;
    if (result != SQLITE_ROW && result != SQLITE_DONE) {
        succeeded(self, result);
    }
    return result == SQLITE_ROW;
}

duru_status database_commit(database *self, duru_error *error) {
    for (int i = 0; i < MAX_STATEMENTS; i++) {
        sqlite3_reset(self->compiled[i].statement); /* one left at a row would outlive the batch */
    }
    if (self->connection && in_batch(self) && !execute(self, "COMMIT")) {
        sqlite3_exec(self->connection, "ROLLBACK", NULL, NULL, NULL);
    }
    const duru_status status = self->failure.status;
    if (status != DURU_OK) {
        *error = self->failure;
        self->failure.status = DURU_OK;
    }
    return status;
}

static int read_number(database *self, const char *sql) {
    sqlite3_stmt *statement = database_statement(self, sql);
    const int number = database_step(self, statement) ? sqlite3_column_int(statement, 0) : 0;
    sqlite3_reset(statement);
    return number;
}

static void check_schema(database *self) {
    const int application = read_number(self, "PRAGMA application_id");
    const int version = read_number(self, "PRAGMA user_version");
    if (application == 0 && read_number(self, "SELECT count(*) FROM sqlite_master") == 0) {
        char sql[sizeof schema + 32];
        execute(self, sqlite3_snprintf(sizeof sql, sql, schema, APPLICATION_ID, SCHEMA_VERSION));
    } else if (application != APPLICATION_ID) {
        database_fail(self, "it is another program's database");
    } else if (version != SCHEMA_VERSION) {
        database_fail(self, "it was written by a later version of duru");
    }
}

static duru_status set_up(database *self, duru_error *error) {
    if (succeeded(self,
                  sqlite3_open_v2(self->path, &self->connection, SQLITE_OPEN_READWRITE, NULL))) {
        sqlite3_busy_timeout(self->connection, LOCK_PATIENCE_MS);
        check_schema(self);
    }
    const duru_status status = database_commit(self, error);
    if (status != DURU_OK) {
        return status;
    }
    /* FULL syncs the log at each commit; the usual NORMAL can lose the last ones in a power cut. */
    execute(self, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    return database_commit(self, error);
}

duru_status database_open(const char *path, database **opened, duru_error *error) {
    const int file = open(path, O_RDWR | O_CREAT, 0600);
    if (file < 0) {
        return FAIL(error, DURU_IO_ERROR, "cannot keep rooms in %s: %s", path, strerror(errno));
    }
    close(file);
    database *self = calloc(1, sizeof *self);
    /* In full, because SQLite takes names such as ":memory:" for something other than a file. */
    if (!self || !(self->path = realpath(path, NULL))) {
        free(self);
        return FAIL_NO_MEMORY(error);
    }
    const duru_status status = set_up(self, error);
    if (status != DURU_OK) {
        database_close(self);
        return status;
    }
    *opened = self;
    return DURU_OK;
}

void database_close(database *self) {
    if (self) {
        for (int i = 0; i < MAX_STATEMENTS; i++) {
            sqlite3_finalize(self->compiled[i].statement);
        }
        sqlite3_close(self->connection);
        free(self->path);
        free(self);
    }
}
