#include "games/kalawacki/words.h"

#include "games/kalawacki/rules/position.h"

enum { USUAL_ACTIONS = 3 }; /* by default, nothing happens on the faces above */

static const struct {
    const char *name;
    const char *action[USUAL_ACTIONS];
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

/* For an effect that a character has only by a house rule. */
static const char *const plain_actions[EFFECT_COUNT] = {
    [EFFECT_NOTHING] = "does nothing",
    [EFFECT_LEAVES] = "leaves the game",
    [EFFECT_ONE_LEAVES] = "sends the card just underneath out of the game",
    [EFFECT_OTHERS_LEAVE] = "sends the others in the ambo out of the game",
    [EFFECT_ALL_LEAVE] = "leaves the game with everyone in the ambo",
    [EFFECT_VAPORISE] = "zaps the opposite ambo: it is gone for good, with all its cards",
    [EFFECT_ALL_ON] = "takes the whole stack on to the next ambo",
    [EFFECT_OTHERS_ON] = "sends the others in the ambo on to the next one",
    [EFFECT_OTHERS_TEN_ON] = "sends the others in the ambo ten ambos on",
    [EFFECT_ACROSS] = "leaps to the opposite ambo",
    [EFFECT_ONE_ACROSS] = "sends the card just underneath to the opposite ambo",
    [EFFECT_GATHER] = "calls over the top card of each other ambo in the row",
    [EFFECT_TO_HIPPIE] = "goes to the closest hippie",
};

const char *duru_card_name(char card) {
    return characters[kalawacki_card_of(card)].name;
}

const char *duru_card_action(char card, int face) {
    if (!kalawacki_card_of(card) || face < 1 || face > KALAWACKI_FACES) {
        return NULL;
    }
    return face > USUAL_ACTIONS ? plain_actions[EFFECT_NOTHING]
                                : characters[kalawacki_card_of(card)].action[face - 1];
}

const char *duru_game_card_action(const duru_game *game, char card, int face) {
    if (!game || duru_game_kind(game) != DURU_KALAWACKI || !duru_card_action(card, face)) {
        return NULL;
    }
    const int actor = kalawacki_card_of(card);
    const int effect = game_kalawacki_rules(game)->effect[actor][face - 1];
    const game_spec usual = spec_default(DURU_KALAWACKI);
    for (int own = 0; own < USUAL_ACTIONS; own++) {
        if (usual.effects[(actor - 1) * KALAWACKI_FACES + own] == effect) {
            return characters[actor].action[own];
        }
    }
    return plain_actions[effect];
}

rules_summary kalawacki_summarise(const game_spec *spec) {
    return (rules_summary){{
        {"Goal", "Bring more cards to your kalaha, the store on your right."},
        {"Sowing",
         "Pick up the stack in one of your ambos and deal it along the arrows, bottom card "
         "first, into your kalaha too but not your opponent's. Each lands on top."},
        {"Again", "End in your kalaha, and you have another move."},
        {"Capturing",
         spec->capture_empty
             ? "End in an empty ambo of yours, and you score that card with whatever is across "
               "from it, even if that is nothing. Across from a vaporised ambo you score nothing."
             : "End in an empty ambo of yours, across from a stack, and you score both."},
        {"The die", "If your last card is still on the board, you throw, and it acts as below. On "
                    "any other face it rests. Cards that leave the game score for no one."},
        {"The end", spec->leftovers_finisher
                        ? "Play stops when a row is bare. Its owner takes the other row's cards."
                        : "Play stops when a row is bare. The other row's cards go to its owner."},
    }};
}
