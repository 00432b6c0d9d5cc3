#include "player/simulation/results.h"

#include <math.h>

static const duru_measure game_measures[SIM_GAME_MEASURES] = {
    [DURU_MEASURE_SOUTH_SCORE] = {"south_score", "South's score", DURU_UNIT_SHARE},
    [DURU_MEASURE_DRAWS] = {"draws", "draws", DURU_UNIT_SHARE},
    [DURU_MEASURE_TOO_LONG] = {"too_long", "too long, and called a draw", DURU_UNIT_SHARE},
    [DURU_MEASURE_PLIES] = {"plies", "plies", DURU_UNIT_COUNT},
    [DURU_MEASURE_MARGIN] = {"margin", "South's final lead", DURU_UNIT_COUNT},
    [DURU_MEASURE_CAPTURES] = {"captures", "captures", DURU_UNIT_COUNT},
    [DURU_MEASURE_EXTRA_MOVES] = {"extra_moves", "extra moves", DURU_UNIT_COUNT},
    [DURU_MEASURE_THROWS] = {"throws", "throws of the die", DURU_UNIT_COUNT},
    [DURU_MEASURE_KILLED] = {"killed", "cards killed", DURU_UNIT_COUNT},
    [DURU_MEASURE_VAPORISED] = {"vaporised", "ambos vaporised", DURU_UNIT_COUNT},
};

static const duru_measure action_measures[SIM_ACTION_MEASURES] = {
    [SIM_THROWN] = {"thrown", "thrown", DURU_UNIT_COUNT},
    [SIM_FIRED] = {"fired", "fired", DURU_UNIT_COUNT},
    [SIM_KILLS] = {"kills", "kills", DURU_UNIT_COUNT},
    [SIM_SWING] = {"swing", "swing", DURU_UNIT_CHANGE},
    [SIM_IMPACT] = {"impact", "impact", DURU_UNIT_CHANCE},
};

static const duru_measure tenth_measures[SIM_TENTH_MEASURES] = {
    [SIM_STATED] = {"stated", "stated", DURU_UNIT_CHANCE},
    [SIM_HAPPENED] = {"happened", "happened", DURU_UNIT_SHARE},
    [SIM_ERROR] = {"error", "error", DURU_UNIT_CHANGE},
};

static const struct {
    const duru_measure *measures;
    int columns, first_cell;
} topics[SIM_TOPICS] = {
    [DURU_TOPIC_GAME] = {game_measures, SIM_GAME_MEASURES, 0},
    [DURU_TOPIC_ACTIONS] = {action_measures, SIM_ACTION_MEASURES, SIM_GAME_MEASURES},
    [DURU_TOPIC_CALIBRATION] = {tenth_measures, SIM_TENTH_MEASURES,
                                SIM_CELLS - (SIM_TENTHS * SIM_TENTH_MEASURES)},
};

const duru_measure *duru_topic_measure(duru_topic topic, int column) {
    const bool exists =
        (unsigned)topic < SIM_TOPICS && column >= 0 && column < topics[topic].columns;
    return exists ? &topics[topic].measures[column] : NULL;
}

int sim_cell(duru_topic topic, int row, int column) {
    return topics[topic].first_cell + row * topics[topic].columns + column;
}

void sim_add_sample(sim_sums *sums, sim_sample sample) {
    if (sample.count == 0) {
        return;
    }
    const double total = (double)sample.total;
    const double count = (double)sample.count;
    const double mean = total / count;
    sums->least = sums->games > 0 && sums->least < mean ? sums->least : mean;
    sums->most = sums->games > 0 && sums->most > mean ? sums->most : mean;
    sums->games++;
    sums->total += total;
    sums->count += count;
    sums->total_squared += total * total;
    sums->count_squared += count * count;
    sums->product += total * count;
}

/* Observations from one game are not independent, so this is the error of a ratio of two sums over
 * games. */
static double standard_error(const sim_sums *sums) {
    const double mean = sums->total / sums->count;
    const double squares =
        sums->total_squared - 2 * mean * sums->product + mean * mean * sums->count_squared;
    return sqrt(fmax(squares, 0) * sums->games / (sums->games - 1)) / sums->count;
}

duru_estimate sim_estimate(sim_sums sums, duru_unit unit) {
    const double z95 = 1.959964;
    const double scale = unit == DURU_UNIT_COUNT ? 1 : SIM_WHOLE;
    if (sums.games == 0) {
        return (duru_estimate){0, NAN, NAN, NAN, NAN, NAN};
    }
    duru_estimate found = {
        (uint64_t)sums.count, sums.total / sums.count / scale, NAN, NAN, sums.least / scale,
        sums.most / scale};
    /* As in Agresti and Coull's interval: a share that was always 0 must not look certain. */
    for (int64_t made_up = 0; unit == DURU_UNIT_SHARE && made_up < 4; made_up++) {
        sim_add_sample(&sums, (sim_sample){made_up % 2 * SIM_WHOLE, 1});
    }
    if (sums.games > 1) {
        const double margin = z95 * standard_error(&sums);
        found.low = (sums.total / sums.count - margin) / scale;
        found.high = (sums.total / sums.count + margin) / scale;
    }
    if (unit == DURU_UNIT_SHARE) {
        found.low = fmax(found.low, 0);
        found.high = fmin(found.high, 1);
    }
    return found;
}

/* Newcombe's square-and-add, which joins two intervals that may be lopsided. It takes the runs to
 * be independent. Those of one seed share their dice, which tends to make it err on the wide side.
 */
duru_estimate sim_difference(duru_estimate estimate, duru_estimate baseline) {
    const double mean = estimate.mean - baseline.mean;
    return (duru_estimate){
        .count = estimate.count < baseline.count ? estimate.count : baseline.count,
        .mean = mean,
        .low = mean - hypot(estimate.mean - estimate.low, baseline.high - baseline.mean),
        .high = mean + hypot(estimate.high - estimate.mean, baseline.mean - baseline.low),
        .least = NAN,
        .most = NAN};
}
