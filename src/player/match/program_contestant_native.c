/* The caller's side of the Universal Game Interface. We are the referee, so we ask no queries. */
#include "base/error.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "player/match/contestant.h"
#include "player/openings.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    contestant base;
    const char *command;
    const duru_match_settings *limits;
    const atomic_bool *stop;
    process *child; /* NULL until needed, and after a fault */
    bool in_game;   /* it has been told that this game is a new one */
    text_buffer request;
} program;

static void dismiss(program *self, double grace) {
    process_end(self->child, clock_seconds() + grace);
    self->child = NULL;
    self->in_game = false;
}

/* Sends `request` and skips lines until one starts with `expected`. Returns that line's second
 * word, or NULL with a fault. */
static const char *exchange(program *self, const char *request, const char *expected,
                            double seconds, contestant_answer *answer) {
    static const char blanks[] = " \t\r";
    double deadline = clock_seconds() + seconds + self->limits->timeout;
    process_outcome outcome = process_send(self->child, request, deadline);
    char *line = NULL;
    while (outcome == PROCESS_OK &&
           (outcome = process_read_line(self->child, deadline, self->stop, &line)) == PROCESS_OK) {
        const char *word = strtok_r(line, blanks, &line);
        if (word && strcmp(word, expected) == 0) {
            word = strtok_r(NULL, blanks, &line);
            return word ? word : "";
        }
    }
    answer->fault = outcome == PROCESS_GONE ? DURU_FAULT_CRASH : DURU_FAULT_HANG;
    error_set(&answer->why, DURU_BAD_INPUT,
              outcome == PROCESS_GONE ? "ended without saying '%s'" : "did not say '%s' in time",
              expected);
    dismiss(self, 0);
    return NULL;
}

static duru_status greet(program *self, contestant_answer *answer, duru_error *error) {
    duru_status status = process_start(self->command, &self->child, error);
    if (status == DURU_OK && exchange(self, "ugi\n", "ugiok", 0, answer)) {
        exchange(self, "isready\n", "readyok", 0, answer);
    }
    return status;
}

static duru_status begin_game(contestant *base, uint64_t seed, duru_error *error) {
    (void)seed;
    (void)error;
    ((program *)base)->in_game = false;
    return DURU_OK;
}

static void write_request(text_buffer *request, const duru_game *game,
                          const duru_match_settings *limits) {
    const char *start = duru_game_start(game);
    text_clear(request);
    text_printf(request, "position %s%s%s", start ? "fen " : "startpos", start ? start : "",
                duru_game_ply(game) ? " moves" : "");
    for (size_t ply = 0; ply < duru_game_ply(game); ply++) {
        text_append_char(request, ' ');
        text_append(request, duru_game_played(game, ply));
    }
    text_append(request, "\ngo");
    if (limits->seconds > 0) {
        text_printf(request, " movetime %.0f", fmax(1000 * limits->seconds, 1));
    }
    if (limits->nodes) {
        text_printf(request, " nodes %" PRIu64, limits->nodes);
    }
    if (limits->depth) {
        text_printf(request, " depth %d", limits->depth);
    }
    text_append_char(request, '\n');
}

static void judge_move(program *self, const duru_game *game, const char *text,
                       contestant_answer *answer) {
    int face = 0;
    duru_error refusal = {.message = "the die is the referee's to throw"};
    if (duru_game_find_move(game, text, &answer->move, &face, &refusal) != DURU_OK || face) {
        answer->fault = DURU_FAULT_ILLEGAL;
        error_set(&answer->why, DURU_BAD_INPUT, "played '%.32s': %s", text, refusal.message);
        dismiss(self, 0);
    }
}

static duru_status choose(contestant *base, const duru_game *game, contestant_answer *answer,
                          duru_error *error) {
    program *self = (program *)base;
    write_request(&self->request, game, self->limits);
    if (self->request.failed) {
        return FAIL_NO_MEMORY(error);
    }
    duru_status status = self->child ? DURU_OK : greet(self, answer, error);
    if (self->child && !self->in_game) {
        self->in_game = exchange(self, "uginewgame\nisready\n", "readyok", 0, answer) != NULL;
    }
    if (self->child) {
        const char *move =
            exchange(self, text_string(&self->request), "bestmove", self->limits->seconds, answer);
        if (move) {
            judge_move(self, game, move, answer);
        }
    }
    return status;
}

static void free_program(contestant *base) {
    const double grace = 0.5;
    program *self = (program *)base;
    if (self->child) {
        process_send(self->child, "quit\n", clock_seconds() + grace);
        dismiss(self, grace);
    }
    text_free(&self->request);
    free(self);
}

duru_status program_contestant_new(const char *command, const duru_match_settings *settings,
                                   const atomic_bool *stop, bool must_answer, contestant **made,
                                   duru_error *error) {
    program *self = malloc(sizeof *self);
    if (!self) {
        return FAIL_NO_MEMORY(error);
    }
    *self = (program){{begin_game, choose, free_program}, command, settings, .stop = stop};
    contestant_answer answer = {0};
    duru_status status = must_answer ? greet(self, &answer, error) : DURU_OK;
    if (answer.fault) {
        status = FAIL(error, DURU_BAD_INPUT,
                      "'%.200s' is neither a level (" PLAYER_CHOICES
                      ") nor a program that speaks UGI: it %s",
                      command, answer.why.message);
    }
    if (status != DURU_OK) {
        free_program(&self->base);
        return status;
    }
    *made = &self->base;
    return DURU_OK;
}
