/* Kalawacki's descriptor. */
#include "core/course.h"
#include "games/kalawacki/net/net.h"
#include "games/kalawacki/rules/position.h"
#include "games/kalawacki/search/full_strength.h"
#include "games/kalawacki/words.h"

extern const struct solver_backend kalawacki_backend;
extern const struct game_die kalawacki_die;

/* In the order of kalawacki_effect. */
static const char *const effects[EFFECT_COUNT + 1] = {
    "nothing",   "leaves",        "one-leaves", "others-leave", "all-leave", "vaporise", "all-on",
    "others-on", "others-ten-on", "across",     "one-across",   "gather",    "to-hippie"};

// NOLINTBEGIN(bugprone-macro-parentheses): string literals are joined
#define THROW(letter, card, name, face, usual)                                                     \
    {                                                                                              \
        {letter #face, usual, "what the " name " does on a " #face, .choices = effects},           \
            .offset = SPEC_FIELD(effects[((card)-1) * KALAWACKI_FACES + (face)-1])                 \
    }
#define THROWS(letter, card, name, one, two, three)                                                \
    THROW(letter, card, name, 1, one), THROW(letter, card, name, 2, two),                          \
        THROW(letter, card, name, 3, three), THROW(letter, card, name, 4, "nothing"),              \
        THROW(letter, card, name, 5, "nothing"), THROW(letter, card, name, 6, "nothing")
// NOLINTEND(bugprone-macro-parentheses)

static const game_setting settings[] = {
    {{"layout", KALAWACKI_LETTERS KALAWACKI_LETTERS,
      "each ambo's character at the start, South's and then North's", .role = DURU_CHANGES_START,
      .most = SPEC_LAYOUT_LENGTH, .letters = KALAWACKI_LETTERS},
     .offset = SPEC_FIELD(layout)},
    {{"cards", "6", "cards an ambo at the start", .role = DURU_CHANGES_START, .least = 1,
      .most = KALAWACKI_MAX_CARDS / KALAWACKI_AMBOS},
     .offset = SPEC_FIELD(cards)},
    {{"capture", "occupied", "with empty, a last card is stored even opposite an empty ambo",
      SPEC_CHOICES("occupied", "empty")},
     .offset = SPEC_FIELD(capture_empty)},
    {{"leftovers", "owner", "with finisher, whoever's row is empty takes what is left in the other",
      SPEC_CHOICES("owner", "finisher")},
     .offset = SPEC_FIELD(leftovers_finisher)},
    THROWS("S", KALAWACKI_SOLDIER, "soldier", "all-leave", "vaporise", "leaves"),
    THROWS("C", KALAWACKI_CANNIBAL, "cannibal", "one-leaves", "others-leave", "leaves"),
    THROWS("D", KALAWACKI_DANCER, "ballet dancer", "others-leave", "all-on", "leaves"),
    THROWS("H", KALAWACKI_HIPPIE, "hippie", "all-on", "leaves", "gather"),
    THROWS("U", KALAWACKI_SUMO, "sumo", "to-hippie", "others-leave", "across"),
    THROWS("O", KALAWACKI_HOOLIGAN, "hooligan", "leaves", "one-across", "others-ten-on"),
};

static const duru_preset presets[] = {
    {"three-cards", "kalawacki:cards=3", false},
    {"gentle-dancer", "kalawacki:D1=others-on", false},
};

static const level_limits levels[LEVEL_MAX] = {
    {.nodes = 1, .noise = 1000, .forgets_die = true},
    {.nodes = 1, .noise = 560, .forgets_die = true},
    {.nodes = 1, .noise = 355, .forgets_die = true},
    {.nodes = 1, .noise = 230, .forgets_die = true},
    {.nodes = 1, .noise = 145, .forgets_die = true},
    {.nodes = 1, .noise = 95},
    {.nodes = 100, .noise = 58},
    {.nodes = 150000, .noise = 1},
};

static const struct tree_kind *tree_for(const duru_game *game) {
    (void)game;
    return &kalawacki_tree;
}

const game_descriptor kalawacki_game = {
    .info = {DURU_KALAWACKI, "kalawacki", "Kalah with character cards and a die", .piece = "card",
             .hole = "ambo", .store = "kalaha", .setting_count = COUNT_OF(settings),
             .preset_count = COUNT_OF(presets)},
    .settings = settings,
    .presets = presets,
    .summarise = NATIVE_ONLY(kalawacki_summarise),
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
    if (!spec) {
        return;
    }
    enum { FOR_LAYOUT = 0x6c61796f };
    random_stream random = random_from(seed, FOR_LAYOUT);
    char layout[SPEC_LAYOUT_LENGTH + 1];
    kalawacki_shuffle_layout(&random, layout);
    text_buffer out = text_over(spec, DURU_SPEC_SIZE);
    text_printf(&out, "%s:layout=%s", spec_kind_name(DURU_KALAWACKI), layout);
}
