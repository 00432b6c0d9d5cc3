#include "duru/match.h"

#include "base/error.h"
#include "base/utf8.h"
#include "core/sides.h"
#include "platform/threads.h"
#include "player/levels.h"
#include "player/match/contestant.h"
#include "player/match/statistics.h"
#include "player/openings.h"
#include "player/series.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

struct duru_match {
    duru_game *start;
    duru_match_settings settings;
    duru_match_result result;
    char names[2][256];
    series pairs;
    contestant *players[MAX_THREADS][2]; /* by worker */
};

/* A pair is two of these, and the first player is South in the first. */
typedef struct {
    duru_game *game;
    bool too_long;
    contestant_answer last; /* the last answer, which may be a forfeit */
    int mover;              /* the player who gave it */
} played_game;

static bool is_program(const char *player) {
    int level = 0;
    return !is_random_player(player) && level_find(player, &level, NULL) != DURU_OK;
}

/* --- Playing, on the workers --- */

typedef struct {
    uint64_t dice, side[2];
} pair_seeds;

static duru_status play_move(contestant *player, uint64_t dice, played_game *played,
                             duru_error *error) {
    duru_game *game = played->game;
    duru_status status = player->choose(player, game, &played->last, error);
    if (status != DURU_OK) {
        return status;
    }
    if (played->last.fault) {
        return duru_game_declare(game, side_wins(side_opponent(duru_game_turn(game))), error);
    }
    duru_move move = *played->last.move;
    return duru_game_play_seeded(game, move.text, dice, error);
}

static duru_status play_game(const duru_match *match, contestant *const players[2], int south,
                             pair_seeds seeds, played_game *played, duru_error *error) {
    const duru_match_settings *settings = &match->settings;
    duru_status status = duru_game_copy(match->start, &played->game, error);
    if (status == DURU_OK) {
        status = play_random_opening(played->game, settings->opening_plies, seeds.dice, error);
    }
    for (int i = 0; status == DURU_OK && i < 2; i++) {
        status = players[i]->begin_game(players[i], seeds.side[i != south], error);
    }
    while (status == DURU_OK && !match->pairs.over) {
        played->too_long = series_adjudicate(played->game, settings->max_plies);
        if (duru_game_result(played->game) != DURU_UNFINISHED) {
            break;
        }
        played->mover = duru_game_turn(played->game) == DURU_SOUTH ? south : 1 - south;
        status = play_move(players[played->mover], seeds.dice, played, error);
    }
    return status;
}

/* Nothing is counted before the first pair, so a command that is no engine is refused there. */
static duru_status seat_player(const duru_match *match, const char *name, bool first_pair,
                               contestant **player, duru_error *error) {
    const atomic_bool *stop = &match->pairs.over;
    return is_program(name)
               ? program_contestant_new(name, &match->settings, stop, first_pair, player, error)
               : level_contestant_new(name, &match->settings, stop, player, error);
}

static duru_status play_pair(void *context, int worker, uint64_t number, void *outcome,
                             duru_error *error) {
    duru_match *match = context;
    played_game *pair = outcome;
    contestant **players = match->players[worker];
    duru_status status = DURU_OK;
    for (int i = 0; status == DURU_OK && i < 2; i++) {
        if (!players[i]) {
            status = seat_player(match, match->settings.players[i], !number, &players[i], error);
        }
    }
    random_stream stream = random_from(match->settings.seed, number);
    pair_seeds seeds = {.dice = random_next(&stream)};
    seeds.side[DURU_SOUTH] = random_next(&stream);
    seeds.side[DURU_NORTH] = random_next(&stream);
    for (int south = 0; status == DURU_OK && south < 2; south++) {
        status = play_game(match, players, south, seeds, &pair[south], error);
    }
    return status;
}

static void release_pair(void *outcome) {
    played_game *pair = outcome;
    duru_game_free(pair[0].game);
    duru_game_free(pair[1].game);
}

/* --- Counting, on the caller's thread --- */

/* Returns the first player's half points. */
static int count_game(duru_match_result *result, const played_game *played, int south) {
    const duru_result ending = duru_game_result(played->game);
    result->games++;
    result->too_long += played->too_long;
    result->faults[played->mover][played->last.fault] += played->last.fault != DURU_FAULT_NONE;
    if (ending == DURU_DRAWN) {
        result->draws++;
        return 1;
    }
    const bool won = (ending == DURU_SOUTH_WON) == (south == 0);
    result->wins += won;
    result->losses += !won;
    return won ? 2 : 0;
}

static duru_status hand_over(const duru_match *match, const played_game *played, uint64_t number,
                             duru_error *error) {
    static const char *const forfeits[] = {[DURU_FAULT_CRASH] = "crash",
                                           [DURU_FAULT_HANG] = "hang",
                                           [DURU_FAULT_ILLEGAL] = "illegal move"};
    duru_match_game game = {NULL, number, played->last.fault, played->mover,
                            played->last.why.message};
    duru_status status =
        series_record(played->game, match->names[1 - number % 2], match->names[number % 2], number,
                      played->too_long ? "too long" : forfeits[game.fault], &game.record, error);
    if (status == DURU_OK && game.fault) {
        status = duru_record_add_note(game.record, duru_game_ply(played->game), DURU_NOTE_COMMENT,
                                      game.why, error);
    }
    if (status == DURU_OK) {
        status = match->settings.take_game(match->settings.context, &game, error);
    }
    duru_record_free(game.record);
    return status;
}

static duru_status count_pair(void *context, uint64_t number, const void *outcome,
                              duru_error *error) {
    duru_match *match = context;
    duru_match_result *result = &match->result;
    const played_game *pair = outcome;
    const int half_points = count_game(result, &pair[0], 0);
    result->pairs[half_points + count_game(result, &pair[1], 1)]++;
    match_judge(&match->settings, result);
    if (match->settings.sprt && result->verdict) {
        match->pairs.tasks = number + 1;
    }
    duru_status status = DURU_OK;
    for (uint64_t i = 0; status == DURU_OK && match->settings.take_game && i < 2; i++) {
        status = hand_over(match, &pair[i], 2 * number + i + 1, error);
    }
    return status;
}

/* --- The whole match --- */

static duru_status check_numbers(const duru_match_settings *settings, duru_error *error) {
    if (settings->games < 2 || settings->games > DURU_MATCH_MAX_GAMES || settings->games % 2) {
        return FAIL(error, DURU_BAD_INPUT,
                    "games are played in pairs, so their number must be even, from 2 to %d",
                    DURU_MATCH_MAX_GAMES);
    }
    if (!(settings->seconds >= 0 && settings->timeout >= 0 && settings->depth >= 0) ||
        !isfinite(settings->seconds + settings->timeout) ||
        (settings->seconds == 0 && !settings->nodes && !settings->depth)) {
        return FAIL(error, DURU_BAD_INPUT,
                    "a move needs a limit of seconds, nodes or depth, and none may be negative");
    }
    if (!(settings->elo0 < settings->elo1 && settings->alpha > 0 && settings->alpha < 0.5 &&
          settings->beta > 0 && settings->beta < 0.5)) {
        return FAIL(error, DURU_BAD_INPUT,
                    "the test needs elo0 below elo1, and alpha and beta between 0 and 0.5");
    }
    return series_check_plies(settings->opening_plies, settings->max_plies, error);
}

static duru_status name_player(duru_match *match, int index, duru_error *error) {
    const char *player = match->settings.players[index];
    if (!player || (is_program(player) && !match->settings.run_programs)) {
        return FAIL(error, DURU_BAD_INPUT, "unknown player '%.32s': use " PLAYER_CHOICES,
                    player ? player : "");
    }
    snprintf(match->names[index], sizeof match->names[index], "%s%.200s",
             is_program(player) || is_random_player(player) ? "" : LEVEL_PLAYER_PREFIX, player);
    utf8_make_printable(match->names[index]);
    return DURU_OK;
}

static void clear_result(duru_match *match) {
    match->result = (duru_match_result){.names = {match->names[0], match->names[1]}};
    match_judge(&match->settings, &match->result);
}

duru_status duru_match_run(duru_match *match, duru_error *error) {
    if (!match) {
        return FAIL(error, DURU_BAD_INPUT, "no match was given");
    }
    clear_result(match);
    duru_status status = check_numbers(&match->settings, error);
    for (int i = 0; status == DURU_OK && i < 2; i++) {
        status = name_player(match, i, error);
    }
    if (status != DURU_OK) {
        return status;
    }
    match->pairs = (series){.tasks = match->settings.games / 2,
                            .games_a_task = 2,
                            .threads = threads_to_use(match->settings.threads),
                            .name = "match",
                            .stage = duru_game_spec(match->start),
                            .progress = match->settings.progress,
                            .play = play_pair,
                            .count = count_pair,
                            .release = release_pair,
                            .outcome_size = 2 * sizeof(played_game),
                            .context = match};
    status = series_run(&match->pairs, error);
    for (int seat = 0; seat < 2 * MAX_THREADS; seat++) {
        contestant **player = &match->players[seat / 2][seat % 2];
        if (*player) {
            (*player)->free(*player);
            *player = NULL;
        }
    }
    return status;
}

duru_status duru_match_new(const duru_game *start, duru_match **match, duru_error *error) {
    static const duru_match_settings defaults = {.games = 100,
                                                 .opening_plies = 4,
                                                 .max_plies = 2000,
                                                 .seconds = 0.1,
                                                 .timeout = 10,
                                                 .elo1 = 10,
                                                 .alpha = 0.05,
                                                 .beta = 0.05};
    if (!match) {
        return FAIL(error, DURU_BAD_INPUT, "no place was given for the match");
    }
    *match = NULL;
    duru_match *made = calloc(1, sizeof *made);
    if (!made) {
        return FAIL_NO_MEMORY(error);
    }
    const duru_status status = series_copy_start(start, &made->start, error);
    if (status != DURU_OK) {
        free(made);
        return status;
    }
    made->settings = defaults;
    clear_result(made);
    *match = made;
    return DURU_OK;
}

void duru_match_free(duru_match *match) {
    if (match) {
        duru_game_free(match->start);
        free(match);
    }
}

duru_match_settings *duru_match_settings_of(duru_match *match) {
    return match ? &match->settings : NULL;
}

const duru_match_result *duru_match_result_of(const duru_match *match) {
    return match ? &match->result : NULL;
}
