#include "player/simulation/observer.h"

#include "core/descriptor.h"
#include "core/die.h"

#include <math.h>
#include <stdio.h>

void sim_lay_out(const duru_game *game, sim_layout *layout) {
    const game_die *die = descriptor_of(game)->die;
    *layout = (sim_layout){.rows = {[DURU_TOPIC_GAME] = 1, [DURU_TOPIC_CALIBRATION] = SIM_TENTHS}};
    for (int i = 0; die && i < SIM_MAX_ACTIONS; i++) {
        duru_subject action = {.card = DURU_CARDS[i / DURU_DIE_FACES],
                               .face = i % DURU_DIE_FACES + 1};
        snprintf(action.name, sizeof action.name, "%s %d", duru_card_name(action.card),
                 action.face);
        if (die->acts(game, action.card, action.face)) {
            layout->subjects[DURU_TOPIC_ACTIONS][layout->rows[DURU_TOPIC_ACTIONS]++] = action;
        }
    }
    for (int row = 0; row < SIM_TENTHS; row++) {
        duru_subject *tenth = &layout->subjects[DURU_TOPIC_CALIBRATION][row];
        snprintf(tenth->name, sizeof tenth->name, "%d-%d%%", 10 * row, 10 * row + 10);
    }
}

static sim_sample *row_of(sim_observer *observer, duru_topic topic, int row) {
    return &observer->samples[sim_cell(topic, row, 0)];
}

static void note(sim_sample *sample, int64_t value) {
    sample->total += value;
    sample->count++;
}

/* What is counted through the game is one observation, even if it stays 0. */
void sim_observe_start(sim_observer *observer, const sim_layout *layout, const duru_game *game) {
    sim_sample *samples = row_of(observer, DURU_TOPIC_GAME, 0);
    observer->layout = layout;
    samples[DURU_MEASURE_CAPTURES].count = 1;
    samples[DURU_MEASURE_EXTRA_MOVES].count = kind_has_stores(duru_game_kind(game));
    for (int measure = DURU_MEASURE_THROWS; measure <= DURU_MEASURE_VAPORISED; measure++) {
        samples[measure].count = descriptor_of(game)->die != NULL;
    }
    for (int row = 0; row < layout->rows[DURU_TOPIC_ACTIONS]; row++) {
        row_of(observer, DURU_TOPIC_ACTIONS, row)[SIM_THROWN].count = 1;
        row_of(observer, DURU_TOPIC_ACTIONS, row)[SIM_FIRED].count = 1;
    }
}

void sim_observe_score(sim_observer *observer, const duru_game *game, double score) {
    if (!kind_has_margin(duru_game_kind(game))) {
        const int tenth = (int)fmin(score * SIM_TENTHS, SIM_TENTHS - 1);
        note(&row_of(observer, DURU_TOPIC_CALIBRATION, tenth)[SIM_STATED],
             lround(score * SIM_WHOLE));
        observer->stated_by[tenth][duru_game_turn(game)]++;
    }
}

static void note_action(sim_observer *observer, const duru_game *game, const duru_event *action,
                        bool fired, int killed) {
    for (int row = 0; row < observer->layout->rows[DURU_TOPIC_ACTIONS]; row++) {
        const duru_subject *subject = &observer->layout->subjects[DURU_TOPIC_ACTIONS][row];
        if (subject->card != action->cards[0] || subject->face != action->face) {
            continue;
        }
        sim_sample *samples = row_of(observer, DURU_TOPIC_ACTIONS, row);
        samples[SIM_THROWN].total++;
        if (fired) {
            const int64_t swing =
                lround(SIM_WHOLE * descriptor_of(game)->die->swing(game, observer->nets));
            samples[SIM_FIRED].total++;
            note(&samples[SIM_KILLS], killed);
            note(&samples[SIM_SWING], swing);
            note(&samples[SIM_IMPACT], swing < 0 ? -swing : swing);
        }
    }
}

void sim_observe_move(sim_observer *observer, const duru_game *game) {
    sim_sample *samples = row_of(observer, DURU_TOPIC_GAME, 0);
    const duru_event *action = NULL;
    bool fired = false;
    bool captured = false;
    int killed = 0;
    for (size_t i = 0; i < duru_game_event_count(game); i++) {
        const duru_event *event = duru_game_event(game, i);
        const duru_event_type type = event->type;
        action = type == DURU_EVENT_ACTION ? event : action;
        fired |=
            type == DURU_EVENT_DEATH || type == DURU_EVENT_TRANSFER || type == DURU_EVENT_VAPORISE;
        captured |= type == DURU_EVENT_CAPTURE;
        killed += type == DURU_EVENT_DEATH ? event->count : 0;
        samples[DURU_MEASURE_EXTRA_MOVES].total += type == DURU_EVENT_MOVE_AGAIN;
        samples[DURU_MEASURE_THROWS].total += type == DURU_EVENT_DIE;
        samples[DURU_MEASURE_VAPORISED].total += type == DURU_EVENT_VAPORISE;
    }
    samples[DURU_MEASURE_CAPTURES].total += captured;
    samples[DURU_MEASURE_KILLED].total += killed;
    if (action) {
        note_action(observer, game, action, fired, killed);
    }
}

static void settle_chances(sim_observer *observer, int64_t south_score) {
    for (int tenth = 0; tenth < SIM_TENTHS; tenth++) {
        const int64_t *stated_by = observer->stated_by[tenth];
        sim_sample *samples = row_of(observer, DURU_TOPIC_CALIBRATION, tenth);
        const sim_sample stated = samples[SIM_STATED];
        const int64_t scored =
            stated_by[DURU_SOUTH] * south_score + stated_by[DURU_NORTH] * (SIM_WHOLE - south_score);
        samples[SIM_HAPPENED] = (sim_sample){scored, stated.count};
        samples[SIM_ERROR] = (sim_sample){stated.total - scored, stated.count};
    }
}

void sim_observe_end(sim_observer *observer, const duru_game *game, bool too_long) {
    static const int south_scores[] = {
        [DURU_SOUTH_WON] = SIM_WHOLE, [DURU_NORTH_WON] = 0, [DURU_DRAWN] = SIM_WHOLE / 2};
    const duru_result result = duru_game_result(game);
    sim_sample *samples = row_of(observer, DURU_TOPIC_GAME, 0);
    note(&samples[DURU_MEASURE_SOUTH_SCORE], south_scores[result]);
    note(&samples[DURU_MEASURE_DRAWS], result == DURU_DRAWN ? SIM_WHOLE : 0);
    note(&samples[DURU_MEASURE_TOO_LONG], too_long ? SIM_WHOLE : 0);
    note(&samples[DURU_MEASURE_PLIES], (int64_t)duru_game_ply(game));
    if (kind_has_stores(duru_game_kind(game))) {
        note(&samples[DURU_MEASURE_MARGIN], duru_game_count(game, DURU_SOUTH, DURU_STORE) -
                                                duru_game_count(game, DURU_NORTH, DURU_STORE));
    }
    settle_chances(observer, south_scores[result]);
}
