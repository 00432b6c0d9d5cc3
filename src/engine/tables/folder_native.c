#include "engine/tables/files.h"

#include "base/error.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

void table_path(const table *self, char path[PATH_MAX]) {
    snprintf(path, PATH_MAX, "%s/%s", self->base->folder->path, table_file_name(self).text);
}

static bool file_exists(const table *self) {
    char path[PATH_MAX];
    table_path(self, path);
    return access(path, F_OK) == 0;
}

/* A folder that is yet to be made will be on the disk of the nearest one that exists. */
static uint64_t disk_room(const tablebase *base) {
    char buffer[PATH_MAX];
    snprintf(buffer, sizeof buffer, "%s", base->folder->path);
    struct statvfs disk;
    for (char *path = buffer; statvfs(path, &disk) != 0; path = dirname(path)) {
        if (errno != ENOENT || strcmp(path, ".") == 0 || strcmp(path, "/") == 0) {
            return UINT64_MAX;
        }
    }
    return (uint64_t)disk.f_bavail * disk.f_frsize;
}

static void free_folder(tablebase *base) {
    for (size_t i = 0; i < MAX_THREADS; i++) {
        ZSTD_freeDCtx(base->folder->unpackers[i].context);
    }
    free(base->folder);
}

static const tablebase_files files = {.fetch = table_file_fetch,
                                      .read = table_file_read,
                                      .write = table_file_write,
                                      .close = table_file_close,
                                      .exists = file_exists,
                                      .room = disk_room,
                                      .free = free_folder};

static void note_if_ours(tablebase *base, const char *file) {
    size_t prefix = strlen(base->prefix);
    if (strncmp(file, base->prefix, prefix) != 0) {
        return;
    }
    for (table *candidate = base->tables; candidate < base->tables + base->count; candidate++) {
        if (candidate->size && strstr(file + prefix, candidate->name) &&
            strcmp(file, table_file_name(candidate).text) == 0) {
            table_note_file(candidate);
        }
    }
}

duru_status tablebase_open_folder(tablebase *base, const char *folder, duru_error *error) {
    if (!*folder || strlen(folder) >= sizeof base->folder->path) {
        return FAIL(error, DURU_BAD_INPUT, "the name of the tables' folder is %s",
                    *folder ? "too long" : "empty");
    }
    base->folder = aligned_alloc(_Alignof(struct table_folder), sizeof *base->folder);
    if (!base->folder) {
        return FAIL_NO_MEMORY(error);
    }
    memset(base->folder, 0, sizeof *base->folder);
    memcpy(base->folder->path, folder, strlen(folder) + 1);
    base->files = &files;
    DIR *listing = opendir(folder);
    if (!listing) {
        return errno == ENOENT ? DURU_OK
                               : FAIL(error, DURU_IO_ERROR, "cannot read the tables in %.300s: %s",
                                      folder, strerror(errno));
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        note_if_ours(base, entry->d_name);
    }
    closedir(listing);
    return DURU_OK;
}
