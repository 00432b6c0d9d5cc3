#include "base/number.h"

#include <string.h>

static const char digits[] = "0123456789";

bool number_is_digits(const char *text) {
    return *text && !text[strspn(text, digits)];
}

bool number_read(const char *text, uint64_t least, uint64_t most, uint64_t *value) {
    if (!number_is_digits(text)) {
        return false;
    }
    uint64_t number = 0;
    for (; *text; text++) {
        uint64_t digit = (uint64_t)(*text - '0');
        if (number > (UINT64_MAX - digit) / 10) {
            return false;
        }
        number = number * 10 + digit;
    }
    if (number < least || number > most) {
        return false;
    }
    *value = number;
    return true;
}

bool number_read_int(const char *text, int least, int most, int *value) {
    uint64_t number = 0;
    if (most < least || !number_read(text, (uint64_t)least, (uint64_t)most, &number)) {
        return false;
    }
    *value = (int)number;
    return true;
}

bool number_read_decimal(const char *text, double most, double *value) {
    enum { USEFUL_PLACES = 18 };
    size_t whole = strspn(text, digits);
    const char *fraction = text + whole + (text[whole] == '.');
    size_t places = strspn(fraction, digits);
    if (fraction[places] || whole + places == 0) {
        return false;
    }
    double number = 0;
    double scale = 1;
    for (size_t i = 0; i < whole; i++) {
        number = number * 10 + (text[i] - '0');
    }
    for (size_t i = 0; i < places && i < USEFUL_PLACES; i++) {
        number = number * 10 + (fraction[i] - '0');
        scale *= 10;
    }
    if (number / scale > most) {
        return false;
    }
    *value = number / scale;
    return true;
}
