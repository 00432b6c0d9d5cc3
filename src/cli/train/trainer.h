/* What the parts of `duru train` share: a board, a prompt, the player's progress, and the playing
 * out of an exercise. */
#ifndef CLI_TRAIN_TRAINER_H
#define CLI_TRAIN_TRAINER_H

#include "cli/terminal/prompt.h"
#include "cli/terminal/stage.h"
#include "cli/train/logbook_file.h"

extern const cli_command train_lessons, train_laps, train_endgame, train_progress;

typedef struct {
    const cli_call *call;
    cli_stage stage;
    cli_prompt *prompt;
    logbook_file progress;
    bool left; /* the player has quit, or the input has ended */
} trainer;

/* Sets up a trainer, calls `train`, and clears up. */
duru_status trainer_run(const cli_call *call, duru_status (*train)(trainer *, duru_error *),
                        duru_error *error);

/* Ends the scene and reads a line. NULL once the player has left. */
const char *trainer_ask(trainer *self, const char *question);
/* Gives a person time to read before the next board. A pipe is not kept waiting. */
void trainer_pause(trainer *self);

/* Whether the player typed `word`, in any case or script. */
bool trainer_is_word(const char *typed, const char *word);

/* Shows the game's last move a lap at a time, at the player's pace. */
duru_status trainer_replay(trainer *self, const duru_game *game, duru_error *error);

/* To standard output: "1 lap" or "6 rounds", and a line that sums up a test. */
void print_length(duru_length length);
void print_lap_test(const duru_rounds_test *score);

/* Something to solve by making moves: a lesson's step, or a drill. */
typedef struct {
    const char *game, *position;
    const char *task;
    void *context;
    duru_status (*try_move)(void *context, const duru_game *game, const char *move,
                            duru_feedback *feedback, duru_error *error);
    duru_status (*hint)(void *context, const duru_game *game, const char **move, duru_error *error);
} exercise;

typedef struct {
    bool solved;
    bool helped; /* by a hint, or by a second try */
    bool moved;
} exercise_result;

/* Until it is solved or skipped, or the player leaves. */
duru_status trainer_play(trainer *self, const exercise *task, exercise_result *result,
                         duru_error *error);

#endif
