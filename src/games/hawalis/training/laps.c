/* Lap problems come from random openings, so each position can arise in play. */
#include "duru/coach.h"

#include "base/bits.h"
#include "base/error.h"
#include "base/number.h"
#include "base/random.h"
#include "base/typed.h"
#include "core/training.h"
#include "games/hawalis/rules/position.h"

#include <stdio.h>
#include <string.h>

enum {
    HOLES = 14, /* a side, and so the drops of a round */
    MOST_TAKEN = 2 * HOLES,
    MOST_DROPS = (DURU_MAX_ROUNDS + 1) * HOLES - 1,
    /* Few moves of many rounds come earlier than this, and the same ones would keep turning up. */
    LEAST_PLIES_FOR_ROUNDS = 8,
    MOST_OPENING_PLIES = 14,
};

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
static bool play_opening(const hawalis_rules *rules, random_stream *random, int least_plies,
                         opening *line) {
    const int lengths = (MOST_OPENING_PLIES - least_plies) / 2 + 1;
    line->length = least_plies + 2 * (int)random_below(random, (uint32_t)lengths);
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

typedef struct {
    int laps, drops, last;
} sowing;

/* All 0 for a move of more than MOST_DROPS, as an endless one is. */
static sowing follow(const hawalis_rules *rules, hawalis_side side, int move) {
    sowing sown = {.last = move};
    do {
        sown.laps++;
        sown.drops += side.hole[sown.last];
        sown.last = hawalis_lap(rules, &side, sown.last);
    } while (sown.drops <= MOST_DROPS && !hawalis_move_ends(&side, sown.last));
    return sown.drops <= MOST_DROPS ? sown : (sowing){0};
}

/* A single counter's step is left out: there is nothing in it to count. */
static uint32_t moves_of_length(const hawalis_rules *rules, hawalis_side side, duru_length length) {
    uint32_t found = 0;
    for (uint32_t moves = hawalis_two_or_more(side); moves;) {
        const int move = pop_bit(&moves);
        const sowing sown = follow(rules, side, move);
        const bool fits =
            length.rounds ? sown.drops / HOLES == length.rounds : sown.laps == length.laps;
        found |= (uint32_t)fits << move;
    }
    return found;
}

/* Tries openings until one has a move of the length, and returns that move. */
static int find_problem(const hawalis_rules *rules, duru_length length, uint64_t seed,
                        opening *line) {
    const int stream = length.rounds ? DURU_MAX_LAPS + length.rounds : length.laps;
    random_stream random = random_from(seed, (uint64_t)stream);
    uint32_t moves = 0;
    while (!moves) {
        if (play_opening(rules, &random, length.rounds ? LEAST_PLIES_FOR_ROUNDS : 2, line)) {
            moves = moves_of_length(rules, line->board.mover, length);
        }
    }
    return random_member(&random, moves);
}

static int takes_at(const duru_game *game, int last) {
    const hawalis_board board = game_hawalis_board(game);
    return hawalis_counters(hawalis_prey(game_hawalis_rules(game), &board.other, last));
}

static void describe(const duru_game *game, int move, duru_lap_problem *problem) {
    const sowing sown = follow(game_hawalis_rules(game), game_hawalis_board(game).mover, move);
    *problem = (duru_lap_problem){.laps = sown.laps, .takes = takes_at(game, sown.last)};
    snprintf(problem->position, sizeof problem->position, "%s", duru_game_position(game));
    snprintf(problem->move, sizeof problem->move, "%s", hawalis_move_name(DURU_SOUTH, move));
    snprintf(problem->ends, sizeof problem->ends, "%s", hawalis_move_name(DURU_SOUTH, sown.last));
}

duru_status duru_laps_pose_length(duru_length length, uint64_t seed, duru_lap_problem *problem,
                                  duru_game **game, duru_error *error) {
    REQUIRE(game, error);
    *game = NULL;
    REQUIRE(problem, error);
    const int asked = length.rounds ? length.rounds : length.laps;
    const int most = length.rounds ? DURU_MAX_ROUNDS : DURU_MAX_LAPS;
    if (asked < 1 || asked > most) {
        return FAIL(error, DURU_BAD_INPUT, "a problem has from 1 to %d %s, not %d", most,
                    length.rounds ? "rounds" : "laps", asked);
    }
    duru_status status = duru_game_new(DURU_TRAINING_GAME, NULL, game, error);
    if (status != DURU_OK) {
        return status;
    }
    opening line;
    const int move = find_problem(game_hawalis_rules(*game), length, seed, &line);
    for (int ply = 0; ply < line.length && status == DURU_OK; ply++) {
        status =
            duru_game_play(*game, hawalis_move_name(duru_game_turn(*game), line.moves[ply]), error);
    }
    if (status != DURU_OK) {
        duru_game_free(*game);
        *game = NULL;
        return status;
    }
    describe(*game, move, problem);
    return DURU_OK;
}

duru_status duru_laps_pose(int laps, uint64_t seed, duru_lap_problem *problem, duru_game **game,
                           duru_error *error) {
    return duru_laps_pose_length((duru_length){.laps = laps}, seed, problem, game, error);
}

static bool is_hole(const char *text) {
    return text[0] >= 'a' && text[0] < 'a' + HOLES && text[1] == '\0';
}

int duru_laps_drops(const duru_lap_problem *problem) {
    if (!problem) {
        return 0;
    }
    duru_game *game = NULL;
    int drops = 0;
    if (is_hole(problem->move) &&
        duru_game_new(DURU_TRAINING_GAME, problem->position, &game, NULL) == DURU_OK &&
        duru_game_holes(game) == HOLES && duru_game_turn(game) == DURU_SOUTH &&
        duru_game_count(game, DURU_SOUTH, problem->move[0] - 'a') > 0) {
        drops =
            follow(game_hawalis_rules(game), game_hawalis_board(game).mover, problem->move[0] - 'a')
                .drops;
    }
    duru_game_free(game);
    return drops;
}

int duru_laps_rounds(const duru_lap_problem *problem) {
    return duru_laps_drops(problem) / HOLES;
}

size_t duru_laps_choices(const duru_game *game, int takes[DURU_MAX_TAKE_CHOICES]) {
    if (!game || !takes) {
        return 0;
    }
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

duru_status duru_trial_answer_ends(duru_lap_trial *trial, const char *text, duru_error *error) {
    REQUIRE(trial && text, error);
    char plain[ANSWER_SIZE];
    if (!typed_normalise(text, plain, sizeof plain) || !is_hole(plain)) {
        return FAIL(error, DURU_BAD_INPUT, "'%.32s' is not one of your holes, a to n", text);
    }
    memcpy(trial->ends, plain, 2);
    return DURU_OK;
}

duru_status duru_trial_answer_takes(duru_lap_trial *trial, const char *text, duru_error *error) {
    REQUIRE(trial && text, error);
    char plain[ANSWER_SIZE];
    if (!typed_normalise(text, plain, sizeof plain) ||
        !number_read_int(plain, 0, MOST_TAKEN, &trial->takes)) {
        return FAIL(error, DURU_BAD_INPUT, "'%.32s' is not a number of counters from 0 to %d", text,
                    MOST_TAKEN);
    }
    return DURU_OK;
}

static bool is_take(int takes) {
    return takes >= 0 && takes <= MOST_TAKEN;
}

bool trial_is_sound(const duru_lap_trial *trial) {
    const duru_lap_problem *problem = &trial->problem;
    const size_t length = strnlen(problem->position, sizeof problem->position);
    return length > 0 && length < sizeof problem->position &&
           strspn(problem->position, "0123456789,/ s") == length && is_hole(problem->move) &&
           is_hole(problem->ends) && is_hole(trial->ends) && problem->laps >= 1 &&
           problem->laps <= MOST_DROPS && is_take(problem->takes) && is_take(trial->takes);
}

bool duru_trial_is_right(const duru_lap_trial *trial) {
    return trial && strcmp(trial->ends, trial->problem.ends) == 0 &&
           trial->takes == trial->problem.takes;
}
