/* Each game's part of `duru book`. */
#ifndef CLI_BOOK_BOOK_H
#define CLI_BOOK_BOOK_H

#include "cli/command.h"
#include "duru/game.h"

enum { MOST_BOOK_BYTES = 1 << 30 };

/* `start` is the start of the call's GAME. */
typedef struct {
    const char *magic; /* what its files begin with */
    /* Gives the book's file, to free(). */
    duru_status (*build)(const cli_call *call, const duru_game *start, void **bytes, size_t *size,
                         duru_error *error);
    /* Checks a file's bytes, or the built-in book if they are NULL, and prints what it found. */
    duru_status (*verify)(const cli_call *call, const duru_game *start, const void *bytes,
                          size_t size, duru_error *error);
} cli_book;

extern const cli_book cli_book_hawalis, cli_book_kalah;

#endif
