#include "cli/train/trainer.h"

static const cli_command *const subcommands[] = {&train_lessons, &train_laps, &train_endgame,
                                                 &train_progress, NULL};

const cli_command command_train = {
    .name = "train",
    .group = CLI_FOR_PLAY,
    .summary = "lessons, lap counting and endgame drills",
    .examples = "duru train lessons\n"
                "duru train laps --laps 4\n"
                "duru train endgame",
    .subcommands = subcommands,
};
