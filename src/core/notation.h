/* The shape that the positions of all the games share: "FIELD,FIELD,.../FIELD,FIELD,... s". */
#ifndef CORE_NOTATION_H
#define CORE_NOTATION_H

#include "base/error.h"
#include "base/text.h"
#include "duru/game.h"

enum {
    NOTATION_LONGEST_POSITION = 1023,
    NOTATION_MAX_FIELDS = 16,
};

/* A position cut into its fields, which are in lower case and point into `plain`. */
typedef struct {
    int count; /* on each side; only the first NOTATION_MAX_FIELDS are kept */
    const char *field[2][NOTATION_MAX_FIELDS];
    duru_side turn;
    char plain[NOTATION_LONGEST_POSITION + 1];
} position_fields;

duru_status notation_split(const char *text, position_fields *fields, duru_error *error);

/* Reads a field that is a count up to `most`. An error calls the field "South's `place` `name`". */
duru_status notation_read_count(const char *field, int most, duru_side side, const char *place,
                                const char *name, int *count, duru_error *error);

/* Writes what follows a field: a comma, or after a side's last the slash or the side to move. */
void notation_end_field(text_buffer *out, duru_side side, bool last, duru_side turn);

/* "1" to "12", for pit or ambo 0 to 11. */
const char *notation_pit_name(int pit);
/* "k" for South, "K" for North, or "pass". */
const char *notation_letter_name(duru_side side, int move);

#define BAD_POSITION(error, ...) FAIL(error, DURU_BAD_INPUT, "bad position: " __VA_ARGS__)

#endif
