#include "core/record/numbering.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool names_a_hole(const duru_game *game, uint32_t number) {
    char name[16];
    snprintf(name, sizeof name, "%" PRIu32, number);
    return number <= (uint32_t)duru_game_holes(game) &&
           strcmp(duru_game_hole_name(game, DURU_SOUTH, (int)number - 1), name) == 0;
}

static void voice_doubt(move_numbering *numbering) {
    if (numbering->in_doubt) {
        record_warn(numbering->reader, numbering->line,
                    "\"%" PRIu32
                    ".\" was read as a move number; if it is a move, leave out the dot",
                    numbering->last);
    }
    numbering->in_doubt = false;
}

void numbering_take_number(move_numbering *numbering, const record_token *token, uint64_t line,
                           const duru_game *game) {
    const bool opens = !numbering->any_move && numbering->last == 0;
    const bool follows = numbering->last > 0 && token->number == numbering->last + 1;
    if (opens && token->number > 1 && !duru_game_start(game)) {
        record_warn(numbering->reader, line,
                    "the moves begin at number %" PRIu32 ", so earlier ones may be missing",
                    token->number);
    }
    numbering->in_doubt &= token->one_dot; /* "1. ... 3" leaves out South's move */
    voice_doubt(numbering);
    if (token->number > 0) {
        numbering->last = token->number;
        numbering->line = line;
        numbering->in_doubt = token->one_dot && names_a_hole(game, token->number);
    }
    if (!opens && !follows) {
        voice_doubt(numbering);
    }
}

void numbering_take_move(move_numbering *numbering) {
    numbering->any_move = true;
    numbering->in_doubt = false;
}

void numbering_end(move_numbering *numbering) {
    voice_doubt(numbering);
}
