#include "cli/usage/help.h"

#include "cli/output.h"
#include "cli/usage/flags.h"

#include <ctype.h>
#include <string.h>

enum { FLAG_HELP_COLUMN = 24, SUMMARY_COLUMN = 14 };

static void print_heading(FILE *stream, const char *heading) {
    fprintf(stream, cli_has_colour(stream) ? "\n\033[1m%s:\033[0m\n" : "\n%s:\n", heading);
}

static void print_flags(FILE *stream, const char *heading, const cli_flag *flags) {
    print_heading(stream, heading);
    for (const cli_flag *flag = flags; flag->name; flag++) {
        int used = fprintf(stream, "  --%s", flag->name);
        if (flag->type != CLI_SWITCH) {
            used += fprintf(stream, flag->type == CLI_OPTIONAL_TEXT ? " [%s]" : " %s", flag->value);
        }
        cli_print_beside(stream, used, FLAG_HELP_COLUMN, flag->help);
    }
}

static void print_subcommands(FILE *stream, const cli_command *const *commands) {
    static const struct {
        cli_group group;
        const char *heading;
    } groups[] = {{CLI_FOR_PLAY, "Play"}, {CLI_FOR_STUDY, "Study"}, {CLI_FOR_ENGINES, "Engines"}};
    bool grouped = false;
    for (size_t i = 0; commands[i]; i++) {
        grouped |= commands[i]->group != commands[0]->group;
    }
    for (size_t g = 0; g < sizeof groups / sizeof groups[0]; g++) {
        int listed = 0;
        for (size_t i = 0; commands[i]; i++) {
            if (commands[i]->group != groups[g].group) {
                continue;
            }
            if (listed++ == 0) {
                print_heading(stream, grouped ? groups[g].heading : "Commands");
            }
            int used = fprintf(stream, "  %s", commands[i]->name);
            cli_print_beside(stream, used, SUMMARY_COLUMN, commands[i]->summary);
        }
    }
}

static void print_examples(FILE *stream, const char *examples) {
    print_heading(stream, strchr(examples, '\n') ? "Examples" : "Example");
    while (*examples) {
        size_t length = strcspn(examples, "\n");
        fprintf(stream, "  %.*s\n", (int)length, examples);
        examples += length + (examples[length] == '\n');
    }
}

void cli_print_help(FILE *stream, const cli_command *command, const char *path) {
    const char *arguments = command->subcommands ? "COMMAND" : command->arguments;
    fprintf(stream, "Usage: %s%s%s [FLAG...]\n\n", path, arguments ? " " : "",
            arguments ? arguments : "");
    fprintf(stream, "%c%s.\n", toupper((unsigned char)command->summary[0]), command->summary + 1);
    if (command->details) {
        fputc('\n', stream);
        cli_wrap(stream, command->details, 0, 0);
    }
    if (command->subcommands) {
        print_subcommands(stream, command->subcommands);
    } else {
        if (command->flags) {
            print_flags(stream, "Flags", command->flags);
        }
        print_flags(stream, "Flags of every command", cli_common_flags);
    }
    if (command->examples) {
        print_examples(stream, command->examples);
    }
    if (command->subcommands) {
        fprintf(stream, "\n'%s COMMAND --help' says more about each.\n", path);
    }
}
