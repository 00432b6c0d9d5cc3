/* Tables and folders for tests. These fail the test on an error. */
#ifndef TABLES_FIXTURES_H
#define TABLES_FIXTURES_H

#include "games/hawalis/tables/lookup.h"

duru_tables *tables_in_memory(const char *spec, int up_to, int threads);
duru_tables *tables_opened(const char *spec, const char *folder);
void tables_write(const char *spec, int up_to, const char *folder);

/* Every byte up to so many counters, read as a probe would. It may be called on any thread. */
bool tables_are_same(const duru_tables *one, const duru_tables *other, int up_to);

/* For cmocka_unit_test_setup_teardown: the state is the path of an empty folder. */
int folder_set_up(void **state);
int folder_tear_down(void **state);

#endif
