#include "player/simulation/observer.h"

#include "games/kalawacki/net/net.h"
#include "games/kalawacki/rules/position.h"
#include "games/kalawacki/search/outcomes.h"

#include <math.h>

static sim_sample *of_game(sim_observer *observer, int measure) {
    return &observer->samples[sim_cell(SIM_GAME, 0, measure)];
}

static void note(sim_sample *sample, int64_t value) {
    sample->total += value;
    sample->count++;
}

/* What is counted through the game is one observation, even if it stays 0. */
void sim_observe_start(sim_observer *observer, const duru_game *game) {
    static const int last_measures[] = {[DURU_HAWALIS] = SIM_CAPTURES,
                                        [DURU_KALAH] = SIM_EXTRA_MOVES,
                                        [DURU_KALAWACKI] = SIM_VAPORISED};
    const duru_kind kind = duru_game_kind(game);
    *observer = (sim_observer){0};
    for (int measure = SIM_CAPTURES; measure <= last_measures[kind]; measure++) {
        of_game(observer, measure)->count = 1;
    }
    for (int row = 0; kind == DURU_KALAWACKI && row < SIM_ACTION_ROWS; row++) {
        observer->samples[sim_cell(SIM_ACTIONS, row, SIM_THROWN)].count = 1;
        observer->samples[sim_cell(SIM_ACTIONS, row, SIM_FIRED)].count = 1;
    }
}

void sim_observe_chance(sim_observer *observer, const duru_game *game, double chance) {
    const int tenth = (int)fmin(chance * SIM_TENTHS, SIM_TENTHS - 1);
    note(&observer->samples[sim_cell(SIM_CALIBRATION, tenth, SIM_STATED)],
         lround(chance * SIM_WHOLE));
    observer->stated_by[tenth][duru_game_turn(game)]++;
}

/* What the last move's events came to. */
typedef struct {
    const duru_event *action; /* or NULL */
    bool fired, captured;
    int killed;
} effects;

static effects count_events(sim_observer *observer, const duru_game *game) {
    effects move = {0};
    for (size_t i = 0; i < duru_game_event_count(game); i++) {
        const duru_event *event = duru_game_event(game, i);
        const duru_event_type type = event->type;
        move.action = type == DURU_EVENT_ACTION ? event : move.action;
        move.fired |=
            type == DURU_EVENT_DEATH || type == DURU_EVENT_TRANSFER || type == DURU_EVENT_VAPORISE;
        move.captured |= type == DURU_EVENT_CAPTURE;
        move.killed += type == DURU_EVENT_DEATH ? event->count : 0;
        of_game(observer, SIM_EXTRA_MOVES)->total += type == DURU_EVENT_MOVE_AGAIN;
        of_game(observer, SIM_THROWS)->total += type == DURU_EVENT_DIE;
        of_game(observer, SIM_VAPORISED)->total += type == DURU_EVENT_VAPORISE;
    }
    of_game(observer, SIM_CAPTURES)->total += move.captured;
    of_game(observer, SIM_KILLED)->total += move.killed;
    return move;
}

/* The thrower's chance after this face, less that after an idle one, as the net judges them. */
static int64_t swing_of(const kalawacki_position *before, int hole, int face) {
    const wacki_net *net = wacki_net_built_in();
    move_outcomes move;
    outcomes_of(before, hole, &move);
    const int idle = wacki_score(net, &move.after[0]);
    const int acted = wacki_score(net, &move.after[move.of_face[face - 1]]);
    return lround(SIM_WHOLE * (wacki_expected_result(-acted) - wacki_expected_result(-idle)));
}

static void note_action(sim_observer *observer, effects move, const kalawacki_position *before,
                        int hole) {
    const int face = move.action->face;
    const int row =
        (kalawacki_card_of(move.action->cards[0]) - 1) * KALAWACKI_ACTING_FACES + face - 1;
    sim_sample *samples = &observer->samples[sim_cell(SIM_ACTIONS, row, 0)];
    samples[SIM_THROWN].total++;
    if (move.fired) {
        const int64_t swing = swing_of(before, hole, face);
        samples[SIM_FIRED].total++;
        note(&samples[SIM_KILLS], move.killed);
        note(&samples[SIM_SWING], swing);
        note(&samples[SIM_IMPACT], swing < 0 ? -swing : swing);
    }
}

duru_status sim_observe_move(sim_observer *observer, duru_game *game, const char *move,
                             uint64_t seed, duru_error *error) {
    kalawacki_position before = {0};
    if (duru_game_kind(game) == DURU_KALAWACKI) {
        before = *game_kalawacki_position(game);
    }
    const duru_status status = duru_game_play_seeded(game, move, seed, error);
    if (status == DURU_OK) {
        const effects played = count_events(observer, game);
        if (played.action) {
            note_action(observer, played, &before, duru_game_event(game, 0)->hole);
        }
    }
    return status;
}

static void settle_chances(sim_observer *observer, int64_t south_score) {
    for (int tenth = 0; tenth < SIM_TENTHS; tenth++) {
        const int *stated_by = observer->stated_by[tenth];
        sim_sample *samples = &observer->samples[sim_cell(SIM_CALIBRATION, tenth, 0)];
        const sim_sample stated = samples[SIM_STATED];
        const int64_t scored =
            stated_by[DURU_SOUTH] * south_score + stated_by[DURU_NORTH] * (SIM_WHOLE - south_score);
        samples[SIM_HAPPENED] = (sim_sample){scored, stated.count};
        samples[SIM_ERROR] = (sim_sample){stated.total - scored, stated.count};
    }
}

void sim_observe_end(sim_observer *observer, const duru_game *game) {
    static const int south_scores[] = {[DURU_UNFINISHED] = SIM_WHOLE / 2,
                                       [DURU_DRAWN] = SIM_WHOLE / 2,
                                       [DURU_SOUTH_WON] = SIM_WHOLE,
                                       [DURU_NORTH_WON] = 0};
    const duru_result result = duru_game_result(game);
    note(of_game(observer, SIM_SOUTH_SCORE), south_scores[result]);
    note(of_game(observer, SIM_DRAWS), south_scores[result] == SIM_WHOLE / 2 ? SIM_WHOLE : 0);
    note(of_game(observer, SIM_TOO_LONG), result == DURU_UNFINISHED ? SIM_WHOLE : 0);
    note(of_game(observer, SIM_PLIES), (int64_t)duru_game_ply(game));
    if (duru_game_kind(game) != DURU_HAWALIS) {
        note(of_game(observer, SIM_MARGIN), duru_game_count(game, DURU_SOUTH, DURU_STORE) -
                                                duru_game_count(game, DURU_NORTH, DURU_STORE));
    }
    settle_chances(observer, south_scores[result]);
}
