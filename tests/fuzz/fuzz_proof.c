/* The input is a proof file. If it is small enough it is checked, and one that holds must agree
 * with the tables. */
#include "duru/solve.h"
#include "fuzz/strategy.h"

#include <stdio.h>

enum { MAX_COLUMNS = 8, REACH = 4, REACH_OF_SMALLEST = 16 };

static duru_solver *solver;
static duru_tables *tables[MAX_COLUMNS + 1];

int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count, (void)words;
    CLAIM(duru_solver_new(&solver, NULL) == DURU_OK);
    duru_solver_set_threads(solver, 1);
    for (int columns = 2; columns <= MAX_COLUMNS; columns++) {
        char spec[DURU_SPEC_SIZE];
        snprintf(spec, sizeof spec, "hawalis:columns=%d", columns);
        CLAIM(duru_tables_new(spec, &tables[columns], NULL) == DURU_OK);
        CLAIM(!duru_tables_extend(tables[columns], columns == 2 ? REACH_OF_SMALLEST : REACH, NULL,
                                  NULL));
    }
    return 0;
}

static void check(const duru_proof *proof, const duru_game *root) {
    duru_tables *own = tables[duru_game_holes(root) / 2];
    if (proof->table_reach > duru_tables_reach(own)) {
        return;
    }
    duru_error error;
    duru_value value = DURU_UNKNOWN;
    duru_solver_set_tables(solver, own);
    if (fuzz_accepted(duru_proof_check(solver, proof, &error), &error) &&
        duru_tables_value(own, root, &value, NULL) == DURU_OK) {
        CLAIM(value == proof->value);
    }
}

static void open_proof(const uint8_t *bytes, size_t size) {
    const duru_proof *proof = NULL;
    duru_error error;
    if (fuzz_accepted(duru_proof_read(solver, bytes, size, &proof, &error), &error)) {
        duru_game *root = NULL;
        CLAIM(duru_game_new(proof->spec, proof->position, &root, NULL) == DURU_OK);
        check(proof, root);
        duru_game_free(root);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_strategy(data, size, open_proof);
    return 0;
}
