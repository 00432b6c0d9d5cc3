#include "describe.h"

#include "cli/usage/flags.h"

#include <stdio.h>
#include <string.h>

static void put_flags(const char *path, const cli_flag *flags) {
    for (const cli_flag *flag = flags; flag && flag->name; flag++) {
        printf("%s --%s\n", path, flag->name);
        for (const char *choice = flag->type == CLI_CHOICE ? flag->value : ""; *choice;) {
            const size_t length = strcspn(choice, "|");
            printf("%s --%s %.*s\n", path, flag->name, (int)length, choice);
            choice += length + (choice[length] == '|');
        }
    }
}

static void put_command(const cli_command *command, const char *path) {
    puts(path);
    if (command->alias) {
        printf("%.*s%s\n", (int)(strlen(path) - strlen(command->name)), path, command->alias);
    }
    put_flags(path, command->flags);
}

void write_names(void) {
    put_flags("duru COMMAND", cli_common_flags);
    visit_commands(put_command);
}
