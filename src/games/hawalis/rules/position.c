#include "games/hawalis/rules/position.h"

#include "core/sides.h"

#include <limits.h>

duru_result hawalis_result(const hawalis_position *position) {
    if (!hawalis_occupied(position->board.mover)) {
        return side_wins(side_opponent(position->turn));
    }
    return hawalis_occupied(position->board.other) ? DURU_UNFINISHED : side_wins(position->turn);
}

/* Tells of a move's laps, or of the first `most`, and returns the last hole told of. */
static int tell_laps(const hawalis_rules *rules, const hawalis_position *position, int hole,
                     int most, event_log *log) {
    hawalis_side side = position->board.mover;
    for (int lap = 0; lap < most && (lap == 0 || !hawalis_move_ends(&side, hole)); lap++) {
        duru_event event = {.type = lap == 0 ? DURU_EVENT_LIFT : DURU_EVENT_RELAY,
                            .side = position->turn,
                            .hole = hole,
                            .count = side.hole[hole]};
        event_log_add(log, event);
        for (int dropped = 1; dropped <= event.count; dropped++) {
            event_log_add(log, (duru_event){.type = DURU_EVENT_DROP,
                                            .side = position->turn,
                                            .hole = rules->lap_end[hole][dropped],
                                            .count = 1});
        }
        hole = hawalis_lap(rules, &side, hole);
    }
    return hole;
}

static void tell_endless(const hawalis_rules *rules, const hawalis_position *position, int hole,
                         event_log *log) {
    tell_laps(rules, position, hole, HAWALIS_ENDLESS_LAPS_SHOWN, log);
    duru_event event = {.type = DURU_EVENT_ENDLESS, .side = position->turn, .hole = hole};
    hawalis_side side = position->board.mover;
    hawalis_sow_long(rules, &side, hole, &event.period);
    event_log_add(log, event);
}

static void tell_sowing(const hawalis_rules *rules, const hawalis_position *position, int hole,
                        event_log *log) {
    int last = tell_laps(rules, position, hole, INT_MAX, log);
    hawalis_side prey = hawalis_prey(rules, &position->board.other, last);
    for (int taken = rules->holes - 1; taken >= 0; taken--) { /* the inner hole first */
        if (prey.hole[taken]) {
            event_log_add(log, (duru_event){.type = DURU_EVENT_CAPTURE,
                                            .side = side_opponent(position->turn),
                                            .hole = taken,
                                            .count = prey.hole[taken],
                                            .to_side = position->turn});
        }
    }
}

int hawalis_advance(const hawalis_rules *rules, hawalis_position *position, int move,
                    event_log *log) {
    hawalis_board after = {0};
    int taken = hawalis_play(rules, &position->board, move, &after);
    if (taken == HAWALIS_ENDLESS) {
        after = (hawalis_board){position->board.other, position->board.mover};
    }
    if (log && move == HAWALIS_PASS) {
        event_log_add(log, (duru_event){.type = DURU_EVENT_PASS, .side = position->turn});
    } else if (log && taken == HAWALIS_ENDLESS) {
        tell_endless(rules, position, move, log);
    } else if (log) {
        tell_sowing(rules, position, move, log);
    }
    position->board = after;
    position->turn = side_opponent(position->turn);
    return taken;
}
