#include "rules/twin.h"

#include "core/state.h"
#include "games/hawalis/reference/reference.h"
#include "games/kalah/reference/reference.h"
#include "games/kalawacki/reference/reference.h"

#include <string.h>

static reference_hawalis as_hawalis(const duru_game *game) {
    const sketch board = sketch_of(game);
    reference_hawalis position = {.columns = duru_game_holes(game) / 2,
                                  .capture_column = game_settings(game)->capture_column,
                                  .turn = (int)duru_game_turn(game)};
    memcpy(position.holes, board.count, sizeof position.holes);
    return position;
}

static reference_kalah as_kalah(const duru_game *game) {
    const sketch board = sketch_of(game);
    reference_kalah position = {.pits = duru_game_holes(game),
                                .capture_empty = game_settings(game)->capture_empty,
                                .end_mover = game_settings(game)->end_mover,
                                .leftovers_finisher = game_settings(game)->leftovers_finisher,
                                .avalanche = game_settings(game)->avalanche,
                                .store = {board.store[0], board.store[1]},
                                .turn = (int)duru_game_turn(game)};
    for (int side = 0; side < 2; side++) {
        memcpy(position.seeds[side], board.count[side], sizeof position.seeds[side]);
    }
    return position;
}

reference_kalawacki twin_kalawacki(const duru_game *game) {
    const sketch board = sketch_of(game);
    reference_kalawacki position = {.kalaha = {board.store[0], board.store[1]},
                                    .capture_empty = game_settings(game)->capture_empty,
                                    .leftovers_finisher = game_settings(game)->leftovers_finisher,
                                    .house_rules = duru_game_spec(game),
                                    .turn = (int)duru_game_turn(game)};
    for (int ambo = 0; ambo < REFERENCE_AMBOS; ambo++) {
        int side = ambo / REFERENCE_ROW;
        int hole = ambo % REFERENCE_ROW;
        memcpy(position.stack[ambo], board.cards[side][hole], sizeof position.stack[ambo]);
        position.vaporised[ambo] = board.vaporised[side][hole];
    }
    return position;
}

int twin_moves(const duru_game *game, int holes[SKETCH_HOLES]) {
    if (duru_game_kind(game) == DURU_KALAH) {
        reference_kalah position = as_kalah(game);
        return reference_kalah_moves(&position, holes);
    }
    if (duru_game_kind(game) == DURU_KALAWACKI) {
        reference_kalawacki position = twin_kalawacki(game);
        return reference_kalawacki_moves(&position, holes);
    }
    reference_hawalis position = as_hawalis(game);
    int count = reference_hawalis_moves(&position, holes);
    if (count == 1 && holes[0] == REFERENCE_PASS) {
        holes[0] = -1;
    }
    return count;
}

static void play_hawalis(reference_hawalis position, twin_move *move) {
    int holes[SKETCH_HOLES];
    reference_hawalis_outcome outcome =
        reference_hawalis_play(&position, move->hole < 0 ? REFERENCE_PASS : move->hole);
    move->endless = outcome.endless;
    move->laps = outcome.laps;
    memcpy(move->after.count, position.holes, sizeof position.holes);
    move->next = (duru_side)position.turn;
    move->over = reference_hawalis_moves(&position, holes) == 0;
}

static void play_kalah(reference_kalah position, twin_move *move) {
    int holes[SKETCH_HOLES];
    reference_kalah_play(&position, move->hole);
    for (int side = 0; side < 2; side++) {
        memcpy(move->after.count[side], position.seeds[side], sizeof position.seeds[side]);
        move->after.store[side] = position.store[side];
    }
    move->next = (duru_side)position.turn;
    move->over = reference_kalah_moves(&position, holes) == 0;
}

static void play_kalawacki(reference_kalawacki position, int face, twin_move *move) {
    int holes[SKETCH_HOLES];
    move->throws = reference_kalawacki_play(&position, move->hole, face);
    for (int ambo = 0; ambo < REFERENCE_AMBOS; ambo++) {
        int side = ambo / REFERENCE_ROW;
        int hole = ambo % REFERENCE_ROW;
        memcpy(move->after.cards[side][hole], position.stack[ambo], sizeof position.stack[ambo]);
        move->after.count[side][hole] = (int)strlen(position.stack[ambo]);
        move->after.vaporised[side][hole] = position.vaporised[ambo];
        move->after.store[side] = position.kalaha[side];
    }
    move->next = (duru_side)position.turn;
    move->over = reference_kalawacki_moves(&position, holes) == 0;
}

twin_move twin_play(const duru_game *game, int hole, int face) {
    twin_move move = {.hole = hole};
    switch (duru_game_kind(game)) {
    case DURU_HAWALIS: play_hawalis(as_hawalis(game), &move); break;
    case DURU_KALAH: play_kalah(as_kalah(game), &move); break;
    case DURU_KALAWACKI: play_kalawacki(twin_kalawacki(game), face, &move); break;
    }
    return move;
}
