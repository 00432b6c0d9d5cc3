/* Kalah's descriptor. */
#include "core/course.h"
#include "games/kalah/net/net.h"
#include "games/kalah/rules/position.h"
#include "games/kalah/rules/sowing.h"
#include "games/kalah/search/full_strength.h"

#include "games/kalah/words.h"
#include <stdio.h>

extern const struct solver_backend kalah_backend;
extern const struct tables_kind kalah_tables_kind;
extern const unsigned char data_kalah_starts[];

static const game_setting settings[] = {
    {{"pits", "6", "pits a side", .least = 1, .most = KALAH_MAX_PITS},
     SPEC_FIELD(pits),
     .sets_size = true,
     .always_stamped = true},
    {{"seeds", "4", "seeds a pit at the start", .role = DURU_CHANGES_START, .least = 1,
      .most = KALAH_MAX_START_SEEDS},
     .offset = SPEC_FIELD(seeds)},
    {{"capture", "occupied", "with empty, a last seed is stored even opposite an empty pit",
      SPEC_CHOICES("occupied", "empty")},
     SPEC_FIELD(capture_empty),
     .always_stamped = true},
    {{"end", "either", "with mover, the game ends only when the player to move has no seeds",
      SPEC_CHOICES("either", "mover")},
     SPEC_FIELD(end_mover),
     .always_stamped = true},
    {{"leftovers", "owner",
      "with finisher, whoever empties their row takes what is left in the other",
      SPEC_CHOICES("owner", "finisher")},
     .offset = SPEC_FIELD(leftovers_finisher)},
    {{"sowing", "single", "with avalanche, a last seed in an occupied pit lifts it for another lap",
      SPEC_CHOICES("single", "avalanche")},
     .offset = SPEC_FIELD(avalanche)},
};

static duru_status check_spec(const game_spec *spec, duru_error *error) {
    if (spec->avalanche && spec->capture_empty) {
        return FAIL(error, DURU_BAD_INPUT,
                    "capture=empty conflicts with sowing=avalanche, which captures nothing: use "
                    "capture=occupied or sowing=single");
    }
    return DURU_OK;
}

static const duru_preset presets[] = {
    {"mancala", "kalah", true},
    {"kalaha", "kalah", true},
    {"avalanche", "kalah:sowing=avalanche", false},
    {"six-seeds", "kalah:seeds=6", false},
    {"empty-capture", "kalah:capture=empty", false},
};

/* Papers write Kalah(6,4) for six pits of four seeds. */
static void read_alias(char *text) {
    char pits[8];
    char seeds[8];
    char rest[DURU_LONG_SPEC_SIZE / 2] = "";
    int end = 0;
    if (sscanf(text, "kalah ( %7[0-9] , %7[0-9] ) %n", pits, seeds, &end) == 2 && end &&
        (!text[end] || text[end] == ':') &&
        snprintf(rest, sizeof rest, "%s", text + end) < (int)sizeof rest) {
        snprintf(text, DURU_LONG_SPEC_SIZE, "kalah:pits=%s,seeds=%s%s%s", pits, seeds,
                 *rest ? "," : "", rest + (*rest != 0));
    }
}

static const level_limits levels[LEVEL_MAX] = {
    {.nodes = 1, .noise = 4000},   {.nodes = 1, .noise = 600},     {.nodes = 60, .noise = 500},
    {.nodes = 250, .noise = 400},  {.nodes = 1500, .noise = 280},  {.nodes = 8000, .noise = 160},
    {.nodes = 80000, .noise = 60}, {.nodes = 1500000, .noise = 5},
};

static const struct tree_kind *tree_for(const duru_game *game) {
    const bool fits = kalah_fits_vector(duru_game_holes(game), game_kalah_board(game));
    return fits ? &kalah_tree : &kalah_wide_tree;
}

const game_descriptor kalah_game = {
    .info = {DURU_KALAH, "kalah", "the two-row game with stores, often sold as mancala",
             .piece = "seed", .hole = "pit", .store = "store", .setting_count = COUNT_OF(settings),
             .preset_count = COUNT_OF(presets)},
    .settings = settings,
    .presets = presets,
    .summarise = NATIVE_ONLY(kalah_summarise),
    .check_spec = check_spec,
    .read_alias = read_alias,
    .rules = &kalah_ruleset,
    .measure = MEASURE_MARGIN,
    .tree_for = tree_for,
    .levels = levels,
    .new_searcher = kalah_full_strength_new,
    .bench_depth = 14,
    .net = &kalah_net_kind,
    .solver = NATIVE_ONLY(&kalah_backend),
    .tables = &kalah_tables_kind,
    .fair_starts = (const char *)data_kalah_starts,
    .course = kalawacki_course, /* which begins by teaching Kalah */
    .course_length = 1,
    .costly_loss = 4,
    .review_seconds = 5,
};
