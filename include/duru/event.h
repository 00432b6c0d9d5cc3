/* What a move does, step by step. Front ends draw these and know no rules: applying a move's
 * events in order to the board before it gives the board after it. */
#ifndef DURU_EVENT_H
#define DURU_EVENT_H

#include "duru/base.h"

typedef enum duru_side { DURU_SOUTH = 0, DURU_NORTH = 1 } duru_side;

/* A hole is numbered from 0 in its owner's sowing order; this stands for the store. */
enum { DURU_STORE = -1 };

typedef enum duru_event_type {
    DURU_EVENT_LIFT = 0,       /* all `count` of a hole go into the mover's hand */
    DURU_EVENT_DROP = 1,       /* one leaves the hand, and lands on top in a hole or store */
    DURU_EVENT_RELAY = 2,      /* as a lift, for each later lap */
    DURU_EVENT_CAPTURE = 3,    /* a hole is emptied: into `to_side`'s store, if the game has one */
    DURU_EVENT_MOVE_AGAIN = 4, /* `side` moves again */
    DURU_EVENT_DIE = 5,        /* `side` throws `face` */
    DURU_EVENT_ACTION = 6,     /* the actor (`cards`) in a hole acts on `face`; effects follow */
    DURU_EVENT_DEATH = 7,      /* `count` cards, from `index` up, leave a hole and the game */
    DURU_EVENT_TRANSFER = 8,   /* `count` cards, from `index` up, move to the top of `to_hole` */
    DURU_EVENT_VAPORISE = 9,   /* a hole, emptied by a death just before, is gone for good */
    DURU_EVENT_SWEEP = 10,     /* a hole's leftovers go to `to_side`'s store */
    DURU_EVENT_ENDLESS = 11,   /* the laps recur every `period`; the board is put back as it was */
    DURU_EVENT_PASS = 12,      /* `side` cannot move */
    DURU_EVENT_END = 13,       /* the game is over; ask the game for the result and reason */
} duru_event_type;

/* Fields that a type does not mention are 0, or "" for `cards`. */
typedef struct duru_event {
    duru_event_type type;
    duru_side side; /* whose hole; or who throws, passes or moves again */
    int hole;
    int count;
    const char *cards; /* Kalawacki: the cards concerned, bottom first */
    int index;         /* counted from the bottom of the stack, from 0 */
    duru_side to_side;
    int to_hole;
    int face;
    uint64_t period;
} duru_event;

#endif
