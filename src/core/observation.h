/* A position and its moves as numbers, laid out as duru/batch.h describes. */
#ifndef CORE_OBSERVATION_H
#define CORE_OBSERVATION_H

#include "core/descriptor.h"

typedef struct {
    const ruleset *rules;
    int holes;
    bool has_stores;
} observer;

observer observer_of(const duru_game *game);
void observe(const observer *self, const game_position *position, duru_side side, int16_t *numbers);

#endif
