/* A game's name and settings: "kalah:seeds=6,capture=empty". */
#ifndef CORE_SPEC_H
#define CORE_SPEC_H

#include "duru/game.h"

enum { SPEC_LAYOUT_LENGTH = 12 };

/* The settings of the other two games keep their defaults. */
typedef struct {
    duru_kind kind;
    int columns;                         /* Hawalis */
    int pits, seeds;                     /* Kalah */
    bool capture_empty;                  /* Kalah: capture=empty */
    bool end_mover;                      /* Kalah: end=mover */
    char layout[SPEC_LAYOUT_LENGTH + 1]; /* Kalawacki: each ambo's kind, in capitals */
    bool size_named;                     /* `columns` or `pits` was given, and binds a position */
} game_spec;

game_spec spec_default(duru_kind kind);
duru_status spec_read(const char *text, game_spec *spec, duru_error *error);
/* The clean form, without settings that are at their default. */
void spec_write(const game_spec *spec, char text[DURU_SPEC_SIZE]);

/* "hawalis", "kalah" or "kalawacki". */
const char *spec_kind_name(duru_kind kind);
/* "counter", "seed" or "card". */
const char *spec_piece_name(duru_kind kind);

#endif
