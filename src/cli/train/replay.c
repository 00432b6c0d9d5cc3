/* Going over a move lap by lap, after a wrong answer. */
#include "base/minmax.h"
#include "cli/train/trainer.h"

/* The board when a lap is over, and how the hand got there. */
typedef struct {
    board_view board;
    const duru_event *lift, *last;
    int lap, drops;
    int rounds, earlier_rounds; /* finished by the end of this lap, and by its start */
} moment;

/* Laps count from 1. Past the last, it gives the last. */
static moment after_lap(const board_view *before, const duru_game *game, int lap) {
    moment now = {*before, duru_game_event(game, 0), duru_game_event(game, 0), 0, 0, 0, 0};
    const duru_event *event = NULL;
    for (size_t i = 0; (event = duru_game_event(game, i)); i++) {
        if (event->type == DURU_EVENT_DROP) {
            now.last = event;
            now.rounds = ++now.drops / before->holes;
        } else if (now.lap < lap &&
                   (event->type == DURU_EVENT_LIFT || event->type == DURU_EVENT_RELAY)) {
            now.lap++;
            now.lift = event;
            now.earlier_rounds = now.rounds;
            board_clear_marks(&now.board);
        } else {
            break;
        }
        board_apply(&now.board, event);
    }
    return now;
}

/* Every round ends where the move began, in the hole `origin`. */
static void show_moment(cli_stage *stage, const moment *now, int origin) {
    const board_hole *holes = now->board.sides[DURU_SOUTH];
    const board_hole *last = &holes[now->last->hole];
    stage->board = now->board;
    stage->has_board = true;
    stage_say(stage, "Lap %d: %d from %s, ending in %s, which %s.", now->lap, now->lift->count,
              holes[now->lift->hole].name, last->name,
              last->count == 1 ? "was empty" : "is lifted next");
    for (int round = now->earlier_rounds + 1; round <= now->rounds; round++) {
        stage_say(stage, "Round %d ends in this lap, as drop %d falls in %s.", round,
                  round * now->board.holes, holes[origin].name);
    }
}

/* The lap that the player wants next. A pipe is not asked, and is shown them all. */
static int ask_next_lap(trainer *self, const board_view *before, const duru_game *game,
                        const moment *now, int laps) {
    stage_settle(&self->stage);
    if (!prompt_is_interactive(self->prompt)) {
        return now->lap + 1;
    }
    for (;;) {
        const char *line =
            trainer_ask(self, "Enter: next lap; r: end of round; b: back; s: skip. ");
        int next = now->lap + 1;
        if (!line || trainer_is_word(line, "s") || trainer_is_word(line, "skip")) {
            return laps + 1;
        }
        if (trainer_is_word(line, "b") || trainer_is_word(line, "back")) {
            return max_int(now->lap - 1, 1);
        }
        const bool to_round = trainer_is_word(line, "r") || trainer_is_word(line, "round");
        while (to_round && next < laps && after_lap(before, game, next).rounds == now->rounds) {
            next++;
        }
        if (to_round || trainer_is_word(line, "")) {
            return next;
        }
    }
}

void trainer_replay(trainer *self, const board_view *before, const duru_game *game) {
    const int laps = after_lap(before, game, INT_MAX).lap;
    for (int lap = 1; lap <= laps;) {
        const moment now = after_lap(before, game, lap);
        show_moment(&self->stage, &now, duru_game_event(game, 0)->hole);
        lap = ask_next_lap(self, before, game, &now, laps);
    }
}
