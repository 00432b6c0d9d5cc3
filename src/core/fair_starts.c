/* The fair starts that are built in. */
#include "duru/starts.h"

#include "core/descriptor.h"

#include <stdio.h>
#include <string.h>

/* The line with that index, or the end of the text. */
static const char *line_at(const duru_game *game, size_t index) {
    const game_descriptor *descriptor = descriptor_of(game);
    if (!descriptor->fair_starts || strcmp(duru_game_spec(game), descriptor->info.name) != 0) {
        return "";
    }
    const char *line = descriptor->fair_starts;
    for (; index > 0 && *line; index--) {
        line += strcspn(line, "\n") + 1;
    }
    return line;
}

size_t duru_fair_start_count(const duru_game *game) {
    size_t count = 0;
    for (const char *text = line_at(game, 0); *text; text++) {
        count += *text == '\n';
    }
    return count;
}

const char *duru_fair_start(const duru_game *game, size_t index,
                            char position[DURU_POSITION_SIZE]) {
    if (!position) {
        return NULL;
    }
    const char *line = line_at(game, index);
    snprintf(position, DURU_POSITION_SIZE, "%.*s", (int)strcspn(line, "\n"), line);
    return *line ? position : NULL;
}
