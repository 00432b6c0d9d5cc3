#include "engine/tables/handle.h"

#include "base/error.h"
#include "base/minmax.h"
#include "base/size_text.h"
#include "core/state.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <stdlib.h>
#include <string.h>

/* A file's header has no room for a long stamp, and takes the short form of it. */
static void stamp(tablebase *base, const game_spec *spec) {
    const rules_stamp full = spec_stamp(spec);
    const rules_stamp brief = spec_file_stamp(spec);
    text_buffer rules = text_over(base->rules, sizeof base->rules);
    text_buffer prefix = text_over(base->prefix, sizeof base->prefix);
    text_append(&rules, strlen(full.text) < sizeof base->rules ? full.text : brief.text);
    text_append(&prefix, brief.text);
}

duru_status duru_tables_new(const char *spec, duru_tables **tables, duru_error *error) {
    REQUIRE(tables, error);
    *tables = NULL;
    game_spec read;
    duru_status status = spec_read(spec ? spec : "", &read, error);
    if (status != DURU_OK) {
        return status;
    }
    const tables_kind *kind = descriptor_for(read.kind)->tables;
    if (!kind) {
        return FAIL(error, DURU_BAD_INPUT, "there are no endgame tables for %s",
                    spec_kind_name(read.kind));
    }
    duru_tables *made = calloc(1, sizeof *made);
    if (made) {
        made->spec = read;
        made->kind = kind;
        made->own = kind->create(&read, &made->base);
    }
    if (!made || !made->own) {
        duru_tables_free(made);
        return FAIL_NO_MEMORY(error);
    }
    stamp(&made->base, &read);
    *tables = made;
    return DURU_OK;
}

void duru_tables_free(duru_tables *tables) {
    if (tables) {
        tablebase_free(&tables->base);
        tables->kind->free(tables->own);
        free(tables->classes);
        free(tables);
    }
}

void duru_tables_set_threads(duru_tables *tables, int threads) {
    if (tables) {
        tables->threads = threads;
    }
}

void duru_tables_set_memory(duru_tables *tables, uint64_t bytes) {
    if (tables) {
        tables->memory = bytes;
    }
}

int duru_tables_reach(const duru_tables *tables) {
    return tables ? tables->kind->reach(tables->own) : 0;
}

void tables_note_reach(duru_tables *tables) {
    tables->kind->note_reach(tables->own);
}

void *tables_own(const duru_tables *tables, const tables_kind *kind) {
    return tables && tables->kind == kind ? tables->own : NULL;
}

void tables_trim(duru_tables *tables, uint64_t most_bytes) {
    if (tables) {
        tablebase_trim(&tables->base, most_bytes);
    }
}

static uint64_t memory_limit(const duru_tables *tables) {
    uint64_t available = memory_available();
    return tables->memory && tables->memory < available ? tables->memory : available;
}

static duru_status check_room(const duru_tables *tables, int up_to, duru_error *error) {
    const duru_tables_plan *plan = &tables->plan;
    const char *piece = spec_piece_name(tables->spec.kind);
    uint64_t memory = memory_limit(tables);
    if (plan->memory_bytes > memory) {
        return FAIL(error, DURU_NO_MEMORY, "tables to %d %ss need %s of memory, and %s is %s",
                    up_to, piece, size_in_words(plan->memory_bytes).text,
                    size_in_words(memory).text, memory == tables->memory ? "allowed" : "free");
    }
    uint64_t disk = plan->disk_bytes ? tables->base.files->room(&tables->base) : 0;
    if (plan->disk_bytes > disk) {
        return FAIL(error, DURU_IO_ERROR, "tables to %d %ss need %s of disk, and %s is free", up_to,
                    piece, size_in_words(plan->disk_bytes).text, size_in_words(disk).text);
    }
    return DURU_OK;
}

duru_status duru_tables_estimate(duru_tables *tables, int up_to, duru_destination destination,
                                 const duru_tables_plan **plan, duru_error *error) {
    REQUIRE(tables && plan, error);
    tables->plan = (duru_tables_plan){0};
    *plan = &tables->plan;
    if (up_to < 0) {
        return FAIL(error, DURU_BAD_INPUT, "tables cannot go up to %d counters", up_to);
    }
    if (destination == DURU_TO_FILES && !tables->base.files) {
        return FAIL(error, DURU_BAD_INPUT, "these tables have no folder to write files to");
    }
    build_order order = {up_to, destination, threads_to_use(tables->threads)};
    duru_status status = tables->kind->estimate(tables->own, order, &tables->plan, error);
    return status == DURU_OK ? check_room(tables, up_to, error) : status;
}

static int pieces_in_play(const duru_game *game) {
    int pieces = 0;
    for (int hole = 0; hole < duru_game_holes(game); hole++) {
        pieces += duru_game_count(game, DURU_SOUTH, hole) + duru_game_count(game, DURU_NORTH, hole);
    }
    return pieces;
}

static int pieces_at_the_start(const char *spec) {
    duru_game *start = NULL;
    const int pieces =
        duru_game_new(spec, NULL, &start, NULL) == DURU_OK ? pieces_in_play(start) : 0;
    duru_game_free(start);
    return pieces;
}

int tables_usual_reach(const duru_tables *tables) {
    char spec[DURU_LONG_SPEC_SIZE];
    spec_write(&tables->spec, spec);
    duru_tables *empty = NULL;
    if (!tables->base.files || duru_tables_new(spec, &empty, NULL) != DURU_OK) {
        return 0;
    }
    const int most = pieces_at_the_start(spec);
    const uint64_t memory = min_u64(memory_limit(tables), memory_available() / 2);
    const uint64_t disk = tables->base.files->room(&tables->base) / 2;
    build_order order = {2, DURU_TO_FILES, threads_to_use(tables->threads)};
    duru_tables_plan plan = {0};
    while (order.up_to <= most &&
           empty->kind->estimate(empty->own, order, &plan, NULL) == DURU_OK &&
           plan.positions <= empty->kind->usual_positions && plan.memory_bytes <= memory &&
           plan.disk_bytes <= disk) {
        order.up_to++;
    }
    duru_tables_free(empty);
    return max_int(order.up_to - 1, 2);
}

bool tables_would_help(const duru_tables *tables, const duru_game *game) {
    const int pieces = pieces_in_play(game);
    return pieces <= tables->kind->helps_up_to &&
           duru_tables_reach(tables) < min_int(pieces, tables_usual_reach(tables));
}

static duru_status build_to(duru_tables *tables, int up_to, duru_destination destination,
                            const duru_progress *progress, duru_error *error) {
    const duru_tables_plan *plan = NULL;
    duru_status status = duru_tables_estimate(tables, up_to, destination, &plan, error);
    thread_pool pool = pool_new(tables->threads, progress);
    if (status == DURU_OK && destination == DURU_TO_FILES) {
        /* Faulty files add to the work. */
        status = tables->kind->check_files(tables->own, up_to, &pool, error);
        if (status == DURU_OK) {
            status = duru_tables_estimate(tables, up_to, destination, &plan, error);
        }
    }
    if (status == DURU_OK) {
        build_order order = {up_to, destination, pool.threads};
        status = tables->kind->build(tables->own, order, &pool, error);
    }
    tables_note_reach(tables);
    return status;
}

duru_status duru_tables_extend(duru_tables *tables, int up_to, const duru_progress *progress,
                               duru_error *error) {
    REQUIRE(tables, error);
    return build_to(tables, up_to, DURU_TO_MEMORY, progress, error);
}

duru_status duru_tables_build(duru_tables *tables, int up_to, const duru_progress *progress,
                              duru_error *error) {
    REQUIRE(tables, error);
    return build_to(tables, up_to, DURU_TO_FILES, progress, error);
}

duru_status tables_verdict(const duru_tables *tables, const duru_game *game, duru_verdict *verdict,
                           duru_error *error) {
    *verdict = (duru_verdict){0};
    if (!spec_same_rules(&tables->spec, game_settings(game))) {
        return FAIL(error, DURU_BAD_INPUT, "the tables are for %s, and the game is %s",
                    spec_stamp(&tables->spec).text, duru_game_spec(game));
    }
    return tables->kind->verdict(tables->own, game, verdict, error);
}

duru_status duru_tables_value(const duru_tables *tables, const duru_game *game, duru_value *value,
                              duru_error *error) {
    REQUIRE(tables && game && value, error);
    duru_verdict verdict;
    duru_status status = tables_verdict(tables, game, &verdict, error);
    *value = verdict.value;
    return status;
}

duru_status duru_tables_count(duru_tables *tables, int longest_up_to, const duru_progress *progress,
                              duru_error *error) {
    REQUIRE(tables, error);
    thread_pool pool = pool_new(tables->threads, progress);
    free(tables->classes);
    duru_status status =
        tables->kind->count(tables->own, longest_up_to, (survey_means){memory_limit(tables), &pool},
                            &tables->classes, &tables->class_count, error);
    tables->class_count = status == DURU_OK ? tables->class_count : 0;
    tables_note_reach(tables);
    return status;
}

const duru_class *duru_tables_class(const duru_tables *tables, size_t index) {
    return tables && index < tables->class_count ? &tables->classes[index] : NULL;
}

duru_status duru_tables_verify(duru_tables *tables, bool deep, const duru_progress *progress,
                               const duru_verification **found, duru_error *error) {
    REQUIRE(tables && found, error);
    thread_pool pool = pool_new(tables->threads, progress);
    *found = &tables->verification;
    duru_status status =
        tables->kind->verify(tables->own, deep, (survey_means){memory_limit(tables), &pool},
                             &tables->verification, error);
    tables_note_reach(tables);
    return status;
}

duru_status duru_tables_status(const duru_tables *tables, duru_error *error) {
    return tables ? tablebase_status(&tables->base, error) : DURU_OK;
}

const char *duru_tables_fault(const duru_tables *tables, size_t index) {
    return tables ? tablebase_fault(&tables->base, index) : NULL;
}
