#include "engine/tables/handle.h"

#include "base/error.h"
#include "base/minmax.h"
#include "base/size_text.h"
#include "core/state.h"
#include "games/hawalis/tables/audit/census.h"
#include "games/hawalis/tables/audit/verify.h"
#include "games/hawalis/tables/game_value.h"
#include "games/hawalis/tables/retrograde/build.h"
#include "games/kalah/tables/build.h"
#include "games/kalah/tables/survey.h"
#include "games/kalah/tables/verdicts.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <stdlib.h>

static duru_status new_for(const duru_game *game, duru_tables **tables, duru_error *error) {
    if (duru_game_kind(game) == DURU_KALAWACKI) {
        return FAIL(error, DURU_BAD_INPUT,
                    "there are no endgame tables for %s, only for hawalis and kalah",
                    duru_game_spec(game));
    }
    duru_tables *made = calloc(1, sizeof *made);
    if (made && duru_game_kind(game) == DURU_KALAH) {
        made->kalah = layers_new(game_settings(game), &made->base);
    } else if (made) {
        made->hawalis = classes_new(duru_game_holes(game) / 2, &made->base);
    }
    if (!made || (!made->hawalis && !made->kalah)) {
        duru_tables_free(made);
        return FAIL_NO_MEMORY(error);
    }
    *tables = made;
    return DURU_OK;
}

duru_status duru_tables_new(const char *spec, duru_tables **tables, duru_error *error) {
    *tables = NULL;
    duru_game *game = NULL;
    duru_status status = duru_game_new(spec, NULL, &game, error);
    if (status == DURU_OK) {
        status = new_for(game, tables, error);
        duru_game_free(game);
    }
    return status;
}

void duru_tables_free(duru_tables *tables) {
    if (tables) {
        tablebase_free(&tables->base);
        free(tables->hawalis);
        layers_free(tables->kalah);
        free(tables->classes);
        free(tables);
    }
}

void duru_tables_set_threads(duru_tables *tables, int threads) {
    tables->threads = threads;
}

void duru_tables_set_memory(duru_tables *tables, uint64_t bytes) {
    tables->memory = bytes;
}

int duru_tables_reach(const duru_tables *tables) {
    if (tables->kalah) {
        return max_int(tables->kalah->reach, 0);
    }
    return hawalis_tables_reach(tables->hawalis);
}

void tables_note_reach(duru_tables *tables) {
    if (tables->kalah) {
        layers_note_reach(tables->kalah);
    } else {
        classes_note_reach(tables->hawalis);
    }
}

kalah_tables *kalah_tables_of(const duru_tables *tables) {
    return tables->kalah;
}

const hawalis_tables *hawalis_tables_of(const duru_tables *tables) {
    return tables ? tables->hawalis : NULL;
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
    const char *piece = spec_piece_name(tables->kalah ? DURU_KALAH : DURU_HAWALIS);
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
    tables->plan = (duru_tables_plan){0};
    *plan = &tables->plan;
    if (up_to < 0) {
        return FAIL(error, DURU_BAD_INPUT, "tables cannot go up to %d counters", up_to);
    }
    if (destination == DURU_TO_FILES && !tables->base.files) {
        return FAIL(error, DURU_BAD_INPUT, "these tables have no folder to write files to");
    }
    build_order order = {up_to, destination, threads_to_use(tables->threads)};
    tables->plan = tables->kalah ? kalah_estimate(tables->kalah, up_to, destination, order.threads)
                                 : hawalis_estimate(tables->hawalis, order);
    if (tables->kalah && up_to > tables->kalah->most) {
        return FAIL(error, DURU_NO_MEMORY, "tables for %s go up to %d seeds at most",
                    tables->base.rules, tables->kalah->most);
    }
    return check_room(tables, up_to, error);
}

static duru_status build_to(duru_tables *tables, int up_to, duru_destination destination,
                            const duru_progress *progress, duru_error *error) {
    const duru_tables_plan *plan = NULL;
    duru_status status = duru_tables_estimate(tables, up_to, destination, &plan, error);
    thread_pool pool = pool_new(tables->threads, progress);
    if (status == DURU_OK && destination == DURU_TO_FILES) {
        /* Faulty files add to the work. */
        status = tables->kalah ? layers_check_files(tables->kalah, up_to, &pool, error)
                               : classes_check_files(tables->hawalis, up_to, &pool, error);
        if (status == DURU_OK) {
            status = duru_tables_estimate(tables, up_to, destination, &plan, error);
        }
    }
    if (status == DURU_OK) {
        build_order order = {up_to, destination, pool.threads};
        status = tables->kalah ? kalah_build(tables->kalah, up_to, destination, &pool, error)
                               : hawalis_build(tables->hawalis, order, &pool, error);
    }
    tables_note_reach(tables);
    return status;
}

duru_status duru_tables_extend(duru_tables *tables, int up_to, const duru_progress *progress,
                               duru_error *error) {
    return build_to(tables, up_to, DURU_TO_MEMORY, progress, error);
}

duru_status duru_tables_build(duru_tables *tables, int up_to, const duru_progress *progress,
                              duru_error *error) {
    return build_to(tables, up_to, DURU_TO_FILES, progress, error);
}

duru_status duru_tables_value(const duru_tables *tables, const duru_game *game, duru_value *value,
                              duru_error *error) {
    if (tables->kalah) {
        duru_verdict verdict;
        duru_status status = kalah_game_verdict(tables->kalah, game, &verdict, error);
        *value = verdict.value;
        return status;
    }
    return hawalis_game_value(tables->hawalis, game, value, error);
}

duru_status duru_tables_count(duru_tables *tables, int longest_up_to, const duru_progress *progress,
                              duru_error *error) {
    thread_pool pool = pool_new(tables->threads, progress);
    free(tables->classes);
    duru_status status = tables->kalah
                             ? kalah_census(tables->kalah, memory_limit(tables), &pool,
                                            &tables->classes, &tables->class_count, error)
                             : hawalis_census(tables->hawalis, longest_up_to, memory_limit(tables),
                                              &pool, &tables->classes, &tables->class_count, error);
    tables->class_count = status == DURU_OK ? tables->class_count : 0;
    tables_note_reach(tables);
    return status;
}

const duru_class *duru_tables_class(const duru_tables *tables, size_t index) {
    return index < tables->class_count ? &tables->classes[index] : NULL;
}

duru_status duru_tables_verify(duru_tables *tables, bool deep, const duru_progress *progress,
                               const duru_verification **found, duru_error *error) {
    thread_pool pool = pool_new(tables->threads, progress);
    *found = &tables->verification;
    duru_status status = tables->kalah ? kalah_verify(tables->kalah, deep, memory_limit(tables),
                                                      &pool, &tables->verification, error)
                                       : hawalis_verify(tables->hawalis, deep, memory_limit(tables),
                                                        &pool, &tables->verification, error);
    tables_note_reach(tables);
    return status;
}

duru_status duru_tables_status(const duru_tables *tables, duru_error *error) {
    return tablebase_status(&tables->base, error);
}

const char *duru_tables_fault(const duru_tables *tables, size_t index) {
    return tablebase_fault(&tables->base, index);
}
