#include "engine/tables/files.h"

#include "base/error.h"
#include "base/minmax.h"
#include "platform/file.h"

#include <stdlib.h>

/* Threads pack a batch of tasks, and then the batch is written. */
enum { BLOCKS_A_TASK = 64, TASK_BYTES = BLOCKS_A_TASK * TABLE_BLOCK, TASKS_A_THREAD = 32 };

typedef struct {
    const table *self;
    ZSTD_CCtx *packers[MAX_THREADS];
    index_entry *index; /* a place holds only its length until the block is written */
    uint8_t *batch;
    size_t batch_tasks, first_task;
    uint64_t written;
} write_job;

static void pack_task(void *context, int worker, size_t task) {
    const write_job *job = context;
    uint8_t *stored = job->batch + task * TASK_BYTES;
    size_t end = task_end(job->first_task + task, table_block_count(job->self), BLOCKS_A_TASK);
    for (size_t block = (job->first_task + task) * BLOCKS_A_TASK; block < end; block++) {
        job->index[block].place = block_pack(job->self, block, job->packers[worker], stored);
        stored += job->index[block].place;
    }
}

static duru_status write_task(write_job *job, size_t task, file_writer *writer, duru_error *error) {
    const uint8_t *stored = job->batch + task * TASK_BYTES;
    size_t size = 0;
    size_t end = task_end(job->first_task + task, table_block_count(job->self), BLOCKS_A_TASK);
    for (size_t block = (job->first_task + task) * BLOCKS_A_TASK; block < end; block++) {
        size_t length = entry_length(job->index[block]);
        job->index[block] = entry_for(job->self, block, job->written + size, stored + size, length);
        size += length;
    }
    job->written += size;
    return file_writer_write(writer, stored, size, error);
}

static duru_status write_blocks(write_job *job, file_writer *writer, thread_pool *pool,
                                duru_error *error) {
    const uint64_t worth = job->self->size;
    size_t tasks = tasks_for(table_block_count(job->self), BLOCKS_A_TASK);
    const uint64_t share = worth / tasks;
    duru_status status = DURU_OK;
    for (; status == DURU_OK && job->first_task < tasks; job->first_task += job->batch_tasks) {
        size_t left = tasks - job->first_task;
        size_t count = min_size(left, job->batch_tasks);
        pool_run(pool, count, share * count, pack_task, job);
        status = pool_status(pool, error);
        for (size_t task = 0; status == DURU_OK && task < count; task++) {
            status = write_task(job, task, writer, error);
        }
    }
    pool->done += worth - share * tasks;
    return status;
}

static duru_status write_contents(write_job *job, file_writer *writer, thread_pool *pool,
                                  duru_error *error) {
    size_t index_bytes = table_block_count(job->self) * sizeof *job->index;
    table_header header = {0};
    job->written = sizeof header;
    duru_status status = file_writer_write(writer, &header, sizeof header, error);
    if (status == DURU_OK) {
        status = write_blocks(job, writer, pool, error);
    }
    if (status == DURU_OK) {
        status = file_writer_write(writer, job->index, index_bytes, error);
    }
    header = header_for(job->self, job->written + index_bytes);
    return status == DURU_OK ? file_writer_patch(writer, 0, &header, sizeof header, error) : status;
}

static duru_status write_file(write_job *job, thread_pool *pool, duru_error *error) {
    char path[PATH_MAX];
    table_path(job->self, path);
    file_writer *writer = NULL;
    duru_status status = folder_make(job->self->base->folder->path, error);
    if (status == DURU_OK && file_is_special(path)) {
        status = FAIL(error, DURU_IO_ERROR, "cannot write %.300s: it is not a plain file", path);
    }
    if (status == DURU_OK) {
        status = file_writer_open(path, &writer, error);
    }
    if (status == DURU_OK) {
        status = write_contents(job, writer, pool, error);
    }
    if (status != DURU_OK) {
        file_writer_abandon(writer);
        return status;
    }
    return file_writer_commit(writer, error);
}

duru_status table_file_write(table *self, thread_pool *pool, duru_error *error) {
    write_job job = {.self = self, .batch_tasks = (size_t)pool->threads * TASKS_A_THREAD};
    job.index = calloc(table_block_count(self), sizeof *job.index);
    job.batch = malloc(job.batch_tasks * TASK_BYTES);
    bool fits = job.index && job.batch;
    for (int worker = 0; fits && worker < pool->threads; worker++) {
        job.packers[worker] = ZSTD_createCCtx();
        fits = job.packers[worker];
    }
    duru_status status = fits ? write_file(&job, pool, error) : pool_failure(pool, error);
    for (int worker = 0; worker < pool->threads; worker++) {
        ZSTD_freeCCtx(job.packers[worker]);
    }
    free(job.batch);
    free(job.index);
    if (status == DURU_OK) {
        table_note_file(self);
    }
    return status;
}
