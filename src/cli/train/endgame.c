#include "cli/output.h"
#include "cli/train/trainer.h"
#include "json/coach.h"

static const char *const advice[DURU_THEMES] = {
    [DURU_THEME_SINGLES] = "Single counters: watch what each step walks into.",
    [DURU_THEME_FORCING] = "Forcing a move: North's reply is forced, so be ready for it.",
    [DURU_THEME_IN_HAND] = "Moves in hand: let North be the one who runs out of safe steps.",
    [DURU_THEME_FEWER] = "Fewer counters: you are behind, and still winning.",
};

/* Without --theme they take turns. The flag's choices are in the order of duru_theme. */
static duru_theme theme_for(const cli_call *call, uint64_t seed) {
    return (duru_theme)cli_int(call, "theme", (int)(seed % DURU_THEMES));
}

static duru_status try_move(void *drills, const duru_game *game, const char *move,
                            duru_feedback *feedback, duru_error *error) {
    return duru_drills_try(drills, game, move, feedback, error);
}

static duru_status hint(void *drills, const duru_game *game, const char **move, duru_error *error) {
    return duru_drills_hint(drills, game, move, error);
}

typedef struct {
    duru_drill drill;
    exercise_result result;
} played_drill;

static duru_status note_drill(duru_logbook *logbook, const void *context, duru_error *error) {
    const played_drill *played = context;
    return duru_logbook_add_drill(logbook, played->drill.theme, played->drill.grade,
                                  played->result.solved && !played->result.helped, error);
}

static duru_status give_drill(trainer *self, duru_drills *drills, uint64_t seed,
                              duru_error *error) {
    const duru_theme theme = theme_for(self->call, seed);
    const int grade =
        cli_int(self->call, "grade", duru_logbook_next_grade(self->progress.logbook, theme));
    played_drill played = {0};
    duru_status status = duru_drills_pose(drills, theme, grade, seed, &played.drill, error);
    if (status != DURU_OK) {
        return status;
    }
    printf("\nGrade %d. %s\n", grade, advice[theme]);
    const exercise task = {DURU_TRAINING_GAME,
                           played.drill.position,
                           "South to play and win.",
                           drills,
                           try_move,
                           hint};
    status = trainer_play(self, &task, &played.result, error);
    if (status == DURU_OK && played.result.solved) {
        stage_say(&self->stage, played.result.helped ? "Won, with help." : "Won cleanly.");
    }
    stage_settle(&self->stage);
    if (status == DURU_OK && played.result.moved) {
        status = logbook_file_change(&self->progress, note_drill, &played, error);
    }
    if (played.result.solved) {
        trainer_pause(self);
    }
    return status;
}

static duru_status give_drills(trainer *self, duru_error *error) {
    const uint64_t seed = cli_fresh_seed(self->call);
    const int count = cli_int(self->call, "count", INT_MAX);
    duru_drills *drills = NULL;
    duru_status status = duru_drills_new(&drills, error);
    puts("You are South, against the best defence. Type the name of a hole, or help.");
    for (int done = 0; done < count && status == DURU_OK && !self->left; done++) {
        status = give_drill(self, drills, seed + (uint64_t)done, error);
    }
    duru_drills_free(drills);
    return status;
}

static duru_status print_drill(const cli_call *call, duru_drills *drills, uint64_t seed,
                               duru_error *error) {
    duru_drill drill;
    duru_status status = duru_drills_pose(drills, theme_for(call, seed), cli_int(call, "grade", 1),
                                          seed, &drill, error);
    if (status != DURU_OK) {
        return status;
    }
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_drill_fields(&json, &drill);
    json_close_object(&json);
    return cli_print_json(&json, error);
}

static duru_status run(const cli_call *call, duru_error *error) {
    if (!call->json) {
        return trainer_run(call, give_drills, error);
    }
    const uint64_t seed = cli_fresh_seed(call);
    duru_drills *drills = NULL;
    duru_status status = duru_drills_new(&drills, error);
    for (int i = 0; i < cli_int(call, "count", 1) && status == DURU_OK && !ferror(stdout); i++) {
        status = print_drill(call, drills, seed + (uint64_t)i, error);
    }
    duru_drills_free(drills);
    return status;
}

static const cli_flag flags[] = {
    {"theme", CLI_CHOICE, "singles|forcing|in-hand|fewer",
     .help = "what to practise (default: each in turn)"},
    {"grade", CLI_INTEGER, "N", "from 1 to 5 (default: by your progress; 1 with --json)", .min = 1,
     .max = DURU_MAX_GRADE},
    {"count", CLI_INTEGER, "N", "stop after N drills", .min = 1},
    CLI_ANIMATION_FLAG,
    {0},
};

const cli_command train_endgame = {
    .name = "endgame",
    .summary = "win Hawalis endgames against the best defence",
    .details = "Only one first move wins. If you throw the win away you are shown why, and may try "
               "again. The small tables that this needs are built on the spot. With --json a drill "
               "is printed, with its winning move.",
    .examples = "duru train endgame\n"
                "duru train endgame --theme in-hand --grade 3\n"
                "duru train endgame --grade 5 --seed 1 --json",
    .flags = flags,
    .run = run,
};
