/* Lap problems come from random openings, so each position can arise in play. */
#include "duru/coach.h"

#include "base/bits.h"
#include "base/error.h"
#include "base/number.h"
#include "base/random.h"
#include "base/typed.h"
#include "coach/laps.h"
#include "core/state.h"

#include <stdio.h>
#include <string.h>

enum { MOST_OPENING_PLIES = 14 };

typedef struct {
    int length;
    int moves[MOST_OPENING_PLIES];
    hawalis_board board;
} opening;

static int random_member(random_stream *random, uint32_t set) {
    int member = pop_bit(&set);
    for (uint32_t seen = 2; set; seen++) {
        int other = pop_bit(&set);
        member = random_below(random, seen) == 0 ? other : member;
    }
    return member;
}

/* False if the game ended on the way. South is left to move. */
static bool play_opening(const hawalis_rules *rules, random_stream *random, opening *line) {
    line->length = 2 + 2 * (int)random_below(random, MOST_OPENING_PLIES / 2);
    line->board = hawalis_start(rules);
    for (int ply = 0; ply < line->length; ply++) {
        line->moves[ply] = random_member(random, hawalis_moves(rules, line->board.mover));
        if (hawalis_play(rules, &line->board, line->moves[ply], &line->board) == HAWALIS_ENDLESS ||
            !hawalis_occupied(line->board.mover)) {
            return false;
        }
    }
    return true;
}

/* A single counter's step is left out: there is nothing in it to count. */
static uint32_t moves_of_length(const hawalis_rules *rules, hawalis_side side, int laps) {
    uint32_t found = 0;
    for (uint32_t moves = hawalis_two_or_more(side); moves;) {
        const int move = pop_bit(&moves);
        hawalis_side sown = side;
        int hole = hawalis_lap(rules, &sown, move);
        int lap = 1;
        for (; lap <= laps && !hawalis_move_ends(&sown, hole); lap++) {
            hole = hawalis_lap(rules, &sown, hole);
        }
        found |= (uint32_t)(lap == laps) << move;
    }
    return found;
}

/* Returns the move. About one opening in fifty has one of twelve laps. */
static int find_problem(const hawalis_rules *rules, int laps, uint64_t seed, opening *line) {
    random_stream random = random_from(seed, (uint64_t)laps);
    uint32_t moves = 0;
    while (!moves) {
        if (play_opening(rules, &random, line)) {
            moves = moves_of_length(rules, line->board.mover, laps);
        }
    }
    return random_member(&random, moves);
}

static int takes_at(const duru_game *game, int last) {
    const hawalis_board board = game_hawalis_board(game);
    return hawalis_counters(hawalis_prey(game_hawalis_rules(game), &board.other, last));
}

static void describe(const duru_game *game, int move, duru_lap_problem *problem) {
    hawalis_side side = game_hawalis_board(game).mover;
    const int last = hawalis_sow(game_hawalis_rules(game), &side, move);
    snprintf(problem->position, sizeof problem->position, "%s", duru_game_position(game));
    snprintf(problem->move, sizeof problem->move, "%s", hawalis_move_name(DURU_SOUTH, move));
    snprintf(problem->ends, sizeof problem->ends, "%s", hawalis_move_name(DURU_SOUTH, last));
    problem->takes = takes_at(game, last);
}

duru_status duru_laps_pose(int laps, uint64_t seed, duru_lap_problem *problem, duru_game **game,
                           duru_error *error) {
    *game = NULL;
    if (laps < 1 || laps > DURU_MAX_LAPS) {
        return FAIL(error, DURU_BAD_INPUT, "a problem has from 1 to %d laps, not %d", DURU_MAX_LAPS,
                    laps);
    }
    duru_status status = duru_game_new("hawalis", NULL, game, error);
    if (status != DURU_OK) {
        return status;
    }
    opening line;
    const int move = find_problem(game_hawalis_rules(*game), laps, seed, &line);
    for (int ply = 0; ply < line.length && status == DURU_OK; ply++) {
        status =
            duru_game_play(*game, hawalis_move_name(duru_game_turn(*game), line.moves[ply]), error);
    }
    if (status != DURU_OK) {
        duru_game_free(*game);
        *game = NULL;
        return status;
    }
    *problem = (duru_lap_problem){.laps = laps};
    describe(*game, move, problem);
    return DURU_OK;
}

size_t duru_laps_choices(const duru_game *game, int takes[DURU_MAX_TAKE_CHOICES]) {
    bool possible[HAWALIS_MAX_COUNTERS + 1] = {false};
    for (int hole = 0; duru_game_kind(game) == DURU_HAWALIS && hole < duru_game_holes(game);
         hole++) {
        possible[takes_at(game, hole)] = true;
    }
    size_t count = 0;
    for (int number = 0; number <= HAWALIS_MAX_COUNTERS && count < DURU_MAX_TAKE_CHOICES;
         number++) {
        if (possible[number]) {
            takes[count++] = number;
        }
    }
    return count;
}

/* --- Answers --- */

enum { ANSWER_SIZE = 32 };

bool laps_is_hole(const char *text) {
    return text[0] >= 'a' && text[0] < 'a' + 2 * COACH_COLUMNS && text[1] == '\0';
}

duru_status duru_trial_answer_ends(duru_lap_trial *trial, const char *text, duru_error *error) {
    char plain[ANSWER_SIZE];
    if (!typed_normalise(text, plain, sizeof plain) || !laps_is_hole(plain)) {
        return FAIL(error, DURU_BAD_INPUT, "'%.32s' is not one of your holes, a to n", text);
    }
    memcpy(trial->ends, plain, 2);
    return DURU_OK;
}

duru_status duru_trial_answer_takes(duru_lap_trial *trial, const char *text, duru_error *error) {
    char plain[ANSWER_SIZE];
    if (!typed_normalise(text, plain, sizeof plain) ||
        !number_read_int(plain, 0, LAPS_MOST_TAKEN, &trial->takes)) {
        return FAIL(error, DURU_BAD_INPUT, "'%.32s' is not a number of counters from 0 to %d", text,
                    LAPS_MOST_TAKEN);
    }
    return DURU_OK;
}

bool duru_trial_is_right(const duru_lap_trial *trial) {
    return strcmp(trial->ends, trial->problem.ends) == 0 && trial->takes == trial->problem.takes;
}
