/* Going over a move lap by lap, after a wrong answer. */
#include "base/minmax.h"
#include "cli/train/trainer.h"
#include "core/diagram/steps.h"

/* Laps count from 1. */
static move_step after_lap(const move_step *first, int lap) {
    move_step step = *first;
    while (step.laps < lap && step_next(&step)) {
    }
    return step;
}

static int rounds_of(move_step step) {
    return step.drops / step.board.holes;
}

/* The lap that the player wants next. A pipe is not asked, and is shown them all. */
static int ask_next_lap(trainer *self, const move_step *now, int laps) {
    stage_settle(&self->stage);
    if (!prompt_is_interactive(self->prompt)) {
        return now->laps + 1;
    }
    for (;;) {
        const char *line =
            trainer_ask(self, "Enter: next lap; r: end of round; b: back; s: skip. ");
        int next = now->laps + 1;
        if (!line || trainer_is_word(line, "s") || trainer_is_word(line, "skip")) {
            return laps + 1;
        }
        if (trainer_is_word(line, "b") || trainer_is_word(line, "back")) {
            return max_int(now->laps - 1, 1);
        }
        const bool to_round = trainer_is_word(line, "r") || trainer_is_word(line, "round");
        while (to_round && next < laps && rounds_of(after_lap(now, next)) == rounds_of(*now)) {
            next++;
        }
        if (to_round || trainer_is_word(line, "")) {
            return next;
        }
    }
}

duru_status trainer_replay(trainer *self, const duru_game *game, duru_error *error) {
    move_step first;
    const duru_status status = step_first(&first, game, error);
    const int laps = step_count_laps(game);
    for (int lap = 1; status == DURU_OK && lap <= laps;) {
        const move_step now = after_lap(&first, lap);
        self->stage.board = now.board;
        self->stage.has_board = true;
        stage_say(&self->stage, "%s", now.caption);
        lap = ask_next_lap(self, &now, laps);
    }
    return status;
}
