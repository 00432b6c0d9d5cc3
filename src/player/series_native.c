#include "player/series.h"

#include "base/error.h"
#include "base/progress.h"
#include "core/record/tagged.h"
#include "platform/threads.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* How far the workers may run ahead of the count. It bounds the memory that one slow game costs. */
enum { BACKLOG = 2048 };

typedef struct {
    series *job;
    uint64_t tasks;
    _Atomic uint64_t next, counted;
    _Atomic(void *) outcomes[BACKLOG]; /* a ring, where each waits for its turn to be counted */
    duru_status status;                /* this and `error` belong to whoever set `over` */
    duru_error error;
} schedule;

static void pause_briefly(void) {
    nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
}

static void end_series(schedule *self, duru_status status, const duru_error *error) {
    if (!atomic_exchange(&self->job->over, true)) {
        self->status = status;
        self->error = *error;
    }
}

static void discard(const series *job, void *outcome) {
    if (outcome) {
        job->release(outcome);
        free(outcome);
    }
}

static void play_tasks(schedule *self, int worker) {
    series *job = self->job;
    for (uint64_t task; !job->over && (task = self->next++) < self->tasks;) {
        while (!job->over && task >= self->counted + BACKLOG) {
            pause_briefly();
        }
        duru_error error = {0};
        void *outcome = calloc(1, job->outcome_size);
        if (!outcome) {
            end_series(self, FAIL_NO_MEMORY(&error), &error);
            return;
        }
        const duru_status status = job->play(job->context, worker, task, outcome, &error);
        if (status == DURU_OK && !job->over) {
            self->outcomes[task % BACKLOG] = outcome;
        } else {
            discard(job, outcome);
            end_series(self, status, &error);
        }
    }
}

/* It returns after one turn of the ring, however fast the games come. */
static duru_status count_what_is_ready(schedule *self, duru_error *error) {
    series *job = self->job;
    duru_status status = DURU_OK;
    for (int i = 0; i < BACKLOG && status == DURU_OK && self->counted < job->tasks; i++) {
        void *outcome = atomic_exchange(&self->outcomes[self->counted % BACKLOG], NULL);
        if (!outcome) {
            pause_briefly();
            break;
        }
        status = job->count(job->context, self->counted++, outcome, error);
        discard(job, outcome);
    }
    return status;
}

static void watch(schedule *self) {
    series *job = self->job;
    duru_error error = {0};
    duru_status status = DURU_OK;
    while (status == DURU_OK && !job->over && self->counted < job->tasks) {
        const bool go_on =
            progress_report(&job->progress, job->stage, self->counted * job->games_a_task,
                            job->tasks * job->games_a_task);
        status = count_what_is_ready(self, &error);
        if (status == DURU_OK && !go_on) {
            status = FAIL(&error, DURU_STOPPED, "the %s was interrupted", job->name);
        }
    }
    end_series(self, status, &error);
}

static void work(void *context, int thread) {
    if (thread == 0) {
        watch(context);
    } else {
        play_tasks(context, thread - 1);
    }
}

duru_status series_run(series *self, duru_error *error) {
    schedule plan = {.job = self, .tasks = self->tasks};
    const int workers = (uint64_t)self->threads < self->tasks ? self->threads : (int)self->tasks;
    if (!threads_run_watched(workers, work, &plan)) {
        return FAIL(error, DURU_NO_MEMORY, "cannot start a thread for the %s", self->name);
    }
    for (int slot = 0; slot < BACKLOG; slot++) {
        discard(self, plan.outcomes[slot]);
    }
    return plan.status == DURU_OK ? DURU_OK : FAIL(error, plan.status, "%s", plan.error.message);
}

duru_status series_copy_start(const duru_game *start, duru_game **copy, duru_error *error) {
    if (!start) {
        return FAIL(error, DURU_BAD_INPUT, "no game was given");
    }
    if (duru_game_result(start) != DURU_UNFINISHED) {
        return FAIL(error, DURU_BAD_INPUT, "the game is already over in that position");
    }
    return duru_game_copy(start, copy, error);
}

duru_status series_check_plies(int opening_plies, int max_plies, duru_error *error) {
    if (opening_plies < 0 || opening_plies > DURU_MAX_PLIES || max_plies < 1 ||
        max_plies > DURU_MAX_PLIES) {
        return FAIL(error, DURU_BAD_INPUT, "opening_plies is from 0, and max_plies from 1, to %d",
                    DURU_MAX_PLIES);
    }
    return DURU_OK;
}

bool series_adjudicate(duru_game *game, int max_plies) {
    return duru_game_result(game) == DURU_UNFINISHED && duru_game_ply(game) >= (size_t)max_plies &&
           duru_game_declare(game, DURU_DRAWN, NULL) == DURU_OK;
}

duru_status series_record(const duru_game *game, const char *south, const char *north,
                          uint64_t round, const char *termination, duru_record **record,
                          duru_error *error) {
    char number[24];
    snprintf(number, sizeof number, "%" PRIu64, round);
    const char *const tags[][2] = {
        {"South", south}, {"North", north}, {"Round", number}, {"Termination", termination}};
    return record_new_tagged(game, tags, sizeof tags / sizeof *tags, record, error);
}
