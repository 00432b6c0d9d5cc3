/* The loop that bench/batch.py times in Python: random legal actions, and a step of the batch.
 *
 *     batch_loop GAME SIZE STEPS     prints the CPU seconds that it took, and the games it finished
 */
#include "duru/batch.h"
#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int64_t random_action(const bool *legal, size_t count, random_stream *random) {
    uint8_t actions[UINT8_MAX] = {0};
    uint32_t found = 0;
    for (size_t action = 0; action < count; action++) {
        actions[found] = (uint8_t)action;
        found += legal[action];
    }
    return actions[(random_next(random) >> 32) * found >> 32];
}

static duru_status run(duru_batch *batch, int64_t *actions, long steps, duru_error *error) {
    const duru_batch_arrays *arrays = duru_batch_arrays_of(batch);
    const size_t columns = arrays->action_count;
    random_stream random = random_from(1, 0);
    size_t finished = 0;
    const clock_t began = clock();
    for (long step = 0; step < steps; step++) {
        for (size_t i = 0; i < arrays->size; i++) {
            actions[i] = random_action(arrays->legal + i * columns, columns, &random);
        }
        if (duru_batch_step(batch, actions, error) != DURU_OK) {
            return error->status;
        }
        for (size_t i = 0; i < arrays->size; i++) {
            finished += arrays->done[i];
        }
    }
    printf("%f %zu\n", (double)(clock() - began) / CLOCKS_PER_SEC, finished);
    return DURU_OK;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: batch_loop GAME SIZE STEPS\n", stderr);
        return 2;
    }
    static int64_t actions[DURU_BATCH_MAX_SIZE];
    duru_game *start = NULL;
    duru_batch *batch = NULL;
    duru_error error;
    const bool ok =
        duru_game_new(argv[1], NULL, &start, &error) == DURU_OK &&
        duru_batch_new(start, strtoul(argv[2], NULL, 10), 1, &batch, &error) == DURU_OK &&
        run(batch, actions, strtol(argv[3], NULL, 10), &error) == DURU_OK;
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }
    duru_batch_free(batch);
    duru_game_free(start);
    return ok ? 0 : 1;
}
