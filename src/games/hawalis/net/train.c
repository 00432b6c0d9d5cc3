#include "games/hawalis/net/train.h"

#include "base/error.h"
#include "base/progress.h"
#include "games/hawalis/net/trainer.h"
#include "platform/memory.h"

#include <math.h>

enum { GAMES_A_GENERATION = 600, RING_SAMPLES = 600000, STEPS_A_SAMPLE = 3 };

static const float first_rate = 0.004F;

typedef struct {
    sampler source;
    net_trainer trainer;
    sample samples[RING_SAMPLES];
} fitting;

/* Early samples go stale fast, so the net looks back only over the last eighth of its life. The
 * rate holds until half of the fitting is left, and then falls to 0. */
static void learn(fitting *fit, uint64_t new_samples, float left) {
    const sample_ring *ring = &fit->source.ring;
    const uint64_t recent = new_samples + (ring->added - new_samples) / 8;
    const uint32_t window = recent < RING_SAMPLES ? (uint32_t)recent : RING_SAMPLES;
    const float rate = first_rate * fminf(1, 2 * left);
    for (uint64_t step = 0; step < STEPS_A_SAMPLE * new_samples; step++) {
        uint64_t number = ring->added - 1 - random_below(&fit->source.random, window);
        trainer_learn(&fit->trainer, &fit->source.tables->rules,
                      &ring->samples[number % ring->capacity], rate);
    }
}

static void run_generation(fitting *fit, uint64_t games_left, uint64_t games, hawalis_net *net) {
    sampler *source = &fit->source;
    const uint64_t samples_before = source->ring.added;
    net_evaluator_init(&source->evaluator, net, &source->tables->rules);
    for (uint64_t game = 0; game < games_left && game < GAMES_A_GENERATION; game++) {
        sample_game(source);
    }
    learn(fit, source->ring.added - samples_before, (float)games_left / (float)games);
    trainer_export(&fit->trainer, net);
}

duru_status hawalis_fit(const hawalis_tables *tables, uint64_t games, uint64_t seed,
                        const duru_progress *progress, hawalis_net *net, duru_error *error) {
    fitting *fit = large_alloc(sizeof *fit);
    if (!fit) {
        return FAIL_NO_MEMORY(error);
    }
    fit->source.tables = tables;
    fit->source.random = random_from(seed, 0);
    fit->source.ring = (sample_ring){fit->samples, RING_SAMPLES, 0};
    trainer_init(&fit->trainer, &fit->source.random);
    *net = (hawalis_net){0};
    uint64_t done = 0;
    while (done < games && progress_report(progress, "fitting", done, games)) {
        run_generation(fit, games - done, games, net);
        done += GAMES_A_GENERATION;
    }
    large_free(fit, sizeof *fit);
    return done >= games ? DURU_OK : FAIL(error, DURU_STOPPED, "stopped before the end");
}
