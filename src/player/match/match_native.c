#include "player/match/match.h"

#include "base/error.h"
#include "base/random.h"
#include "core/sides.h"
#include "platform/threads.h"
#include "player/levels.h"
#include "player/openings.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    match_game games[2];
} game_pair;

/* Where one thread plays. */
typedef struct {
    contestant *players[2];
    duru_status status;
    duru_error error;
} playing_table;

typedef struct {
    const match_settings *settings;
    playing_table *tables;
    _Atomic uint64_t next_pair;
    _Atomic(game_pair *) *played; /* by number; a pair waits here until its turn to be counted */
    atomic_bool over;

    /* Only the first thread touches these. */
    uint64_t counted;
    bool closed; /* no more pairs are to be counted */
    match_totals *totals;
} match;

static void free_pair(game_pair *pair) {
    if (pair) {
        duru_game_free(pair->games[0].game);
        duru_game_free(pair->games[1].game);
        free(pair);
    }
}

/* --- Counting, on the first thread --- */

/* Returns the first player's half points. */
static int count_game(match_totals *totals, const match_game *played) {
    duru_result result = duru_game_result(played->game);
    totals->too_long += played->too_long;
    totals->faults[played->culprit][played->fault] += played->fault != FAULT_NONE;
    if (result == DURU_DRAWN) {
        totals->draws++;
        return 1;
    }
    bool won = (result == DURU_SOUTH_WON) == (played->south == 0);
    totals->wins += won;
    totals->losses += !won;
    return won ? 2 : 0;
}

static void count_pair(match *self, const game_pair *pair) {
    const match_settings *settings = self->settings;
    playing_table *table = self->tables;
    int half_points = 0;
    for (int i = 0; i < 2; i++) {
        half_points += count_game(self->totals, &pair->games[i]);
        if (settings->take_game && table->status == DURU_OK) {
            table->status = settings->take_game(settings->context, &pair->games[i], &table->error);
        }
    }
    self->totals->pairs.count[half_points]++;
    self->closed = ++self->counted == settings->pairs || table->status != DURU_OK ||
                   (settings->sprt && sprt_judge(settings->sprt, &self->totals->pairs).verdict);
}

static void count_what_is_ready(match *self) {
    const match_settings *settings = self->settings;
    while (!self->closed && atomic_load(&self->played[self->counted])) {
        game_pair *pair = atomic_exchange(&self->played[self->counted], NULL);
        count_pair(self, pair);
        free_pair(pair);
    }
    if (self->closed || (settings->go_on && !settings->go_on(settings->context, self->totals))) {
        atomic_store(&self->over, true);
    }
}

/* --- Playing --- */

typedef struct {
    uint64_t dice, side[2];
} pair_seeds;

static duru_status play_move(const match_settings *settings, playing_table *table, uint64_t dice,
                             match_game *played) {
    duru_game *game = played->game;
    if (duru_game_ply(game) >= settings->max_plies) {
        played->too_long = true;
        return duru_game_declare(game, DURU_DRAWN, &table->error);
    }
    bool south_moves = duru_game_turn(game) == DURU_SOUTH;
    int mover = south_moves ? played->south : 1 - played->south;
    contestant_answer answer = {0};
    contestant *player = table->players[mover];
    duru_status status = player->choose(player, game, &answer, &table->error);
    if (status != DURU_OK) {
        return status;
    }
    if (answer.fault) {
        played->fault = answer.fault;
        played->culprit = mover;
        played->why = answer.why;
        return duru_game_declare(game, side_wins(side_opponent(duru_game_turn(game))),
                                 &table->error);
    }
    duru_move move = *answer.move;
    return duru_game_play_seeded(game, move.text, dice, &table->error);
}

/* DURU_STOPPED if the match ends first. */
static duru_status play_game(match *self, playing_table *table, pair_seeds seeds,
                             match_game *played) {
    const match_settings *settings = self->settings;
    duru_status status = duru_game_copy(settings->start, &played->game, &table->error);
    if (status == DURU_OK) {
        status =
            play_random_opening(played->game, settings->opening_plies, seeds.dice, &table->error);
    }
    for (int i = 0; status == DURU_OK && i < 2; i++) {
        contestant *player = table->players[i];
        status = player->begin_game(player, seeds.side[i != played->south], &table->error);
    }
    while (status == DURU_OK && duru_game_result(played->game) == DURU_UNFINISHED) {
        if (table == self->tables) {
            count_what_is_ready(self);
        }
        status = atomic_load(&self->over) ? DURU_STOPPED
                                          : play_move(settings, table, seeds.dice, played);
    }
    return status;
}

static duru_status play_pair(match *self, playing_table *table, uint64_t number) {
    game_pair *pair = calloc(1, sizeof *pair);
    if (!pair) {
        return FAIL_NO_MEMORY(&table->error);
    }
    random_stream stream = random_from(self->settings->seed, number);
    pair_seeds seeds = {.dice = random_next(&stream)};
    seeds.side[DURU_SOUTH] = random_next(&stream);
    seeds.side[DURU_NORTH] = random_next(&stream);
    duru_status status = DURU_OK;
    for (int i = 0; status == DURU_OK && i < 2; i++) {
        pair->games[i].number = 2 * number + (uint64_t)i + 1;
        pair->games[i].south = i;
        status = play_game(self, table, seeds, &pair->games[i]);
    }
    if (status != DURU_OK) {
        free_pair(pair);
        return status;
    }
    atomic_store(&self->played[number], pair);
    return DURU_OK;
}

static void work(void *context, int worker) {
    match *self = context;
    playing_table *table = &self->tables[worker];
    while (!atomic_load(&self->over)) {
        uint64_t number = atomic_fetch_add(&self->next_pair, 1);
        if (number >= self->settings->pairs) {
            return;
        }
        duru_status status = play_pair(self, table, number);
        if (status != DURU_OK && status != DURU_STOPPED) {
            table->status = status;
            atomic_store(&self->over, true);
        }
    }
}

/* --- The whole match --- */

static duru_status seat_players(match *self, int threads, duru_error *error) {
    const match_settings *settings = self->settings;
    duru_status status = DURU_OK;
    for (int seat = 0; status == DURU_OK && seat < 2 * threads; seat++) {
        const char *name = settings->players[seat % 2];
        contestant **player = &self->tables[seat / 2].players[seat % 2];
        int level = 0;
        status = level_find(name, &level, NULL) == DURU_OK
                     ? level_contestant_new(name, &settings->limits, player, error)
                     : program_contestant_new(name, &settings->limits, seat < 2, player, error);
    }
    return status;
}

static duru_status play_match(match *self, int threads, duru_error *error) {
    duru_status status = seat_players(self, threads, error);
    if (status == DURU_OK) {
        threads_run(threads, work, self);
        count_what_is_ready(self);
    }
    for (int i = 0; i < threads; i++) {
        const playing_table *table = &self->tables[i];
        if (status == DURU_OK && table->status != DURU_OK) {
            status = FAIL(error, table->status, "%s", table->error.message);
        }
        for (int seat = 0; seat < 2 && table->players[seat]; seat++) {
            table->players[seat]->free(table->players[seat]);
        }
    }
    for (uint64_t number = self->counted; number < self->settings->pairs; number++) {
        free_pair(atomic_load(&self->played[number]));
    }
    return status;
}

duru_status match_run(const match_settings *settings, match_totals *totals, duru_error *error) {
    *totals = (match_totals){0};
    if (settings->pairs < 1 || settings->pairs > MATCH_MAX_PAIRS) {
        return FAIL(error, DURU_BAD_INPUT, "a match has from 1 to %d pairs", MATCH_MAX_PAIRS);
    }
    if (duru_game_result(settings->start) != DURU_UNFINISHED) {
        return FAIL(error, DURU_BAD_INPUT, "the game is already over in that position");
    }
    int threads = threads_to_use(settings->threads);
    threads = (uint64_t)threads < settings->pairs ? threads : (int)settings->pairs;
    match self = {.settings = settings, .totals = totals};
    self.tables = calloc((size_t)threads, sizeof *self.tables);
    self.played = calloc((size_t)settings->pairs, sizeof *self.played);
    duru_status status = DURU_NO_MEMORY;
    if (self.tables && self.played) {
        status = play_match(&self, threads, error);
    } else {
        error_set(error, status, "out of memory");
    }
    free(self.tables);
    free((void *)self.played);
    return status;
}
