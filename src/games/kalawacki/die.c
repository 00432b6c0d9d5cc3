#include "core/die.h"

#include "core/game.h"
#include "games/kalawacki/net/net.h"
#include "games/kalawacki/rules/sowing.h"

static bool acts(const duru_game *game, char card, int face) {
    (void)game, (void)card;
    return face <= KALAWACKI_ACTING_FACES;
}

/* After a throw it is always the opponent's turn. */
static double chance_of_thrower(const net_weights *net, const kalawacki_position *after) {
    return wacki_expected_result(-wacki_score(net, after));
}

static double swing(const duru_game *game, const duru_nets *nets) {
    const moment *now = game_now(game);
    const kalawacki_position *before = (const void *)&now[-1].position;
    kalawacki_position idle;
    const int actor = kalawacki_sow(before, now->move, &idle).last;
    kalawacki_position acted = idle;
    kalawacki_act(&acted, actor, now->face, NULL);
    const net_weights *net = net_for(nets, game);
    return chance_of_thrower(net, &acted) - chance_of_thrower(net, &idle);
}

const game_die kalawacki_die = {acts, swing};
