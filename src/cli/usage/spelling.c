#include "cli/usage/spelling.h"

#include "base/minmax.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_WORD = 24 };

static int same(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Letters added, dropped, changed, or swapped with a neighbour. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = min_size(min_size(cost[i - 1][j], cost[i][j - 1]) + 1,
                                cost[i - 1][j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1));
            }
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
                best = min_size(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

spelling spelling_of(const char *typed) {
    return (spelling){.typed = typed, .distance = strlen(typed) > 4 ? 3 : 2};
}

void spelling_consider(spelling *guess, const char *word) {
    size_t typed_length = strlen(guess->typed);
    size_t length = strlen(word);
    if (typed_length < 2 || typed_length > LONGEST_WORD || length > LONGEST_WORD) {
        return;
    }
    size_t distance = edit_distance(guess->typed, typed_length, word, length);
    if (strncasecmp(guess->typed, word, typed_length) == 0) {
        distance = min_size(distance, 1);
    }
    if (distance < guess->distance) {
        guess->closest = word;
        guess->distance = distance;
    }
}
