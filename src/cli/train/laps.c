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

static void ask_until_valid(trainer *self, const char *question,
                            duru_status (*answer)(duru_lap_trial *, const char *, duru_error *),
                            duru_lap_trial *trial) {
    duru_error fault;
    const char *line = NULL;
    while ((line = trainer_ask(self, question)) && answer(trial, line, &fault) != DURU_OK) {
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

/* Shows the board after each lap of the game's last move. */
static void replay_laps(trainer *self, const board_view *before, const duru_game *game) {
    board_view board = *before;
    const duru_event *lift = duru_game_event(game, 0);
    const duru_event *event = NULL;
    int lap = 0;
    for (size_t i = 0; !self->left && (event = duru_game_event(game, i)); i++) {
        if (event->type == DURU_EVENT_LIFT || event->type == DURU_EVENT_RELAY) {
            lift = event;
            board_clear_marks(&board);
        }
        board_apply(&board, event);
        if (event->type == DURU_EVENT_DROP && board.in_hand == 0) {
            const board_hole *last = &board.sides[DURU_SOUTH][event->hole];
            self->stage.board = board;
            self->stage.has_board = true;
            stage_say(&self->stage, "Lap %d: %d from %s, ending in %s, which %s.", ++lap,
                      lift->count, board.sides[DURU_SOUTH][lift->hole].name, last->name,
                      last->count == 1 ? "was empty" : "is lifted next");
            trainer_pause(self);
        }
    }
}

static duru_status give_verdict(trainer *self, duru_game *game, const duru_lap_trial *trial,
                                duru_error *error) {
    board_view before;
    board_from_game(&before, game);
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
        replay_laps(self, &before, game);
        stage_say(&self->stage, "%s. You said %s and %d.", words, trial->ends, trial->takes);
    }
    stage_settle(&self->stage);
    return DURU_OK;
}

static duru_status note_trial(duru_logbook *logbook, const void *trial, duru_error *error) {
    return duru_logbook_add_trial(logbook, trial, error);
}

/* `test` is as in a trial. A test gives no verdicts, so that it teaches as little as it can. */
static duru_status set_problem(trainer *self, int laps, uint64_t seed, uint64_t test,
                               duru_error *error) {
    duru_lap_trial trial = {.test = test};
    duru_game *game = NULL;
    duru_status status = duru_laps_pose(laps, seed, &trial.problem, &game, error);
    if (status == DURU_OK) {
        show_problem(self, game, &trial.problem);
        ask_both(self, &trial);
    }
    if (status == DURU_OK && !self->left) {
        status = logbook_file_change(&self->progress, note_trial, &trial, error);
    }
    if (status == DURU_OK && !self->left && !test) {
        status = give_verdict(self, game, &trial, error);
    }
    duru_game_free(game);
    return status;
}

/* --- Practice and tests --- */

static duru_status practise(trainer *self, duru_error *error) {
    const uint64_t seed = cli_fresh_seed(self->call);
    const int count = cli_int(self->call, "count", INT_MAX);
    duru_status status = DURU_OK;
    for (int done = 0; done < count && status == DURU_OK && !self->left; done++) {
        const int laps =
            cli_int(self->call, "laps", duru_logbook_next_laps(self->progress.logbook));
        printf("\nProblem %d: %d lap%s\n", done + 1, laps, plural((uint64_t)laps));
        status = set_problem(self, laps, seed + (uint64_t)done, 0, error);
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
             "The moves grow a lap longer after three right answers, and the test ends at the "
             "second wrong one of a length. You are timed, and told nothing until the end. It is "
             "inspired by a field test of a champion in Muscat, whose procedure we do not have.",
             0, 0);
    trainer_pause(self);
    const uint64_t seed = cli_fresh_seed(self->call);
    const uint64_t began = clock_nanoseconds_since_1970() / 1000000;
    duru_lap_test test = duru_logbook_test(self->progress.logbook, began);
    duru_status status = DURU_OK;
    while (test.next_laps && status == DURU_OK && !self->left) {
        printf("\nTrial %u\n", test.trials.tried + 1);
        status = set_problem(self, test.next_laps, seed + test.trials.tried, test.began, error);
        test = duru_logbook_test(self->progress.logbook, test.began);
    }
    if (status != DURU_OK || test.trials.tried == 0) {
        return status;
    }
    putchar('\n');
    print_lap_test(&test);
    return export_trials(self, test.began, error);
}

void print_lap_test(const duru_lap_test *test) {
    printf("%s%d lap%s followed reliably; %u of %u right", test->next_laps ? "Unfinished: " : "",
           test->span, plural((uint64_t)test->span), test->trials.right, test->trials.tried);
    if (test->trials.right) {
        printf(", at %.1f s a lap", test->seconds_per_lap);
    }
    puts(".");
}

static duru_status print_problem(int laps, uint64_t seed, duru_error *error) {
    duru_lap_problem problem;
    duru_game *game = NULL;
    duru_status status = duru_laps_pose(laps, seed, &problem, &game, error);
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
    int laps = cli_int(call, "laps", 0);
    duru_status status = DURU_OK;
    if (!laps) {
        logbook_file progress;
        status = logbook_file_open(&progress, error);
        laps = status == DURU_OK ? duru_logbook_next_laps(progress.logbook) : 0;
        logbook_file_close(&progress);
    }
    const uint64_t seed = cli_fresh_seed(call);
    for (int i = 0; i < cli_int(call, "count", 1) && status == DURU_OK && !ferror(stdout); i++) {
        status = print_problem(laps, seed + (uint64_t)i, error);
    }
    return status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    if (cli_given(call, "test")) {
        if (call->json || cli_given(call, "laps") || cli_given(call, "count")) {
            return FAIL(error, DURU_BAD_INPUT,
                        "--test cannot be used with --laps, --count or --json");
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
    {"count", CLI_INTEGER, "N", "stop after N problems", .min = 1},
    {"test", CLI_SWITCH, .help = "measure how many laps you follow reliably, and how fast"},
    {"csv", CLI_TEXT, "FILE", .help = "write the test's trials there, a row each"},
    {0},
};

const cli_command train_laps = {
    .name = "laps",
    .summary = "follow a Hawalis move through its laps in your head",
    .details = "Say where the marked move ends, and how many counters it takes. A wrong answer is "
               "replayed lap by lap. With --json a problem is printed, with its answer.",
    .examples = "duru train laps\n"
                "duru train laps --test --csv trials.csv\n"
                "duru train laps --laps 6 --seed 1 --json",
    .flags = flags,
    .run = run,
};
