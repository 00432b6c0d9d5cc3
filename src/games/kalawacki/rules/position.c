#include "games/kalawacki/rules/position.h"

#include "core/sides.h"
#include "games/kalawacki/rules/actions.h"

kalawacki_position kalawacki_start(const game_spec *spec) {
    kalawacki_position position = {.turn = DURU_SOUTH};
    for (int ambo = 0; ambo < KALAWACKI_AMBOS; ambo++) {
        uint8_t stack[KALAWACKI_MAX_CARDS / KALAWACKI_AMBOS];
        memset(stack, kalawacki_card_of(spec->layout[ambo]), sizeof stack);
        kalawacki_pile(&position, ambo, stack, spec->cards);
    }
    return position;
}

void kalawacki_shuffle_layout(random_stream *random, char layout[SPEC_LAYOUT_LENGTH + 1]) {
    char order[] = KALAWACKI_LETTERS;
    for (uint32_t left = KALAWACKI_KINDS; left > 0; left--) {
        uint32_t pick = random_below(random, left);
        layout[left - 1] = layout[left - 1 + KALAWACKI_ROW] = order[pick];
        order[pick] = order[left - 1];
    }
    layout[SPEC_LAYOUT_LENGTH] = '\0';
}

duru_result kalawacki_result(const kalawacki_rules *rules, const kalawacki_position *position) {
    if (!kalawacki_over(position)) {
        return DURU_UNFINISHED;
    }
    return side_leads(DURU_SOUTH, kalawacki_final_lead(rules, position, DURU_SOUTH));
}

/* Tells of a whole stack that is about to go to a kalaha. */
static void tell_storing(duru_event_type type, const kalawacki_position *position, int ambo,
                         duru_side to_side, event_log *log) {
    int height = kalawacki_height(position, ambo);
    if (log && height) {
        duru_event event = kalawacki_event(type, position, ambo, 0, height, log);
        event.to_side = to_side;
        event.to_hole = DURU_STORE;
        event_log_add(log, event);
    }
}

void kalawacki_settle(const kalawacki_rules *rules, kalawacki_position *position, event_log *log) {
    if (!kalawacki_over(position)) {
        return;
    }
    for (int ambo = 0; ambo < KALAWACKI_AMBOS; ambo++) {
        duru_side taker = kalawacki_owner(ambo) ^ rules->leftovers_finisher;
        int height = kalawacki_height(position, ambo);
        tell_storing(DURU_EVENT_SWEEP, position, ambo, taker, log);
        kalawacki_remove(position, ambo, 0, height);
        position->store[taker] = (uint8_t)(position->store[taker] + height);
    }
}

/* Tells of what kalawacki_sow does, which needs the board between its steps. */
static void tell_sowing(const kalawacki_position *before, int hole, kalawacki_outcome outcome,
                        event_log *log) {
    const duru_side mover = (duru_side)before->turn;
    const int from = kalawacki_ambo(mover, hole);
    const int count = kalawacki_height(before, from);
    kalawacki_position dealt;
    kalawacki_route route = {0};
    kalawacki_deal(before, from, &dealt, &route);
    event_log_add(log, kalawacki_event(DURU_EVENT_LIFT, before, from, 0, count, log));
    for (int index = 0; index < count; index++) {
        int place = kalawacki_landing(&route, index);
        duru_event drop = kalawacki_event(DURU_EVENT_DROP, before, from, index, 1, log);
        drop.side = place == KALAWACKI_KALAHA ? mover : kalawacki_owner(place);
        drop.hole = place == KALAWACKI_KALAHA ? DURU_STORE : kalawacki_hole(place);
        drop.index = 0;
        event_log_add(log, drop);
    }
    if (outcome.captured) {
        tell_storing(DURU_EVENT_CAPTURE, &dealt, outcome.last, mover, log);
        tell_storing(DURU_EVENT_CAPTURE, &dealt, kalawacki_opposite(outcome.last), mover, log);
    }
}

void kalawacki_advance(const kalawacki_rules *rules, kalawacki_position *position, int hole,
                       int face, event_log *log) {
    const kalawacki_position before = *position;
    const duru_side mover = (duru_side)before.turn;
    kalawacki_outcome outcome = kalawacki_sow(rules, &before, hole, position);
    if (log) {
        tell_sowing(&before, hole, outcome, log);
        if (outcome.throws) {
            event_log_add(log, (duru_event){.type = DURU_EVENT_DIE, .side = mover, .face = face});
        } else if (outcome.again && !kalawacki_over(position)) {
            event_log_add(log, (duru_event){.type = DURU_EVENT_MOVE_AGAIN, .side = mover});
        }
    }
    if (outcome.throws) {
        kalawacki_act(rules, position, outcome.last, face, log);
    }
    kalawacki_settle(rules, position, log);
}
