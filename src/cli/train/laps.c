#include "cli/output.h"
#include "cli/train/trainer.h"
#include "duru/words.h"
#include "platform/clock.h"
#include "json/coach.h"

#include <math.h>
#include <string.h>

/* --- One problem --- */

static void show_problem(trainer *self, const duru_game *game, const duru_lap_problem *problem) {
    const duru_move *move = NULL;
    duru_game_find_move(game, problem->move, &move, NULL, NULL);
    stage_show(&self->stage, game);
    board_clear_marks(&self->stage.board);
    self->stage.board.sides[DURU_SOUTH][move->hole].mark = MARK_LIFTED;
    stage_say(&self->stage, "Follow the move from %s in your head.", problem->move);
}

static void ask_until_valid(trainer *self, const char *prompt,
                            duru_status (*answer)(duru_lap_trial *, const char *, duru_error *),
                            duru_lap_trial *trial) {
    duru_error fault;
    const char *line = NULL;
    while ((line = trainer_ask(self, prompt)) && answer(trial, line, &fault) != DURU_OK) {
        stage_say(&self->stage, "%s. To stop, type quit.", fault.message);
    }
}

static void ask_both(trainer *self, duru_lap_trial *trial) {
    stage_settle(&self->stage);
    const double began = clock_seconds();
    ask_until_valid(self, "It ends in hole: ", duru_trial_answer_ends, trial);
    ask_until_valid(self, "Counters taken: ", duru_trial_answer_takes, trial);
    trial->milliseconds = (uint32_t)fmin(1000 * (clock_seconds() - began), UINT32_MAX);
}

static duru_status give_verdict(trainer *self, duru_game *game, const duru_lap_trial *trial,
                                duru_error *error) {
    duru_status status = duru_game_play(game, trial->problem.move, error);
    if (status != DURU_OK) {
        return status;
    }
    char words[DURU_WORDS_SIZE];
    duru_game_explain(game, words, sizeof words);
    if (duru_trial_is_right(trial)) {
        stage_say(&self->stage, "Right, in %.1f s. %s.", trial->milliseconds / 1000.0, words);
    } else {
        puts("Not so. Here it is, lap by lap.");
        status = trainer_replay(self, game, error);
        stage_say(&self->stage, "%s. You said %s and %d.", words, trial->ends, trial->takes);
    }
    stage_settle(&self->stage);
    return status;
}

/* A problem as it was set. In a test, the trial comes after `earlier` others. */
typedef struct {
    duru_length length;
    uint32_t earlier;
    duru_lap_trial *trial;
} question;

static duru_status note_trial(duru_logbook *logbook, const void *context, duru_error *error) {
    const question *set = context;
    return set->trial->test ? duru_logbook_continue_test(logbook, set->earlier, set->trial, error)
                            : duru_logbook_add_practice(logbook, set->length, set->trial, error);
}

/* A test gives no verdicts, so that it teaches as little as it can. */
static duru_status set_problem(trainer *self, question set, uint64_t seed, duru_error *error) {
    duru_lap_trial *trial = set.trial;
    duru_game *game = NULL;
    duru_status status = duru_laps_pose_length(set.length, seed, &trial->problem, &game, error);
    if (status == DURU_OK) {
        show_problem(self, game, &trial->problem);
        ask_both(self, trial);
    }
    if (status == DURU_OK && !self->left) {
        status = logbook_file_change(&self->progress, note_trial, &set, error);
    }
    if (status == DURU_OK && !self->left && !trial->test) {
        status = give_verdict(self, game, trial, error);
    }
    duru_game_free(game);
    return status;
}

/* --- Practice and tests --- */

void print_length(duru_length length) {
    const int count = length.rounds ? length.rounds : length.laps;
    printf("%d %s%s", count, length.rounds ? "round" : "lap", plural((uint64_t)count));
}

/* All 0 if the player has left it to the trainer. */
static duru_length length_asked(const cli_call *call) {
    return (duru_length){cli_int(call, "laps", 0), cli_int(call, "rounds", 0)};
}

static duru_status practise(trainer *self, duru_error *error) {
    const uint64_t seed = cli_fresh_seed(self->call);
    const int count = cli_int(self->call, "count", INT_MAX);
    duru_status status = DURU_OK;
    for (int done = 0; done < count && status == DURU_OK && !self->left; done++) {
        duru_length length = length_asked(self->call);
        if (!length.laps && !length.rounds) {
            length = duru_logbook_next_length(self->progress.logbook);
        }
        printf("\nProblem %d: ", done + 1);
        print_length(length);
        puts(length.rounds ? ". A round is one trip round your 14 holes." : "");
        duru_lap_trial trial = {0};
        status = set_problem(self, (question){length, 0, &trial}, seed + (uint64_t)done, error);
    }
    return status;
}

static duru_status export_trials(trainer *self, uint64_t began, duru_error *error) {
    const char *path = cli_text(self->call, "csv", NULL);
    const char *csv = NULL;
    if (!path) {
        return DURU_OK;
    }
    duru_status status = duru_logbook_write_csv(self->progress.logbook, began, &csv, error);
    return status == DURU_OK ? export_text(path, csv, error) : status;
}

static duru_status give_test(trainer *self, duru_error *error) {
    cli_wrap(stdout,
             "The moves grow from one lap to ten rounds of the board. Three right answers pass a "
             "length in laps, and two a length in rounds; the second wrong one ends the test. You "
             "are timed, and told nothing until the end. It is inspired by a field test in which "
             "Muscat's champion calculated six rounds, whose procedure we do not have.",
             0, 0);
    trainer_pause(self);
    const uint64_t seed = cli_fresh_seed(self->call);
    duru_lap_trial trial = {.test = clock_nanoseconds_since_1970() / 1000000};
    duru_rounds_test test = {.laps.next_laps = 1};
    duru_status status = DURU_OK;
    while (test.laps.next_laps && status == DURU_OK && !self->left) {
        const question set = {
            {test.laps.next_laps, test.next_rounds}, test.laps.trials.tried, &trial};
        printf("\nTrial %u\n", set.earlier + 1);
        status = set_problem(self, set, seed + set.earlier, error);
        test = self->left ? test : duru_logbook_rounds_test(self->progress.logbook, trial.test);
    }
    if (status != DURU_OK || test.laps.trials.tried == 0) {
        return status;
    }
    putchar('\n');
    print_lap_test(&test);
    return export_trials(self, trial.test, error);
}

void print_lap_test(const duru_rounds_test *score) {
    const duru_lap_test *test = &score->laps;
    fputs(test->next_laps ? "Unfinished: " : "", stdout);
    if (score->span_rounds) {
        print_length((duru_length){.rounds = score->span_rounds});
        fputs(" and ", stdout);
    }
    print_length((duru_length){.laps = test->span});
    printf(" followed reliably; %u of %u right", test->trials.right, test->trials.tried);
    if (test->trials.right) {
        printf(", at %.1f s a lap", test->seconds_per_lap);
    }
    puts(".");
}

static duru_status print_problem(duru_length length, uint64_t seed, duru_error *error) {
    duru_lap_problem problem;
    duru_game *game = NULL;
    duru_status status = duru_laps_pose_length(length, seed, &problem, &game, error);
    if (status != DURU_OK) {
        return status;
    }
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_lap_problem_fields(&json, &problem, game);
    json_close_object(&json);
    duru_game_free(game);
    return cli_print_json(&json, error);
}

static duru_status print_problems(const cli_call *call, duru_error *error) {
    duru_length length = length_asked(call);
    duru_status status = DURU_OK;
    if (!length.laps && !length.rounds) {
        logbook_file progress;
        status = logbook_file_open(&progress, error);
        length = status == DURU_OK ? duru_logbook_next_length(progress.logbook) : length;
        logbook_file_close(&progress);
    }
    const uint64_t seed = cli_fresh_seed(call);
    for (int i = 0; i < cli_int(call, "count", 1) && status == DURU_OK && !ferror(stdout); i++) {
        status = print_problem(length, seed + (uint64_t)i, error);
    }
    return status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    if (cli_given(call, "laps") && cli_given(call, "rounds")) {
        return FAIL(error, DURU_BAD_INPUT, "--laps cannot be used with --rounds");
    }
    if (cli_given(call, "test")) {
        if (call->json || cli_given(call, "laps") || cli_given(call, "rounds") ||
            cli_given(call, "count")) {
            return FAIL(error, DURU_BAD_INPUT,
                        "--test cannot be used with --laps, --rounds, --count or --json");
        }
        return trainer_run(call, give_test, error);
    }
    if (cli_given(call, "csv")) {
        return FAIL(error, DURU_BAD_INPUT, "--csv needs --test");
    }
    return call->json ? print_problems(call, error) : trainer_run(call, practise, error);
}

static const cli_flag flags[] = {
    {"laps", CLI_INTEGER, "N", "moves of exactly N laps (default: adapt to your answers)", .min = 1,
     .max = DURU_MAX_LAPS},
    {"rounds", CLI_INTEGER, "N", "moves that go round your two rows exactly N times", .min = 1,
     .max = DURU_MAX_ROUNDS},
    {"count", CLI_INTEGER, "N", "stop after N problems", .min = 1},
    {"test", CLI_SWITCH, .help = "measure how long a move you follow reliably, and how fast"},
    {"csv", CLI_TEXT, "FILE", .help = "write the test's trials there, a row each"},
    {0},
};

const cli_command train_laps = {
    .name = "laps",
    .summary = "follow a Hawalis move through its laps in your head",
    .details =
        "Say where the marked move ends, and how many counters it takes. A wrong answer is "
        "replayed lap by lap. A lap is one handful; a round is one trip round your two rows, and "
        "Muscat's champion could calculate six. With --json a problem is printed, with its answer.",
    .examples = "duru train laps\n"
                "duru train laps --test --csv trials.csv\n"
                "duru train laps --rounds 6 --seed 1 --json",
    .flags = flags,
    .run = run,
};
