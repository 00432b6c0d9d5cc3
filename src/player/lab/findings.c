#include "player/lab/findings.h"

#include "base/text.h"

#include <math.h>

static const lab_measure game_measures[LAB_GAME_MEASURES] = {
    [LAB_SOUTH_SCORE] = {"south_score", "South's score", LAB_SHARE},
    [LAB_DRAWS] = {"draws", "draws", LAB_SHARE},
    [LAB_TOO_LONG] = {"too_long", "too long, and called a draw", LAB_SHARE},
    [LAB_PLIES] = {"plies", "plies", LAB_COUNT},
    [LAB_MARGIN] = {"margin", "South's final lead", LAB_COUNT},
    [LAB_CAPTURES] = {"captures", "captures", LAB_COUNT},
    [LAB_EXTRA_MOVES] = {"extra_moves", "extra moves", LAB_COUNT},
    [LAB_THROWS] = {"throws", "throws of the die", LAB_COUNT},
    [LAB_KILLED] = {"killed", "cards killed", LAB_COUNT},
    [LAB_VAPORISED] = {"vaporised", "ambos vaporised", LAB_COUNT},
};

static const lab_measure action_measures[LAB_ACTION_MEASURES] = {
    [LAB_THROWN] = {"thrown", "thrown", LAB_COUNT},  [LAB_FIRED] = {"fired", "fired", LAB_COUNT},
    [LAB_KILLS] = {"kills", "kills", LAB_COUNT},     [LAB_SWING] = {"swing", "swing", LAB_CHANGE},
    [LAB_IMPACT] = {"impact", "impact", LAB_CHANCE},
};

static const lab_measure tenth_measures[LAB_TENTH_MEASURES] = {
    [LAB_STATED] = {"stated", "stated", LAB_CHANCE},
    [LAB_HAPPENED] = {"happened", "happened", LAB_SHARE},
    [LAB_ERROR] = {"error", "error", LAB_CHANGE},
};

const lab_table lab_tables[LAB_GROUPS] = {
    [LAB_GAME] = {"summary", 1, LAB_GAME_MEASURES, 0, game_measures},
    [LAB_ACTIONS] = {"actions", LAB_ACTION_ROWS, LAB_ACTION_MEASURES, LAB_GAME_MEASURES,
                     action_measures},
    [LAB_CALIBRATION] = {"calibration", LAB_TENTHS, LAB_TENTH_MEASURES,
                         LAB_CELLS - (LAB_TENTHS * LAB_TENTH_MEASURES), tenth_measures},
};

char lab_action_card(int row) {
    return kalawacki_letter(row / KALAWACKI_ACTING_FACES + 1);
}

int lab_action_face(int row) {
    return row % KALAWACKI_ACTING_FACES + 1;
}

const char *lab_subject(lab_group group, int row, char text[LAB_SUBJECT_SIZE]) {
    text_buffer subject = text_over(text, LAB_SUBJECT_SIZE);
    if (group == LAB_ACTIONS) {
        text_printf(&subject, "%s %d", duru_card_name(lab_action_card(row)), lab_action_face(row));
    } else if (group == LAB_CALIBRATION) {
        text_printf(&subject, "%d-%d%%", 10 * row, 10 * row + 10);
    }
    return text;
}

static void add_sums(lab_sums *sums, const lab_sums *more) {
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

static void add_sample(lab_sums *sums, lab_sample sample) {
    if (sample.count) {
        const double mean = (double)sample.total / (double)sample.count;
        add_sums(sums,
                 &(lab_sums){1, sample.total, sample.count, sample.total * sample.total,
                             sample.count * sample.count, sample.total * sample.count, mean, mean});
    }
}

void lab_add_game(lab_findings *findings, const lab_sample samples[LAB_CELLS]) {
    for (int cell = 0; cell < LAB_CELLS; cell++) {
        add_sample(&findings->cells[cell], samples[cell]);
    }
}

void lab_merge(lab_findings *findings, const lab_findings *more) {
    for (int cell = 0; cell < LAB_CELLS; cell++) {
        add_sums(&findings->cells[cell], &more->cells[cell]);
    }
}

uint64_t lab_games(const lab_findings *findings) {
    return (uint64_t)findings->cells[lab_cell(LAB_GAME, 0, LAB_PLIES)].games;
}

bool lab_has(const lab_findings *findings, lab_group group) {
    int64_t observed = 0;
    for (int row = 0; row < lab_tables[group].rows; row++) {
        observed += findings->cells[lab_cell(group, row, 0)].games;
    }
    return observed > 0;
}

static double mean_of(const lab_sums *sums) {
    return (double)sums->total / (double)sums->count;
}

/* Observations from one game are not independent, so this is the error of a ratio of two sums over
 * games. */
static double standard_error(const lab_sums *sums) {
    const double mean = mean_of(sums);
    const double games = (double)sums->games;
    const double squares = (double)sums->total_squared - 2 * mean * (double)sums->product +
                           mean * mean * (double)sums->count_squared;
    return sqrt(fmax(squares, 0) * games / (games - 1)) / (double)sums->count;
}

lab_estimate lab_estimate_of(const lab_findings *findings, lab_group group, int row, int column) {
    const double z95 = 1.959964;
    const lab_unit unit = lab_tables[group].measures[column].unit;
    const double scale = unit == LAB_COUNT ? 1 : LAB_WHOLE;
    lab_sums sums = findings->cells[lab_cell(group, row, column)];
    if (sums.games == 0) {
        return (lab_estimate){0, NAN, NAN, NAN, NAN, NAN};
    }
    lab_estimate found = {(uint64_t)sums.count, mean_of(&sums) / scale, NAN, NAN,
                          sums.least / scale,   sums.most / scale};
    /* As in Agresti and Coull's interval: a share that was always 0 must not look certain. */
    for (int64_t made_up = 0; unit == LAB_SHARE && made_up < 4; made_up++) {
        add_sample(&sums, (lab_sample){made_up % 2 * LAB_WHOLE, 1});
    }
    if (sums.games > 1) {
        const double margin = z95 * standard_error(&sums);
        found.low = (mean_of(&sums) - margin) / scale;
        found.high = (mean_of(&sums) + margin) / scale;
    }
    if (unit == LAB_SHARE) {
        found.low = fmax(found.low, 0);
        found.high = fmin(found.high, 1);
    }
    return found;
}
