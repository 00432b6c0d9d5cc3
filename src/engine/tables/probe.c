#include "engine/tables/handle.h"

#include "base/error.h"
#include "core/state.h"

#include <stdlib.h>

struct duru_probe {
    const duru_tables *tables;
    void *scratch;
    void (*free_scratch)(void *scratch); /* kept here, since the tables may be freed first */
    duru_verdict own, moves[GAME_MAX_HOLES];
    size_t move_count;
};

duru_status duru_probe_new(const duru_tables *tables, duru_probe **probe, duru_error *error) {
    REQUIRE(tables && probe, error);
    const tables_kind *kind = tables->kind;
    duru_probe *made = *probe = calloc(1, sizeof *made);
    if (made) {
        made->tables = tables;
        made->free_scratch = kind->free_scratch;
        made->scratch = kind->new_scratch ? kind->new_scratch(tables->own, tables->memory) : NULL;
    }
    if (!made || (kind->new_scratch && !made->scratch)) {
        free(made);
        *probe = NULL;
        return FAIL_NO_MEMORY(error);
    }
    return DURU_OK;
}

void duru_probe_free(duru_probe *probe) {
    if (probe && probe->scratch) {
        probe->free_scratch(probe->scratch);
    }
    free(probe);
}

duru_status duru_probe_run(duru_probe *probe, const duru_game *game, const duru_verdict **verdict,
                           duru_error *error) {
    REQUIRE(probe && game && verdict, error);
    const duru_tables *tables = probe->tables;
    *verdict = &probe->own;
    probe->move_count = 0;
    duru_status status = tables_verdict(tables, game, &probe->own, error);
    if (status != DURU_OK || duru_game_result(game) != DURU_UNFINISHED) {
        return status;
    }
    status = tables->kind->judge_moves(tables->own, probe->scratch, game, &probe->own, probe->moves,
                                       error);
    if (status == DURU_OK) {
        probe->move_count = duru_game_move_count(game);
        probe->own.move = probe->moves[0].move;
    }
    return status;
}

const duru_verdict *duru_probe_move(const duru_probe *probe, size_t index) {
    return probe && index < probe->move_count ? &probe->moves[index] : NULL;
}
