#include "player/simulation/results.h"

#include "base/text.h"

#include <math.h>

static const sim_measure game_measures[SIM_GAME_MEASURES] = {
    [SIM_SOUTH_SCORE] = {"south_score", "South's score", SIM_SHARE},
    [SIM_DRAWS] = {"draws", "draws", SIM_SHARE},
    [SIM_TOO_LONG] = {"too_long", "too long, and called a draw", SIM_SHARE},
    [SIM_PLIES] = {"plies", "plies", SIM_COUNT},
    [SIM_MARGIN] = {"margin", "South's final lead", SIM_COUNT},
    [SIM_CAPTURES] = {"captures", "captures", SIM_COUNT},
    [SIM_EXTRA_MOVES] = {"extra_moves", "extra moves", SIM_COUNT},
    [SIM_THROWS] = {"throws", "throws of the die", SIM_COUNT},
    [SIM_KILLED] = {"killed", "cards killed", SIM_COUNT},
    [SIM_VAPORISED] = {"vaporised", "ambos vaporised", SIM_COUNT},
};

static const sim_measure action_measures[SIM_ACTION_MEASURES] = {
    [SIM_THROWN] = {"thrown", "thrown", SIM_COUNT},  [SIM_FIRED] = {"fired", "fired", SIM_COUNT},
    [SIM_KILLS] = {"kills", "kills", SIM_COUNT},     [SIM_SWING] = {"swing", "swing", SIM_CHANGE},
    [SIM_IMPACT] = {"impact", "impact", SIM_CHANCE},
};

static const sim_measure tenth_measures[SIM_TENTH_MEASURES] = {
    [SIM_STATED] = {"stated", "stated", SIM_CHANCE},
    [SIM_HAPPENED] = {"happened", "happened", SIM_SHARE},
    [SIM_ERROR] = {"error", "error", SIM_CHANGE},
};

const sim_table sim_tables[SIM_GROUPS] = {
    [SIM_GAME] = {"summary", 1, SIM_GAME_MEASURES, 0, game_measures},
    [SIM_ACTIONS] = {"actions", SIM_ACTION_ROWS, SIM_ACTION_MEASURES, SIM_GAME_MEASURES,
                     action_measures},
    [SIM_CALIBRATION] = {"calibration", SIM_TENTHS, SIM_TENTH_MEASURES,
                         SIM_CELLS - (SIM_TENTHS * SIM_TENTH_MEASURES), tenth_measures},
};

char sim_action_card(int row) {
    return kalawacki_letter(row / KALAWACKI_ACTING_FACES + 1);
}

int sim_action_face(int row) {
    return row % KALAWACKI_ACTING_FACES + 1;
}

const char *sim_subject(sim_group group, int row, char text[SIM_SUBJECT_SIZE]) {
    text_buffer subject = text_over(text, SIM_SUBJECT_SIZE);
    if (group == SIM_ACTIONS) {
        text_printf(&subject, "%s %d", duru_card_name(sim_action_card(row)), sim_action_face(row));
    } else if (group == SIM_CALIBRATION) {
        text_printf(&subject, "%d-%d%%", 10 * row, 10 * row + 10);
    }
    return text;
}

static void add_sums(sim_sums *sums, const sim_sums *more) {
    if (more->games == 0) {
        return;
    }
    sums->least = sums->games ? fmin(sums->least, more->least) : more->least;
    sums->most = sums->games ? fmax(sums->most, more->most) : more->most;
    sums->games += more->games;
    sums->total += more->total;
    sums->count += more->count;
    sums->total_squared += more->total_squared;
    sums->count_squared += more->count_squared;
    sums->product += more->product;
}

static void add_sample(sim_sums *sums, sim_sample sample) {
    if (sample.count) {
        const double mean = (double)sample.total / (double)sample.count;
        add_sums(sums,
                 &(sim_sums){1, sample.total, sample.count, sample.total * sample.total,
                             sample.count * sample.count, sample.total * sample.count, mean, mean});
    }
}

void sim_add_game(sim_results *findings, const sim_sample samples[SIM_CELLS]) {
    for (int cell = 0; cell < SIM_CELLS; cell++) {
        add_sample(&findings->cells[cell], samples[cell]);
    }
}

void sim_merge(sim_results *findings, const sim_results *more) {
    for (int cell = 0; cell < SIM_CELLS; cell++) {
        add_sums(&findings->cells[cell], &more->cells[cell]);
    }
}

uint64_t sim_games(const sim_results *findings) {
    return (uint64_t)findings->cells[sim_cell(SIM_GAME, 0, SIM_PLIES)].games;
}

bool sim_has(const sim_results *findings, sim_group group) {
    int64_t observed = 0;
    for (int row = 0; row < sim_tables[group].rows; row++) {
        observed += findings->cells[sim_cell(group, row, 0)].games;
    }
    return observed > 0;
}

static double mean_of(const sim_sums *sums) {
    return (double)sums->total / (double)sums->count;
}

/* Observations from one game are not independent, so this is the error of a ratio of two sums over
 * games. */
static double standard_error(const sim_sums *sums) {
    const double mean = mean_of(sums);
    const double games = (double)sums->games;
    const double squares = (double)sums->total_squared - 2 * mean * (double)sums->product +
                           mean * mean * (double)sums->count_squared;
    return sqrt(fmax(squares, 0) * games / (games - 1)) / (double)sums->count;
}

sim_estimate sim_estimate_of(const sim_results *findings, sim_group group, int row, int column) {
    const double z95 = 1.959964;
    const sim_unit unit = sim_tables[group].measures[column].unit;
    const double scale = unit == SIM_COUNT ? 1 : SIM_WHOLE;
    sim_sums sums = findings->cells[sim_cell(group, row, column)];
    if (sums.games == 0) {
        return (sim_estimate){0, NAN, NAN, NAN, NAN, NAN};
    }
    sim_estimate found = {(uint64_t)sums.count, mean_of(&sums) / scale, NAN, NAN,
                          sums.least / scale,   sums.most / scale};
    /* As in Agresti and Coull's interval: a share that was always 0 must not look certain. */
    for (int64_t made_up = 0; unit == SIM_SHARE && made_up < 4; made_up++) {
        add_sample(&sums, (sim_sample){made_up % 2 * SIM_WHOLE, 1});
    }
    if (sums.games > 1) {
        const double margin = z95 * standard_error(&sums);
        found.low = (mean_of(&sums) - margin) / scale;
        found.high = (mean_of(&sums) + margin) / scale;
    }
    if (unit == SIM_SHARE) {
        found.low = fmax(found.low, 0);
        found.high = fmin(found.high, 1);
    }
    return found;
}
