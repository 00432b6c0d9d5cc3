/* The rules of Kalawacki. A move is two steps, so that a search sows once for all six faces:
 *
 *     kalawacki_outcome outcome = kalawacki_sow(rules, &before, hole, &after);
 *     if (outcome.throws) {
 *         kalawacki_act(rules, &after, outcome.last, face, NULL);
 *     }
 *     if (kalawacki_over(&after)) ...
 */
#ifndef GAMES_KALAWACKI_RULES_SOWING_H
#define GAMES_KALAWACKI_RULES_SOWING_H

#include "base/bits.h"
#include "core/events.h"
#include "games/kalawacki/rules/rules.h"

enum { KALAWACKI_KALAHA = KALAWACKI_AMBOS }; /* in place of an ambo: the mover's store */

/* The places that a stack is sown into, in order, once round. The last is its own ambo. */
typedef struct {
    int length;
    uint8_t place[KALAWACKI_AMBOS + 1];
} kalawacki_route;

typedef struct {
    int last;     /* the ambo where the last card fell, or KALAWACKI_KALAHA */
    int captured; /* cards taken into the kalaha, the last one included */
    bool again;   /* the same player is to move */
    bool throws;  /* the die is thrown for the top card of `last` */
} kalawacki_outcome;

/* Does what `face` asks of the top card of `ambo`, and adds the effects to `log` unless that is
 * NULL. Returns false if nothing happened. */
bool kalawacki_act(const kalawacki_rules *rules, kalawacki_position *position, int ambo, int face,
                   event_log *log);

/* Takes `count` cards, from `index` up, out of an ambo. */
static inline void kalawacki_remove(kalawacki_position *position, int ambo, int index, int count) {
    const flags16 edges = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    uint8_t *gap = position->card + position->edge[ambo] + index;
    uint8_t *end = position->card + position->edge[KALAWACKI_AMBOS] - count;
    memmove(gap, gap + count, (size_t)(end - gap));
    memset(end, 0, (size_t)count);
    position->counts -= (bytes16)(edges > (int8_t)ambo) & (uint8_t)count;
}

/* Puts cards, which must not lie in the position itself, on top of an ambo. */
static inline void kalawacki_pile(kalawacki_position *position, int ambo, const uint8_t *cards,
                                  int count) {
    const flags16 edges = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    uint8_t *top = position->card + position->edge[ambo + 1];
    memmove(top + count, top, (size_t)(position->edge[KALAWACKI_AMBOS] - position->edge[ambo + 1]));
    memcpy(top, cards, (size_t)count);
    position->counts += (bytes16)(edges > (int8_t)ambo) & (uint8_t)count;
}

/* Copies a stack, and up to 16 bytes more than it. */
static inline void kalawacki_copy_stack(uint8_t *to, const uint8_t *from, int height) {
    memcpy(to, from, 16);
    for (int copied = 16; copied < height && copied < KALAWACKI_MAX_CARDS; copied += 16) {
        memcpy(to + copied, from + copied, 16);
    }
}

/* Deals out the stack of `from`, and does nothing more. The stacks are rebuilt in the order in
 * which they lie rather than that of the sowing: `next` is the card of the hand that each gets
 * first. */
static inline __attribute__((always_inline)) void
kalawacki_deal(const kalawacki_position *restrict before, int from,
               kalawacki_position *restrict after, kalawacki_route *route) {
    const uint8_t *hand = kalawacki_stack(before, from);
    const int count = kalawacki_height(before, from);
    const int before_kalaha = kalawacki_ambo((duru_side)before->turn, KALAWACKI_ROW - 1);
    const int length = KALAWACKI_AMBOS + 1 - count_bits(before->vaporised);
    int next = length - 1 - from + count_bits(before->vaporised & ((1U << from) - 1));
    int top = 0;
    *after = (kalawacki_position){.counts = before->counts, .vaporised = before->vaporised};
    for (int ambo = 0; ambo < KALAWACKI_AMBOS; ambo++) {
        if (!kalawacki_is_vaporised(before, ambo)) {
            int height = ambo == from ? 0 : kalawacki_height(before, ambo);
            kalawacki_copy_stack(after->card + top, kalawacki_stack(before, ambo), height);
            top += height;
            after->card[top] = hand[next]; /* overwritten if the hand has run out: no branch */
            top += next < count;
            for (int later = next + length; later < count; later += length) {
                after->card[top++] = hand[later];
            }
            route->place[next] = (uint8_t)ambo;
            next = next + 1 == length ? 0 : next + 1;
        }
        after->edge[ambo + 1] = (uint8_t)top;
        if (ambo == before_kalaha) {
            route->place[next] = KALAWACKI_KALAHA;
            next = next + 1 == length ? 0 : next + 1;
        }
    }
    memset(after->card + top, 0, 16);
    int stored = before->edge[KALAWACKI_AMBOS] - top;
    after->store[before->turn] = (uint8_t)(before->store[before->turn] + stored);
    route->length = length;
}

/* What follows when the last card has fallen in `last`. The position is not changed. */
static inline kalawacki_outcome kalawacki_judge(const kalawacki_rules *rules,
                                                const kalawacki_position *dealt, int last) {
    if (last == KALAWACKI_KALAHA) {
        return (kalawacki_outcome){.last = last, .again = true};
    }
    const int opposite = kalawacki_opposite(last);
    const int prey = kalawacki_height(dealt, opposite);
    if (kalawacki_owner(last) == dealt->turn && kalawacki_height(dealt, last) == 1 &&
        (prey || (rules->capture_empty && !kalawacki_is_vaporised(dealt, opposite)))) {
        return (kalawacki_outcome){.last = last, .captured = prey + 1};
    }
    return (kalawacki_outcome){.last = last, .throws = true};
}

/* Makes the capture, and passes the turn, as the outcome says. */
static inline void kalawacki_conclude(kalawacki_position *dealt, kalawacki_outcome outcome) {
    if (outcome.captured) {
        kalawacki_remove(dealt, outcome.last, 0, 1);
        kalawacki_remove(dealt, kalawacki_opposite(outcome.last), 0, outcome.captured - 1);
        dealt->store[dealt->turn] = (uint8_t)(dealt->store[dealt->turn] + outcome.captured);
    }
    dealt->turn ^= !outcome.again;
}

/* Where the card that was `index` from the bottom of the stack falls. */
static inline int kalawacki_landing(const kalawacki_route *route, int index) {
    return route->place[index < route->length ? index : index % route->length];
}

/* Plays a legal move up to its die: sows the mover's `hole`, from 0 to 5, captures, and passes the
 * turn. `after` must not be `before`. */
static inline kalawacki_outcome kalawacki_sow(const kalawacki_rules *rules,
                                              const kalawacki_position *before, int hole,
                                              kalawacki_position *after) {
    const int from = kalawacki_ambo((duru_side)before->turn, hole);
    kalawacki_route route = {0};
    kalawacki_deal(before, from, after, &route);
    kalawacki_outcome outcome = kalawacki_judge(
        rules, after, kalawacki_landing(&route, kalawacki_height(before, from) - 1));
    kalawacki_conclude(after, outcome);
    return outcome;
}

#endif
