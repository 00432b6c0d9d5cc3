#include "tables/fixtures.h"

#include "games/hawalis/tables/classes.h"
#include "support/test.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

duru_tables *tables_opened(const char *spec, const char *folder) {
    duru_tables *tables = NULL;
    assert_int_equal(duru_tables_open(spec, folder, &tables, NULL), DURU_OK);
    duru_tables_set_threads(tables, 1);
    return tables;
}

duru_tables *tables_in_memory(const char *spec, int up_to, int threads) {
    duru_tables *tables = tables_opened(spec, NULL);
    duru_tables_set_threads(tables, threads);
    assert_int_equal(duru_tables_extend(tables, up_to, NULL, NULL), DURU_OK);
    return tables;
}

void tables_write(const char *spec, int up_to, const char *folder) {
    duru_tables *tables = tables_opened(spec, folder);
    assert_int_equal(duru_tables_build(tables, up_to, NULL, NULL), DURU_OK);
    duru_tables_free(tables);
}

static bool classes_are_same(table *one, table *other) {
    for (uint64_t offset = 0; offset < one->size; offset += TABLE_BLOCK) {
        const uint64_t left = one->size - offset;
        const void *a = table_at(one, offset);
        const void *b = table_at(other, offset);
        if (!a || !b || memcmp(a, b, left < TABLE_BLOCK ? left : TABLE_BLOCK) != 0) {
            return false;
        }
    }
    return true;
}

bool tables_are_same(const duru_tables *one, const duru_tables *other, int up_to) {
    const hawalis_tables *a = hawalis_tables_of(one);
    const hawalis_tables *b = hawalis_tables_of(other);
    for (class_id id = {0}; next_class(a, up_to, &id);) {
        if (!classes_are_same(hawalis_class(a, id.mover, id.other),
                              hawalis_class(b, id.mover, id.other))) {
            return false;
        }
    }
    return true;
}

int folder_set_up(void **state) {
    const char *parent = getenv("TMPDIR");
    char *path = NULL;
    if (asprintf(&path, "%s/duru-test-XXXXXX", parent ? parent : "/tmp") < 0) {
        return -1;
    }
    *state = path;
    return mkdtemp(path) ? 0 : -1;
}

int folder_tear_down(void **state) {
    DIR *listing = opendir(*state);
    if (listing) {
        for (const struct dirent *entry; (entry = readdir(listing));) {
            unlinkat(dirfd(listing), entry->d_name, 0);
        }
        closedir(listing);
    }
    int result = rmdir(*state);
    free(*state);
    return result;
}
