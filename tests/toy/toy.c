/* The toy's descriptor. It has no solver, tables, book, net or lessons. */
#include "toy/toy.h"
#include "engine/search/tree.h"

static const game_setting settings[] = {
    {{"seeds", "2", "seeds a pit at the start", .role = DURU_CHANGES_START, .least = 1, .most = 4},
     .offset = SPEC_FIELD(seeds)},
};

static rules_summary summarise(const game_spec *spec) {
    (void)spec;
    return (rules_summary){
        {{"Move", "Sow one pit into the holes that follow it, stores too."},
         {"End", "When the player to move has no seeds, the fuller store wins."}}};
}

static const level_limits levels[LEVEL_MAX] = {
    {.nodes = 1, .noise = 4000},
    {.nodes = 1},
    {.nodes = 10},
    {.nodes = 30},
    {.nodes = 100},
    {.nodes = 300},
    {.nodes = 1000},
    {.nodes = 3000},
};

static const struct tree_kind *tree_for(const duru_game *game) {
    (void)game;
    return &toy_tree;
}

const game_descriptor toy_game = {
    .info = {DURU_KALAWACKI + 1, "toy", "three pits and a store", .piece = "seed", .hole = "pit",
             .store = "store", .setting_count = COUNT_OF(settings)},
    .settings = settings,
    .summarise = summarise,
    .rules = &toy_ruleset,
    .measure = MEASURE_MARGIN,
    .tree_for = tree_for,
    .levels = levels,
    .costly_loss = 2,
    .review_seconds = 1,
};
