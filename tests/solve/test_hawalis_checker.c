/* Proofs that are broken in each way, and sealed again so that only the walk can tell. */
#include "solve/hawalis_cases.h"

#include "duru/solve.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    strategy_header header;
    position_map moves;
} draft;

static duru_solver *checker;

static duru_status check_bytes(const void *bytes, size_t size, duru_error *error) {
    const duru_proof *proof = NULL;
    const duru_status status = duru_proof_read(checker, bytes, size, &proof, error);
    return status == DURU_OK ? duru_proof_check(checker, proof, error) : status;
}

static duru_status check_draft(draft *proof, duru_error *error) {
    void *bytes = strategy_write(&proof->header, &proof->moves);
    const duru_status status = check_bytes(bytes, strategy_size(proof->header.count), error);
    free(bytes);
    return status;
}

static void assert_refused(draft *proof, const char *fault) {
    duru_error error;
    assert_int_equal(check_draft(proof, &error), DURU_DAMAGED);
    assert_contains(error.message, fault);
}

/* The solver's proof of the start on three columns, after `moves`. */
static draft sound_draft(const char *moves) {
    duru_game *game = test_game("hawalis:columns=3", NULL, moves);
    const duru_solution *solution = NULL;
    const duru_proof *proof = NULL;
    strategy_file file;
    assert_int_equal(duru_prove(checker, game, DURU_SOLVE_POSITION, &solution, &proof, NULL),
                     DURU_OK);
    assert_int_equal(strategy_read(proof->bytes, proof->size, PROOF_MAGIC, "", &file, NULL),
                     DURU_OK);
    draft copy = {.header = file.header};
    for (size_t i = 0; i < file.header.count; i++) {
        hawalis_key key = {0};
        memcpy(&key.mover, file.entries[i].mover, STRATEGY_SIDE_BYTES);
        memcpy(&key.other, file.entries[i].other, STRATEGY_SIDE_BYTES);
        *map_put(&copy.moves, key) = STRATEGY_KEPT | file.entries[i].move;
    }
    duru_game_free(game);
    return copy;
}

static void sound_proofs_hold_for_either_side(void **state) {
    (void)state;
    static const char *const openings[] = {"", "c", "a"};
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        draft proof = sound_draft(openings[i]);
        assert_int_equal(check_draft(&proof, NULL), DURU_OK);
        proof.header.winner ^= 1;
        assert_refused(&proof, "the proof fails");
        map_free(&proof.moves);
    }
}

static void a_solver_checks_its_own_last_proof(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis:columns=3", NULL, "");
    const duru_solution *solution = NULL;
    const duru_proof *proof = NULL;
    assert_int_equal(duru_prove(checker, game, DURU_SOLVE_POSITION, &solution, &proof, NULL),
                     DURU_OK);
    assert_int_equal(check_bytes(proof->bytes, proof->size, NULL), DURU_OK);
    duru_game_free(game);
}

static void no_entry_can_be_left_out(void **state) {
    (void)state;
    draft proof = sound_draft("");
    assert_true(proof.moves.count > 20);
    for (size_t i = 0; i < proof.moves.capacity; i++) {
        const uint32_t move = proof.moves.slots[i].value;
        if (move) {
            proof.moves.slots[i].value = 0;
            assert_refused(&proof, "a reply has no answer");
            proof.moves.slots[i].value = move;
        }
    }
    map_free(&proof.moves);
}

static draft empty_draft(int columns, const hawalis_board *root, int table_reach) {
    draft proof = {.header = strategy_header_of(PROOF_MAGIC, &(hawalis_rules){.columns = columns},
                                                root, 0, 0)};
    proof.header.table_reach = (uint8_t)table_reach;
    return proof;
}

static void a_false_leaf_is_refused(void **state) {
    (void)state;
    duru_tables *tables = case_tables(3, 6);
    random_stream random = random_from(4, 0);
    const hawalis_board won = case_board_worth(tables, 3, 3, DURU_WIN, &random);
    const hawalis_board lost = case_board_worth(tables, 3, 3, DURU_LOSS, &random);
    draft proof = empty_draft(3, &won, 6);
    assert_int_equal(check_draft(&proof, NULL), DURU_OK);
    proof = empty_draft(3, &lost, 6);
    assert_refused(&proof, "a leaf is not won");
    duru_tables_free(tables);
}

/* Both sides have a counter in every hole, and pass for ever. */
static void a_cycle_is_refused(void **state) {
    (void)state;
    const hawalis_board passing = {{.hole = {1, 1, 1, 1}}, {.hole = {1, 1, 1, 1}}};
    draft proof = empty_draft(2, &passing, 0);
    uint32_t *move = map_put(&proof.moves, hawalis_key_of(&passing));
    *move = STRATEGY_KEPT | HAWALIS_PASS;
    assert_refused(&proof, "cycle, at '1,1,1,1/1,1,1,1 s'");
    *move = STRATEGY_KEPT | 1;
    assert_refused(&proof, "illegal");
    map_free(&proof.moves);
}

static void a_changed_or_shortened_file_is_refused(void **state) {
    (void)state;
    draft proof = sound_draft("");
    uint8_t *bytes = strategy_write(&proof.header, &proof.moves);
    const size_t size = strategy_size(proof.header.count);
    for (size_t at = 0; at < size; at++) {
        assert_int_equal(check_bytes(bytes, at, NULL), DURU_DAMAGED);
        bytes[at] ^= 1;
        assert_int_equal(check_bytes(bytes, size, NULL), DURU_DAMAGED);
        bytes[at] ^= 1;
    }
    assert_int_equal(check_bytes(bytes, size, NULL), DURU_OK);
    free(bytes);
    map_free(&proof.moves);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_proofs_hold_for_either_side),
        cmocka_unit_test(a_solver_checks_its_own_last_proof),
        cmocka_unit_test(no_entry_can_be_left_out),
        cmocka_unit_test(a_false_leaf_is_refused),
        cmocka_unit_test(a_cycle_is_refused),
        cmocka_unit_test(a_changed_or_shortened_file_is_refused),
    };
    if (duru_solver_new(&checker, NULL) != DURU_OK) {
        return 1;
    }
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    duru_solver_free(checker);
    return failed;
}
