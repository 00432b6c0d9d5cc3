#include "server/rooms/storage.h"

#include "base/error.h"

#include <string.h>

/* A statement whose first parameter is a room's id. */
static sqlite3_stmt *about_room(database *data, const char *sql, const char *id) {
    sqlite3_stmt *statement = database_statement(data, sql);
    sqlite3_bind_text(statement, 1, id, -1, SQLITE_STATIC);
    return statement;
}

static void bind_hash(sqlite3_stmt *statement, int parameter, const char *secret) {
    const secret_hash hash = secret_hash_of(secret);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's constant
    sqlite3_bind_blob(statement, parameter, hash.bytes, sizeof hash.bytes, SQLITE_TRANSIENT);
}

static const char *column_text(sqlite3_stmt *statement, int column) {
    const unsigned char *text = sqlite3_column_text(statement, column);
    return text ? (const char *)text : "";
}

static void copy_text(char *copy, size_t size, const char *text) {
    const size_t length = strnlen(text, size - 1);
    memcpy(copy, text, length);
    copy[length] = '\0';
}

static duru_side column_side(sqlite3_stmt *statement, int column) {
    return sqlite3_column_int(statement, column) ? DURU_NORTH : DURU_SOUTH;
}

/* SQLite has no checksums: a damaged page may just yield fewer rows, or other ones. So a room keeps
 * the sum of its rows' checksums, and `missing` is what the log has to make up. */
static duru_status load_log(database *data, room *loaded, uint64_t missing, int seats,
                            duru_error *error) {
    sqlite3_stmt *rows = about_room(data,
                                    "SELECT revision, type, side, detail, "
                                    "checksum(revision, type, side, detail) "
                                    "FROM changes WHERE room = ? ORDER BY revision",
                                    loaded->id);
    bool sound = true;
    while (sound && database_step(data, rows)) {
        const int type = name_index(change_names, column_text(rows, 1));
        room_change change = {.type = (change_type)type, .side = column_side(rows, 2)};
        copy_text(change.detail, sizeof change.detail, column_text(rows, 3));
        missing -= (uint64_t)sqlite3_column_int64(rows, 4);
        seats -= type == CHANGE_JOIN;
        sound = type >= 0 && sqlite3_column_int(rows, 0) == loaded->log_length;
        if (sound && !room_log(loaded, &change)) {
            return FAIL_NO_MEMORY(error);
        }
    }
    if (!sound || missing != 0 || seats != 0 || loaded->log_length == 0) {
        return FAIL(error, DURU_DAMAGED, "a saved room is damaged: its log is not as it was saved");
    }
    return DURU_OK;
}

static duru_status explain_absence(database *data, const char *id, duru_error *error) {
    if (database_step(data, about_room(data, "SELECT 1 FROM changes WHERE room = ?", id))) {
        return FAIL(error, DURU_DAMAGED, "a saved room is damaged: only its log is left");
    }
    return FAIL(error, DURU_NOT_FOUND, "there is no such room; it may have expired");
}

duru_status storage_load(database *data, const char *id, room *loaded, duru_error *error) {
    sqlite3_stmt *row =
        about_room(data,
                   "SELECT game, start, created, updated, checksum - checksum(game, start), "
                   "(SELECT count(*) FROM seats WHERE room = id) FROM rooms WHERE id = ?",
                   id);
    if (!database_step(data, row)) {
        return explain_absence(data, id, error);
    }
    copy_text(loaded->id, sizeof loaded->id, id);
    copy_text(loaded->spec, sizeof loaded->spec, column_text(row, 0));
    copy_text(loaded->start, sizeof loaded->start, column_text(row, 1));
    loaded->created = sqlite3_column_int64(row, 2);
    loaded->updated = sqlite3_column_int64(row, 3);
    return load_log(data, loaded, (uint64_t)sqlite3_column_int64(row, 4),
                    sqlite3_column_int(row, 5), error);
}

int storage_room_count(database *data) {
    sqlite3_stmt *row = database_statement(data, "SELECT count(*) FROM rooms");
    return database_step(data, row) ? sqlite3_column_int(row, 0) : 0;
}

void storage_add_room(database *data, const room *made) {
    sqlite3_stmt *insert = about_room(
        data, "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?4, checksum(?2, ?3))", made->id);
    sqlite3_bind_text(insert, 2, made->spec, -1, SQLITE_STATIC);
    sqlite3_bind_text(insert, 3, made->start, -1, SQLITE_STATIC);
    sqlite3_bind_int64(insert, 4, made->created);
    database_step(data, insert);
}

/* A statement whose first five parameters are the row of the room's last change. */
static sqlite3_stmt *about_change(database *data, const char *sql, const room *changed) {
    const room_change *change = &changed->log[room_last_revision(changed)];
    sqlite3_stmt *statement = about_room(data, sql, changed->id);
    sqlite3_bind_int(statement, 2, room_last_revision(changed));
    sqlite3_bind_text(statement, 3, change_names[change->type], -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, 4, (int)change->side);
    sqlite3_bind_text(statement, 5, change->detail, -1, SQLITE_STATIC);
    return statement;
}

void storage_add_change(database *data, const room *changed) {
    database_step(data, about_change(data, "INSERT INTO changes VALUES (?, ?, ?, ?, ?)", changed));
    sqlite3_stmt *update = about_change(data,
                                        "UPDATE rooms SET checksum = checksum + checksum(?2, ?3, "
                                        "?4, ?5), updated = ?6 WHERE id = ?1",
                                        changed);
    sqlite3_bind_int64(update, 6, changed->updated);
    database_step(data, update);
}

void storage_remove_room(database *data, const char *id) {
    database_step(data, about_room(data, "DELETE FROM rooms WHERE id = ?", id));
}

bool storage_remove_stale_room(database *data, int64_t time, char id[ROOM_ID_SIZE]) {
    sqlite3_stmt *row = database_statement(data, "SELECT id FROM rooms WHERE updated < ? LIMIT 1");
    sqlite3_bind_int64(row, 1, time);
    if (!database_step(data, row)) {
        return false;
    }
    copy_text(id, ROOM_ID_SIZE, column_text(row, 0));
    storage_remove_room(data, id);
    return true;
}

void storage_set_token(database *data, const char *id, duru_side side, const char *token) {
    sqlite3_stmt *replace =
        about_room(data, "REPLACE INTO seats (room, side, token_hash) VALUES (?, ?, ?)", id);
    sqlite3_bind_int(replace, 2, (int)side);
    bind_hash(replace, 3, token);
    database_step(data, replace);
}

/* The time taken to compare hashes tells nothing about the token. */
bool storage_find_token(database *data, const char *id, const char *token, duru_side *side) {
    sqlite3_stmt *row =
        about_room(data, "SELECT side FROM seats WHERE room = ? AND token_hash = ?", id);
    bind_hash(row, 2, token);
    const bool found = database_step(data, row);
    if (found) {
        *side = column_side(row, 0);
    }
    return found;
}

void storage_swap_tokens_into(database *data, const char *from_id, const char *to_id) {
    sqlite3_stmt *insert = about_room(data,
                                      "INSERT INTO seats (room, side, token_hash) "
                                      "SELECT ?2, 1 - side, token_hash FROM seats WHERE room = ?1",
                                      from_id);
    sqlite3_bind_text(insert, 2, to_id, -1, SQLITE_STATIC);
    database_step(data, insert);
}

void storage_cancel_codes(database *data, const char *id) {
    database_step(data, about_room(data, "UPDATE seats SET code_hash = NULL WHERE room = ?", id));
}

void storage_set_code(database *data, const char *id, duru_side side, const char *code,
                      int64_t expires) {
    sqlite3_stmt *update = about_room(
        data, "UPDATE seats SET code_hash = ?3, code_expires = ?4 WHERE room = ?1 AND side = ?2",
        id);
    sqlite3_bind_int(update, 2, (int)side);
    bind_hash(update, 3, code);
    sqlite3_bind_int64(update, 4, expires);
    database_step(data, update);
}

bool storage_find_code(database *data, const char *code, int64_t now, char id[ROOM_ID_SIZE],
                       duru_side *side) {
    sqlite3_stmt *row = database_statement(
        data, "SELECT room, side FROM seats WHERE code_hash = ? AND code_expires > ?");
    bind_hash(row, 1, code);
    sqlite3_bind_int64(row, 2, now);
    const bool found = database_step(data, row);
    if (found) {
        copy_text(id, ROOM_ID_SIZE, column_text(row, 0));
        *side = column_side(row, 1);
    }
    sqlite3_reset(row);
    return found;
}

void storage_add_key(database *data, const char *id, const char *key, const char *request) {
    sqlite3_stmt *insert = about_room(data, "INSERT INTO idempotency_keys VALUES (?2, ?3, ?1)", id);
    bind_hash(insert, 2, key);
    bind_hash(insert, 3, request);
    database_step(data, insert);
}

key_use storage_find_key(database *data, const char *key, const char *request,
                         char id[ROOM_ID_SIZE]) {
    sqlite3_stmt *row = database_statement(
        data, "SELECT room, request_hash = ?2 FROM idempotency_keys WHERE key_hash = ?1");
    bind_hash(row, 1, key);
    bind_hash(row, 2, request);
    if (!database_step(data, row)) {
        return KEY_NEW;
    }
    copy_text(id, ROOM_ID_SIZE, column_text(row, 0));
    return sqlite3_column_int(row, 1) ? KEY_SAME_REQUEST : KEY_OTHER_REQUEST;
}
