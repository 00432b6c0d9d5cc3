#include "tables/table.h"

#include "base/error.h"
#include "platform/memory.h"
#include "platform/threads.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct shelf_fault {
    struct shelf_fault *older;
    const table *of;
    char message[];
};

bool shelf_init(table_shelf *shelf, size_t count) {
    shelf->tables = calloc(count, sizeof *shelf->tables);
    shelf->count = shelf->tables ? count : 0;
    for (size_t i = 0; i < shelf->count; i++) {
        shelf->tables[i].shelf = shelf;
    }
    return shelf->tables;
}

static void release(table *self) {
    if (self->file) {
        self->shelf->files->close(self);
    }
    large_free(self->bytes, (size_t)self->size);
    self->bytes = NULL;
}

void shelf_free(table_shelf *shelf) {
    for (size_t i = 0; i < shelf->count; i++) {
        release(&shelf->tables[i]);
    }
    if (shelf->files) {
        shelf->files->free(shelf);
    }
    for (struct shelf_fault *fault = shelf->faults, *older; fault; fault = older) {
        older = fault->older;
        free(fault);
    }
    free(shelf->tables);
}

void shelf_trim(table_shelf *shelf, uint64_t most_bytes) {
    if (shelf->blocks_fetched <= most_bytes / TABLE_BLOCK) {
        return;
    }
    shelf->blocks_fetched = 0;
    for (size_t i = 0; i < shelf->count; i++) {
        if (table_state_of(&shelf->tables[i]) == TABLE_OPEN) {
            table_unload(&shelf->tables[i]);
        }
    }
}

file_name table_file_name(const table *self) {
    file_name name;
    snprintf(name.text, sizeof name.text, "%s-%s.table", self->shelf->prefix, self->name);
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
    struct shelf_fault *fault = malloc(sizeof *fault + size);
    if (fault) {
        fault->of = self;
        memcpy(fault->message, message, size);
        fault->older = atomic_load(&self->shelf->faults);
        while (!atomic_compare_exchange_weak(&self->shelf->faults, &fault->older, fault)) {
        }
    }
    if (table_state_of(self) != TABLE_WHOLE) {
        atomic_store(&self->state, TABLE_FAULTY);
    }
    atomic_store(&self->filed, false);
}

duru_status table_last_fault(const table *self, duru_error *error) {
    const struct shelf_fault *fault = self->shelf->faults;
    while (fault && fault->of != self) {
        fault = fault->older;
    }
    return FAIL(error, DURU_DAMAGED, "%s", fault ? fault->message : "a table file is faulty");
}

duru_status shelf_status(const table_shelf *shelf, duru_error *error) {
    for (size_t i = 0; i < shelf->count; i++) {
        if (table_state_of(&shelf->tables[i]) == TABLE_FAULTY) {
            return table_last_fault(&shelf->tables[i], error);
        }
    }
    return DURU_OK;
}

const char *shelf_fault(const table_shelf *shelf, size_t index) {
    const struct shelf_fault *newest = shelf->faults;
    size_t count = 0;
    for (const struct shelf_fault *fault = newest; fault; fault = fault->older) {
        count++;
    }
    for (const struct shelf_fault *fault = newest; fault; fault = fault->older) {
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

duru_status table_load(table *self, crew *team, duru_error *error) {
    if (table_state_of(self) == TABLE_WHOLE) {
        return DURU_OK;
    }
    uint8_t *bytes = self->size <= SIZE_MAX ? crew_alloc(team, (size_t)self->size) : NULL;
    if (!bytes) {
        return FAIL_NO_MEMORY(error);
    }
    duru_status status = self->shelf->files->read(self, bytes, NULL, team, error);
    if (status == DURU_OK) {
        table_adopt(self, bytes);
    } else {
        large_free(bytes, (size_t)self->size);
    }
    return status;
}

duru_status table_scan(table *self, table_visitor visitor, crew *team, duru_error *error) {
    if (table_state_of(self) != TABLE_WHOLE) {
        return self->shelf->files->read(self, NULL, &visitor, team, error);
    }
    visitor.visit(visitor.context, self->bytes, (size_t)self->size);
    team->done += self->size;
    return DURU_OK;
}

void table_unload(table *self) {
    if (table_is_filed(self)) {
        release(self);
        atomic_store(&self->state, TABLE_FILED);
    }
}
