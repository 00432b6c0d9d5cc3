/* A table is a run of bytes, in memory or read from a file as it is needed; a tablebase holds all
 * the tables of one set of rules. Neither knows what the bytes mean.
 *
 * table_prefetch, table_at and the calls that ask about faults are safe on many threads at once.
 * The others need the tablebase to themselves. */
#ifndef ENGINE_TABLES_TABLE_H
#define ENGINE_TABLES_TABLE_H

#include "platform/thread_pool.h"

#include <stdatomic.h>

enum { TABLE_BLOCK = 4096, TABLE_NAME_SIZE = 16, TABLE_RULES_SIZE = 64 };

typedef enum {
    TABLE_ABSENT,
    TABLE_FAULTY,
    TABLE_FILED,   /* there is a file, not yet looked into */
    TABLE_OPENING, /* a thread is doing so */
    TABLE_OPEN,    /* `bytes` has room for all of it, and `blocks` says which parts are there */
    TABLE_WHOLE,
} table_state;

typedef enum { BLOCK_UNREAD, BLOCK_READING, BLOCK_READ } block_state;

/* What a file may do to a block so that it compresses better. */
typedef enum {
    TABLE_AS_IT_IS = 0,
    TABLE_TWIN_WORDS = 1, /* the two 64-bit words of each 16 bytes mostly agree */
} table_filter;

typedef struct tablebase tablebase;

typedef struct {
    atomic_int state;
    atomic_bool filed;  /* a file is there that is not known to be faulty */
    atomic_bool blamed; /* that file's fault is recorded */
    uint8_t *bytes;
    atomic_uchar *blocks;
    uint64_t size; /* 0 for a place on the tablebase that no table takes */
    char name[TABLE_NAME_SIZE];
    tablebase *base;
    struct table_file *file;
} table;

/* Is handed every block of a table, in any order and on several threads at once. */
typedef struct {
    void (*visit)(void *context, const void *bytes, size_t size);
    void *context;
} table_visitor;

/* Files are behind these, so that a build without them still links. A call that meets a fault
 * records it and returns DURU_DAMAGED or NULL. Going through a table is worth its size to the pool,
 * but for loading it, which a job cannot foresee. */
typedef struct {
    const void *(*fetch)(table *self, uint64_t offset);
    /* Reads the whole file into `bytes`, or for `visitor`; with neither it only tests checksums. */
    duru_status (*read)(table *self, uint8_t *bytes, const table_visitor *visitor,
                        thread_pool *pool, duru_error *error);
    duru_status (*write)(table *self, thread_pool *pool, duru_error *error);
    void (*close)(table *self);
    bool (*exists)(const table *self);
    /* Free bytes on the folder's disk. */
    uint64_t (*room)(const tablebase *base);
    void (*free)(tablebase *base);
} tablebase_files;

struct tablebase {
    char rules[TABLE_RULES_SIZE];  /* every setting that values depend on, in every file */
    char prefix[TABLE_RULES_SIZE]; /* the same, fit to begin a file's name */
    table_filter filter;
    table *tables;
    size_t count;
    const tablebase_files *files; /* NULL without a folder */
    struct table_folder *folder;
    struct tablebase_fault *_Atomic faults; /* newest first */
    atomic_size_t blocks_fetched;           /* one at a time, since the last trim */
};

/* Makes room for `count` tables, all absent and of no size. False if memory ran out. */
bool tablebase_init(tablebase *base, size_t count);
void tablebase_free(tablebase *base);
/* Finds the files of its tables, which must have their names and sizes. Not in WebAssembly. */
duru_status tablebase_open_folder(tablebase *base, const char *folder, duru_error *error);

/* As tables_trim. */
void tablebase_trim(tablebase *base, uint64_t most_bytes);

/* As duru_tables_status and duru_tables_fault. */
duru_status tablebase_status(const tablebase *base, duru_error *error);
const char *tablebase_fault(const tablebase *base, size_t index);

static inline table_state table_state_of(const table *self) {
    return (table_state)atomic_load_explicit(&self->state, memory_order_acquire);
}

static inline bool table_at_hand(const table *self) {
    return table_state_of(self) >= TABLE_FILED;
}

static inline bool table_is_filed(const table *self) {
    return atomic_load(&self->filed);
}

static inline void table_prefetch(const table *self, uint64_t offset) {
    table_state state = table_state_of(self);
    if (state >= TABLE_OPEN) {
        __builtin_prefetch(self->bytes + offset);
    }
    if (state == TABLE_OPEN) {
        __builtin_prefetch((const void *)(self->blocks + offset / TABLE_BLOCK));
    }
}

/* The bytes from `offset` to the end of its block, or NULL if the table is absent or faulty. */
static inline const void *table_at(table *self, uint64_t offset) {
    table_state state = table_state_of(self);
    if (state == TABLE_WHOLE ||
        (state == TABLE_OPEN && atomic_load_explicit(&self->blocks[offset / TABLE_BLOCK],
                                                     memory_order_acquire) == BLOCK_READ)) {
        return self->bytes + offset;
    }
    return state >= TABLE_FILED ? self->base->files->fetch(self, offset) : NULL;
}

typedef struct {
    char text[TABLE_RULES_SIZE + 2 * TABLE_NAME_SIZE];
} file_name;

/* Without the folder. */
file_name table_file_name(const table *self);

/* Notes a file that has appeared or been written. */
void table_note_file(table *self);
/* Disowns a table's file, and keeps the first message that says why. The table becomes faulty
 * unless it is whole in memory. */
void table_condemn(table *self, const char *message);
/* Fails with DURU_DAMAGED and that message. */
duru_status table_last_fault(const table *self, duru_error *error);

/* Takes over `bytes`, from large_alloc(size), as the whole table. */
void table_adopt(table *self, void *bytes);
/* Brings a table that is at hand wholly into memory. */
duru_status table_load(table *self, thread_pool *pool, duru_error *error);
/* Goes through a table that is at hand, without keeping it. */
duru_status table_scan(table *self, table_visitor visitor, thread_pool *pool, duru_error *error);
/* Frees the memory of a table that has a file to come back from. */
void table_unload(table *self);

#endif
