/* "Did you mean...?": the closest of some known words to a mistyped one. */
#ifndef CLI_USAGE_SPELLING_H
#define CLI_USAGE_SPELLING_H

#include <stddef.h>

typedef struct {
    const char *typed;
    const char *closest; /* NULL while no word is near enough */
    size_t distance;
} spelling;

spelling spelling_of(const char *typed);
void spelling_consider(spelling *guess, const char *word);

#endif
