/* Telling the prose that people put between games from the moves of a game. */
#ifndef RECORD_TITLES_H
#define RECORD_TITLES_H

#include "record/source.h"

/* Whether the line ahead, outside any game, is prose rather than the moves of a game without tags.
 * `tags_optional` says that such a game could be read. */
bool title_lies_ahead(record_source *source, bool tags_optional);

#endif
