#include "cli/train/trainer.h"

#include "base/typed.h"
#include "cli/interrupt.h"
#include "core/sides.h"
#include "core/state.h"
#include "duru/words.h"

#include <string.h>

bool trainer_is_word(const char *typed, const char *word) {
    char plain[16];
    return typed_normalise(typed, plain, sizeof plain) && strcmp(plain, word) == 0;
}

static const char *word_to_complete(size_t index) {
    static const char *const words[] = {"help", "hint", "restart", "skip", "quit", NULL};
    return words[index];
}

duru_status trainer_run(const cli_call *call, duru_status (*train)(trainer *, duru_error *),
                        duru_error *error) {
    trainer self = {.call = call};
    stage_open(&self.stage, stdout, (stage_pace)cli_int(call, "animation", PACE_NORMAL));
    cli_catch_interrupt(NULL, NULL);
    duru_status status = logbook_file_open(&self.progress, error);
    if (status == DURU_OK) {
        status = prompt_new(stdout, word_to_complete, &self.prompt, error);
    }
    if (status == DURU_OK) {
        status = train(&self, error);
    }
    if (status == DURU_OK) {
        status = prompt_status(self.prompt, error);
    }
    stage_close(&self.stage);
    prompt_free(self.prompt);
    logbook_file_close(&self.progress);
    cli_release_interrupt();
    return status;
}

const char *trainer_ask(trainer *self, const char *question) {
    stage_settle(&self->stage);
    const char *line = self->left ? NULL : prompt_read(self->prompt, question);
    self->left = !line || trainer_is_word(line, "quit") || trainer_is_word(line, "exit") ||
                 trainer_is_word(line, "q");
    return self->left ? NULL : line;
}

void trainer_pause(trainer *self) {
    stage_settle(&self->stage);
    if (prompt_is_interactive(self->prompt)) {
        trainer_ask(self, "Press Enter to go on. ");
    }
}

/* --- Exercises --- */

typedef struct {
    trainer *trainer;
    const exercise *task;
    duru_game *game;
    exercise_result *result;
} attempt;

static void rewind_to(attempt *now, size_t ply) {
    game_go_to_ply(now->game, ply);
    stage_show(&now->trainer->stage, now->game);
    stage_say(&now->trainer->stage, "%s", now->task->task);
}

static duru_status sow(attempt *now, const char *move, duru_error *error) {
    const duru_side mover = duru_game_turn(now->game);
    board_view before;
    board_from_game(&before, now->game);
    duru_status status = duru_game_play(now->game, move, error);
    if (status == DURU_OK) {
        char words[DURU_WORDS_SIZE];
        stage_sow(&now->trainer->stage, &before, now->game);
        stage_say(&now->trainer->stage, "%s plays %s.", side_name(mover),
                  duru_game_explain(now->game, words, sizeof words));
    }
    return status;
}

static const char *reproach(const duru_feedback *feedback) {
    switch (feedback->value) {
    case DURU_LOSS: return "That throws the win away: now North wins. Here is how it begins.";
    case DURU_DRAW: return "That throws the win away: now North can draw.";
    default: return "That is not the move.";
    }
}

static duru_status show_feedback(attempt *now, const duru_feedback *feedback, duru_error *error) {
    const size_t ply = duru_game_ply(now->game);
    const bool missed = feedback->outcome == DURU_OUTCOME_MISSED;
    duru_status status = sow(now, feedback->moves[0], error);
    if (missed) {
        stage_say(&now->trainer->stage, "%s", reproach(feedback));
    }
    for (size_t i = 1; i < feedback->length && status == DURU_OK; i++) {
        status = sow(now, feedback->moves[i], error);
    }
    if (duru_game_result(now->game) != DURU_UNFINISHED) {
        char words[DURU_WORDS_SIZE];
        stage_say(&now->trainer->stage, "%s.",
                  duru_game_explain_result(now->game, words, sizeof words));
    }
    now->result->moved = true;
    now->result->solved = feedback->outcome == DURU_OUTCOME_SOLVED;
    if (missed) {
        now->result->helped = true;
        trainer_pause(now->trainer);
        rewind_to(now, ply);
        stage_say(&now->trainer->stage, "Try again, or type hint.");
    }
    return status;
}

static duru_status obey(attempt *now, const char *line, duru_error *error) {
    const exercise *task = now->task;
    cli_stage *stage = &now->trainer->stage;
    duru_status status = DURU_OK;
    if (trainer_is_word(line, "hint")) {
        const char *move = NULL;
        status = task->hint(task->context, now->game, &move, error);
        if (status == DURU_OK) {
            stage_say(stage, "Play %s.", move);
        }
        now->result->helped = true;
    } else if (trainer_is_word(line, "restart")) {
        rewind_to(now, 0);
    } else if (trainer_is_word(line, "help") || trainer_is_word(line, "?") ||
               trainer_is_word(line, "")) {
        stage_say(stage, "Type the name of a hole to play it, or hint, restart, skip or quit.");
    } else if (duru_game_find_move(now->game, line, &(const duru_move *){NULL}, NULL, error) !=
               DURU_OK) {
        stage_say(stage, "%s.", error->message);
    } else {
        duru_feedback feedback;
        status = task->try_move(task->context, now->game, line, &feedback, error);
        status = status == DURU_OK ? show_feedback(now, &feedback, error) : status;
    }
    return status;
}

duru_status trainer_play(trainer *self, const exercise *task, exercise_result *result,
                         duru_error *error) {
    *result = (exercise_result){0};
    attempt now = {.trainer = self, .task = task, .result = result};
    duru_status status = duru_game_new(task->game, task->position, &now.game, error);
    if (status == DURU_OK) {
        rewind_to(&now, 0);
    }
    while (status == DURU_OK && !result->solved) {
        const char *line = trainer_ask(self, "Your move: ");
        if (!line || trainer_is_word(line, "skip")) {
            break;
        }
        status = obey(&now, line, error);
    }
    duru_game_free(now.game);
    return status;
}
