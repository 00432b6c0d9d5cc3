/* What a simulation measures, and the sums that it keeps: a cell for each row and column of each
 * topic. */
#ifndef PLAYER_SIMULATION_RESULTS_H
#define PLAYER_SIMULATION_RESULTS_H

#include "duru/simulation.h"
#include "duru/words.h"

/* A share or a chance is observed in parts of this, which is as fine as the nets' estimates are. */
enum { SIM_WHOLE = 1000 };

enum { SIM_GAME_MEASURES = DURU_MEASURE_VAPORISED + 1 };
enum { SIM_THROWN, SIM_FIRED, SIM_KILLS, SIM_SWING, SIM_IMPACT, SIM_ACTION_MEASURES };
enum { SIM_STATED, SIM_HAPPENED, SIM_ERROR, SIM_TENTH_MEASURES };

enum {
    SIM_TOPICS = DURU_TOPIC_CALIBRATION + 1,
    SIM_MAX_ACTIONS = (sizeof DURU_CARDS - 1) * DURU_DIE_FACES,
    SIM_TENTHS = 10,
    SIM_CELLS =
        SIM_GAME_MEASURES + SIM_MAX_ACTIONS * SIM_ACTION_MEASURES + SIM_TENTHS * SIM_TENTH_MEASURES,
};

int sim_cell(duru_topic topic, int row, int column);

/* One game's `count` observations of a measure. */
typedef struct {
    int64_t total, count;
} sim_sample;

/* Over the games that observed a measure. All zeros is none. */
typedef struct {
    double games, total, count;
    double total_squared, count_squared, product;
    double least, most; /* of one game's mean */
} sim_sums;

void sim_add_sample(sim_sums *sums, sim_sample sample);
duru_estimate sim_estimate(sim_sums sums, duru_unit unit);
duru_estimate sim_difference(duru_estimate estimate, duru_estimate baseline);

#endif
