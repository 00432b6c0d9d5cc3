/* Finds the command that was asked for, runs it, and turns the outcome into an exit status. */
#include "cli/output.h"
#include "cli/program.h"
#include "cli/progress.h"
#include "cli/setup/nets.h"
#include "cli/usage/flags.h"
#include "cli/usage/help.h"
#include "cli/usage/spelling.h"

#include <signal.h>
#include <string.h>

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2 };

/* What is left of the command line, and the command that its first words named. */
typedef struct {
    const cli_command *command;
    char path[64];
    int count;
    char **words;
} command_line;

static bool is_word(const char *word, const char *expected) {
    return expected && strcmp(word, expected) == 0;
}

static bool is_help_flag(const char *word) {
    return is_word(word, "--help") || is_word(word, "-h");
}

static duru_status enter_subcommand(command_line *line, duru_error *error) {
    const char *word = line->words[0];
    spelling guess = spelling_of(word);
    for (const cli_command *const *each = line->command->subcommands; *each; each++) {
        if (is_word(word, (*each)->name) || is_word(word, (*each)->alias)) {
            size_t used = strlen(line->path);
            snprintf(line->path + used, sizeof line->path - used, " %s", (*each)->name);
            line->command = *each;
            line->words++;
            line->count--;
            return DURU_OK;
        }
        spelling_consider(&guess, (*each)->name);
    }
    if (word[0] == '-') {
        return FAIL(error, DURU_BAD_INPUT, "expected a command, not the flag '%.64s'", word);
    }
    if (guess.closest) {
        return FAIL(error, DURU_BAD_INPUT, "unknown command '%.64s'; did you mean '%s'?", word,
                    guess.closest);
    }
    return FAIL(error, DURU_BAD_INPUT, "unknown command '%.64s'", word);
}

static bool has_flag(const command_line *line, const char *flag) {
    for (int i = 0; i < line->count && !is_word(line->words[i], "--"); i++) {
        if (is_word(line->words[i], flag)) {
            return true;
        }
    }
    return false;
}

static int finish(duru_status status, duru_error *error) {
    cli_progress_clear();
    if (status == DURU_OK) {
        status = cli_flush(error);
    }
    if (status == DURU_OK) {
        return EXIT_DONE;
    }
    cli_warn("%s", error->message);
    return status == DURU_BAD_INPUT ? EXIT_BAD_INPUT : EXIT_FAILED;
}

static int refuse_usage(const command_line *line, const duru_error *error) {
    cli_warn("%s", error->message);
    fprintf(stderr, "Try '%s --help'.\n", line->path);
    return EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is then a failed write, like a full disk */
    duru_error error = {.message = "failed"};
    command_line line = {&cli_program, "duru", argc - 1, argv + 1};
    const bool json = line.count == 2 && has_flag(&line, "--json");
    if (line.count == 1 + json && has_flag(&line, "--version")) {
        printf(json ? "{\"version\":\"%s\"}\n" : "duru %s\n", duru_version());
        return finish(DURU_OK, &error);
    }
    bool help = has_flag(&line, "--help") || has_flag(&line, "-h");
    while (line.command->subcommands && line.count > 0) {
        if (is_word(line.words[0], "help") || is_help_flag(line.words[0])) {
            help = true;
            line.words++;
            line.count--;
        } else if (enter_subcommand(&line, &error) != DURU_OK) {
            return refuse_usage(&line, &error);
        }
    }
    if (help) {
        cli_print_help(stdout, line.command, line.path);
        return finish(DURU_OK, &error);
    }
    if (!line.command->run) {
        cli_print_help(stderr, line.command, line.path);
        return EXIT_BAD_INPUT;
    }
    cli_call call;
    if (cli_parse_call(line.command, line.count, line.words, &call, &error) != DURU_OK) {
        return refuse_usage(&line, &error);
    }
    duru_status status = cli_read_nets(&call, &error);
    status = status == DURU_OK ? line.command->run(&call, &error) : status;
    duru_nets_free(call.nets);
    return finish(status, &error);
}
