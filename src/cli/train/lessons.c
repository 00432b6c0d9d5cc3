#include "base/typed.h"
#include "cli/output.h"
#include "cli/train/trainer.h"
#include "duru/words.h"
#include "json/coach.h"

#include <string.h>

/* A course, and the lesson to begin at if one was named. */
typedef struct {
    duru_kind kind;
    const duru_lesson *lesson;
} syllabus;

static duru_status read_syllabus(const cli_call *call, syllabus *chosen, duru_error *error) {
    const char *typed = call->argument_count ? call->arguments[0] : DURU_TRAINING_GAME;
    char name[DURU_SPEC_SIZE];
    typed_normalise(typed, name, sizeof name);
    *chosen = (syllabus){0};
    duru_lesson_find(name, &chosen->lesson, NULL);
    const char *game = chosen->lesson ? chosen->lesson->game : name;
    for (; duru_kind_name(chosen->kind); chosen->kind++) {
        if (strcmp(game, duru_kind_name(chosen->kind)) == 0 &&
            duru_course_lesson(chosen->kind, 0)) {
            return DURU_OK;
        }
    }
    return FAIL(error, DURU_BAD_INPUT,
                "'%.64s' is not a game with a course, or a lesson that --list names", typed);
}

static duru_status try_move(void *step, const duru_game *game, const char *move,
                            duru_feedback *feedback, duru_error *error) {
    return duru_step_try(step, game, move, feedback, error);
}

static duru_status hint(void *step, const duru_game *game, const char **move, duru_error *error) {
    return duru_step_hint(step, game, move, error);
}

static duru_status note_lesson(duru_logbook *logbook, const void *lesson, duru_error *error) {
    return duru_logbook_add_lesson(logbook, lesson, error);
}

/* It counts as done only if no step was skipped. */
static duru_status give_lesson(trainer *self, const duru_lesson *lesson, duru_error *error) {
    duru_status status = DURU_OK;
    size_t solved = 0;
    for (size_t i = 0; i < lesson->length && status == DURU_OK && !self->left; i++) {
        duru_step step = lesson->steps[i];
        const exercise task = {lesson->game, step.position, step.task, &step, try_move, hint};
        exercise_result result;
        printf("\n%s, step %zu of %zu\n", lesson->title, i + 1, lesson->length);
        status = trainer_play(self, &task, &result, error);
        if (status != DURU_OK || !result.solved) {
            continue;
        }
        stage_say(&self->stage, "%s", step.moral);
        stage_settle(&self->stage);
        if (++solved == lesson->length) {
            status = logbook_file_change(&self->progress, note_lesson, lesson, error);
        }
        trainer_pause(self);
    }
    return status;
}

/* The lesson that was named, or else the first not yet done, or else the first. */
static size_t first_to_give(const syllabus *chosen, const duru_logbook *logbook) {
    const duru_lesson *lesson = NULL;
    for (size_t i = 0; (lesson = duru_course_lesson(chosen->kind, i)); i++) {
        if (chosen->lesson ? lesson == chosen->lesson : !duru_logbook_has_lesson(logbook, lesson)) {
            return i;
        }
    }
    return 0;
}

static void list_course(duru_kind kind, const duru_logbook *logbook) {
    const duru_lesson *lesson = NULL;
    for (size_t i = 0; (lesson = duru_course_lesson(kind, i)); i++) {
        printf("%-4s  %-20s %s\n", duru_logbook_has_lesson(logbook, lesson) ? "done" : "",
               lesson->name, lesson->title);
    }
}

static duru_status give_course(trainer *self, duru_error *error) {
    syllabus chosen;
    duru_status status = read_syllabus(self->call, &chosen, error);
    if (status != DURU_OK) {
        return status;
    }
    if (cli_given(self->call, "list")) {
        list_course(chosen.kind, self->progress.logbook);
        return DURU_OK;
    }
    puts("You are South, at the bottom. Type the name of a hole to play it, or help.");
    size_t next = first_to_give(&chosen, self->progress.logbook);
    while (status == DURU_OK && !self->left && duru_course_lesson(chosen.kind, next)) {
        status = give_lesson(self, duru_course_lesson(chosen.kind, next++), error);
    }
    if (status == DURU_OK && !self->left) {
        printf("\nThat was the last lesson. For a first game: duru play %s --level 1\n",
               duru_kind_name(chosen.kind));
    }
    return status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    if (!call->json) {
        return trainer_run(call, give_course, error);
    }
    syllabus chosen;
    duru_status status = read_syllabus(call, &chosen, error);
    if (status != DURU_OK) {
        return status;
    }
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_course_fields(&json, chosen.kind);
    json_close_object(&json);
    return cli_print_json(&json, error);
}

static const cli_flag flags[] = {
    {"list", CLI_SWITCH, .help = "name the game's lessons, and say which are done"},
    CLI_ANIMATION_FLAG,
    {0},
};

const cli_command train_lessons = {
    .name = "lessons",
    .alias = "lesson",
    .summary = "learn a game in a few minutes, by making moves",
    .arguments = "[GAME|LESSON]",
    .max_arguments = 1,
    .details = "GAME is hawalis (the default), kalawacki or kalah. Its course goes on from the "
               "first lesson that you have not done, or from LESSON. With --json it is printed.",
    .examples = "duru train lessons\n"
                "duru train lessons kalawacki --list\n"
                "duru train lessons hawalis-in-hand",
    .flags = flags,
    .run = run,
};
