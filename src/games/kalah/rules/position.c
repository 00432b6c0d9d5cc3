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
    return side_leads(position->turn, kalah_wide_final_lead(rules, &position->board));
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
        const duru_side taker = rules->leftovers_finisher ? side_opponent(side) : side;
        const int row = kalah_row_of(position, side);
        uint16_t *store = &board->store[kalah_row_of(position, taker)];
        for (int pit = 0; pit < rules->pits; pit++) {
            tell_storing(DURU_EVENT_SWEEP, side, pit, board->pit[row][pit], taker, log);
            *store = (uint16_t)(*store + board->pit[row][pit]);
            board->pit[row][pit] = 0;
        }
    }
}

static void tell_at(const kalah_wide_rules *rules, duru_event_type type, duru_side mover, int place,
                    int count, event_log *log) {
    duru_event event = {.type = type, .side = mover, .hole = place, .count = count};
    if (place == rules->pits) {
        event.hole = DURU_STORE;
    } else if (place > rules->pits) {
        event.side = side_opponent(mover);
        event.hole = place - rules->pits - 1;
    }
    event_log_add(log, event);
}

static void tell_sowing(const kalah_wide_rules *rules, kalah_position position, int from,
                        event_log *log) {
    duru_event_type lift = DURU_EVENT_LIFT;
    do {
        const int count = *kalah_wide_place(rules, &position.board, from);
        tell_at(rules, lift, position.turn, from, count, log);
        for (int dropped = 1; dropped <= count; dropped++) {
            tell_at(rules, DURU_EVENT_DROP, position.turn, kalah_wide_landing(rules, from, dropped),
                    1, log);
        }
        from = kalah_wide_sow(rules, &position.board, from);
        lift = DURU_EVENT_RELAY;
    } while (rules->avalanche && kalah_wide_relays(rules, &position.board, from));
}

void kalah_advance(const kalah_wide_rules *rules, kalah_position *position, int pit,
                   event_log *log) {
    const duru_side mover = position->turn;
    if (log) {
        tell_sowing(rules, *position, pit, log);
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
