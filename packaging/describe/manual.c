#include "describe.h"

#include "cli/program.h"
#include "cli/usage/flags.h"

#include "core/spec.h"
#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Keeps scdoc from taking any of `text` for markup. Some marks count only where a line starts. */
static void put_text(const char *text) {
    for (const char *at = text; *at; at++) {
        const bool starts_line = at == text || at[-1] == '\n';
        if (*at == '\n') {
            fputs("\n\n", stdout);
            at += strspn(at + 1, " \n");
        } else if (strchr("\\*_+", *at) || (starts_line && strchr("#-.[]|:;`", *at))) {
            printf("\\%c", *at);
        } else {
            putchar(*at);
        }
    }
}

static void put_sentence(const char *clause) {
    putchar(toupper((unsigned char)clause[0]));
    put_text(clause + 1);
    puts(".\n");
}

static void put_flags(const cli_flag *flags) {
    for (const cli_flag *flag = flags; flag && flag->name; flag++) {
        printf("*--%s*", flag->name);
        if (flag->type != CLI_SWITCH) {
            printf(flag->type == CLI_OPTIONAL_TEXT ? " [_%s_]" : " _%s_", flag->value);
        }
        fputs("\n\t", stdout);
        put_sentence(flag->help);
    }
}

static void put_examples(const char *examples) {
    puts("```");
    for (const char *at = examples; *at; at++) {
        if (*at == '\\') {
            putchar('\\');
        }
        putchar(*at);
    }
    puts("\n```\n");
}

static void put_command(const cli_command *command, const char *path) {
    if (command == &cli_program) {
        return;
    }
    const char *arguments = command->subcommands ? "COMMAND" : command->arguments;
    printf("## %s%s%s\n\n", path, arguments ? " " : "", arguments ? arguments : "");
    put_sentence(command->summary);
    if (command->details) {
        put_text(command->details);
        puts("\n");
    }
    if (command->alias) {
        printf("It may also be spelt *%s*.\n\n", command->alias);
    }
    put_flags(command->flags);
    if (command->examples && command->run) {
        put_examples(command->examples);
    }
}

static void put_game(const duru_game_info *game) {
    printf("## %s\n\n", game->name);
    put_sentence(game->about);
    for (size_t i = 0; i < game->setting_count; i++) {
        const duru_setting *setting = duru_kind_setting(game->kind, i);
        const duru_setting *before = i ? duru_kind_setting(game->kind, i - 1) : NULL;
        text_buffer about = {0};
        text_printf(&about, "%s: ", setting->about);
        if (before && setting->choices && setting->choices == before->choices) {
            text_append(&about, "as above");
        } else {
            setting_write_allowed(setting, &about);
        }
        printf("*%s*=_%s_\n\t", setting->name, setting->usual);
        put_sentence(text_string(&about));
        text_free(&about);
    }
}

void write_manual(void) {
    puts("# GAMES\n\nEach setting is shown at its default.\n");
    for (duru_kind kind = 0; duru_kind_info(kind); kind++) {
        put_game(duru_kind_info(kind));
    }
    puts("# OPTIONS\n\nEvery command takes these, anywhere after its name.\n");
    put_flags(cli_common_flags);
    puts("# COMMANDS\n");
    visit_commands(put_command);
}
