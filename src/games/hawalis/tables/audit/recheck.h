/* Working a class's values out again from the rules and its successors' values, one position at a
 * time. This shares the sowing and the index with the builder, and none of its matrix work. */
#ifndef GAMES_HAWALIS_TABLES_AUDIT_RECHECK_H
#define GAMES_HAWALIS_TABLES_AUDIT_RECHECK_H

#include "games/hawalis/tables/classes.h"

/* Loads the class and those that its moves lead to, which must be at hand. DURU_DAMAGED names the
 * first position that disagrees. A position is worth one to the pool. */
duru_status recheck_class(const hawalis_tables *tables, class_id id, thread_pool *pool,
                          duru_error *error);

#endif
