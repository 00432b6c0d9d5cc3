#include "server/rooms/database.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

enum {
    APPLICATION_ID = 0x64757275, /* "duru" */
    MAX_STATEMENTS = 32,
    LOCK_PATIENCE_MS = 2000,
};

/* Step N brings a file from version N to N + 1, and a new file takes them all. Times are seconds
 * since 1970, and a side is 0 for South and 1 for North. */
static const char *const schema_steps[] = {
    "CREATE TABLE rooms ("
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
    ") WITHOUT ROWID;",

    "ALTER TABLE rooms ADD COLUMN checksum INTEGER;"
    "UPDATE rooms SET checksum = checksum(game, start) + (SELECT"
    "  sum(checksum(revision, type, side, detail)) FROM changes WHERE room = id);"
    "CREATE TABLE idempotency_keys ("
    "  key_hash BLOB PRIMARY KEY,"
    "  request_hash BLOB NOT NULL,"
    "  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE"
    ") WITHOUT ROWID;"
    "CREATE INDEX idempotency_keys_by_room ON idempotency_keys (room);",
};
enum { SCHEMA_VERSION = sizeof schema_steps / sizeof *schema_steps };

struct database {
    sqlite3 *connection;
    char *path;
    int lock; /* a descriptor of the file */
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

bool database_is_damaged(const database *self) {
    return self->failure.status == DURU_DAMAGED;
}

static bool succeeded(database *self, int result) {
    if (result != SQLITE_OK && self->failure.status == DURU_OK) {
        database_fail(self, sqlite3_errmsg(self->connection));
        self->failure.status = result == SQLITE_CORRUPT ? DURU_DAMAGED : DURU_IO_ERROR;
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
    /* IMMEDIATE, so that no other program can write between a check and its move. */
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

/* SQL's checksum(...): 32 bits, so that a room's can be summed without overflow. Files depend on
 * its values. */
static void checksum(sqlite3_context *context, int count, sqlite3_value **values) {
    uint32_t hash = 0;
    for (int i = 0; i < count; i++) {
        const unsigned char *text = sqlite3_value_text(values[i]);
        hash = XXH32(text, (size_t)sqlite3_value_bytes(values[i]), hash);
    }
    sqlite3_result_int64(context, hash);
}

static void upgrade(database *self, int version) {
    /* Checksums made from a damaged file would vouch for its damage. */
    if (read_number(self, "SELECT count(*) FROM pragma_quick_check WHERE quick_check != 'ok'")) {
        database_fail(self, "it is damaged; restore a backup");
    }
    for (int step = version; step < SCHEMA_VERSION; step++) {
        execute(self, schema_steps[step]);
    }
    char sql[96];
    execute(self, sqlite3_snprintf(sizeof sql, sql,
                                   "PRAGMA application_id = %d; PRAGMA user_version = %d",
                                   APPLICATION_ID, SCHEMA_VERSION));
}

static void check_schema(database *self) {
    const int application = read_number(self, "PRAGMA application_id");
    const int version = read_number(self, "PRAGMA user_version");
    if (application == 0 && read_number(self, "SELECT count(*) FROM sqlite_master") == 0) {
        upgrade(self, 0);
    } else if (application != APPLICATION_ID || version < 1) {
        database_fail(self, "it is another program's database");
    } else if (version > SCHEMA_VERSION) {
        database_fail(self, "it was written by a later version of duru");
    } else if (version < SCHEMA_VERSION) {
        upgrade(self, version);
    }
}

/* A second server's streams would miss the first one's moves. The lock is on a byte that SQLite
 * never locks, so backups go on, and it ends with the process, however that ends. */
static void take_lock(database *self) {
    struct flock first_byte = {.l_type = F_WRLCK, .l_len = 1};
    if (fcntl(self->lock, F_OFD_SETLK, &first_byte) != 0) {
        database_fail(self, errno == EAGAIN || errno == EACCES
                                ? "another duru serve is using it; stop that one, or give this "
                                  "one its own file with --data"
                                : strerror(errno));
    }
}

static duru_status set_up(database *self, duru_error *error) {
    take_lock(self);
    if (succeeded(self,
                  sqlite3_open_v2(self->path, &self->connection, SQLITE_OPEN_READWRITE, NULL)) &&
        succeeded(self, sqlite3_create_function(self->connection, "checksum", -1, SQLITE_UTF8, NULL,
                                                checksum, NULL, NULL))) {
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
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0) {
        return FAIL(error, DURU_IO_ERROR, "cannot keep rooms in %s: %s", path, strerror(errno));
    }
    database *self = calloc(1, sizeof *self);
    /* In full, because SQLite takes names such as ":memory:" for something other than a file. */
    if (!self || !(self->path = realpath(path, NULL))) {
        close(file);
        free(self);
        return FAIL_NO_MEMORY(error);
    }
    self->lock = file;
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
        close(self->lock); /* last, since closing any descriptor drops SQLite's own locks */
        free(self->path);
        free(self);
    }
}
