#include "base/value.h"
#include "core/spec.h"
#include "duru/words.h"
#include "games/kalawacki/rules/board.h"

#define NAME_AT(names, index)                                                                      \
    ((size_t)(index) < sizeof(names) / sizeof *(names) ? (names)[index] : NULL)

const char *duru_kind_name(duru_kind kind) {
    return (unsigned)kind <= DURU_KALAWACKI ? spec_kind_name(kind) : NULL;
}

const char *duru_side_name(duru_side side) {
    static const char *const names[] = {[DURU_SOUTH] = "south", [DURU_NORTH] = "north"};
    return NAME_AT(names, side);
}

const char *duru_result_name(duru_result result) {
    static const char *const names[] = {
        [DURU_SOUTH_WON] = "south",
        [DURU_NORTH_WON] = "north",
        [DURU_DRAWN] = "draw",
    };
    return NAME_AT(names, result);
}

const char *duru_value_name(duru_value value) {
    return value >= DURU_WIN && value <= DURU_LOSS ? value_name(value) : NULL;
}

const char *duru_reason_name(duru_reason reason) {
    static const char *const names[] = {
        [DURU_REASON_NO_COUNTERS] = "no-counters", [DURU_REASON_ENDLESS_MOVE] = "endless-move",
        [DURU_REASON_REPETITION] = "repetition",   [DURU_REASON_EMPTY_ROW] = "empty-row",
        [DURU_REASON_RECORDED] = "recorded",
    };
    return NAME_AT(names, reason);
}

const char *duru_event_name(duru_event_type type) {
    static const char *const names[] = {
        [DURU_EVENT_LIFT] = "lift",
        [DURU_EVENT_DROP] = "drop",
        [DURU_EVENT_RELAY] = "relay",
        [DURU_EVENT_CAPTURE] = "capture",
        [DURU_EVENT_MOVE_AGAIN] = "move-again",
        [DURU_EVENT_DIE] = "die",
        [DURU_EVENT_ACTION] = "action",
        [DURU_EVENT_DEATH] = "death",
        [DURU_EVENT_TRANSFER] = "transfer",
        [DURU_EVENT_VAPORISE] = "vaporise",
        [DURU_EVENT_SWEEP] = "sweep",
        [DURU_EVENT_ENDLESS] = "endless",
        [DURU_EVENT_PASS] = "pass",
        [DURU_EVENT_END] = "end",
    };
    return NAME_AT(names, type);
}

static const struct {
    const char *name;
    const char *action[KALAWACKI_ACTING_FACES];
} characters[KALAWACKI_KINDS + 1] = {
    [KALAWACKI_SOLDIER] = {"soldier",
                           {"marches everyone in his ambo out of the game, himself too",
                            "zaps the opposite ambo: it is gone for good, with all its cards",
                            "goes home on leave, out of the game"}},
    [KALAWACKI_CANNIBAL] = {"cannibal",
                            {"gobbles up the card just under him",
                             "gobbles up all the others in his ambo",
                             "gets a tummy ache and leaves the game"}},
    [KALAWACKI_DANCER] = {"ballet dancer",
                          {"twirls, and kicks the others in her ambo out of the game",
                           "dances the whole stack on to the next ambo",
                           "takes a bow and leaves the game"}},
    [KALAWACKI_HIPPIE] = {"hippie",
                          {"drives the whole stack on to the next ambo",
                           "follows a butterfly out of the game",
                           "sings, and the top card of each other ambo in his row joins him"}},
    [KALAWACKI_SUMO] = {"sumo",
                        {"goes to hug the closest hippie",
                         "bumps the others in his ambo out of the game",
                         "leaps to the opposite ambo"}},
    [KALAWACKI_HOOLIGAN] = {"hooligan",
                            {"gets a red card and leaves the game",
                             "shoves the card just under him to the opposite ambo",
                             "roars, and the others in his ambo run ten ambos on"}},
};

const char *duru_card_name(char card) {
    return characters[kalawacki_card_of(card)].name;
}

const char *duru_card_action(char card, int face) {
    if (!kalawacki_card_of(card) || face < 1 || face > KALAWACKI_FACES) {
        return NULL;
    }
    return face > KALAWACKI_ACTING_FACES ? "does nothing"
                                         : characters[kalawacki_card_of(card)].action[face - 1];
}
