#include "tables/files.h"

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
    snprintf(path, PATH_MAX, "%s/%s", self->shelf->folder->path, table_file_name(self).text);
}

static bool file_exists(const table *self) {
    char path[PATH_MAX];
    table_path(self, path);
    return access(path, F_OK) == 0;
}

/* A folder that is yet to be made will be on the disk of the nearest one that exists. */
static uint64_t disk_room(const table_shelf *shelf) {
    char buffer[PATH_MAX];
    snprintf(buffer, sizeof buffer, "%s", shelf->folder->path);
    struct statvfs disk;
    for (char *path = buffer; statvfs(path, &disk) != 0; path = dirname(path)) {
        if (errno != ENOENT || strcmp(path, ".") == 0 || strcmp(path, "/") == 0) {
            return UINT64_MAX;
        }
    }
    return (uint64_t)disk.f_bavail * disk.f_frsize;
}

static void free_folder(table_shelf *shelf) {
    for (size_t i = 0; i < MAX_THREADS; i++) {
        ZSTD_freeDCtx(shelf->folder->unpackers[i].context);
    }
    free(shelf->folder);
}

static const shelf_files files = {.fetch = table_file_fetch,
                                  .read = table_file_read,
                                  .write = table_file_write,
                                  .close = table_file_close,
                                  .exists = file_exists,
                                  .room = disk_room,
                                  .free = free_folder};

static void note_if_ours(table_shelf *shelf, const char *file) {
    size_t prefix = strlen(shelf->prefix);
    if (strncmp(file, shelf->prefix, prefix) != 0) {
        return;
    }
    for (table *candidate = shelf->tables; candidate < shelf->tables + shelf->count; candidate++) {
        if (candidate->size && strstr(file + prefix, candidate->name) &&
            strcmp(file, table_file_name(candidate).text) == 0) {
            table_note_file(candidate);
        }
    }
}

duru_status shelf_open_folder(table_shelf *shelf, const char *folder, duru_error *error) {
    if (!*folder || strlen(folder) >= sizeof shelf->folder->path) {
        return FAIL(error, DURU_BAD_INPUT, "the name of the tables' folder is %s",
                    *folder ? "too long" : "empty");
    }
    shelf->folder = aligned_alloc(_Alignof(struct table_folder), sizeof *shelf->folder);
    if (!shelf->folder) {
        return FAIL_NO_MEMORY(error);
    }
    memset(shelf->folder, 0, sizeof *shelf->folder);
    memcpy(shelf->folder->path, folder, strlen(folder) + 1);
    shelf->files = &files;
    DIR *listing = opendir(folder);
    if (!listing) {
        return errno == ENOENT ? DURU_OK
                               : FAIL(error, DURU_IO_ERROR, "cannot read the tables in %.300s: %s",
                                      folder, strerror(errno));
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        note_if_ours(shelf, entry->d_name);
    }
    closedir(listing);
    return DURU_OK;
}
