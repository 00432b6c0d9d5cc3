#include "cli/usage/flags.h"

#include "base/random.h"
#include "cli/setup/folders.h"
#include "cli/usage/spelling.h"
#include "platform/clock.h"
#include "platform/threads.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

const cli_flag cli_common_flags[] = {
    {"json", CLI_SWITCH, .help = "print results as JSON"},
    {"threads", CLI_INTEGER, "N", "threads to use (default: all cores)", .min = 1,
     .max = MAX_THREADS},
    {"memory", CLI_SIZE, "SIZE", "memory to use, such as 512M or 4G", .min = 1 << 20},
    {"seed", CLI_INTEGER, "N", "make random choices repeatable", .max = UINT64_MAX},
    {"tables", CLI_TEXT, "DIR",
     .help = "where endgame tables are kept (default: $DURU_TABLES, then "
             "$XDG_DATA_HOME/duru/tables)"},
    {"net-file", CLI_TEXT, "FILE", "think with a net from 'duru fit'; may be repeated",
     .repeats = true},
    {0},
};

static const cli_value *find_value(const cli_call *call, const char *flag) {
    for (int i = 0; i < call->value_count; i++) {
        if (strcmp(call->values[i].flag->name, flag) == 0) {
            return &call->values[i];
        }
    }
    return NULL;
}

bool cli_given(const cli_call *call, const char *flag) {
    return find_value(call, flag) != NULL;
}

const char *cli_text(const cli_call *call, const char *flag, const char *fallback) {
    const cli_value *value = find_value(call, flag);
    return value && value->text ? value->text : fallback;
}

int cli_int(const cli_call *call, const char *flag, int fallback) {
    const cli_value *value = find_value(call, flag);
    return value ? (int)value->integer : fallback;
}

uint64_t cli_uint64(const cli_call *call, const char *flag, uint64_t fallback) {
    const cli_value *value = find_value(call, flag);
    return value ? value->integer : fallback;
}

double cli_number(const cli_call *call, const char *flag, double fallback) {
    const cli_value *value = find_value(call, flag);
    return value ? value->number : fallback;
}

uint64_t cli_fresh_seed(const cli_call *call) {
    if (cli_given(call, "seed")) {
        return call->seed;
    }
    /* 53 bits, so that a script that reads it from JSON as a double gets it back exactly. */
    return scramble(scramble(clock_nanoseconds_since_1970()) + (uint64_t)getpid()) >> 11;
}

/* "-" names standard input, and "-3" is a bad number rather than an unknown flag. */
static bool looks_like_flag(const char *word) {
    return word[0] == '-' && (word[1] == '-' || isalpha((unsigned char)word[1]));
}

static duru_status find_flag(const cli_command *command, const char *word, const cli_flag **found,
                             duru_error *error) {
    char name[64];
    size_t dashes = strspn(word, "-");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word + dashes, "="), word + dashes);
    spelling guess = spelling_of(name);
    const cli_flag *const lists[] = {command->flags, cli_common_flags};
    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
        for (const cli_flag *flag = lists[i]; flag && flag->name; flag++) {
            if (dashes == 2 && strcmp(flag->name, name) == 0) {
                *found = flag;
                return DURU_OK;
            }
            spelling_consider(&guess, flag->name);
        }
    }
    if (guess.closest) {
        return FAIL(error, DURU_BAD_INPUT, "unknown flag '%.64s'; did you mean --%s?", word,
                    guess.closest);
    }
    return FAIL(error, DURU_BAD_INPUT, "unknown flag '%.64s'", word);
}

static duru_status add_value(cli_call *call, const cli_flag *flag, const char *text,
                             duru_error *error) {
    char label[64];
    snprintf(label, sizeof label, "--%s", flag->name);
    if (flag->type == CLI_SWITCH && text) {
        return FAIL(error, DURU_BAD_INPUT, "%s takes no value", label);
    }
    if (flag->type != CLI_SWITCH && flag->type != CLI_OPTIONAL_TEXT && !text) {
        return FAIL(error, DURU_BAD_INPUT, "%s needs a value: %s %s", label, label, flag->value);
    }
    const cli_value *earlier = find_value(call, flag->name);
    if (earlier && !flag->repeats) {
        bool same = strcmp(earlier->text ? earlier->text : "", text ? text : "") == 0;
        return same
                   ? DURU_OK
                   : FAIL(error, DURU_BAD_INPUT, "%s is given twice, with different values", label);
    }
    if (call->value_count == CLI_MAX_FLAGS) {
        return FAIL(error, DURU_BAD_INPUT, "more than %d flags", CLI_MAX_FLAGS);
    }
    cli_value *value = &call->values[call->value_count++];
    *value = (cli_value){.flag = flag};
    return text ? cli_parse_value(flag, label, text, value, error) : DURU_OK;
}

/* Reads the flag at `words[*at]`, and steps over its value if that is the next word. */
static duru_status read_flag(const cli_command *command, int count, char **words, int *at,
                             cli_call *call, duru_error *error) {
    const cli_flag *flag = NULL;
    duru_status status = find_flag(command, words[*at], &flag, error);
    if (status != DURU_OK) {
        return status;
    }
    const char *text = strchr(words[*at], '=');
    if (text) {
        text++;
    } else if (flag->type != CLI_SWITCH && *at + 1 < count && !looks_like_flag(words[*at + 1])) {
        text = words[++*at];
    }
    return add_value(call, flag, text, error);
}

static duru_status count_arguments(const cli_command *command, const cli_call *call,
                                   duru_error *error) {
    if (call->argument_count < command->min_arguments) {
        return FAIL(error, DURU_BAD_INPUT, "too few arguments: expected %s", command->arguments);
    }
    if (call->argument_count > command->max_arguments) {
        return FAIL(error, DURU_BAD_INPUT, "unexpected argument '%.64s'%s",
                    call->arguments[command->max_arguments],
                    cli_given(call, "position") ? "; a position needs quotes round it" : "");
    }
    return DURU_OK;
}

duru_status cli_parse_call(const cli_command *command, int count, char **words, cli_call *call,
                           duru_error *error) {
    *call = (cli_call){.arguments = words};
    bool flags_ended = false;
    for (int at = 0; at < count; at++) {
        if (flags_ended || !looks_like_flag(words[at])) {
            words[call->argument_count++] = words[at];
        } else if (strcmp(words[at], "--") == 0) {
            flags_ended = true;
        } else {
            duru_status status = read_flag(command, count, words, &at, call, error);
            if (status != DURU_OK) {
                return status;
            }
        }
    }
    call->json = cli_given(call, "json");
    call->threads = cli_int(call, "threads", 0);
    call->memory = cli_uint64(call, "memory", 0);
    call->seed = cli_uint64(call, "seed", 0);
    call->tables = cli_text(call, "tables", cli_tables_folder());
    return count_arguments(command, call, error);
}
