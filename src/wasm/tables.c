/* Larger endgame tables, for web/src/play/tables.ts. A build cannot be paused, so one worker
 * builds, and the page copies each table into the engine's worker, a piece at a time. */
#include "base/error.h"
#include "engine/tables/handle.h"
#include "platform/memory.h"
#include "player/engine_tables.h"
#include "wasm/engine.h"

#include <string.h>

/* Unlike answer_check, it does not take want of room for a failure of the library. */
static bool check(answer *reply, duru_status status) {
    reply->subject = status == DURU_OK ? NULL : "tables";
    return status == DURU_OK;
}

/* --- In the builder's worker --- */

static uint64_t bytes_held(const tablebase *base) {
    uint64_t bytes = 0;
    for (size_t place = 0; place < base->count; place++) {
        bytes += table_at_hand(&base->tables[place]) ? base->tables[place].size : 0;
    }
    return bytes;
}

static duru_status grow(duru_tables *tables, uint64_t most_bytes, duru_error *error) {
    const int reach = duru_tables_reach(tables);
    const uint64_t held = bytes_held(&tables->base);
    duru_tables_set_memory(tables, held < most_bytes ? most_bytes - held : 1);
    const duru_status status = duru_tables_extend(tables, reach < 2 ? 2 : reach + 1, NULL, error);
    if (status == DURU_OK && duru_tables_reach(tables) == reach) {
        return FAIL(error, DURU_NOT_FOUND, "the tables hold the whole game");
    }
    return status;
}

static void put_tables(json_writer *json, const tablebase *base) {
    json_open_array(json, "tables");
    for (size_t place = 0; place < base->count; place++) {
        const table *each = &base->tables[place];
        if (table_at_hand(each)) {
            json_open_object(json, NULL);
            json_put_unsigned(json, "place", place);
            json_put_unsigned(json, "address", (uintptr_t)each->bytes);
            json_put_unsigned(json, "size", each->size);
            json_close_object(json);
        }
    }
    json_close_array(json);
}

/* Builds for one more piece in play, if all then fits in `megabytes`, and lists every table. A
 * worker builds for one game. */
EXPORT(tables_grow, const char *spec, uint32_t megabytes) {
    static duru_tables *tables;
    answer reply = answer_begin();
    if ((tables || check(&reply, duru_tables_new(spec, &tables, &reply.error))) &&
        check(&reply, grow(tables, (uint64_t)megabytes << 20, &reply.error))) {
        put_tables(&reply.json, &tables->base);
    }
    return answer_end(&reply);
}

/* --- In the engine's worker --- */

typedef struct {
    size_t place, offset;
    const void *bytes;
    size_t size;
} table_piece;

/* No search sees a table before its last piece has come. */
static duru_status take(engine_tables *own, const char *spec, table_piece piece,
                        duru_error *error) {
    static struct {
        uint8_t *bytes;
        size_t place, size, filled;
    } coming;
    if (!own->handle || strcmp(own->spec, spec) != 0 || piece.place >= own->handle->base.count) {
        return FAIL(error, DURU_BAD_INPUT, "the engine has gone on to another game");
    }
    table *target = &own->handle->base.tables[piece.place];
    if (piece.offset == 0) {
        large_free(coming.bytes, coming.size);
        coming.place = piece.place;
        coming.size = (size_t)target->size;
        coming.filled = 0;
        coming.bytes = large_alloc(coming.size);
        if (!coming.bytes) {
            return FAIL_NO_MEMORY(error);
        }
    }
    if (!coming.bytes || piece.place != coming.place || piece.offset != coming.filled ||
        coming.size != target->size || piece.size > coming.size - coming.filled) {
        return FAIL(error, DURU_BAD_INPUT, "a piece of table %s is out of order", target->name);
    }
    memcpy(coming.bytes + coming.filled, piece.bytes, piece.size);
    coming.filled += piece.size;
    if (coming.filled == coming.size && !table_at_hand(target)) {
        table_adopt(target, coming.bytes);
        coming.bytes = NULL;
        tables_note_reach(own->handle);
    }
    return DURU_OK;
}

/* The search in hand goes on, and uses the table from its next slice. */
EXPORT(tables_take, const char *spec, size_t place, size_t offset, const void *bytes, size_t size) {
    answer reply = answer_begin();
    duru_engine *engine = worker_engine(&reply);
    const table_piece piece = {place, offset, bytes, size};
    if (engine && check(&reply, take(engine_tables_of(engine), spec, piece, &reply.error))) {
        json_put_int(&reply.json, "reach", duru_tables_reach(duru_engine_tables(engine)));
    }
    return answer_end(&reply);
}
