/* Telling the prose that people put between games from the moves of a game. */
#ifndef CORE_RECORD_TITLES_H
#define CORE_RECORD_TITLES_H

#include "core/record/tokens.h"

/* Whether the line ahead, outside any game, is prose rather than the moves of a game without tags.
 * `tags_optional` says that such a game could be read. */
bool title_lies_ahead(record_source *source, bool tags_optional);

/* Whether a word before a game's moves only introduces them, as "Friday:" does. */
bool title_is_label(const record_token *token);

/* What the last words of some prose were spelled as. Start from {0}. */
typedef struct {
    bool number, letter;
} move_run;

/* Takes more prose, and tells whether two words running are spelled as one game's moves. */
bool title_holds_moves(move_run *run, const char *text);

#endif
