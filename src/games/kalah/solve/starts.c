/* Proofs are dear and draws are rare, so the candidates are gone through several times, in one
 * shuffled order: first those that a short search calls level, and then ever less likely ones. */
#include "games/kalah/solve/starts.h"

#include "games/kalah/rules/position.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_MOVED = 3,
    NO_PIT = 2 * KALAH_MAX_PITS,
    MOST_HANDFULS = (NO_PIT + 1) * (NO_PIT + 2) * (NO_PIT + 3) / 6,
};

/* Up to MOST_MOVED seeds, by their pits in rising order. North's pits follow South's. */
typedef struct {
    uint8_t pit[MOST_MOVED];
} handful;

/* A candidate is a pair of handfuls: where seeds are taken from, and where they are put. */
typedef struct {
    kalah_prover *prover;
    search_limits limits;
    const duru_starts_plan *plan;
    duru_starts_report *report;
    int pits;
    kalah_position usual;
    handful handfuls[MOST_HANDFULS];
    uint32_t handful_count;
    char stage[64];
} start_search;

static void list_handfuls(start_search *self) {
    const uint8_t none = (uint8_t)(2 * self->pits);
    for (uint8_t a = 0; a <= none; a++) {
        for (uint8_t b = a; b <= none; b++) {
            for (uint8_t c = b; c <= none; c++) {
                self->handfuls[self->handful_count++] = (handful){{a, b, c}};
            }
        }
    }
}

/* False if the pair makes no start, or one that a smaller pair makes too. */
static bool move_seeds(const start_search *self, handful from, handful to,
                       kalah_wide_board *board) {
    const int pits = self->pits;
    *board = self->usual.board;
    for (int i = 0; i < MOST_MOVED; i++) {
        const int source = from.pit[i];
        const int target = to.pit[i];
        if (source == 2 * pits || target == 2 * pits) {
            if (source != target) {
                return false;
            }
        } else if (memchr(to.pit, source, MOST_MOVED) ||
                   !board->pit[source / pits][source % pits]) {
            return false;
        } else {
            board->pit[source / pits][source % pits]--;
            board->pit[target / pits][target % pits]++;
        }
    }
    return !kalah_wide_over(kalah_prover_rules(self->prover), board);
}

/* By how many seeds South's share seems to miss a half. Only a near miss gets the deeper look. */
static double seeming_bias(const start_search *self, const kalah_wide_board *board) {
    enum { GLANCE_PLIES = 3, LOOK_PLIES = 9, NEAR_MISS = 1 };
    const double half = seeds_in_play(board) / 2.0;
    const double bias = fabs(kalah_prover_guess(self->prover, board, GLANCE_PLIES) - half);
    return bias > NEAR_MISS ? bias
                            : fabs(kalah_prover_guess(self->prover, board, LOOK_PLIES) - half);
}

/* Whether South gets at least so much; false too at a limit. */
static bool gets(start_search *self, const kalah_wide_board *board, int need) {
    kalah_prover_ask(self->prover, &(share_question){*board, kalah_wide_moves(board), need});
    const share_answer *answer = kalah_prover_run(self->prover, &self->limits);
    self->report->limit = self->prover->limit;
    return answer && answer->yes;
}

/* Returns whether to go on. */
static bool try_start(start_search *self, const kalah_wide_board *board) {
    duru_starts_report *report = self->report;
    const int half = seeds_in_play(board) / 2;
    snprintf(self->stage, sizeof self->stage, "proving start %llu",
             (unsigned long long)report->tried + 1);
    const bool drawn = !gets(self, board, half + 1) && !report->limit && gets(self, board, half);
    report->tried += !report->limit;
    if (!drawn) {
        return !report->limit;
    }
    char position[DURU_POSITION_SIZE];
    kalah_write(self->pits, &(kalah_position){*board, DURU_SOUTH}, position);
    report->found++;
    return self->plan->found(self->plan->context, position);
}

/* Tries the candidates whose bias is from `least` up to but not including `most`. Stepping by a
 * prime that is larger than their count visits each once. Returns whether to go on. */
static bool try_band(start_search *self, double least, double most) {
    const uint64_t prime = 2654435761U;
    const uint32_t handfuls = self->handful_count;
    const uint32_t pairs = handfuls * handfuls;
    random_stream random = random_from(self->plan->seed, 0);
    const uint64_t first = pairs ? random_below(&random, pairs) : 0;
    for (uint64_t i = 0; i < pairs; i++) {
        const uint64_t pair = (first + i * prime) % pairs;
        kalah_wide_board board;
        if (!move_seeds(self, self->handfuls[pair / handfuls], self->handfuls[pair % handfuls],
                        &board)) {
            continue;
        }
        const double bias = seeming_bias(self, &board);
        self->report->limit = limit_after_report(&self->limits, self->prover->nodes);
        if (self->report->limit || (bias >= least && bias < most && !try_start(self, &board))) {
            return false;
        }
    }
    return true;
}

void kalah_find_starts(kalah_prover *prover, const game_spec *spec, const search_limits *limits,
                       const duru_starts_plan *plan, duru_starts_report *report) {
    static const double bands[] = {0, 0.25, 1, 4, INFINITY};
    start_search self = {
        prover, *limits, plan, report, spec->pits, kalah_start(spec), .stage = "choosing starts"};
    self.limits.stage = self.stage;
    list_handfuls(&self);
    for (size_t i = 1; i < COUNT_OF(bands) && try_band(&self, bands[i - 1], bands[i]); i++) {
    }
}
