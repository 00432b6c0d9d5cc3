#include "games/kalah/rules/position.h"

#include "core/sides.h"

kalah_position kalah_start(const game_spec *spec) {
    kalah_position position = {.turn = DURU_SOUTH};
    for (int pit = 0; pit < spec->pits; pit++) {
        position.board.pit[KALAH_MOVER][pit] = (uint16_t)spec->seeds;
        position.board.pit[KALAH_OTHER][pit] = (uint16_t)spec->seeds;
    }
    return position;
}

duru_result kalah_result(const kalah_wide_rules *rules, const kalah_position *position) {
    if (!kalah_wide_over(rules, &position->board)) {
        return DURU_UNFINISHED;
    }
    return side_leads(position->turn, kalah_wide_final_lead(&position->board));
}

static void tell_storing(duru_event_type type, duru_side side, int pit, int seeds,
                         duru_side to_side, event_log *log) {
    if (log && seeds) {
        event_log_add(log, (duru_event){.type = type,
                                        .side = side,
                                        .hole = pit,
                                        .count = seeds,
                                        .to_side = to_side,
                                        .to_hole = DURU_STORE});
    }
}

void kalah_settle(const kalah_wide_rules *rules, kalah_position *position, event_log *log) {
    kalah_wide_board *board = &position->board;
    if (!kalah_wide_over(rules, board)) {
        return;
    }
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        int row = kalah_row_of(position, side);
        for (int pit = 0; pit < rules->pits; pit++) {
            tell_storing(DURU_EVENT_SWEEP, side, pit, board->pit[row][pit], side, log);
            board->store[row] = (uint16_t)(board->store[row] + board->pit[row][pit]);
            board->pit[row][pit] = 0;
        }
    }
}

static void tell_sowing(const kalah_wide_rules *rules, duru_side mover, int pit, int count,
                        event_log *log) {
    event_log_add(
        log, (duru_event){.type = DURU_EVENT_LIFT, .side = mover, .hole = pit, .count = count});
    for (int dropped = 1; dropped <= count; dropped++) {
        int place = kalah_wide_landing(rules, pit, dropped);
        duru_event drop = {.type = DURU_EVENT_DROP, .side = mover, .hole = place, .count = 1};
        if (place == rules->pits) {
            drop.hole = DURU_STORE;
        } else if (place > rules->pits) {
            drop.side = side_opponent(mover);
            drop.hole = place - rules->pits - 1;
        }
        event_log_add(log, drop);
    }
}

void kalah_advance(const kalah_wide_rules *rules, kalah_position *position, int pit,
                   event_log *log) {
    const duru_side mover = position->turn;
    if (log) {
        tell_sowing(rules, mover, pit, position->board.pit[KALAH_MOVER][pit], log);
    }
    kalah_outcome outcome = kalah_wide_play(rules, &position->board, pit, &position->board);
    if (outcome.captured) {
        tell_storing(DURU_EVENT_CAPTURE, mover, outcome.last, 1, mover, log);
        tell_storing(DURU_EVENT_CAPTURE, side_opponent(mover), rules->pits - 1 - outcome.last,
                     outcome.captured - 1, mover, log);
    }
    if (!outcome.again) {
        position->turn = side_opponent(mover);
    } else if (log && !kalah_wide_over(rules, &position->board)) {
        event_log_add(log, (duru_event){.type = DURU_EVENT_MOVE_AGAIN, .side = mover});
    }
    kalah_settle(rules, position, log);
}
