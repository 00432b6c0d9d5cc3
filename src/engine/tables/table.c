#include "engine/tables/table.h"

#include "base/error.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct tablebase_fault {
    struct tablebase_fault *older;
    const table *of;
    char message[];
};

bool tablebase_init(tablebase *base, size_t count) {
    base->tables = calloc(count, sizeof *base->tables);
    base->count = base->tables ? count : 0;
    for (size_t i = 0; i < base->count; i++) {
        base->tables[i].base = base;
    }
    return base->tables;
}

static void release(table *self) {
    if (self->file) {
        self->base->files->close(self);
    }
    large_free(self->bytes, (size_t)self->size);
    self->bytes = NULL;
}

void tablebase_free(tablebase *base) {
    for (size_t i = 0; i < base->count; i++) {
        release(&base->tables[i]);
    }
    if (base->files) {
        base->files->free(base);
    }
    for (struct tablebase_fault *fault = base->faults, *older; fault; fault = older) {
        older = fault->older;
        free(fault);
    }
    free(base->tables);
}

void tablebase_trim(tablebase *base, uint64_t most_bytes) {
    if (base->blocks_fetched <= most_bytes / TABLE_BLOCK) {
        return;
    }
    base->blocks_fetched = 0;
    for (size_t i = 0; i < base->count; i++) {
        if (table_state_of(&base->tables[i]) == TABLE_OPEN) {
            table_unload(&base->tables[i]);
        }
    }
}

file_name table_file_name(const table *self) {
    file_name name;
    snprintf(name.text, sizeof name.text, "%s-%s.table", self->base->prefix, self->name);
    return name;
}

void table_note_file(table *self) {
    atomic_store(&self->filed, true);
    atomic_store(&self->blamed, false);
    if (table_state_of(self) != TABLE_WHOLE) {
        table_unload(self);
    }
}

/* The fault is listed before the state changes, so whoever sees the state finds the message. */
void table_condemn(table *self, const char *message) {
    if (atomic_exchange(&self->blamed, true)) {
        while (table_is_filed(self)) {
            threads_yield();
        }
        return;
    }
    size_t size = strlen(message) + 1;
    struct tablebase_fault *fault = malloc(sizeof *fault + size);
    if (fault) {
        fault->of = self;
        memcpy(fault->message, message, size);
        fault->older = atomic_load(&self->base->faults);
        while (!atomic_compare_exchange_weak(&self->base->faults, &fault->older, fault)) {
        }
    }
    if (table_state_of(self) != TABLE_WHOLE) {
        atomic_store(&self->state, TABLE_FAULTY);
    }
    atomic_store(&self->filed, false);
}

duru_status table_last_fault(const table *self, duru_error *error) {
    const struct tablebase_fault *fault = self->base->faults;
    while (fault && fault->of != self) {
        fault = fault->older;
    }
    return FAIL(error, DURU_DAMAGED, "%s", fault ? fault->message : "a table file is faulty");
}

duru_status tablebase_status(const tablebase *base, duru_error *error) {
    for (size_t i = 0; i < base->count; i++) {
        if (table_state_of(&base->tables[i]) == TABLE_FAULTY) {
            return table_last_fault(&base->tables[i], error);
        }
    }
    return DURU_OK;
}

const char *tablebase_fault(const tablebase *base, size_t index) {
    const struct tablebase_fault *newest = base->faults;
    size_t count = 0;
    for (const struct tablebase_fault *fault = newest; fault; fault = fault->older) {
        count++;
    }
    for (const struct tablebase_fault *fault = newest; fault; fault = fault->older) {
        if (--count == index) {
            return fault->message;
        }
    }
    return NULL;
}

void table_adopt(table *self, void *bytes) {
    release(self);
    self->bytes = bytes;
    atomic_store(&self->state, TABLE_WHOLE);
}

duru_status table_load(table *self, thread_pool *pool, duru_error *error) {
    if (table_state_of(self) == TABLE_WHOLE) {
        return DURU_OK;
    }
    uint8_t *bytes = self->size <= SIZE_MAX ? pool_alloc(pool, (size_t)self->size) : NULL;
    if (!bytes) {
        return FAIL_NO_MEMORY(error);
    }
    duru_status status = self->base->files->read(self, bytes, NULL, pool, error);
    if (status == DURU_OK) {
        table_adopt(self, bytes);
    } else {
        large_free(bytes, (size_t)self->size);
    }
    return status;
}

duru_status table_scan(table *self, table_visitor visitor, thread_pool *pool, duru_error *error) {
    if (table_state_of(self) != TABLE_WHOLE) {
        return self->base->files->read(self, NULL, &visitor, pool, error);
    }
    visitor.visit(visitor.context, self->bytes, (size_t)self->size);
    pool->done += self->size;
    return DURU_OK;
}

void table_unload(table *self) {
    if (table_is_filed(self)) {
        release(self);
        atomic_store(&self->state, TABLE_FILED);
    }
}
