/* A duru_game spells its position and logs events at every ply. A batch plays by the same ruleset,
 * and keeps only what the next ply needs. */
#include "duru/batch.h"

#include "base/random.h"
#include "core/game.h"
#include "core/observation.h"
#include "core/sides.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    moment now;
    game_history quiet; /* the positions that can still recur, where repetition counts */
    random_stream dice;
    uint32_t legal, plies;
    uint8_t chosen; /* the move of the step in hand */
} batch_game;

struct duru_batch {
    game_setup setup;
    observer observer;
    moment start;
    bool has_die;
    uint32_t max_plies;
    batch_game *games;

    duru_batch_arrays arrays;
    int16_t *observations;
    bool *legal, *done, *truncated;
    uint8_t *turns, *faces;
    float *rewards;
};

static int move_of(const duru_batch *batch, size_t action) {
    return action == (size_t)batch->observer.holes ? GAME_PASS : (int)action;
}

static void publish(duru_batch *batch, size_t index) {
    const ruleset *rules = batch->observer.rules;
    batch_game *game = &batch->games[index];
    const duru_side turn = rules->turn(&game->now.position);
    game->legal = rules->moves(&batch->setup, &game->now.position);
    batch->turns[index] = (uint8_t)turn;
    observe(&batch->observer, &game->now.position, turn,
            batch->observations + index * batch->arrays.observation_size);
    bool *legal = batch->legal + index * batch->arrays.action_count;
    for (size_t action = 0; action < batch->arrays.action_count; action++) {
        legal[action] = game->legal >> move_of(batch, action) & 1;
    }
}

/* --- Making one --- */

static bool allocate(duru_batch *batch) {
    duru_batch_arrays *arrays = &batch->arrays;
    const size_t size = arrays->size;
    batch->games = calloc(size, sizeof *batch->games);
    arrays->observations = batch->observations =
        calloc(size * arrays->observation_size, sizeof *batch->observations);
    arrays->legal = batch->legal = calloc(size * arrays->action_count, sizeof *batch->legal);
    arrays->turns = batch->turns = calloc(size, sizeof *batch->turns);
    arrays->rewards = batch->rewards = calloc(size, sizeof *batch->rewards);
    arrays->done = batch->done = calloc(size, sizeof *batch->done);
    arrays->truncated = batch->truncated = calloc(size, sizeof *batch->truncated);
    arrays->faces = batch->faces = calloc(size, sizeof *batch->faces);
    return batch->games && batch->observations && batch->legal && batch->turns && batch->rewards &&
           batch->done && batch->truncated && batch->faces;
}

static bool deal(duru_batch *batch, uint64_t seed) {
    const size_t key_bytes = batch->observer.rules->repetition_bytes;
    for (size_t i = 0; i < batch->arrays.size; i++) {
        batch_game *game = &batch->games[i];
        *game = (batch_game){.now = batch->start, .dice = random_from(seed, i)};
        if (key_bytes && !history_begin(&game->quiet, &batch->start, key_bytes)) {
            return false;
        }
        publish(batch, i);
    }
    return true;
}

duru_status duru_batch_new(const duru_game *start, size_t size, uint64_t seed, duru_batch **batch,
                           duru_error *error) {
    REQUIRE(batch, error);
    *batch = NULL;
    REQUIRE(start, error);
    if (size < 1 || size > DURU_BATCH_MAX_SIZE) {
        return FAIL(error, DURU_BAD_INPUT, "a batch has from 1 to %d games, not %zu",
                    DURU_BATCH_MAX_SIZE, size);
    }
    if (duru_game_result(start) != DURU_UNFINISHED) {
        return FAIL(error, DURU_BAD_INPUT, "a batch cannot start from a game that is over");
    }
    duru_batch *made = malloc(sizeof *made);
    if (!made) {
        return FAIL_NO_MEMORY(error);
    }
    *made = (duru_batch){.setup = start->setup,
                         .observer = observer_of(start),
                         .start.position = game_now(start)->position,
                         .has_die = kind_has_die(duru_game_kind(start)),
                         .max_plies = DURU_MAX_PLIES,
                         .arrays = {.size = size,
                                    .observation_size = duru_observation_size(start),
                                    .action_count = duru_action_count(start)}};
    if (!allocate(made) || !deal(made, seed)) {
        duru_batch_free(made);
        return FAIL_NO_MEMORY(error);
    }
    *batch = made;
    return DURU_OK;
}

void duru_batch_free(duru_batch *batch) {
    if (!batch) {
        return;
    }
    for (size_t i = 0; batch->games && i < batch->arrays.size; i++) {
        history_free(&batch->games[i].quiet);
    }
    free(batch->games);
    free(batch->observations);
    free(batch->legal);
    free(batch->turns);
    free(batch->rewards);
    free(batch->done);
    free(batch->truncated);
    free(batch->faces);
    free(batch);
}

void duru_batch_set_max_plies(duru_batch *batch, uint32_t plies) {
    if (batch) {
        batch->max_plies = plies && plies < DURU_MAX_PLIES ? plies : DURU_MAX_PLIES;
    }
}

const duru_batch_arrays *duru_batch_arrays_of(const duru_batch *batch) {
    return batch ? &batch->arrays : NULL;
}

const char *duru_batch_position(const duru_batch *batch, size_t index,
                                char text[DURU_POSITION_SIZE]) {
    if (!batch || !text || index >= batch->arrays.size) {
        return NULL;
    }
    batch->observer.rules->write(&batch->setup, &batch->games[index].now.position, text);
    return text;
}

/* --- Stepping --- */

/* Does all that can fail, before any game is changed. */
static duru_status choose(duru_batch *batch, size_t index, int64_t action, duru_error *error) {
    batch_game *game = &batch->games[index];
    if ((uint64_t)action >= batch->arrays.action_count) {
        return FAIL(error, DURU_BAD_INPUT, "game %zu: actions are from 0 to %zu, not %" PRId64,
                    index, batch->arrays.action_count - 1, action);
    }
    game->chosen = (uint8_t)move_of(batch, (size_t)action);
    if (!(game->legal >> game->chosen & 1)) {
        char position[DURU_POSITION_SIZE];
        return FAIL(error, DURU_BAD_INPUT, "game %zu: action %" PRId64 " is illegal in %s", index,
                    action, duru_batch_position(batch, index, position));
    }
    return !game->quiet.moments || history_make_room(&game->quiet) ? DURU_OK
                                                                   : FAIL_NO_MEMORY(error);
}

static int throw_die(const duru_batch *batch, batch_game *game) {
    duru_move move = {.hole = game->chosen == GAME_PASS ? -1 : game->chosen};
    if (batch->has_die) {
        batch->observer.rules->foresee(&batch->setup, &game->now.position, &move);
    }
    return move.needs_die ? 1 + (int)random_below(&game->dice, DURU_DIE_FACES) : 0;
}

static void remember(batch_game *game, bool earlier_can_recur) {
    if (game->quiet.moments && earlier_can_recur) {
        history_add(&game->quiet, &game->now);
    } else if (game->quiet.moments) {
        history_restart(&game->quiet, &game->now);
    }
}

static void play(duru_batch *batch, size_t index) {
    const ruleset *rules = batch->observer.rules;
    batch_game *game = &batch->games[index];
    const int face = throw_die(batch, game);
    const ply_effect effect =
        rules->advance(&batch->setup, &game->now.position, game->chosen, face, NULL);
    game_judge(rules, &batch->setup, &game->quiet, effect, &game->now);

    const duru_result result = (duru_result)game->now.result;
    const bool decided = result != DURU_UNFINISHED && result != DURU_DRAWN;
    const bool won = result == side_wins((duru_side)batch->turns[index]);
    game->plies++;
    batch->faces[index] = (uint8_t)face;
    batch->rewards[index] = (float)(won ? 1 : -decided);
    batch->truncated[index] = result == DURU_UNFINISHED && game->plies >= batch->max_plies;
    batch->done[index] = result != DURU_UNFINISHED || batch->truncated[index];
    if (batch->done[index]) {
        game->now = batch->start;
        game->plies = 0;
    }
    remember(game, effect == PLY_REPEATABLE && !batch->done[index]);
}

duru_status duru_batch_step(duru_batch *batch, const int64_t *actions, duru_error *error) {
    REQUIRE(batch && actions, error);
    for (size_t i = 0; i < batch->arrays.size; i++) {
        const duru_status status = choose(batch, i, actions[i], error);
        if (status != DURU_OK) {
            return status;
        }
    }
    for (size_t i = 0; i < batch->arrays.size; i++) {
        play(batch, i);
        publish(batch, i);
    }
    return DURU_OK;
}
