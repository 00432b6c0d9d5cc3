#include "cli/command.h"
#include "cli/output.h"
#include "cli/terminal/rules_text.h"
#include "core/spec.h"
#include "json/catalogue.h"

enum { ABOUT_COLUMN = 24 };

/* Settings in a row that share their choices have them listed once, after the last. */
static void print_settings(const duru_game *game) {
    const duru_kind kind = duru_game_kind(game);
    const duru_setting *setting = NULL;
    for (size_t i = 0; (setting = duru_kind_setting(kind, i)); i++) {
        const duru_setting *next = duru_kind_setting(kind, i + 1);
        char value[DURU_VALUE_SIZE];
        text_buffer about = {0};
        text_append(&about, setting->about);
        if (!next || !setting->choices || next->choices != setting->choices) {
            text_append(&about, " (");
            setting_write_allowed(setting, &about);
            text_append(&about, ")");
        }
        const int used =
            printf("  %s=%s", setting->name, duru_game_setting(game, setting->name, value));
        cli_print_beside(stdout, used, ABOUT_COLUMN, text_string(&about));
        text_free(&about);
    }
}

static void print_presets(duru_kind kind) {
    const duru_preset *preset = NULL;
    for (size_t i = 0; (preset = duru_kind_preset(kind, i)); i++) {
        if (preset->is_alias) {
            printf("  %s is short for %s\n", preset->name, preset->spec);
        }
    }
}

static duru_status describe(const cli_call *call, const char *spec, duru_error *error) {
    duru_game *game = NULL;
    duru_status status = duru_game_new(spec, NULL, &game, error);
    if (status == DURU_OK && call->json) {
        json_writer json = {0};
        json_put_catalogue(&json, NULL, game);
        status = cli_print_json(&json, error);
    } else if (status == DURU_OK) {
        const duru_game_info *info = duru_kind_info(duru_game_kind(game));
        printf("%s: %s\n", info->name, info->about);
        if (call->argument_count) {
            rules_print(game, stdout);
        }
        print_settings(game);
        print_presets(info->kind);
    }
    duru_game_free(game);
    return status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    if (call->argument_count) {
        return describe(call, call->arguments[0], error);
    }
    duru_status status = DURU_OK;
    for (duru_kind kind = 0; status == DURU_OK && duru_kind_info(kind); kind++) {
        fputs(kind && !call->json ? "\n" : "", stdout);
        status = describe(call, duru_kind_info(kind)->name, error);
    }
    return status;
}

const cli_command command_games = {
    .name = "games",
    .alias = "rules",
    .group = CLI_FOR_PLAY,
    .summary = "list the games and their settings, or give one's rules",
    .arguments = "[GAME]",
    .max_arguments = 1,
    .details = "Without a GAME, each setting is shown at its default. With one, the rules and the "
               "values are those of its settings.",
    .examples = "duru games\n"
                "duru games kalah:sowing=avalanche",
    .run = run,
};
