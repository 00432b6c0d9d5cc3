/* All that the rest of duru knows of a game. Each game's folder defines one descriptor, and
 * games/list.inc lists them. The smallest is tests/toy/toy.c, which sets only the members that are
 * required. What else a game lacks is NULL, and is refused to whoever asks for it. */
#ifndef CORE_DESCRIPTOR_H
#define CORE_DESCRIPTOR_H

#include "core/ruleset.h"

/* What a search's score and a solver's answer count. */
typedef enum {
    MEASURE_OUTCOME,     /* a win, a draw or a loss, or the chance of winning */
    MEASURE_MARGIN,      /* the final lead, in pieces */
    MEASURE_EXPECTATION, /* the points expected, where a die is thrown */
} game_measure;

typedef struct {
    const char *heading, *text;
} rule_in_words;

/* The rules in play, short enough for one screen. A NULL heading ends them. */
typedef struct {
    rule_in_words rules[8];
} rules_summary;

typedef struct game_descriptor {
    duru_game_info info; /* its names, and how many settings and presets it has */
    const game_setting *settings;
    const duru_preset *presets;
    /* Refuses settings that conflict. */
    duru_status (*check_spec)(const game_spec *spec, duru_error *error);
    /* Rewrites another program's name for the game in `text`, which has DURU_LONG_SPEC_SIZE. */
    void (*read_alias)(char *text);

    const ruleset *rules;
    rules_summary (*summarise)(const game_spec *spec);
    bool lettered; /* holes are named by letters, and not by numbers */
    game_measure measure;

    /* The search: which alpha-beta suits a game, levels 1 to 8, and full strength. Without a
     * searcher of its own, full strength is alpha-beta alone. */
    const struct tree_kind *(*tree_for)(const duru_game *game);
    const struct level_limits *levels;
    struct searcher *(*new_searcher)(void);
    int bench_depth;
    size_t thread_bytes; /* what each thread of its search and solver keeps, besides its stack */
    const struct game_die *die; /* for simulations */
    const struct net_kind *net;

    const struct solver_backend *solver;
    const struct tables_kind *tables;
    const char *fair_starts; /* proved draws of the default spec, each ending with a newline */
    /* Checks a book for duru_engine_set_book. */
    duru_status (*check_book)(const void *bytes, size_t size, duru_error *error);

    /* Coaching: lessons, the fall in score that earns a remark, and a review's usual time. */
    const struct duru_lesson *course;
    size_t course_length; /* 0 if it ends with a lesson that has no name */
    double costly_loss, review_seconds;
} game_descriptor;

/* NULL past the last game. */
const game_descriptor *descriptor_for(duru_kind kind);

static inline const game_descriptor *descriptor_of(const duru_game *game) {
    return descriptor_for(duru_game_kind(game));
}

static inline bool kind_has_margin(duru_kind kind) {
    return descriptor_for(kind)->measure == MEASURE_MARGIN;
}

static inline bool kind_has_die(duru_kind kind) {
    return descriptor_for(kind)->measure == MEASURE_EXPECTATION;
}

static inline bool kind_has_stores(duru_kind kind) {
    return descriptor_for(kind)->info.store != NULL;
}

static inline bool kind_has_cards(duru_kind kind) {
    return descriptor_for(kind)->rules->stack != NULL;
}

/* For what the page never uses, and should not have to download. */
#ifdef __wasm__
#define NATIVE_ONLY(member) (false ? (member) : NULL)
#else
#define NATIVE_ONLY(member) (member)
#endif

#endif
