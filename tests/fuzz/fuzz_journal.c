/* The input is the journal of a long solve. It is read as it is, and then with the checksum of each
 * line put right. A solve must be able to go on from one that is accepted. */
#include "base/checksum.h"
#include "engine/long_solve/long_solve.h"
#include "fuzz/support.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

enum { SUM_SIZE = 17, JOB_NODES = 1 << 30 };

/* Those of tests/formats/journal/. */
static const char *const specs[] = {"hawalis:columns=3", "kalah:pits=4,seeds=3"};
static long_solve_setup setups[2];
static char path[PATH_MAX];

int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count, (void)words;
    snprintf(path, sizeof path, "%s/journal", fuzz_folder());
    for (int i = 0; i < 2; i++) {
        duru_game *game = NULL;
        duru_tables *tables = NULL;
        job_worker *worker = NULL;
        CLAIM(duru_game_new(specs[i], NULL, &game, NULL) == DURU_OK);
        CLAIM(duru_tables_new(specs[i], &tables, NULL) == DURU_OK);
        CLAIM(job_worker_new(game, tables, NULL, 1, 8 << 20, &worker, NULL) == DURU_OK);
        setups[i] = (long_solve_setup){game, worker, DURU_SOLVE_ALL_MOVES, JOB_NODES, path};
    }
    return 0;
}

static void go_on_from(const long_solve_setup *setup, const void *bytes, size_t size) {
    fuzz_write_file(path, bytes, size);
    long_solve *solve = NULL;
    duru_error error;
    if (fuzz_accepted(long_solve_open(setup, &solve, &error), &error)) {
        solve_job_order order;
        bool found = false;
        if (fuzz_accepted(long_solve_next(solve, &order, &found, &error), &error)) {
            CLAIM(found != long_solve_finished(solve));
        }
        CLAIM(long_solve_solution(solve, "time")->result);
    }
    long_solve_free(solve);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    const long_solve_setup *setup = &setups[strstr(text, "kalah") != NULL];
    go_on_from(setup, data, size);

    text_buffer sealed = {0};
    for (char *rest = text; *rest;) {
        const char *line = fuzz_line(&rest);
        const size_t length = strlen(line) > SUM_SIZE ? strlen(line) - SUM_SIZE : 0;
        text_printf(&sealed, "%.*s\t%016" PRIx64 "\n", (int)length, line,
                    checksum_of(line, length));
    }
    go_on_from(setup, text_string(&sealed), sealed.length);
    text_free(&sealed);
    free(text);
    return 0;
}
