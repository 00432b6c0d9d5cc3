/* Reading numbers: the whole text must be the number, nothing wraps, and the locale has no say.
 * On failure `*value` is left as it was. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

/* Decimal digits alone, with a value from `least` to `most`. */
bool number_read(const char *text, uint64_t least, uint64_t most, uint64_t *value);
/* The same for an int; `least` is not negative. */
bool number_read_int(const char *text, int least, int most, int *value);
/* Digits with at most one point among them ("2", "0.25", ".5"), with a value up to `most`. */
bool number_read_decimal(const char *text, double most, double *value);

/* Whether the text is digits alone: after a failed read, it tells "too large" from "no number". */
bool number_is_digits(const char *text);

#endif
