#include "rules/random_games.h"

#include "base/text.h"
#include "duru/catalogue.h"
#include "duru/words.h"
#include "support/test.h"

#include <string.h>

enum { MOST_FIELDS = 32 };

static int roll(random_stream *random, int least, int most) {
    return least + (int)random_below(random, (uint32_t)(most - least + 1));
}

/* Scatters up to `most` pieces, in runs so that tall heaps come up. */
static void scatter(random_stream *random, int most, int *fields, int count) {
    const int run = roll(random, 0, 1) ? 1 : roll(random, 1, most);
    int field = roll(random, 0, count - 1);
    for (int left = roll(random, 0, 2) ? roll(random, 1, most) : most; left > 0; left--) {
        field = roll(random, 1, run) == 1 ? roll(random, 0, count - 1) : field;
        fields[field]++;
    }
}

static void end_field(text_buffer *out, int field, int per_side) {
    text_append(out, field + 1 == per_side ? "/" : field + 1 == 2 * per_side ? " " : ",");
}

static void write_counts(text_buffer *out, const int *fields, int per_side) {
    for (int field = 0; field < 2 * per_side; field++) {
        text_printf(out, "%d", fields[field]);
        end_field(out, field, per_side);
    }
}

static void draw_hawalis(random_stream *random, text_buffer *spec, text_buffer *position) {
    const int holes = 2 * roll(random, 2, 8);
    int fields[MOST_FIELDS] = {0};
    text_printf(spec, "hawalis:columns=%d", holes / 2);
    text_append(spec, roll(random, 0, 2) ? "" : ",capture=column");
    text_append(spec, roll(random, 0, 2) ? "" : ",direction=clockwise");
    scatter(random, 2 * holes, fields, holes);
    scatter(random, 2 * holes, fields + holes, holes);
    write_counts(position, fields, holes);
}

static void draw_kalah(random_stream *random, text_buffer *spec, text_buffer *position) {
    const int pits = roll(random, 1, 12);
    const int seeds = roll(random, 1, 12);
    int fields[MOST_FIELDS] = {0};
    text_printf(spec, "kalah:pits=%d,seeds=%d", pits, seeds);
    static const char *const sowings[] = {"", ",capture=empty", ",sowing=avalanche"};
    text_append(spec, sowings[roll(random, 0, 2)]);
    text_append(spec, roll(random, 0, 1) ? ",leftovers=finisher" : "");
    text_append(spec, roll(random, 0, 1) ? ",end=mover" : "");
    scatter(random, roll(random, 0, 1) ? 255 : 288, fields, 2 * pits + 2);
    write_counts(position, fields, pits + 1);
}

void random_house_rules(random_stream *random, text_buffer *spec) {
    const int changed_in_six = roll(random, 1, 6);
    const duru_setting *setting = NULL;
    text_printf(spec, ",cards=%d", roll(random, 1, 6));
    for (size_t i = 0; (setting = duru_kind_setting(DURU_KALAWACKI, i)); i++) {
        int choices = 0;
        while (setting->choices && setting->choices[choices]) {
            choices++;
        }
        if (choices && roll(random, 1, 6) <= changed_in_six) {
            text_printf(spec, ",%s=%s", setting->name,
                        setting->choices[roll(random, 0, choices - 1)]);
        }
    }
}

static void draw_kalawacki(random_stream *random, text_buffer *spec, text_buffer *position) {
    int fields[MOST_FIELDS] = {0};
    bool vaporised[14] = {0};
    char shuffled[DURU_SPEC_SIZE];
    duru_shuffled_spec(random_next(random), shuffled);
    text_append(spec, shuffled);
    if (roll(random, 0, 1)) {
        random_house_rules(random, spec);
    }
    scatter(random, 72, fields, 14);
    for (int left = roll(random, 0, 8); left > 0; left--) {
        int field = roll(random, 0, 12);
        vaporised[field] = field != 6 && !vaporised[12 - field];
    }
    for (int field = 0; field < 14; field++) {
        if (field % 7 == 6) {
            text_printf(position, "%d", fields[field]);
        } else if (vaporised[field] || fields[field] == 0) {
            text_append(position, vaporised[field] ? "x" : "-");
        } else {
            for (int card = 0; card < fields[field]; card++) {
                text_append_char(position, DURU_CARDS[roll(random, 0, 5)]);
            }
        }
        end_field(position, field, 7);
    }
}

/* A game that has no generator here begins from its start, with its numbers drawn at random. */
static duru_game *game_of_catalogue(duru_kind kind, random_stream *random, text_buffer *spec) {
    text_append(spec, duru_kind_name(kind));
    const duru_setting *setting = NULL;
    for (size_t i = 0; (setting = duru_kind_setting(kind, i)); i++) {
        text_printf(spec, "%c%s=", i ? ',' : ':', setting->name);
        if (setting->most) {
            text_printf(spec, "%d", roll(random, setting->least, setting->most));
        } else {
            text_append(spec, setting->usual);
        }
    }
    return test_game(spec->data, NULL, NULL);
}

duru_game *random_game(duru_kind kind, random_stream *random) {
    char spec[DURU_LONG_SPEC_SIZE];
    char position[256];
    text_buffer spec_out = text_over(spec, sizeof spec);
    text_buffer position_out = text_over(position, sizeof position);
    switch (kind) {
    case DURU_HAWALIS: draw_hawalis(random, &spec_out, &position_out); break;
    case DURU_KALAH: draw_kalah(random, &spec_out, &position_out); break;
    case DURU_KALAWACKI: draw_kalawacki(random, &spec_out, &position_out); break;
    default: return game_of_catalogue(kind, random, &spec_out);
    }
    text_append(&position_out, roll(random, 0, 1) ? "s" : "n");
    return test_game(spec, roll(random, 0, 1) ? position : NULL, NULL);
}
