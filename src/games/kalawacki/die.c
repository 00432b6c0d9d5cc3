#include "core/die.h"

#include "core/game.h"
#include "games/kalawacki/net/net.h"
#include "games/kalawacki/rules/position.h"

static bool acts(const duru_game *game, char card, int face) {
    return game_kalawacki_rules(game)->effect[kalawacki_card_of(card)][face - 1] != EFFECT_NOTHING;
}

/* After a throw it is always the opponent's turn. */
static double swing(const duru_game *game, const duru_nets *nets) {
    const kalawacki_rules *rules = game_kalawacki_rules(game);
    const moment *now = game_now(game);
    const kalawacki_position *before = (const void *)&now[-1].position;
    kalawacki_position idle;
    const int actor = kalawacki_sow(rules, before, now->move, &idle).last;
    kalawacki_position acted = idle;
    kalawacki_act(rules, &acted, actor, now->face, NULL);
    const net_weights *net = net_for(nets, game);
    return wacki_expected_result(-wacki_score(net, rules, &acted)) -
           wacki_expected_result(-wacki_score(net, rules, &idle));
}

const game_die kalawacki_die = {acts, swing};
