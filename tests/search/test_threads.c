/* The transposition table and alpha-beta, on several threads. */
#include "engine/search/transposition.h"
#include "platform/threads.h"
#include "search/searching.h"

enum { THREADS = 4, KEYS = 1000 };

static hash_key key_of(uint64_t number) {
    return (hash_key){{number % 32, number / 32}};
}

static hash_entry entry_of(uint64_t number) {
    return (hash_entry){(int)number - KEYS / 2, (int)(number % 128), (int)(number % 16),
                        (hash_bound)(1 + number % 3)};
}

/* 1 if it is there, 0 if not, and -1 if something else is found for it. */
static int look_up(const transposition_table *table, uint64_t number) {
    hash_entry found;
    hash_entry stored = entry_of(number);
    if (!hash_find(hash_bucket_of(table, key_of(number), 0), key_of(number), &found)) {
        return 0;
    }
    return found.score == stored.score && found.depth == stored.depth &&
                   found.move == stored.move && found.bound == stored.bound
               ? 1
               : -1;
}

static void store(const transposition_table *table, uint64_t number) {
    hash_store(table, hash_bucket_of(table, key_of(number), 0), key_of(number), entry_of(number));
}

typedef struct {
    transposition_table table;
    atomic_int hits, wrong;
} crowd;

static void store_and_look_up(void *context, int worker) {
    crowd *shared = context;
    random_stream random = random_from(0, (uint64_t)worker);
    int outcomes[3] = {0};
    for (int i = 0; i < 200000; i++) {
        store(&shared->table, random_below(&random, KEYS));
        outcomes[1 + look_up(&shared->table, random_below(&random, KEYS))]++;
    }
    shared->wrong += outcomes[0];
    shared->hits += outcomes[2];
}

static void a_crowded_table_never_mixes_entries(void **state) {
    (void)state;
    crowd shared = {0};
    assert_true(tt_prepare(&shared.table, 1, false));
    threads_run(THREADS, store_and_look_up, &shared);
    assert_true(shared.hits > 0);
    assert_int_equal(shared.wrong, 0);
    tt_free(&shared.table);
}

static void entries_outlast_growth_but_not_clearing(void **state) {
    (void)state;
    transposition_table table = {0};
    assert_true(tt_prepare(&table, 8 << 20, false));
    for (uint64_t number = 0; number < KEYS; number++) {
        store(&table, number);
    }
    for (int keep = 1; keep >= 0; keep--) {
        assert_true(tt_prepare(&table, 8 << 20, keep));
        tt_grow(&table);
        for (uint64_t number = 0; number < KEYS; number++) {
            assert_int_equal(look_up(&table, number), keep);
        }
    }
    tt_free(&table);
}

static void threads_prove_what_one_does(void **state) {
    (void)state;
    random_stream random = random_from(4, 0);
    for (int i = 0; i < 6; i++) {
        duru_game *game = scattered_game(&random, "kalah", 5, 17, 0);
        search_task task = task_for(game, DURU_GOAL_ANALYSIS);
        search_report alone = search_to_depth(&task, 0);
        task.threads = THREADS;
        search_report together = search_to_depth(&task, 0);
        for (int k = 0; k < alone.count; k++) {
            assert_int_not_equal(together.lines[k].proved, DURU_UNKNOWN);
            assert_float_equal(together.lines[k].score, alone.lines[k].score, 0);
        }
        task.goal = DURU_GOAL_MOVE;
        search_line chosen = search_to_depth(&task, 0).lines[0];
        assert_true(alone.count == 1 || chosen.score == alone.lines[0].score);
        duru_game_free(game);
    }
}

static void threads_search_on_while_the_table_grows(void **state) {
    (void)state;
    duru_game *game = test_game("hawalis", NULL, "");
    search_task task = task_for(game, DURU_GOAL_ANALYSIS);
    task.threads = THREADS;
    task.memory = 8 << 20;
    search_report report = search_to_depth(&task, 11);
    assert_int_equal(report.depth, 11);
    assert_int_equal(report.count, 14);
    assert_true(report.nodes > 300000);
    duru_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowded_table_never_mixes_entries),
        cmocka_unit_test(entries_outlast_growth_but_not_clearing),
        cmocka_unit_test(threads_prove_what_one_does),
        cmocka_unit_test(threads_search_on_while_the_table_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
