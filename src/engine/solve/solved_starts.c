#include "engine/solve/solved_starts.h"

#include "base/value.h"
#include "core/descriptor.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const unsigned char data_solved_tsv[];

/* Copies the field at `*text`, and moves on to the next. */
static void take_field(const char **text, char *field, size_t size) {
    const size_t length = strcspn(*text, "\t\n");
    snprintf(field, size, "%.*s", (int)length, *text);
    *text += length + ((*text)[length] != '\0');
}

static bool fill_line(const duru_game *game, int score, const char *best, solved_line *line) {
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        const duru_move *move = duru_game_move(game, i);
        if (strcmp(move->text, best) == 0) {
            *line = (solved_line){.known = true,
                                  .value = value_of_lead(score),
                                  .margin = kind_has_margin(duru_game_kind(game)) ? score : 0,
                                  .length = 1,
                                  .moves = {(uint8_t)game_move_number(move)}};
            return true;
        }
    }
    return false;
}

bool solved_start_find(const duru_game *game, solved_line *line) {
    for (const char *text = (const char *)data_solved_tsv; *text;) {
        char rules[DURU_LONG_SPEC_SIZE];
        char position[DURU_POSITION_SIZE];
        char score[8];
        char best[8];
        game_spec spec;
        take_field(&text, rules, sizeof rules);
        take_field(&text, position, sizeof position);
        take_field(&text, score, sizeof score);
        take_field(&text, best, sizeof best);
        if (strcmp(position, duru_game_position(game)) == 0 &&
            spec_read(rules, &spec, NULL) == DURU_OK &&
            spec_same_rules(&spec, game_settings(game))) {
            return fill_line(game, (int)strtol(score, NULL, 10), best, line);
        }
    }
    return false;
}
