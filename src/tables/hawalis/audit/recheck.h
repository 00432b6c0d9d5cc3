/* Working a class's values out again from the rules and its successors' values, one position at a
 * time. This shares the sowing and the index with the builder, and none of its matrix work. */
#ifndef TABLES_HAWALIS_AUDIT_RECHECK_H
#define TABLES_HAWALIS_AUDIT_RECHECK_H

#include "tables/hawalis/classes.h"

/* Loads the class and those that its moves lead to, which must be at hand. DURU_DAMAGED names the
 * first position that disagrees. A position is worth one to the crew. */
duru_status recheck_class(const hawalis_tables *tables, class_id id, crew *team, duru_error *error);

#endif
