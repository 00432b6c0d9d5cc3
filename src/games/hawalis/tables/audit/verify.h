/* Checking the tables that are at hand. */
#ifndef GAMES_HAWALIS_TABLES_AUDIT_VERIFY_H
#define GAMES_HAWALIS_TABLES_AUDIT_VERIFY_H

#include "games/hawalis/tables/classes.h"

/* As duru_tables_verify. */
duru_status hawalis_verify(hawalis_tables *tables, bool deep, uint64_t memory, thread_pool *pool,
                           duru_verification *found, duru_error *error);

#endif
