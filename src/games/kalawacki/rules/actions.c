#include "games/kalawacki/rules/actions.h"

#include "games/kalawacki/rules/sowing.h"

enum { FAR_STEPS = 10 };

/* The actor is the top card of `ambo`. */
typedef struct {
    kalawacki_position *position;
    int ambo;
    int others; /* the cards under the actor */
    event_log *log;
} scene;

duru_event kalawacki_event(duru_event_type type, const kalawacki_position *position, int ambo,
                           int index, int count, event_log *log) {
    char *letters = event_log_cards(log, count);
    for (int i = 0; i < count; i++) {
        letters[i] = kalawacki_letter(kalawacki_stack(position, ambo)[index + i]);
    }
    return (duru_event){.type = type,
                        .side = kalawacki_owner(ambo),
                        .hole = kalawacki_hole(ambo),
                        .count = count,
                        .cards = letters,
                        .index = index};
}

/* The ambo that is `steps` on from another, or back if that is negative. Vaporised ones and
 * kalahas are not counted. */
static int ambo_after(const kalawacki_position *position, int ambo, int steps) {
    const int step = steps > 0 ? 1 : -1;
    while (steps != 0) {
        ambo = (ambo + step + KALAWACKI_AMBOS) % KALAWACKI_AMBOS;
        steps -= kalawacki_is_vaporised(position, ambo) ? 0 : step;
    }
    return ambo;
}

/* Like the actions, these two return whether they did anything. */
static bool kill_cards(const scene *at, int ambo, int index, int count) {
    if (count == 0 || index < 0) {
        return false;
    }
    if (at->log) {
        event_log_add(at->log,
                      kalawacki_event(DURU_EVENT_DEATH, at->position, ambo, index, count, at->log));
    }
    kalawacki_remove(at->position, ambo, index, count);
    return true;
}

static bool move_cards(const scene *at, int from, int index, int count, int to) {
    if (count == 0 || index < 0 || kalawacki_is_vaporised(at->position, to)) {
        return false;
    }
    if (at->log) {
        duru_event event =
            kalawacki_event(DURU_EVENT_TRANSFER, at->position, from, index, count, at->log);
        event.to_side = kalawacki_owner(to);
        event.to_hole = kalawacki_hole(to);
        event_log_add(at->log, event);
    }
    uint8_t cards[KALAWACKI_MAX_CARDS + 16];
    kalawacki_copy_stack(cards, kalawacki_stack(at->position, from) + index, count);
    kalawacki_remove(at->position, from, index, count);
    kalawacki_pile(at->position, to, cards, count);
    return true;
}

static bool actor_dies(const scene *at) {
    return kill_cards(at, at->ambo, at->others, 1);
}

static bool one_other_dies(const scene *at) {
    return kill_cards(at, at->ambo, at->others - 1, 1);
}

static bool others_die(const scene *at) {
    return kill_cards(at, at->ambo, 0, at->others);
}

static bool everyone_dies(const scene *at) {
    return kill_cards(at, at->ambo, 0, at->others + 1);
}

static bool vaporise_opposite(const scene *at) {
    const int target = kalawacki_opposite(at->ambo);
    if (kalawacki_is_vaporised(at->position, target)) {
        return false;
    }
    kill_cards(at, target, 0, kalawacki_height(at->position, target));
    at->position->vaporised |= (uint16_t)(1U << target);
    if (at->log) {
        event_log_add(at->log,
                      kalawacki_event(DURU_EVENT_VAPORISE, at->position, target, 0, 0, at->log));
    }
    return true;
}

static bool stack_moves_on(const scene *at) {
    return move_cards(at, at->ambo, 0, at->others + 1, ambo_after(at->position, at->ambo, 1));
}

static bool others_move_on(const scene *at) {
    return move_cards(at, at->ambo, 0, at->others, ambo_after(at->position, at->ambo, 1));
}

static bool row_gathers(const scene *at) {
    bool anyone_came = false;
    for (int hole = 0; hole < KALAWACKI_ROW; hole++) {
        int from = kalawacki_ambo(kalawacki_owner(at->ambo), hole);
        if (from != at->ambo) {
            int top = kalawacki_height(at->position, from) - 1;
            anyone_came |= move_cards(at, from, top, 1, at->ambo);
        }
    }
    return anyone_came;
}

static bool has_hippie(const kalawacki_position *position, int ambo) {
    size_t height = (size_t)kalawacki_height(position, ambo);
    return memchr(kalawacki_stack(position, ambo), KALAWACKI_HIPPIE, height) != NULL;
}

static bool actor_seeks_hippie(const scene *at) {
    if (has_hippie(at->position, at->ambo)) {
        return false;
    }
    int ahead = at->ambo;
    int behind = at->ambo;
    for (int distance = 1; distance <= KALAWACKI_AMBOS / 2; distance++) {
        ahead = ambo_after(at->position, ahead, 1);
        behind = ambo_after(at->position, behind, -1);
        int closest = has_hippie(at->position, ahead) ? ahead : behind;
        if (has_hippie(at->position, closest)) {
            return move_cards(at, at->ambo, at->others, 1, closest);
        }
    }
    return false;
}

static bool actor_crosses(const scene *at) {
    return move_cards(at, at->ambo, at->others, 1, kalawacki_opposite(at->ambo));
}

static bool one_other_crosses(const scene *at) {
    return move_cards(at, at->ambo, at->others - 1, 1, kalawacki_opposite(at->ambo));
}

static bool others_flee(const scene *at) {
    int refuge = ambo_after(at->position, at->ambo, FAR_STEPS);
    return move_cards(at, at->ambo, 0, at->others, refuge);
}

static bool (*const actions[EFFECT_COUNT])(const scene *) = {
    [EFFECT_LEAVES] = actor_dies,          [EFFECT_ONE_LEAVES] = one_other_dies,
    [EFFECT_OTHERS_LEAVE] = others_die,    [EFFECT_ALL_LEAVE] = everyone_dies,
    [EFFECT_VAPORISE] = vaporise_opposite, [EFFECT_ALL_ON] = stack_moves_on,
    [EFFECT_OTHERS_ON] = others_move_on,   [EFFECT_OTHERS_TEN_ON] = others_flee,
    [EFFECT_ACROSS] = actor_crosses,       [EFFECT_ONE_ACROSS] = one_other_crosses,
    [EFFECT_GATHER] = row_gathers,         [EFFECT_TO_HIPPIE] = actor_seeks_hippie,
};

bool kalawacki_act(const kalawacki_rules *rules, kalawacki_position *position, int ambo, int face,
                   event_log *log) {
    const kalawacki_effect effect = rules->effect[kalawacki_top(position, ambo)][face - 1];
    if (effect == EFFECT_NOTHING) {
        return false;
    }
    const scene at = {position, ambo, kalawacki_height(position, ambo) - 1, log};
    if (log) {
        duru_event event = kalawacki_event(DURU_EVENT_ACTION, position, ambo, at.others, 1, log);
        event.face = face;
        event_log_add(log, event);
    }
    return actions[effect](&at);
}
