#include "cli/output.h"
#include "cli/train/trainer.h"
#include "duru/words.h"
#include "json/coach.h"

#include <time.h>

static void print_course(const duru_logbook *logbook, duru_kind kind) {
    size_t done = 0;
    size_t count = 0;
    for (; duru_course_lesson(kind, count); count++) {
        done += duru_logbook_has_lesson(logbook, duru_course_lesson(kind, count));
    }
    if (count > 0) {
        printf("  %-10s %zu of %zu done\n", duru_kind_name(kind), done, count);
    }
}

static void print_tally(duru_length length, duru_tally tally) {
    if (tally.tried) {
        fputs("  ", stdout);
        print_length(length);
        printf(": %u of %u right\n", tally.right, tally.tried);
    }
}

static void print_laps(const duru_logbook *logbook) {
    fputs("\nLap counting: at ", stdout);
    print_length(duru_logbook_next_length(logbook));
    putchar('\n');
    for (int laps = 1; laps <= DURU_MAX_LAPS; laps++) {
        print_tally((duru_length){.laps = laps}, duru_logbook_laps(logbook, laps));
    }
    for (int rounds = 1; rounds <= DURU_MAX_ROUNDS; rounds++) {
        print_tally((duru_length){.rounds = rounds}, duru_logbook_rounds(logbook, rounds));
    }
    for (uint64_t began = 0; (began = duru_logbook_test_after(logbook, began));) {
        const duru_rounds_test test = duru_logbook_rounds_test(logbook, began);
        const time_t seconds = (time_t)(began / 1000);
        struct tm local = {0};
        char day[32] = "";
        localtime_r(&seconds, &local);
        strftime(day, sizeof day, "%Y-%m-%d", &local);
        printf("  %s: ", day);
        print_lap_test(&test);
    }
}

static void print_drills(const duru_logbook *logbook) {
    puts("\nEndgame drills");
    for (duru_theme theme = 0; duru_theme_name(theme); theme++) {
        unsigned long long tried = 0;
        unsigned long long clean = 0;
        for (int grade = 1; grade <= DURU_MAX_GRADE; grade++) {
            tried += duru_logbook_drills(logbook, theme, grade).tried;
            clean += duru_logbook_drills(logbook, theme, grade).right;
        }
        printf("  %-10s at grade %d of %d; %llu of %llu won cleanly\n", duru_theme_name(theme),
               duru_logbook_next_grade(logbook, theme), DURU_MAX_GRADE, clean, tried);
    }
}

static duru_status print_progress(const cli_call *call, const duru_logbook *logbook,
                                  duru_error *error) {
    if (call->json) {
        json_writer json = {0};
        json_open_object(&json, NULL);
        json_put_logbook_fields(&json, logbook);
        json_close_object(&json);
        return cli_print_json(&json, error);
    }
    puts("Lessons");
    for (duru_kind kind = 0; duru_kind_name(kind); kind++) {
        print_course(logbook, kind);
    }
    print_laps(logbook);
    print_drills(logbook);
    return DURU_OK;
}

static duru_status merge(duru_logbook *logbook, const void *other, duru_error *error) {
    return duru_logbook_merge(logbook, other, error);
}

static duru_status import(logbook_file *file, const char *path, duru_error *error) {
    duru_logbook *other = NULL;
    duru_status status = logbook_load(path, &other, error);
    if (status != DURU_OK) {
        return status == DURU_DAMAGED || status == DURU_NOT_FOUND ? DURU_BAD_INPUT : status;
    }
    status = logbook_file_change(file, merge, other, error);
    duru_logbook_free(other);
    if (status == DURU_OK && file->unsaved) {
        return FAIL(error, DURU_IO_ERROR, "%.300s was not imported", path);
    }
    return status;
}

static duru_status export(const cli_call *call, logbook_file *file, duru_error *error) {
    const char *text = NULL;
    duru_status status = DURU_OK;
    if (file->unsaved) {
        return FAIL(error, DURU_IO_ERROR, "there is no progress that can be exported");
    }
    if (cli_given(call, "export")) {
        status = duru_logbook_write(file->logbook, &text, error);
        status =
            status == DURU_OK ? export_text(cli_text(call, "export", ""), text, error) : status;
    }
    if (status == DURU_OK && cli_given(call, "csv")) {
        status = duru_logbook_write_csv(file->logbook, 0, &text, error);
        status = status == DURU_OK ? export_text(cli_text(call, "csv", ""), text, error) : status;
    }
    return status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    logbook_file file;
    duru_status status = logbook_file_open(&file, error);
    if (status == DURU_OK && cli_given(call, "import")) {
        status = import(&file, cli_text(call, "import", ""), error);
    }
    if (status == DURU_OK) {
        status = cli_given(call, "export") || cli_given(call, "csv")
                     ? export(call, &file, error)
                     : print_progress(call, file.logbook, error);
    }
    logbook_file_close(&file);
    return status;
}

static const cli_flag flags[] = {
    {"export", CLI_TEXT, "FILE", .help = "write all of it, for another device or the page"},
    {"import", CLI_TEXT, "FILE", .help = "add what was exported elsewhere"},
    {"csv", CLI_TEXT, "FILE", .help = "write the trials of every lap test, a row each"},
    {0},
};

const cli_command train_progress = {
    .name = "progress",
    .summary = "show, export or import how far you have come",
    .details = "Progress is kept in $XDG_DATA_HOME/duru/progress.txt. FILE may be - for standard "
               "input or output.",
    .examples = "duru train progress\n"
                "duru train progress --export progress.txt\n"
                "duru train progress --csv trials.csv",
    .flags = flags,
    .run = run,
};
