/* The characters, and what they do, in English. */
#include "games/kalawacki/rules/board.h"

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
