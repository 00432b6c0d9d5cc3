/* Telling the prose that people put between games from the moves of a game. */
#ifndef CORE_RECORD_TITLES_H
#define CORE_RECORD_TITLES_H

#include "core/record/source.h"

/* Whether the line ahead, outside any game, is prose rather than the moves of a game without tags.
 * `tags_optional` says that such a game could be read. */
bool title_lies_ahead(record_source *source, bool tags_optional);

#endif
