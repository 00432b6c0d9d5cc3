/* The input is a command line, a word a line. It is read against every command, and none is run. */
#include "cli/program.h"
#include "cli/usage/flags.h"
#include "fuzz/support.h"

enum { MAX_WORDS = 64 };

static void check_range(const cli_value *value) {
    const cli_flag *flag = value->flag;
    if (flag->type == CLI_INTEGER || flag->type == CLI_SIZE) {
        CLAIM(value->integer >= flag->min && (!flag->max || value->integer <= flag->max));
    }
    CLAIM(flag->type != CLI_NUMBER ||
          (value->number >= flag->least && value->number <= flag->most));
    CLAIM(flag->type != CLI_SECONDS || value->number > 0);
}

static void read_against(const cli_command *command, int count, char *const *words) {
    for (const cli_command *const *each = command->subcommands; each && *each; each++) {
        read_against(*each, count, words);
    }
    char *reordered[MAX_WORDS];
    memcpy(reordered, words, (size_t)count * sizeof *words);
    cli_call call;
    duru_error error;
    if (command->run &&
        fuzz_accepted(cli_parse_call(command, count, reordered, &call, &error), &error)) {
        for (int i = 0; i < call.value_count; i++) {
            check_range(&call.values[i]);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    char *words[MAX_WORDS];
    int count = 0;
    for (char *rest = text; *rest && count < MAX_WORDS;) {
        words[count++] = fuzz_line(&rest);
    }
    read_against(&cli_program, count, words);
    free(text);
    return 0;
}
