/* A game's name and settings: "kalah:seeds=6,capture=empty". */
#ifndef CORE_SPEC_H
#define CORE_SPEC_H

#include "base/text.h"
#include "duru/catalogue.h"

enum { SPEC_LAYOUT_LENGTH = 12, SPEC_THROWS = 36, SPEC_MAX_SETTINGS = 48 };

/* Every game's settings. Those that a game lacks are 0, and a choice is its place in the list. */
typedef struct {
    duru_kind kind;
    int columns, capture_column, clockwise;
    int pits, seeds, capture_empty, end_mover, leftovers_finisher, avalanche;
    int cards, effects[SPEC_THROWS]; /* by actor, then by face */
    char layout[SPEC_LAYOUT_LENGTH + 1];
    bool size_named; /* the text gave the board's size, which then binds a position */
} game_spec;

/* One row of a descriptor's table of settings. */
typedef struct {
    duru_setting shown;
    size_t offset;       /* of its field in a game_spec */
    bool sets_size;      /* a position can set it too */
    bool always_stamped; /* even at its default, as in the files of format 1 */
} game_setting;

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define SPEC_FIELD(field) offsetof(game_spec, field)
#define SPEC_CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})

game_spec spec_default(duru_kind kind);
duru_status spec_read(const char *text, game_spec *spec, duru_error *error);
/* The clean form, without settings that are at their default. */
void spec_write(const game_spec *spec, char text[DURU_LONG_SPEC_SIZE]);
/* The same for a game that has a layout, with that of duru_shuffled_spec in place of its own. */
void spec_write_shuffled(game_spec spec, uint64_t seed, char text[DURU_LONG_SPEC_SIZE]);
/* "a number from 1 to 12", or "owner or finisher". */
void setting_write_allowed(const duru_setting *setting, text_buffer *out);

/* The rules stamp: the settings that change play, as a spec. Whatever holds values (tables, books,
 * proofs, journals, transposition tables) serves only games with the stamp that it was made for. */
typedef struct {
    char text[DURU_LONG_SPEC_SIZE];
} rules_stamp;

rules_stamp spec_stamp(const game_spec *spec);
/* The stamp's values alone, fit for a file's name: "kalah-6-occupied-either". */
rules_stamp spec_file_stamp(const game_spec *spec);
/* Whether two stamps would be equal. */
bool spec_same_rules(const game_spec *a, const game_spec *b);

/* Such as "kalah", and "seed". */
const char *spec_kind_name(duru_kind kind);
const char *spec_piece_name(duru_kind kind);

#endif
