/* Kalawacki's descriptor. */
#include "core/course.h"
#include "games/kalawacki/net/net.h"
#include "games/kalawacki/rules/position.h"
#include "games/kalawacki/search/full_strength.h"

extern const struct solver_backend kalawacki_backend;
extern const struct game_die kalawacki_die;

static const game_setting settings[] = {
    {{"layout", KALAWACKI_LETTERS KALAWACKI_LETTERS,
      "each ambo's character at the start, South's and then North's", .role = DURU_CHANGES_START,
      .most = SPEC_LAYOUT_LENGTH, .letters = KALAWACKI_LETTERS},
     .offset = SPEC_FIELD(layout)},
};

static const level_limits levels[LEVEL_MAX] = {
    {.nodes = 1, .blur = 1000, .forgets_die = true},
    {.nodes = 1, .blur = 560, .forgets_die = true},
    {.nodes = 1, .blur = 355, .forgets_die = true},
    {.nodes = 1, .blur = 230, .forgets_die = true},
    {.nodes = 1, .blur = 145, .forgets_die = true},
    {.nodes = 1, .blur = 95},
    {.nodes = 100, .blur = 58},
    {.nodes = 150000, .blur = 1},
};

static const struct tree_kind *tree_for(const duru_game *game) {
    (void)game;
    return &kalawacki_tree;
}

const game_descriptor kalawacki_game = {
    .info = {DURU_KALAWACKI, "kalawacki", "Kalah with character cards and a die", .piece = "card",
             .hole = "ambo", .store = "kalaha", .setting_count = COUNT_OF(settings)},
    .settings = settings,
    .rules = &kalawacki_ruleset,
    .measure = MEASURE_EXPECTATION,
    .tree_for = tree_for,
    .levels = levels,
    .new_searcher = kalawacki_full_strength_new,
    .bench_depth = 7,
    .die = NATIVE_ONLY(&kalawacki_die),
    .net = &kalawacki_net_kind,
    .solver = NATIVE_ONLY(&kalawacki_backend),
    .course = kalawacki_course,
    .costly_loss = 0.08,
    .review_seconds = 5,
};

void duru_shuffled_spec(uint64_t seed, char spec[DURU_SPEC_SIZE]) {
    enum { FOR_LAYOUT = 0x6c61796f };
    random_stream random = random_from(seed, FOR_LAYOUT);
    char layout[SPEC_LAYOUT_LENGTH + 1];
    kalawacki_shuffle_layout(&random, layout);
    text_buffer out = text_over(spec, DURU_SPEC_SIZE);
    text_printf(&out, "%s:layout=%s", spec_kind_name(DURU_KALAWACKI), layout);
}
