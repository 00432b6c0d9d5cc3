/* Wins, draws and losses. */
#ifndef BASE_VALUE_H
#define BASE_VALUE_H

#include "duru/base.h"

/* "win", "draw", "loss" or "unknown". */
static inline const char *value_name(duru_value value) {
    static const char *const names[] = {"unknown", "win", "draw", "loss"};
    return names[value];
}

/* Of a game that ends `lead` ahead. */
static inline duru_value value_of_lead(int lead) {
    if (lead == 0) {
        return DURU_DRAW;
    }
    return lead > 0 ? DURU_WIN : DURU_LOSS;
}

/* The same result as the other player sees it. */
static inline duru_value value_opposite(duru_value value) {
    return value == DURU_UNKNOWN ? value : (duru_value)(DURU_WIN + DURU_LOSS - value);
}

#endif
