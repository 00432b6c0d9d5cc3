#include "cli/recheck.h"

#include "base/array.h"
#include "base/error.h"
#include "base/random.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "duru/words.h"
#include "engine/long_solve/journal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    solve_fact fact;
    score_bounds range; /* that the rules alone allow */
    size_t line;
} claim;

typedef struct {
    const cli_call *call;
    cli_workplace *place;
    const char *path;
    claim *claims;
    size_t count, capacity, proved;
    uint64_t nodes;
    double deadline;
} recheck;

/* A line that only splits a position claims nothing. */
static duru_status add_claim(recheck *self, const solve_fact *fact, size_t line,
                             duru_error *error) {
    duru_game *game = NULL;
    const duru_status status =
        duru_game_new(duru_game_spec(self->place->game), fact->position, &game, error);
    if (status != DURU_OK) {
        return status;
    }
    const score_bounds range = job_backend_of(game)->range(game);
    duru_game_free(game);
    if (fact->score.least <= range.least && fact->score.most >= range.most) {
        return DURU_OK;
    }
    claim *claims = array_grow(self->claims, &self->capacity, self->count + 1, sizeof *claims);
    if (!claims) {
        return FAIL_NO_MEMORY(error);
    }
    self->claims = claims;
    claims[self->count++] = (claim){*fact, range, line};
    return DURU_OK;
}

static duru_status read_claims(recheck *self, duru_error *error) {
    if (access(self->path, F_OK) != 0) {
        return FAIL(error, DURU_BAD_INPUT, "there is no journal %s", self->path);
    }
    journal file;
    duru_status status = journal_open(self->path, self->place->game, &file, error);
    for (solve_fact fact; status == DURU_OK && journal_read(&file, &fact);) {
        status = add_claim(self, &fact, file.line, error);
    }
    status = status == DURU_OK ? journal_read_status(&file, error) : status;
    journal_close(&file);
    return status;
}

static bool goes_on(void *context, const char *stage, uint64_t done, uint64_t total) {
    const recheck *self = context;
    return cli_progress_report(stage, done, total) &&
           !limit_reached(&(search_limits){.deadline = self->deadline}, 0);
}

/* Is the score at least `need`? The answer must be `expected`. */
static duru_status ask(recheck *self, const claim *subject, int need, bool expected,
                       duru_error *error) {
    solve_job_order order = {.ply = subject->fact.ply, .question.need = need};
    solve_job_result result;
    snprintf(order.position, sizeof order.position, "%s", subject->fact.position);
    const duru_status status =
        job_worker_run(self->place->worker, &order, (duru_progress){goes_on, self}, &result, error);
    cli_progress_clear();
    if (status != DURU_OK) {
        return status;
    }
    const solve_fact *answer = &result.facts[0];
    self->nodes += answer->nodes;
    if (!score_answers(answer->score, need)) {
        return FAIL(error, DURU_STOPPED, "%s, line %zu: %s before it was proved again", self->path,
                    subject->line, result.out_of_memory ? "out of memory" : "stopped");
    }
    if ((answer->score.least >= need) != expected) {
        return FAIL(error, DURU_DAMAGED, "%s, line %zu: it is false; the score of %s is %s %+d",
                    self->path, subject->line, order.position, expected ? "below" : "at least",
                    need);
    }
    return DURU_OK;
}

static duru_status prove_again(recheck *self, const claim *subject, duru_error *error) {
    const score_bounds score = subject->fact.score;
    const int step = job_backend_of(self->place->game)->step;
    duru_status status = cli_renew_worker(self->call, self->place, error);
    if (status == DURU_OK && score.least > subject->range.least) {
        status = ask(self, subject, score.least, true, error);
    }
    if (status == DURU_OK && score.most < subject->range.most) {
        status = ask(self, subject, score.most + step, false, error);
    }
    return status;
}

static duru_status prove_sample(recheck *self, duru_error *error) {
    const uint64_t wanted = cli_uint64(self->call, "recheck", 0);
    random_stream random = random_from(self->call->seed, 0);
    duru_status status = DURU_OK;
    while (status == DURU_OK && self->proved < self->count && self->proved < wanted) {
        claim *drawn = &self->claims[self->proved +
                                     random_below(&random, (uint32_t)(self->count - self->proved))];
        status = prove_again(self, drawn, error);
        *drawn = self->claims[self->proved];
        self->proved += status == DURU_OK;
    }
    return status;
}

static duru_status report(const recheck *self, duru_error *error) {
    if (!self->call->json) {
        printf("Proved again: %zu of the %zu result%s in %s, in %" PRIu64 " nodes.\n", self->proved,
               self->count, plural(self->count), self->path, self->nodes);
        return DURU_OK;
    }
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_string(&json, "game", duru_game_spec(self->place->game));
    json_put_string(&json, "position", duru_game_position(self->place->game));
    json_put_unsigned(&json, "results", self->count);
    json_put_unsigned(&json, "proved", self->proved);
    json_put_unsigned(&json, "nodes", self->nodes);
    json_close_object(&json);
    return cli_print_json(&json, error);
}

duru_status cli_recheck_journal(const cli_call *call, cli_workplace *place, duru_error *error) {
    recheck self = {.call = call,
                    .place = place,
                    .path = cli_text(call, "journal", NULL),
                    .deadline = deadline_after(cli_number(call, "time", 0))};
    duru_status status = read_claims(&self, error);
    status = status == DURU_OK ? prove_sample(&self, error) : status;
    if (status == DURU_OK || status == DURU_STOPPED) {
        const duru_status reported = report(&self, error);
        status = reported == DURU_OK ? status : reported;
    }
    free(self.claims);
    return status;
}
