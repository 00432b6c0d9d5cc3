/* Hawalis's descriptor. */
#include "core/course.h"
#include "games/hawalis/net/net.h"
#include "games/hawalis/rules/position.h"
#include "games/hawalis/search/full_strength.h"
#include "games/hawalis/solve/book/book.h"
#include "games/hawalis/words.h"

extern const struct solver_backend hawalis_backend;
extern const struct tables_kind hawalis_tables_kind;

static const game_setting settings[] = {
    {{"columns", "7", "columns of holes", .least = HAWALIS_MIN_COLUMNS,
      .most = HAWALIS_MAX_COLUMNS},
     SPEC_FIELD(columns),
     .sets_size = true,
     .always_stamped = true},
    {{"capture", "inner", "with column, an empty inner hole does not shield the one behind it",
      SPEC_CHOICES("inner", "column")},
     .offset = SPEC_FIELD(capture_column)},
    {{"direction", "counter-clockwise", "which way round the board is drawn as being sown",
      .role = DURU_CHANGES_DRAWING, SPEC_CHOICES("counter-clockwise", "clockwise")},
     .offset = SPEC_FIELD(clockwise)},
};

static const duru_preset presets[] = {
    {"kiarabu", "hawalis:columns=8,capture=column,direction=clockwise", true},
};

static const level_limits levels[LEVEL_MAX] = {
    {.nodes = 10, .noise = 300, .laps = 1, .counts = true},
    {.nodes = 50, .noise = 150, .laps = 2, .counts = true},
    {.nodes = 200, .noise = 100, .laps = 4, .counts = true},
    {.nodes = 800, .noise = 70, .rounds = 1, .counts = true},
    {.nodes = 3500, .noise = 50, .rounds = 3, .counts = true},
    {.nodes = 25000, .noise = 20, .rounds = 6, .counts = true},
    {.nodes = 6000, .noise = 80},
    {.nodes = 500000, .noise = 3},
};

static const struct tree_kind *tree_for(const duru_game *game) {
    (void)game;
    return &hawalis_tree;
}

static duru_status check_book(const void *bytes, size_t size, duru_error *error) {
    strategy_file book;
    return book_read(bytes, size, &book, error);
}

const game_descriptor hawalis_game = {
    .info = {DURU_HAWALIS, "hawalis", "Oman's four-row game of long relay moves",
             .piece = "counter", .hole = "hole", .setting_count = COUNT_OF(settings),
             .preset_count = COUNT_OF(presets)},
    .settings = settings,
    .presets = presets,
    .summarise = NATIVE_ONLY(hawalis_summarise),
    .rules = &hawalis_ruleset,
    .lettered = true,
    .measure = MEASURE_OUTCOME,
    .tree_for = tree_for,
    .levels = levels,
    .new_searcher = hawalis_full_strength_new,
    .bench_depth = 16,
    .net = &hawalis_net_kind,
    .thread_bytes = 2 << 20,
    .solver = NATIVE_ONLY(&hawalis_backend),
    .tables = &hawalis_tables_kind,
    .check_book = check_book,
    .course = hawalis_course,
    .costly_loss = 0.3, /* its estimates swing widely from ply to ply */
    .review_seconds = 15,
};
