/* The settings that change Kalawacki's play, as its rules read them. */
#ifndef GAMES_KALAWACKI_RULES_RULES_H
#define GAMES_KALAWACKI_RULES_RULES_H

#include "core/spec.h"
#include "games/kalawacki/rules/board.h"

/* What a throw can do, in the order in which kalawacki.c names them. */
typedef enum {
    EFFECT_NOTHING,
    EFFECT_LEAVES,
    EFFECT_ONE_LEAVES,
    EFFECT_OTHERS_LEAVE,
    EFFECT_ALL_LEAVE,
    EFFECT_VAPORISE,
    EFFECT_ALL_ON,
    EFFECT_OTHERS_ON,
    EFFECT_OTHERS_TEN_ON,
    EFFECT_ACROSS,
    EFFECT_ONE_ACROSS,
    EFFECT_GATHER,
    EFFECT_TO_HIPPIE,
    EFFECT_COUNT
} kalawacki_effect;

typedef struct {
    uint8_t effect[KALAWACKI_KINDS + 1][KALAWACKI_FACES]; /* by card, then by face less 1 */
    uint8_t acting_faces[KALAWACKI_KINDS + 1]; /* by card: bit 0 if a 1 has an effect, and so on */
    bool capture_empty, leftovers_finisher;
} kalawacki_rules;

static inline kalawacki_rules kalawacki_rules_of(const game_spec *spec) {
    kalawacki_rules rules = {.capture_empty = spec->capture_empty,
                             .leftovers_finisher = spec->leftovers_finisher};
    for (int i = 0; i < SPEC_THROWS; i++) {
        const int card = 1 + i / KALAWACKI_FACES;
        const int face = i % KALAWACKI_FACES;
        rules.effect[card][face] = (uint8_t)spec->effects[i];
        rules.acting_faces[card] |= (uint8_t)((spec->effects[i] != EFFECT_NOTHING) << face);
    }
    return rules;
}

/* A side's lead once the leftovers of a finished game have been stored. */
static inline int kalawacki_final_lead(const kalawacki_rules *rules,
                                       const kalawacki_position *position, duru_side side) {
    const int leftovers = kalawacki_row_lead(position, side);
    return kalawacki_lead(position, side) + (rules->leftovers_finisher ? -leftovers : leftovers);
}

#endif
