/* The typed values of flags and arguments. Nothing wraps, and nothing is rounded into range. */
#include "cli/command.h"

#include "base/number.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Reads a leading decimal; `*rest` is `text` if there is none. Unlike strtod, it knows no "nan",
 * "inf" or hexadecimal. */
static double read_decimal(const char *text, const char **rest) {
    char *end = NULL;
    double number = strtod(text, &end);
    bool plain = strspn(text, "0123456789+-.eE") >= (size_t)(end - text);
    *rest = plain && isfinite(number) ? end : text;
    return number;
}

static duru_status parse_integer(const cli_flag *flag, const char *label, cli_value *value,
                                 duru_error *error) {
    uint64_t max = flag->max ? flag->max : INT_MAX;
    if (!number_read(value->text, flag->min, max, &value->integer)) {
        return FAIL(error, DURU_BAD_INPUT,
                    "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%.64s'", label,
                    flag->min, max, value->text);
    }
    return DURU_OK;
}

/* The bytes in a unit such as "", "B", "k", "MB" or "GiB"; 0 if it is none. */
static double unit_size(const char *unit) {
    static const char prefixes[] = "KMGT";
    if (!*unit || strcasecmp(unit, "B") == 0) {
        return 1;
    }
    const char *prefix = strchr(prefixes, toupper((unsigned char)*unit));
    bool known = !unit[1] || strcasecmp(unit + 1, "B") == 0 || strcasecmp(unit + 1, "iB") == 0;
    return prefix && known ? ldexp(1, 10 * (int)(prefix - prefixes + 1)) : 0;
}

static duru_status parse_size(const cli_flag *flag, const char *label, cli_value *value,
                              duru_error *error) {
    const char *rest = NULL;
    double number = read_decimal(value->text, &rest);
    double unit = unit_size(rest + (*rest == ' '));
    if (rest == value->text || number < 0 || unit == 0) {
        return FAIL(error, DURU_BAD_INPUT, "%s must be a size such as 512M or 4G, not '%.64s'",
                    label, value->text);
    }
    double bytes = number * unit;
    double max = flag->max ? (double)flag->max : 0x1p50;
    if (bytes < (double)flag->min || bytes > max) {
        return FAIL(error, DURU_BAD_INPUT, "%s must be from %.10gM to %.10gG, not '%.64s'%s", label,
                    (double)flag->min / 0x1p20, max / 0x1p30, value->text,
                    *rest ? "" : " (a bare number is bytes)");
    }
    value->integer = (uint64_t)bytes;
    return DURU_OK;
}

static duru_status parse_number(const cli_flag *flag, const char *label, cli_value *value,
                                duru_error *error) {
    const double longest_time = 1e9;
    const char *rest = NULL;
    value->number = read_decimal(value->text, &rest);
    if (flag->type == CLI_SECONDS &&
        (*rest || value->number <= 0 || value->number > longest_time)) {
        return FAIL(error, DURU_BAD_INPUT,
                    "%s must be a number of seconds above 0 and up to %.0f, not '%.64s'", label,
                    longest_time, value->text);
    }
    if (flag->type == CLI_NUMBER &&
        (*rest || value->number < flag->least || value->number > flag->most)) {
        return FAIL(error, DURU_BAD_INPUT, "%s must be a number from %.10g to %.10g, not '%.64s'",
                    label, flag->least, flag->most, value->text);
    }
    return DURU_OK;
}

static duru_status parse_choice(const cli_flag *flag, const char *label, cli_value *value,
                                duru_error *error) {
    for (const char *choice = flag->value; *choice; value->integer++) {
        size_t length = strcspn(choice, "|");
        if (strlen(value->text) == length && strncasecmp(choice, value->text, length) == 0) {
            return DURU_OK;
        }
        choice += length + (choice[length] == '|');
    }
    return FAIL(error, DURU_BAD_INPUT, "%s must be one of %s, not '%.64s'", label, flag->value,
                value->text);
}

duru_status cli_parse_value(const cli_flag *flag, const char *label, const char *text,
                            cli_value *value, duru_error *error) {
    *value = (cli_value){.flag = flag, .text = text};
    if (!*text) {
        return FAIL(error, DURU_BAD_INPUT, "%s is empty", label);
    }
    switch (flag->type) {
    case CLI_CHOICE: return parse_choice(flag, label, value, error);
    case CLI_INTEGER: return parse_integer(flag, label, value, error);
    case CLI_SIZE: return parse_size(flag, label, value, error);
    case CLI_NUMBER:
    case CLI_SECONDS: return parse_number(flag, label, value, error);
    default: return DURU_OK;
    }
}
