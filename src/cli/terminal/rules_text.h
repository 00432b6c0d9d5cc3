/* The rules in brief, to be read at the board. */
#ifndef CLI_TERMINAL_RULES_TEXT_H
#define CLI_TERMINAL_RULES_TEXT_H

#include "duru/game.h"

#include <stdio.h>

/* For this game, with its settings. */
void rules_print(const duru_game *game, FILE *stream);

#endif
