#include "describe.h"

#include "cli/usage/flags.h"
#include "duru/engine.h"
#include "duru/words.h"

#include <stdio.h>

static void put_flags(const cli_flag *flags) {
    for (const cli_flag *flag = flags; flag && flag->name; flag++) {
        printf(" [--%s]='%s'", flag->name, flag->type == CLI_SWITCH ? "" : flag->value);
    }
}

static void put_case(const cli_command *command, const char *path) {
    printf("    '%s'", path);
    if (command->alias) {
        printf(" | *' %s'", command->alias);
    }
    if (command->subcommands) {
        fputs(") commands='help", stdout);
        for (const cli_command *const *each = command->subcommands; *each; each++) {
            printf(" %s", (*each)->name);
        }
        puts("' ;;");
        return;
    }
    printf(")\n        arguments='%s'\n        flags+=(",
           command->arguments ? command->arguments : "");
    put_flags(command->flags);
    put_flags(cli_common_flags);
    puts(" ) ;;");
}

void write_completion(void) {
    fputs("    games='", stdout);
    for (duru_kind kind = 0; duru_kind_name(kind); kind++) {
        printf(" %s", duru_kind_name(kind));
    }
    fputs("' levels='", stdout);
    for (size_t i = 0; duru_level_name(i); i++) {
        printf(" %s", duru_level_name(i));
    }
    puts("'\n    case $1 in");
    visit_commands(put_case);
    puts("    esac");
}
