/* cmocka, with the headers that it needs before it, and what most tests want of a game. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include "duru/game.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* These fail the test on an error. `position` may be NULL, and `moves` are parted by spaces. */
duru_game *test_game(const char *spec, const char *position, const char *moves);
void test_play(duru_game *game, const char *moves);

/* Fails the test unless `part` is somewhere in `text`. */
void assert_contains(const char *text, const char *part);

#endif
