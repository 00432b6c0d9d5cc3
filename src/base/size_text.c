#include "base/size_text.h"

#include <stdio.h>

size_text size_in_words(uint64_t bytes) {
    static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    if (bytes == UINT64_MAX) {
        return (size_text){"over 15 EiB"};
    }
    int unit = 0;
    while (bytes >> (10 * unit) >= 1024) {
        unit++;
    }
    double amount = (double)bytes / (double)((uint64_t)1 << (10 * unit));
    size_text words;
    snprintf(words.text, sizeof words.text, "%.*f %s", unit && amount < 100, amount, units[unit]);
    return words;
}
