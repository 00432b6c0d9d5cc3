/* Each folder of platform/systems/ has what a kind of machine shows in /proc and /sys. */
#include "platform/system_limits.h"
#include "support/test.h"

#define SYSTEM(name) "platform/systems/" name

static void the_tightest_group_above_the_process_counts(void **state) {
    (void)state;
    assert_int_equal(system_memory_left(SYSTEM("nested")), (512 - 12) << 20);
    assert_int_equal(system_cpu_quota(SYSTEM("nested")), 2);
}

static void a_container_of_version_1_sees_only_its_own_group(void **state) {
    (void)state;
    assert_int_equal(system_memory_left(SYSTEM("container")), (256 - 6) << 20);
    assert_int_equal(system_cpu_quota(SYSTEM("container")), 1);
}

static void without_limits_the_machine_counts(void **state) {
    (void)state;
    assert_int_equal(system_memory_left(SYSTEM("unlimited")), 1 << 30);
    assert_int_equal(system_cpu_quota(SYSTEM("unlimited")), UINT64_MAX);
    assert_int_equal(system_memory_left(SYSTEM("none")), UINT64_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tightest_group_above_the_process_counts),
        cmocka_unit_test(a_container_of_version_1_sees_only_its_own_group),
        cmocka_unit_test(without_limits_the_machine_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
