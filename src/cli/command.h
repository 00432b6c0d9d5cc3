/* What a command declares, and what it is handed. To add one, write src/cli/commands/NAME.c:
 *
 *     static duru_status run(const cli_call *call, duru_error *error) {
 *         int depth = cli_int(call, "depth", 8);
 *         ...
 *     }
 *
 *     static const cli_flag flags[] = {
 *         {"depth", CLI_INTEGER, "N", "stop after N plies", .min = 1, .max = 99},
 *         {0},
 *     };
 *     const cli_command command_NAME = {.name = "NAME", ..., .flags = flags, .run = run};
 *
 * Arguments are counted and flags checked before `run` is called, and --help is made from the
 * declaration. If `run` fails, its message is printed, and the exit status is 2 for DURU_BAD_INPUT
 * and 1 otherwise. A failed write to standard output is noticed after it returns. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/error.h"
#include "duru/net.h"

#include <limits.h>

typedef enum {
    CLI_SWITCH,        /* takes no value */
    CLI_TEXT,          /* not empty */
    CLI_OPTIONAL_TEXT, /* the value may be left out */
    CLI_CHOICE,        /* one of the words in `value`, which reads "south|north|both" */
    CLI_INTEGER,       /* a whole number from `min` to `max` */
    CLI_SIZE,          /* bytes from `min` to `max`, written 65536, 512M, 1.5G or 2GiB */
    CLI_NUMBER,        /* a decimal from `least` to `most` */
    CLI_SECONDS,       /* a decimal above 0 */
} cli_type;

typedef struct {
    const char *name; /* without the dashes */
    cli_type type;
    const char *value; /* what --help calls the value */
    const char *help;  /* lower case, with no full stop */
    uint64_t min, max; /* a `max` of 0 is INT_MAX for an integer, and no limit for a size */
    double least, most;
    bool repeats; /* it may be given many values, which are in the call's `values` */
} cli_flag;

typedef struct {
    const cli_flag *flag;
    const char *text;
    uint64_t integer; /* also a size, or a choice's index */
    double number;
} cli_value;

enum { CLI_ANY_NUMBER = INT_MAX, CLI_MAX_FLAGS = 48 };

typedef struct {
    int argument_count; /* what is not a flag, after the command's name */
    char **arguments;

    /* The flags that every command takes. */
    bool json;
    int threads;        /* 0: all cores */
    uint64_t memory;    /* 0: the command's default */
    uint64_t seed;      /* 0 unless given; see cli_fresh_seed */
    const char *tables; /* the folder, which need not exist; NULL only if there is no home */
    duru_nets *nets;    /* from --net-file; may be empty */

    int value_count;
    cli_value values[CLI_MAX_FLAGS];
} cli_call;

/* The heading that `duru help` lists a command under. */
typedef enum { CLI_FOR_STUDY, CLI_FOR_PLAY, CLI_FOR_ENGINES } cli_group;

typedef struct cli_command {
    const char *name;
    const char *alias;
    cli_group group;
    const char *summary;   /* lower case, with no full stop, in up to 64 columns */
    const char *arguments; /* as in "GAME [MOVE...]" */
    int min_arguments, max_arguments;
    const char *details;   /* sentences, which --help wraps; "\n" starts a line */
    const char *examples;  /* whole command lines, with "\n" between them */
    const cli_flag *flags; /* ends with {0}; may be NULL */
    duru_status (*run)(const cli_call *call, duru_error *error);
    const struct cli_command *const *subcommands; /* in place of `run`; ends with NULL */
} cli_command;

/* A flag's value, or `fallback` if it was not given. */
bool cli_given(const cli_call *call, const char *flag);
const char *cli_text(const cli_call *call, const char *flag, const char *fallback);
int cli_int(const cli_call *call, const char *flag, int fallback); /* also a choice's index */
uint64_t cli_uint64(const cli_call *call, const char *flag, uint64_t fallback); /* also a size */
double cli_number(const cli_call *call, const char *flag, double fallback);     /* also seconds */

/* --seed, or else one that differs at each call. */
uint64_t cli_fresh_seed(const cli_call *call);

/* Checks `text` as a value of `flag`. It serves for arguments too: messages call it `label`. */
duru_status cli_parse_value(const cli_flag *flag, const char *label, const char *text,
                            cli_value *value, duru_error *error);

#endif
