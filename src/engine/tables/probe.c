#include "engine/tables/handle.h"

#include "base/error.h"
#include "core/state.h"
#include "games/hawalis/tables/distance.h"
#include "games/hawalis/tables/game_value.h"
#include "games/kalah/tables/verdicts.h"

#include <stdlib.h>

struct duru_probe {
    const kalah_tables *kalah; /* or else the two below */
    const hawalis_tables *tables;
    distance_finder *finder;
    duru_verdict own;
    duru_verdict moves[HAWALIS_MAX_HOLES];
    size_t move_count;
};

duru_status duru_probe_new(const duru_tables *tables, duru_probe **probe, duru_error *error) {
    *probe = calloc(1, sizeof **probe);
    if (*probe && tables->kalah) {
        (*probe)->kalah = tables->kalah;
        return DURU_OK;
    }
    if (*probe) {
        (*probe)->tables = tables->hawalis;
        (*probe)->finder = distance_finder_new(tables->hawalis, tables->memory);
        if ((*probe)->finder) {
            return DURU_OK;
        }
    }
    free(*probe);
    *probe = NULL;
    return FAIL_NO_MEMORY(error);
}

void duru_probe_free(duru_probe *probe) {
    if (probe) {
        distance_finder_free(probe->finder);
        free(probe);
    }
}

static duru_verdict named(const duru_game *game, table_move move) {
    return (duru_verdict){.move = game_move_name(DURU_HAWALIS, duru_game_turn(game), move.move),
                          .value = move.verdict.value,
                          .distance = move.verdict.distance};
}

static duru_status judge_moves(duru_probe *probe, const duru_game *game, duru_error *error) {
    const hawalis_board board = game_hawalis_board(game);
    table_move moves[HAWALIS_MAX_HOLES];
    table_verdict own;
    size_t count = 0;
    duru_status status = distance_of(probe->finder, &board, &own, error);
    if (status == DURU_OK) {
        status = distance_of_moves(probe->finder, &board, moves, &count, error);
    }
    if (status != DURU_OK) {
        return status;
    }
    for (size_t i = 0; i < count; i++) {
        probe->moves[i] = named(game, moves[i]);
    }
    probe->move_count = count;
    probe->own =
        (duru_verdict){.move = probe->moves[0].move, .value = own.value, .distance = own.distance};
    return DURU_OK;
}

static duru_status probe_kalah(duru_probe *probe, const duru_game *game, duru_error *error) {
    duru_status status = kalah_game_verdict(probe->kalah, game, &probe->own, error);
    if (status == DURU_OK) {
        status = kalah_move_verdicts(probe->kalah, game, probe->moves, &probe->move_count, error);
    }
    probe->own.move = probe->move_count ? probe->moves[0].move : NULL;
    return status;
}

duru_status duru_probe_run(duru_probe *probe, const duru_game *game, const duru_verdict **verdict,
                           duru_error *error) {
    *verdict = &probe->own;
    probe->own = (duru_verdict){0};
    probe->move_count = 0;
    if (probe->kalah) {
        return probe_kalah(probe, game, error);
    }
    duru_value value = DURU_UNKNOWN;
    duru_status status = hawalis_game_value(probe->tables, game, &value, error);
    if (status == DURU_OK && duru_game_result(game) == DURU_UNFINISHED) {
        return judge_moves(probe, game, error);
    }
    probe->own.value = value;
    return status;
}

const duru_verdict *duru_probe_move(const duru_probe *probe, size_t index) {
    return index < probe->move_count ? &probe->moves[index] : NULL;
}
