#include "describe.h"

#include "cli/usage/flags.h"
#include "duru/catalogue.h"
#include "duru/engine.h"

#include <stdio.h>
#include <string.h>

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

static void put_settings(const duru_game_info *game) {
    printf("    settings[%s]='", game->name);
    for (size_t i = 0; i < game->setting_count; i++) {
        printf(" %s", duru_kind_setting(game->kind, i)->name);
    }
    puts("'");
    for (size_t i = 0; i < game->setting_count; i++) {
        const duru_setting *setting = duru_kind_setting(game->kind, i);
        printf("    settings[%s:%s]='", game->name, setting->name);
        for (const char *const *choice = setting->choices; choice && *choice; choice++) {
            printf(" %s", *choice);
        }
        puts("'");
    }
}

void write_completion(void) {
    for (duru_kind kind = 0; duru_kind_info(kind); kind++) {
        put_settings(duru_kind_info(kind));
    }
    fputs("    games='", stdout);
    for (duru_kind kind = 0; duru_kind_info(kind); kind++) {
        printf(" %s", duru_kind_info(kind)->name);
        for (size_t i = 0; duru_kind_preset(kind, i); i++) {
            const duru_preset *preset = duru_kind_preset(kind, i);
            if (preset->is_alias && strchr(preset->spec, ':')) {
                printf(" %s", preset->name);
            }
        }
    }
    fputs("' levels='", stdout);
    for (size_t i = 0; duru_level_name(i); i++) {
        printf(" %s", duru_level_name(i));
    }
    puts("'\n    case $1 in");
    visit_commands(put_case);
    puts("    esac");
}
