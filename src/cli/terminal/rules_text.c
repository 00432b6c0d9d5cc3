#include "cli/terminal/rules_text.h"

#include "cli/output.h"
#include "core/die.h"
#include "core/state.h"
#include "duru/words.h"

enum { TEXT_COLUMN = 11 };

static void print_rule(FILE *stream, const char *heading, const char *text) {
    fprintf(stream, cli_has_colour(stream) ? "\033[1m%-*s\033[0m" : "%-*s", TEXT_COLUMN, heading);
    cli_wrap(stream, text, TEXT_COLUMN, TEXT_COLUMN);
}

static void print_actions(const duru_game *game, FILE *stream) {
    for (const char *card = DURU_CARDS; *card; card++) {
        fprintf(stream, "%c %s\n", *card, duru_card_name(*card));
        for (int face = 1; face <= DURU_DIE_FACES; face++) {
            if (descriptor_of(game)->die->acts(game, *card, face)) {
                int column = fprintf(stream, "    %d  ", face);
                cli_wrap(stream, duru_game_card_action(game, *card, face), column, column);
            }
        }
    }
}

void rules_print(const duru_game *game, FILE *stream) {
    const rules_summary summary = descriptor_of(game)->summarise(game_settings(game));
    fputc('\n', stream);
    for (const rule_in_words *rule = summary.rules; rule->heading; rule++) {
        print_rule(stream, rule->heading, rule->text);
    }
    if (descriptor_of(game)->die) {
        print_actions(game, stream);
    }
    fputc('\n', stream);
}
