/* A tool for the build, so that the manual page and the completion cannot drift from the program.
 *
 *     describe manual|completion TEMPLATE     prints it, with its line "# @GENERATED@" filled in
 *     describe names
 */
#include "describe.h"

#include "cli/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void visit_from(const cli_command *command, const char *path, command_visitor *visit) {
    visit(command, path);
    for (const cli_command *const *each = command->subcommands; each && *each; each++) {
        char longer[128];
        snprintf(longer, sizeof longer, "%.100s %.20s", path, (*each)->name);
        visit_from(*each, longer, visit);
    }
}

void visit_commands(command_visitor *visit) {
    visit_from(&cli_program, cli_program.name, visit);
}

static bool fill_in(const char *path, void (*write)(void)) {
    FILE *template = fopen(path, "r");
    if (!template) {
        perror(path);
        return false;
    }
    for (char line[256]; fgets(line, sizeof line, template);) {
        if (strcmp(line, "# @GENERATED@\n") == 0) {
            write();
        } else {
            fputs(line, stdout);
        }
    }
    return fclose(template) == 0;
}

int main(int argc, char **argv) {
    bool done = true;
    if (argc == 3 && strcmp(argv[1], "manual") == 0) {
        done = fill_in(argv[2], write_manual);
    } else if (argc == 3 && strcmp(argv[1], "completion") == 0) {
        done = fill_in(argv[2], write_completion);
    } else if (argc == 2 && strcmp(argv[1], "names") == 0) {
        write_names();
    } else {
        fputs("usage: describe manual TEMPLATE | completion TEMPLATE | names\n", stderr);
        done = false;
    }
    return done && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
