/* Blocks are copied out of the file and checked before use, and never mapped: a file that is cut
 * or altered while in use then gives a fault, and neither a crash nor a wrong value. */
#include "engine/tables/files.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCKS_A_TASK = 16, FAULT_SIZE = 200 };

struct table_file {
    int descriptor;
    uint64_t index_offset;
};

/* Returns false. */
static bool blame(table *self, const char *fault) {
    char path[PATH_MAX];
    table_path(self, path);
    size_t length = strlen(path);
    const size_t shown = 300; /* a long path keeps its end, which names the file */
    duru_error error;
    error_set(&error, DURU_DAMAGED, "%s%s %s", length > shown ? "..." : "",
              path + (length > shown ? length - shown : 0), fault);
    table_condemn(self, error.message);
    return false;
}

static bool blame_system(table *self, int cause) {
    char fault[FAULT_SIZE];
    snprintf(fault, sizeof fault, "cannot be read: %s", strerror(cause));
    return blame(self, fault);
}

static bool blame_block(table *self, size_t block) {
    char fault[FAULT_SIZE];
    snprintf(fault, sizeof fault, "is damaged: block %zu fails its checksum", block);
    return blame(self, fault);
}

static bool read_exactly(table *self, const struct table_file *file, void *bytes, size_t size,
                         uint64_t offset) {
    for (size_t done = 0; done < size;) {
        ssize_t count =
            pread(file->descriptor, (char *)bytes + done, size - done, (off_t)(offset + done));
        if (count > 0) {
            done += (size_t)count;
        } else if (count == 0) {
            return blame(self, "is cut short");
        } else if (errno != EINTR) {
            return blame_system(self, errno);
        }
    }
    return true;
}

static bool check_header(table *self, struct table_file *file) {
    struct stat facts;
    if (fstat(file->descriptor, &facts) != 0) {
        return blame_system(self, errno);
    }
    if (!S_ISREG(facts.st_mode)) {
        return blame(self, "is not a duru table");
    }
    uint64_t size = (uint64_t)facts.st_size;
    table_header header = {0};
    char fault[FAULT_SIZE];
    if (!read_exactly(self, file, &header, size < sizeof header ? size : sizeof header, 0)) {
        return false;
    }
    file->index_offset = size - table_block_count(self) * sizeof(index_entry);
    return !header_fault(self, &header, size, fault, sizeof fault) || blame(self, fault);
}

static bool open_file(table *self, struct table_file *file) {
    char path[PATH_MAX];
    table_path(self, path);
    /* Without O_NONBLOCK a pipe of that name would hang us. */
    file->descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file->descriptor < 0) {
        return blame_system(self, errno);
    }
    if (!check_header(self, file)) {
        close(file->descriptor);
        return false;
    }
    return true;
}

static unpacker *take_unpacker(struct table_folder *folder) {
    for (size_t i = 0;; i = (i + 1) % MAX_THREADS) {
        unpacker *candidate = &folder->unpackers[i];
        if (!atomic_load_explicit(&candidate->taken, memory_order_relaxed) &&
            !atomic_exchange(&candidate->taken, true)) {
            candidate->context = candidate->context ? candidate->context : ZSTD_createDCtx();
            return candidate;
        }
    }
}

/* Blocks lie end to end, so a run of them is one read. Returns its length, or 0 after a fault. */
static size_t run_length(table *self, const struct table_file *file, const index_entry *entries,
                         size_t first, size_t count) {
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t offset = entry_offset(entries[i]);
        size_t own = entry_length(entries[i]);
        if (offset != entry_offset(entries[0]) + length || own == 0 || own > TABLE_BLOCK ||
            offset + own > file->index_offset) {
            blame_block(self, first + i);
            return 0;
        }
        length += own;
    }
    return length;
}

/* Checks a run of blocks, and unpacks them to `bytes` unless that is NULL. `stored` has room for
 * them. */
static bool read_blocks(table *self, const struct table_file *file, size_t first, size_t count,
                        uint8_t *stored, uint8_t *bytes) {
    index_entry entries[BLOCKS_A_TASK] = {{0}};
    if (!read_exactly(self, file, entries, count * sizeof *entries,
                      file->index_offset + first * sizeof *entries)) {
        return false;
    }
    size_t length = run_length(self, file, entries, first, count);
    if (!length || !read_exactly(self, file, stored, length, entry_offset(entries[0]))) {
        return false;
    }
    unpacker *tool = take_unpacker(self->base->folder);
    bool sound = tool->context || blame_system(self, ENOMEM);
    for (size_t i = 0; sound && i < count; stored += entry_length(entries[i++])) {
        size_t block = first + i;
        size_t own = entry_length(entries[i]);
        index_entry wanted = entry_for(self, block, entry_offset(entries[i]), stored, own);
        sound = (wanted.checksum == entries[i].checksum &&
                 (!bytes || block_unpack(self, block, tool->context, stored, own,
                                         bytes + i * TABLE_BLOCK))) ||
                blame_block(self, block);
    }
    atomic_store(&tool->taken, false);
    return sound;
}

/* --- A block at a time --- */

/* The table, then a byte for each block. */
static size_t reserved_bytes(const table *self) {
    return table_block_count(self) * (TABLE_BLOCK + 1);
}

/* Small pages, so that memory is taken only for the blocks that are read. */
static void open_for_probes(table *self) {
    struct table_file file;
    if (!open_file(self, &file)) {
        return;
    }
    self->file = malloc(sizeof file);
    void *room = self->file ? mmap(NULL, reserved_bytes(self), PROT_READ | PROT_WRITE,
                                   MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)
                            : MAP_FAILED;
    if (room == MAP_FAILED) {
        close(file.descriptor);
        free(self->file);
        self->file = NULL;
        blame_system(self, ENOMEM);
        return;
    }
#ifdef MADV_NOHUGEPAGE
    madvise(room, reserved_bytes(self), MADV_NOHUGEPAGE);
#endif
    *self->file = file;
    self->bytes = room;
    self->blocks = (atomic_uchar *)(self->bytes + table_block_count(self) * TABLE_BLOCK);
    atomic_store(&self->state, TABLE_OPEN);
}

const void *table_file_fetch(table *self, uint64_t offset) {
    int filed = TABLE_FILED;
    if (atomic_compare_exchange_strong(&self->state, &filed, TABLE_OPENING)) {
        open_for_probes(self);
    }
    while (table_state_of(self) == TABLE_OPENING) {
        threads_yield();
    }
    size_t block = (size_t)(offset / TABLE_BLOCK);
    while (table_state_of(self) == TABLE_OPEN) {
        unsigned char state = BLOCK_UNREAD;
        uint8_t stored[TABLE_BLOCK];
        if (atomic_compare_exchange_strong(&self->blocks[block], &state, BLOCK_READING) &&
            read_blocks(self, self->file, block, 1, stored, self->bytes + block * TABLE_BLOCK)) {
            state = BLOCK_READ;
            atomic_store(&self->blocks[block], state);
            self->base->blocks_fetched++;
        }
        if (state == BLOCK_READ) {
            return self->bytes + offset;
        }
        threads_yield();
    }
    return NULL;
}

void table_file_close(table *self) {
    close(self->file->descriptor);
    munmap(self->bytes, reserved_bytes(self));
    free(self->file);
    self->file = NULL;
    self->bytes = NULL;
    self->blocks = NULL;
}

/* --- All at once --- */

typedef struct {
    table *self;
    struct table_file file;
    uint8_t *bytes;
    const table_visitor *visitor;
} read_job;

static void read_task(void *context, int worker, size_t task) {
    (void)worker;
    const read_job *job = context;
    const size_t first = task * BLOCKS_A_TASK;
    const size_t count = task_end(task, table_block_count(job->self), BLOCKS_A_TASK) - first;
    uint8_t stored[BLOCKS_A_TASK * TABLE_BLOCK];
    _Alignas(64) uint8_t passing[BLOCKS_A_TASK * TABLE_BLOCK];
    uint8_t *bytes = job->visitor ? passing : NULL;
    if (job->bytes) {
        bytes = job->bytes + first * TABLE_BLOCK;
    }
    if (table_is_filed(job->self) &&
        read_blocks(job->self, &job->file, first, count, stored, bytes) && job->visitor) {
        size_t size = (count - 1) * TABLE_BLOCK + table_block_size(job->self, first + count - 1);
        job->visitor->visit(job->visitor->context, bytes, size);
    }
}

duru_status table_file_read(table *self, uint8_t *bytes, const table_visitor *visitor,
                            thread_pool *pool, duru_error *error) {
    read_job job = {.self = self, .bytes = bytes, .visitor = visitor};
    if (open_file(self, &job.file)) {
        pool_run(pool, tasks_for(table_block_count(self), BLOCKS_A_TASK), bytes ? 0 : self->size,
                 read_task, &job);
        close(job.file.descriptor);
    }
    return table_is_filed(self) ? pool_status(pool, error) : table_last_fault(self, error);
}
