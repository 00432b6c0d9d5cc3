/* Table files: what is written is read back, and nothing else is believed. */
#include "engine/tables/files.h"
#include "engine/tables/handle.h"
#include "games/hawalis/tables/classes.h"
#include "platform/file.h"
#include "support/test.h"
#include "tables/fixtures.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char spec[] = "hawalis:columns=4";
enum { UP_TO = 6 };

typedef struct {
    char path[PATH_MAX];
    char *bytes;
    size_t size;
} table_copy;

static table *class_in(const duru_tables *tables, int mover, int other) {
    return hawalis_class(hawalis_tables_of(tables), mover, other);
}

static table_copy copy_of(const char *game, const char *folder, int mover, int other) {
    table_copy copy;
    duru_tables *tables = tables_opened(game, folder);
    table_path(class_in(tables, mover, other), copy.path);
    duru_tables_free(tables);
    assert_int_equal(file_read(copy.path, 1 << 20, &copy.bytes, &copy.size, NULL), DURU_OK);
    return copy;
}

/* In place, and with no wait for the disk. */
static void overwrite(const char *path, const char *bytes, size_t size) {
    int file = open(path, O_WRONLY);
    assert_int_equal(write(file, bytes, size), size);
    assert_int_equal(ftruncate(file, (off_t)size), 0);
    close(file);
}

/* Both a probe of the class and a check of the files must fail, and name its file. */
static void expect_fault(const char *folder, int mover, int other, const char *words) {
    duru_error error;
    duru_tables *probed = tables_opened(spec, folder);
    table *values = class_in(probed, mover, other);
    assert_null(table_at(values, 0));
    assert_int_equal(duru_tables_status(probed, &error), DURU_DAMAGED);
    assert_contains(error.message, table_file_name(values).text);
    assert_contains(error.message, words);

    const duru_verification *found = NULL;
    duru_tables *checked = tables_opened(spec, folder);
    assert_int_equal(duru_tables_verify(checked, false, NULL, &found, &error), DURU_DAMAGED);
    assert_contains(error.message, table_file_name(values).text);
    assert_true(duru_tables_reach(checked) < mover + other);
    duru_tables_free(checked);
    duru_tables_free(probed);
}

static void expect_sound(const char *folder) {
    duru_tables *filed = tables_opened(spec, folder);
    duru_tables *wanted = tables_in_memory(spec, UP_TO, 1);
    assert_int_equal(duru_tables_reach(filed), UP_TO);
    assert_true(tables_are_same(filed, wanted, UP_TO));
    duru_tables_free(wanted);
    duru_tables_free(filed);
}

static void files_are_read_back_a_block_at_a_time(void **state) {
    tables_write(spec, UP_TO, *state);
    expect_sound(*state);
    duru_tables *tables = tables_opened(spec, *state);
    table *values = class_in(tables, 1, 5);
    assert_non_null(table_at(values, TABLE_BLOCK));
    assert_int_equal(values->blocks[0], BLOCK_UNREAD);
    assert_int_equal(table_state_of(class_in(tables, 5, 1)), TABLE_FILED);
    duru_tables_free(tables);
}

static void trimming_drops_blocks_only_past_its_bound(void **state) {
    tables_write(spec, UP_TO - 1, *state);
    duru_tables *tables = tables_opened(spec, *state);
    table *values = class_in(tables, 1, 4);
    assert_non_null(table_at(values, 0));
    tables_trim(tables, TABLE_BLOCK);
    assert_int_equal(table_state_of(values), TABLE_OPEN);
    assert_non_null(table_at(values, TABLE_BLOCK));
    tables_trim(tables, TABLE_BLOCK);
    assert_null(values->bytes);

    duru_tables *wanted = tables_in_memory(spec, UP_TO, 1);
    assert_int_equal(duru_tables_extend(tables, UP_TO, NULL, NULL), DURU_OK);
    for (int round = 0; round < 2; round++) {
        assert_true(tables_are_same(tables, wanted, UP_TO));
        tables_trim(tables, 0);
    }
    duru_tables_free(wanted);
    duru_tables_free(tables);
}

/* Files on users' disks must stay good. These are from
 * `duru tables build hawalis:columns=4 --up-to 4`, and are never to be written again. */
static void files_of_version_one_are_still_read(void **state) {
    (void)state;
    duru_tables *filed = tables_opened(spec, "formats/table");
    duru_tables *wanted = tables_in_memory(spec, 4, 1);
    assert_true(tables_are_same(filed, wanted, 4));
    duru_tables_free(wanted);
    duru_tables_free(filed);
}

static void a_change_to_any_byte_is_found(void **state) {
    tables_write(spec, 3, *state);
    table_copy copy = copy_of(spec, *state, 2, 1);
    for (size_t at = 0; at < copy.size; at++) {
        const char was = copy.bytes[at];
        copy.bytes[at] = (char)(was ^ 1 << at % 7);
        overwrite(copy.path, copy.bytes, copy.size);
        expect_fault(*state, 2, 1, at < offsetof(table_header, filter) ? "" : "is damaged");
        copy.bytes[at] = was;
    }
    free(copy.bytes);
}

static void a_file_of_any_other_length_is_found(void **state) {
    tables_write(spec, 2, *state);
    table_copy copy = copy_of(spec, *state, 1, 1);
    for (size_t size = 0; size < copy.size; size++) {
        overwrite(copy.path, copy.bytes, size);
        expect_fault(*state, 1, 1, "is cut short");
    }
    overwrite(copy.path, copy.bytes, copy.size + 1); /* with file_read's NUL */
    expect_fault(*state, 1, 1, "is damaged");
    free(copy.bytes);
}

static void foreign_files_are_named(void **state) {
    tables_write(spec, 3, *state);
    tables_write("hawalis:columns=3", 3, *state);
    table_copy own = copy_of(spec, *state, 2, 1);
    table_copy twin = copy_of(spec, *state, 1, 2);
    table_copy narrower = copy_of("hawalis:columns=3", *state, 2, 1);
    overwrite(own.path, twin.bytes, twin.size);
    expect_fault(*state, 2, 1, "is foreign: it holds 1v2");
    overwrite(own.path, narrower.bytes, narrower.size);
    expect_fault(*state, 2, 1, "is foreign: it holds 2v1 of hawalis:columns=3");
    overwrite(own.path, "[Game \"hawalis\"]\n", 17);
    expect_fault(*state, 2, 1, "is not a duru table");
    own.bytes[offsetof(table_header, version)]++;
    overwrite(own.path, own.bytes, own.size);
    expect_fault(*state, 2, 1, "has format version 2");
    assert_int_equal(unlink(own.path) | mkfifo(own.path, 0600), 0);
    expect_fault(*state, 2, 1, "is not a duru table");
    free(own.bytes);
    free(twin.bytes);
    free(narrower.bytes);
}

static void the_right_header_does_not_vouch_for_foreign_blocks(void **state) {
    tables_write(spec, 3, *state);
    table_copy own = copy_of(spec, *state, 2, 1);
    table_copy twin = copy_of(spec, *state, 1, 2);
    duru_tables *tables = tables_opened(spec, *state);
    const table_header header = header_for(class_in(tables, 2, 1), twin.size);
    memcpy(twin.bytes, &header, sizeof header);
    overwrite(own.path, twin.bytes, twin.size);
    expect_fault(*state, 2, 1, "block 0 fails its checksum");
    duru_tables_free(tables);
    free(own.bytes);
    free(twin.bytes);
}

static void a_file_cut_while_in_use_is_a_fault(void **state) {
    tables_write(spec, UP_TO, *state);
    duru_tables *tables = tables_opened(spec, *state);
    table *values = class_in(tables, 1, 5);
    char path[PATH_MAX];
    table_path(values, path);
    assert_non_null(table_at(values, 0));
    assert_int_equal(truncate(path, sizeof(table_header)), 0);
    assert_null(table_at(values, TABLE_BLOCK));
    assert_contains(duru_tables_fault(tables, 0), "1v5.table is cut short");
    duru_tables_free(tables);
}

static void building_goes_round_a_damaged_file(void **state) {
    tables_write(spec, UP_TO - 1, *state);
    table_copy copy = copy_of(spec, *state, 2, 3);
    copy.bytes[copy.size / 2] ^= 1;
    overwrite(copy.path, copy.bytes, copy.size);
    duru_tables *tables = tables_opened(spec, *state);
    duru_tables *wanted = tables_in_memory(spec, UP_TO, 1);
    assert_int_equal(duru_tables_extend(tables, UP_TO, NULL, NULL), DURU_OK);
    assert_true(tables_are_same(tables, wanted, UP_TO));
    assert_contains(duru_tables_fault(tables, 0), "2v3.table is damaged");
    assert_int_equal(duru_tables_status(tables, NULL), DURU_OK);
    expect_fault(*state, 2, 3, "is damaged"); /* extending writes nothing */
    tables_write(spec, UP_TO, *state);
    expect_sound(*state);
    duru_tables_free(wanted);
    duru_tables_free(tables);
    free(copy.bytes);
}

/* Writes a class with one value changed, under right checksums. The same call changes it back. */
static void falsify(const char *folder, class_id id, cell change) {
    duru_tables *tables = tables_opened(spec, folder);
    table *values = class_in(tables, id.mover, id.other);
    thread_pool alone = pool_new(1, NULL);
    assert_int_equal(table_load(values, &alone, NULL), DURU_OK);
    *(cell *)(void *)(values->bytes + values->size - sizeof change) ^= change;
    assert_int_equal(table_file_write(values, &alone, NULL), DURU_OK);
    duru_tables_free(tables);
}

static void only_a_deep_check_finds_a_wrong_value(void **state) {
    const class_id classes[] = {{1, 1}, {1, 5}, {3, 3}, {2, 4}};
    const cell changes[] = {{1, 1}, {2, 0}, {0, 4}};
    tables_write(spec, UP_TO, *state);
    for (size_t i = 0; i < COUNT_OF(classes) * COUNT_OF(changes); i++) {
        const class_id id = classes[i / COUNT_OF(changes)];
        falsify(*state, id, changes[i % COUNT_OF(changes)]);
        duru_tables *tables = tables_opened(spec, *state);
        const duru_verification *found = NULL;
        duru_error error;
        assert_int_equal(duru_tables_verify(tables, false, NULL, &found, NULL), DURU_OK);
        assert_int_equal(duru_tables_verify(tables, true, NULL, &found, &error), DURU_DAMAGED);
        assert_contains(error.message, table_file_name(class_in(tables, id.mover, id.other)).text);
        assert_contains(error.message, "does not follow");
        duru_tables_free(tables);
        falsify(*state, id, changes[i % COUNT_OF(changes)]);
    }
}

static bool stop_at_once(void *context, const char *stage, uint64_t done, uint64_t total) {
    *(bool *)context = stage[0] && done <= total;
    return false;
}

static void a_stopped_build_goes_on(void **state) {
    bool reported = false;
    const duru_progress progress = {.report = stop_at_once, .context = &reported};
    duru_tables *tables = tables_opened(spec, *state);
    assert_int_equal(duru_tables_extend(tables, 4, NULL, NULL), DURU_OK);
    assert_int_equal(duru_tables_build(tables, UP_TO, &progress, NULL), DURU_STOPPED);
    assert_true(reported);
    assert_int_equal(duru_tables_reach(tables), 4);
    assert_int_equal(duru_tables_build(tables, UP_TO, NULL, NULL), DURU_OK);
    duru_tables_free(tables);
    expect_sound(*state);
}

static uint64_t little_room(const tablebase *base) {
    (void)base;
    return 1000;
}

static void a_build_refuses_a_disk_that_is_too_small(void **state) {
    duru_tables *tables = tables_opened(spec, *state);
    tablebase *base = hawalis_tables_of(tables)->base;
    tablebase_files cramped = *base->files;
    cramped.room = little_room;
    base->files = &cramped;
    duru_error error;
    assert_int_equal(duru_tables_build(tables, UP_TO, NULL, &error), DURU_IO_ERROR);
    assert_contains(error.message, "of disk");
    assert_int_equal(duru_tables_reach(tables), 0);
    duru_tables_free(tables);
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, folder_set_up, folder_tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(files_are_read_back_a_block_at_a_time),
        IN_A_FOLDER(trimming_drops_blocks_only_past_its_bound),
        cmocka_unit_test(files_of_version_one_are_still_read),
        IN_A_FOLDER(a_change_to_any_byte_is_found),
        IN_A_FOLDER(a_file_of_any_other_length_is_found),
        IN_A_FOLDER(foreign_files_are_named),
        IN_A_FOLDER(the_right_header_does_not_vouch_for_foreign_blocks),
        IN_A_FOLDER(a_file_cut_while_in_use_is_a_fault),
        IN_A_FOLDER(building_goes_round_a_damaged_file),
        IN_A_FOLDER(only_a_deep_check_finds_a_wrong_value),
        IN_A_FOLDER(a_stopped_build_goes_on),
        IN_A_FOLDER(a_build_refuses_a_disk_that_is_too_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
