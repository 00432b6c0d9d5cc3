#include "engine/tables/files.h"
#include "platform/threads.h"
#include "support/test.h"
#include "tables/fixtures.h"

#include <unistd.h>

static const char spec[] = "hawalis:columns=4";
enum { UP_TO = 8, THREADS = 4 };

typedef struct {
    const char *folder;
    duru_tables *shared, *wanted;
    atomic_int successes;
} joint_job;

/* Enough rows for every stage to be shared out. */
static void threads_build_what_one_does(void **state) {
    (void)state;
    duru_tables *alone = tables_in_memory("hawalis:columns=3", 14, 1);
    duru_tables *together = tables_in_memory("hawalis:columns=3", 14, THREADS);
    assert_true(tables_are_same(alone, together, 14));
    duru_tables_free(alone);
    duru_tables_free(together);
}

static void read_everything(void *context, int worker) {
    (void)worker;
    joint_job *job = context;
    job->successes += tables_are_same(job->shared, job->wanted, UP_TO);
}

static void build_in_folder(void *context, int worker) {
    (void)worker;
    joint_job *job = context;
    duru_tables *tables = NULL;
    if (duru_tables_open(spec, job->folder, &tables, NULL) == DURU_OK) {
        duru_tables_set_threads(tables, 2);
        job->successes += duru_tables_build(tables, UP_TO, NULL, NULL) == DURU_OK &&
                          !duru_tables_fault(tables, 0);
    }
    duru_tables_free(tables);
}

static void builds_and_then_probes_share_a_folder(void **state) {
    joint_job job = {.folder = *state, .wanted = tables_in_memory(spec, UP_TO, 1)};
    threads_run(2, build_in_folder, &job);
    assert_int_equal(job.successes, 2);
    job.shared = tables_opened(spec, *state);
    threads_run(THREADS, read_everything, &job);
    assert_int_equal(job.successes, 2 + THREADS);
    duru_tables_free(job.shared);
    duru_tables_free(job.wanted);
}

static void threads_that_meet_one_fault_record_it_once(void **state) {
    tables_write(spec, 5, *state);
    joint_job job = {.shared = tables_opened(spec, *state), .wanted = tables_in_memory(spec, 5, 1)};
    char path[PATH_MAX];
    table_path(hawalis_class(hawalis_tables_of(job.shared), 2, 3), path);
    assert_int_equal(truncate(path, 200), 0);
    threads_run(THREADS, read_everything, &job);
    assert_int_equal(job.successes, 0);
    assert_contains(duru_tables_fault(job.shared, 0), "2v3.table is cut short");
    assert_null(duru_tables_fault(job.shared, 1));
    duru_tables_free(job.shared);
    duru_tables_free(job.wanted);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_build_what_one_does),
        cmocka_unit_test_setup_teardown(builds_and_then_probes_share_a_folder, folder_set_up,
                                        folder_tear_down),
        cmocka_unit_test_setup_teardown(threads_that_meet_one_fault_record_it_once, folder_set_up,
                                        folder_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
