#include "core/spec.h"

#include "base/error.h"
#include "base/number.h"
#include "base/text.h"
#include "base/typed.h"
#include "games/hawalis/rules/sowing.h"
#include "games/kalah/rules/wide.h"
#include "games/kalawacki/rules/board.h"

#include <string.h>

enum { LONGEST_SPEC = 255, KINDS = 3 };

static const struct {
    const char *name, *settings, *piece;
} games[KINDS] = {
    [DURU_HAWALIS] = {"hawalis", "columns", "counter"},
    [DURU_KALAH] = {"kalah", "pits, seeds, capture and end", "seed"},
    [DURU_KALAWACKI] = {"kalawacki", "layout", "card"},
};

typedef enum { COLUMNS, PITS, SEEDS, CAPTURE, END, LAYOUT, SETTINGS } setting;

static const struct {
    duru_kind kind;
    const char *name, *values;
} settings[SETTINGS] = {
    [COLUMNS] = {DURU_HAWALIS, "columns", "a number from 2 to 8"},
    [PITS] = {DURU_KALAH, "pits", "a number from 1 to 12"},
    [SEEDS] = {DURU_KALAH, "seeds", "a number from 1 to 12"},
    [CAPTURE] = {DURU_KALAH, "capture", "occupied or empty"},
    [END] = {DURU_KALAH, "end", "either or mover"},
    [LAYOUT] = {DURU_KALAWACKI, "layout", "twelve of the letters " KALAWACKI_LETTERS},
};

const char *spec_kind_name(duru_kind kind) {
    return games[kind].name;
}

const char *spec_piece_name(duru_kind kind) {
    return games[kind].piece;
}

game_spec spec_default(duru_kind kind) {
    return (game_spec){.kind = kind,
                       .columns = 7,
                       .pits = 6,
                       .seeds = 4,
                       .layout = KALAWACKI_LETTERS KALAWACKI_LETTERS};
}

static bool read_switch(const char *value, const char *off, const char *on, bool *is_on) {
    *is_on = strcmp(value, on) == 0;
    return *is_on || strcmp(value, off) == 0;
}

static bool read_layout(const char *value, char layout[SPEC_LAYOUT_LENGTH + 1]) {
    if (strlen(value) != SPEC_LAYOUT_LENGTH) {
        return false;
    }
    for (int i = 0; i < SPEC_LAYOUT_LENGTH; i++) {
        layout[i] = typed_upper(value[i]);
    }
    return strspn(layout, KALAWACKI_LETTERS) == SPEC_LAYOUT_LENGTH;
}

static bool read_value(setting which, const char *value, game_spec *spec) {
    spec->size_named |= which == COLUMNS || which == PITS;
    switch (which) {
    case COLUMNS:
        return number_read_int(value, HAWALIS_MIN_COLUMNS, HAWALIS_MAX_COLUMNS, &spec->columns);
    case PITS: return number_read_int(value, 1, KALAH_MAX_PITS, &spec->pits);
    case SEEDS: return number_read_int(value, 1, KALAH_MAX_START_SEEDS, &spec->seeds);
    case CAPTURE: return read_switch(value, "occupied", "empty", &spec->capture_empty);
    case END: return read_switch(value, "either", "mover", &spec->end_mover);
    default: return read_layout(value, spec->layout);
    }
}

/* `given` holds the value that each setting has been given so far, or NULL. */
static duru_status read_setting(char *text, game_spec *spec, const char *given[SETTINGS],
                                duru_error *error) {
    const char *game = games[spec->kind].name;
    const char *name = typed_split(&text, '=');
    setting which = 0;
    while (which < SETTINGS &&
           (settings[which].kind != spec->kind || strcmp(settings[which].name, name) != 0)) {
        which++;
    }
    if (which == SETTINGS) {
        return FAIL(error, DURU_BAD_INPUT, "%s has no setting \"%s\": it has %s", game, name,
                    games[spec->kind].settings);
    }
    const char *value = text ? typed_split(&text, ',') : "";
    if (!read_value(which, value, spec)) {
        return FAIL(error, DURU_BAD_INPUT, "the %s setting %s must be %s, not \"%s\"", game, name,
                    settings[which].values, value);
    }
    if (given[which] && strcmp(given[which], value) != 0) {
        return FAIL(error, DURU_BAD_INPUT, "the %s setting %s is given twice, as %s and as %s",
                    game, name, given[which], value);
    }
    given[which] = value;
    return DURU_OK;
}

duru_status spec_read(const char *text, game_spec *spec, duru_error *error) {
    char plain[LONGEST_SPEC + 1];
    if (!typed_normalise(text, plain, sizeof plain)) {
        return FAIL(error, DURU_BAD_INPUT, "the game \"%.20s...\" is longer than %d bytes", plain,
                    LONGEST_SPEC);
    }
    char *rest = plain;
    const char *name = typed_split(&rest, ':');
    int kind = 0;
    while (kind < KINDS && strcmp(games[kind].name, name) != 0) {
        kind++;
    }
    if (kind == KINDS) {
        return FAIL(error, DURU_BAD_INPUT,
                    "unknown game \"%s\": the games are hawalis, kalah and kalawacki", name);
    }
    game_spec read = spec_default((duru_kind)kind);
    const char *given[SETTINGS] = {0};
    while (rest) {
        duru_status status = read_setting(typed_split(&rest, ','), &read, given, error);
        if (status != DURU_OK) {
            return status;
        }
    }
    *spec = read;
    return DURU_OK;
}

static text_buffer *begin_setting(text_buffer *out, setting which) {
    text_append_char(out, strchr(out->data, ':') ? ',' : ':');
    text_append(out, settings[which].name);
    text_append_char(out, '=');
    return out;
}

void spec_write(const game_spec *spec, char text[DURU_SPEC_SIZE]) {
    const game_spec usual = spec_default(spec->kind);
    text_buffer out = text_over(text, DURU_SPEC_SIZE);
    text_append(&out, games[spec->kind].name);
    if (spec->columns != usual.columns) {
        text_append_number(begin_setting(&out, COLUMNS), (uint64_t)spec->columns);
    }
    if (spec->pits != usual.pits) {
        text_append_number(begin_setting(&out, PITS), (uint64_t)spec->pits);
    }
    if (spec->seeds != usual.seeds) {
        text_append_number(begin_setting(&out, SEEDS), (uint64_t)spec->seeds);
    }
    if (spec->capture_empty) {
        text_append(begin_setting(&out, CAPTURE), "empty");
    }
    if (spec->end_mover) {
        text_append(begin_setting(&out, END), "mover");
    }
    if (strcmp(spec->layout, usual.layout) != 0) {
        text_append(begin_setting(&out, LAYOUT), spec->layout);
    }
}
