/* Books of values, on three columns, where complete tables know the truth. */
#include "solve/hawalis_cases.h"

#include "base/value.h"
#include "games/hawalis/solve/book/audit.h"
#include "games/hawalis/solve/book/book.h"
#include "games/hawalis/solve/book/build.h"
#include "games/hawalis/solve/book/verify.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 3, PLIES = 5, MEMORY = 16 << 20 };

static duru_tables *small_tables, *truth;

typedef struct {
    void *bytes;
    size_t size;
    strategy_file book;
} held_book;

static duru_status load(void *context, strategy_file *book, duru_error *error) {
    const held_book *held = context;
    return held->bytes ? book_read(held->bytes, held->size, book, error) : DURU_OK;
}

static duru_status save(void *context, const void *bytes, size_t size, duru_error *error) {
    held_book *held = context;
    free(held->bytes);
    held->bytes = malloc(size);
    assert_non_null(held->bytes);
    memcpy(held->bytes, bytes, size);
    held->size = size;
    strategy_file book = {0};
    const duru_status status = book_read(held->bytes, size, &book, error);
    held->book = book;
    return status;
}

static bool stop_halfway(void *context, const char *stage, uint64_t done, uint64_t total) {
    (void)context;
    return strcmp(stage, "openings") != 0 || done < total / 2;
}

/* Adds to `held`. Returns the nodes that it took. */
static uint64_t build(held_book *held, duru_progress progress, duru_status expected) {
    hawalis_solver solver = case_solver(small_tables, 1, MEMORY);
    const book_plan plan = {200, PLIES, progress, 0, {load, save, held}};
    void *bytes = NULL;
    size_t size = 0;
    assert_int_equal(book_build(&solver, &plan, &bytes, &size, NULL), expected);
    assert_true(!bytes || save(held, bytes, size, NULL) == DURU_OK);
    free(bytes);
    const uint64_t nodes = solver_nodes(&solver);
    solver_free(&solver);
    return nodes;
}

static void assert_true_within(const strategy_file *book, const hawalis_board *board, int plies) {
    const hawalis_tables *tables = hawalis_tables_of(truth);
    const hawalis_verdict verdict = strategy_verdict(book, &tables->rules, board);
    assert_int_equal(verdict.value, hawalis_tables_value(tables, board));
    hawalis_board next[HAWALIS_MAX_HOLES];
    if (verdict.value != DURU_LOSS) {
        assert_true(hawalis_play(&tables->rules, board, verdict.move, next) != HAWALIS_ENDLESS);
        assert_int_equal(hawalis_tables_value(tables, next), value_opposite(verdict.value));
    }
    for (int i = plies ? book_successors(&tables->rules, board, next) : 0; i-- > 0;) {
        assert_true_within(book, &next[i], plies - 1);
    }
}

static duru_status audit(const strategy_file *book, uint64_t sample, uint64_t *proved) {
    hawalis_solver solver = case_solver(truth, 1, MEMORY);
    const duru_status status =
        book_audit(book, &solver, &(audit_plan){.sample = sample}, proved, NULL);
    solver_free(&solver);
    return status;
}

static void a_stopped_build_goes_on_to_every_true_value(void **state) {
    (void)state;
    held_book held = {0};
    book_findings found;
    build(&held, (duru_progress){.report = stop_halfway}, DURU_STOPPED);
    const uint64_t halfway = held.book.header.count;
    assert_int_equal(book_verify(&held.book, &(duru_progress){0}, &found, NULL), DURU_OK);
    assert_true(build(&held, (duru_progress){0}, DURU_OK) > 0);
    assert_true(held.book.header.count > halfway);
    assert_int_equal(book_verify(&held.book, &(duru_progress){0}, &found, NULL), DURU_OK);
    const hawalis_board start = hawalis_start(&hawalis_tables_of(truth)->rules);
    assert_true_within(&held.book, &start, PLIES);
    assert_int_equal(held.book.header.version, 3); /* it has draws */
    free(held.bytes);
}

static void the_audit_finds_each_kind_of_false_entry(void **state) {
    (void)state;
    held_book held = {0};
    uint64_t proved = 0;
    build(&held, (duru_progress){0}, DURU_OK);
    assert_int_equal(audit(&held.book, 0, &proved), DURU_OK);
    assert_int_equal(proved, held.book.header.count);
    assert_int_equal(audit(&held.book, 7, &proved), DURU_OK);
    assert_int_equal(proved, 7);
    for (duru_value value = DURU_WIN; value <= DURU_LOSS; value++) {
        strategy_entry *entry = (strategy_entry *)held.book.entries;
        while (strategy_unpack(entry->move).value != value) {
            entry++;
        }
        const strategy_entry sound = *entry;
        for (duru_value claim = DURU_WIN; claim <= DURU_LOSS; claim++) {
            entry->move = strategy_pack((hawalis_verdict){claim, sound.move % STRATEGY_DRAWN, 0});
            assert_int_equal(audit(&held.book, 0, &proved),
                             claim == value ? DURU_OK : DURU_DAMAGED);
        }
        *entry = sound;
        entry->other[STRATEGY_SIDE_BYTES - 1] ^= 1;
        assert_int_equal(audit(&held.book, 1, &proved), DURU_DAMAGED);
        *entry = sound;
    }
    free(held.bytes);
}

/* Each position so near has an entry, and no successor's entry contradicts it. */
static void assert_complete(const strategy_file *book, const hawalis_rules *rules,
                            const hawalis_board *board, int plies) {
    const hawalis_verdict verdict = strategy_verdict(book, rules, board);
    assert_int_not_equal(verdict.value, DURU_UNKNOWN);
    for (uint32_t moves = hawalis_moves(rules, board->mover); moves;) {
        const int move = pop_bit(&moves);
        hawalis_board after;
        if (hawalis_play(rules, board, move, &after) == HAWALIS_ENDLESS) {
            continue;
        }
        const duru_value kept = value_opposite(strategy_verdict(book, rules, &after).value);
        if (kept != DURU_UNKNOWN) {
            assert_true(move == verdict.move ? kept == verdict.value : kept >= verdict.value);
        }
        if (plies > 0) {
            assert_complete(book, rules, &after, plies - 1);
        }
    }
}

static void the_built_in_book_values_every_opening(void **state) {
    (void)state;
    enum { BUILT_IN_PLIES = 3 };
    static hawalis_rules rules;
    strategy_file book;
    assert_true(book_built_in(&book));
    hawalis_rules_init(&rules, 7, false);
    const hawalis_board start = hawalis_start(&rules);
    assert_complete(&book, &rules, &start, BUILT_IN_PLIES);
}

static void no_book_answers_for_other_rules(void **state) {
    (void)state;
    static hawalis_rules rules;
    strategy_file book;
    assert_true(book_built_in(&book));
    for (int capture_column = 0; capture_column < 2; capture_column++) {
        hawalis_rules_init(&rules, 7, capture_column);
        const hawalis_board start = hawalis_start(&rules);
        assert_int_equal(strategy_verdict(&book, &rules, &start).value,
                         capture_column ? DURU_UNKNOWN : DURU_WIN);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stopped_build_goes_on_to_every_true_value),
        cmocka_unit_test(the_audit_finds_each_kind_of_false_entry),
        cmocka_unit_test(the_built_in_book_values_every_opening),
        cmocka_unit_test(no_book_answers_for_other_rules),
    };
    small_tables = case_tables(COLUMNS, 10);
    truth = case_tables(COLUMNS, 8 * COLUMNS);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    duru_tables_free(small_tables);
    duru_tables_free(truth);
    return failed;
}
