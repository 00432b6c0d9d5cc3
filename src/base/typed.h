/* Text as people type and paste it, brought to the plain form that our readers expect. Specs,
 * positions, moves and records all forgive the same things, because all come through here. */
#ifndef BASE_TYPED_H
#define BASE_TYPED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TYPED_INVISIBLE = 0x110001 }; /* no character has this number */

/* The ASCII character that `code` stands in for, or else `code` itself. Letter case, '\n' and '\r'
 * are kept.
 *
 *     tabs, non-breaking and other spaces           ' '
 *     Arabic-Indic and Persian digits               '0' to '9'
 *     Arabic comma, semicolon and question mark     ',' ';' '?'
 *     curly quotes, dashes, full-width forms        their plain forms
 *     direction marks, joiners, byte-order mark     TYPED_INVISIBLE
 */
uint32_t typed_plain(uint32_t code);

/* ASCII letter case, whatever the locale. */
static inline char typed_lower(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static inline char typed_upper(char letter) {
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

/* Copies `text` through typed_plain, in lower case, without invisible characters or spaces at its
 * ends, and with one space for each run of spaces and line ends. False if that needs more than
 * `size` bytes with its NUL; `plain` then holds the start of it. */
bool typed_normalise(const char *text, char *plain, size_t size);

/* Cuts normalised text at its first `separator`, and returns the part before without the spaces
 * round it. `*rest` moves to the part after, or becomes NULL if there was no separator. */
char *typed_split(char **rest, char separator);

/* Whether a word is spelled as a move of some game: "k", "12", "2:5" or "pass". */
bool typed_is_move(const char *word);

/* Copies a list of moves such as "3-6, 2" with one space between them. False if it is anything
 * else, such as a sentence or the result "1-0", or needs more than `size` bytes. */
bool typed_move_list(const char *text, char *plain, size_t size);

#endif
