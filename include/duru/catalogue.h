/* The games that the library plays, with their settings. Everything here is constant, and an index
 * out of range gives NULL. */
#ifndef DURU_CATALOGUE_H
#define DURU_CATALOGUE_H

#include "duru/game.h"

typedef struct duru_game_info {
    duru_kind kind;
    const char *name;  /* as in a spec: "kalah" */
    const char *about; /* one line of English */
    /* The game's own words, such as "seed", "pit" and "store". `store` is NULL if it has none. */
    const char *piece, *hole, *store;
    size_t setting_count, preset_count;
} duru_game_info;

/* What a setting changes. Only DURU_CHANGES_PLAY gives a position another value. */
typedef enum duru_setting_role {
    DURU_CHANGES_PLAY = 0,
    DURU_CHANGES_START = 1,
    DURU_CHANGES_DRAWING = 2,
} duru_setting_role;

/* Its value is one of `choices`, which end with NULL; or else `most` of the `letters`; or else,
 * where both are NULL, a number from `least` to `most`. */
typedef struct duru_setting {
    const char *name;
    const char *usual; /* the default, as it is written in a spec */
    const char *about; /* one line of English */
    duru_setting_role role;
    int least, most;
    const char *const *choices;
    const char *letters;
} duru_setting;

/* A well-known set of rules. The name of one that `is_alias` can stand for its spec. */
typedef struct duru_preset {
    const char *name, *spec;
    bool is_alias;
} duru_preset;

/* Kinds are numbered from 0, so counting up until NULL lists every game. */
DURU_API const duru_game_info *duru_kind_info(duru_kind kind);
/* Whether its scores and margins are a final lead in pieces, as in Kalah. */
DURU_API bool duru_kind_has_margin(duru_kind kind);
DURU_API bool duru_kind_has_tables(duru_kind kind);
/* In the order in which a spec is written. */
DURU_API const duru_setting *duru_kind_setting(duru_kind kind, size_t index);
DURU_API const duru_preset *duru_kind_preset(duru_kind kind, size_t index);

enum { DURU_VALUE_SIZE = 24 }; /* holds any setting's value */

/* Writes the value that a game gives the setting of this name, and returns `text`; or NULL if the
 * game has no such setting. */
DURU_API const char *duru_game_setting(const duru_game *game, const char *name,
                                       char text[DURU_VALUE_SIZE]);

#endif
