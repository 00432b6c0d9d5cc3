/* Checking the tables that are at hand. */
#ifndef TABLES_HAWALIS_AUDIT_VERIFY_H
#define TABLES_HAWALIS_AUDIT_VERIFY_H

#include "tables/hawalis/classes.h"

/* As duru_tables_verify. */
duru_status hawalis_verify(hawalis_tables *tables, bool deep, uint64_t memory, crew *team,
                           duru_verification *found, duru_error *error);

#endif
