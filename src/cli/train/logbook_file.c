#include "cli/train/logbook_file.h"

#include "base/error.h"
#include "cli/output.h"
#include "platform/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

duru_status logbook_load(const char *path, duru_logbook **logbook, duru_error *error) {
    char *bytes = NULL;
    size_t size = 0;
    duru_status status = file_read(strcmp(path, "-") == 0 ? "/dev/stdin" : path,
                                   DURU_LOGBOOK_MAX_SIZE, &bytes, &size, error);
    if (status != DURU_OK) {
        return status == DURU_BAD_INPUT ? DURU_DAMAGED : status; /* too large to be ours */
    }
    status = duru_logbook_read(bytes, size, logbook, error);
    free(bytes);
    return status == DURU_OK ? status : FAIL(error, status, "%.300s: %s", path, error->message);
}

duru_status export_text(const char *path, const char *text, duru_error *error) {
    if (strcmp(path, "-") != 0) {
        return file_replace(path, text, strlen(text), error);
    }
    fputs(text, stdout);
    return DURU_OK;
}

static void stop_saving(logbook_file *file, const duru_error *fault) {
    cli_warn("%s; progress will not be saved", fault->message);
    file->unsaved = true;
}

/* The caller holds the lock, so a name that is free stays free. */
static void set_aside(logbook_file *file, duru_error *fault) {
    char aside[CLI_PATH_SIZE + 32];
    unsigned number = 0;
    do {
        snprintf(aside, sizeof aside, "%s.damaged-%u", file->path, ++number);
    } while (access(aside, F_OK) == 0);
    if (rename(file->path, aside) == 0) {
        cli_warn("%s; it is set aside as %s", fault->message, strrchr(aside, '/') + 1);
    } else {
        error_set(fault, DURU_IO_ERROR, "%s, and cannot be set aside: %s", fault->message,
                  strerror(errno));
        stop_saving(file, fault);
    }
}

/* Where there is no sound file, what is in memory stays. */
static void reload(logbook_file *file) {
    duru_error fault;
    duru_logbook *loaded = NULL;
    if (file_is_special(file->path)) {
        error_set(&fault, DURU_IO_ERROR, "%.300s is not a plain file", file->path);
        stop_saving(file, &fault);
        return;
    }
    duru_status status = logbook_load(file->path, &loaded, &fault);
    if (status == DURU_OK) {
        duru_logbook_free(file->logbook);
        file->logbook = loaded;
    } else if (status == DURU_DAMAGED) {
        set_aside(file, &fault);
    } else if (status != DURU_NOT_FOUND) {
        stop_saving(file, &fault);
    }
}

/* It is the folder that is locked, since each save makes a new file. Without a lock to be had, a
 * save is still whole. Returns a descriptor for unlock. */
static int lock_folder(bool create) {
    char folder[CLI_PATH_SIZE];
    if ((create ? cli_make_data_folder : cli_data_path)("", folder, NULL) != DURU_OK) {
        return -1;
    }
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        flock(descriptor, LOCK_EX);
    }
    return descriptor;
}

static void unlock(int descriptor) {
    if (descriptor >= 0) {
        close(descriptor);
    }
}

duru_status logbook_file_open(logbook_file *file, duru_error *error) {
    *file = (logbook_file){0};
    duru_error fault;
    if (cli_data_path("progress.txt", file->path, &fault) != DURU_OK) {
        stop_saving(file, &fault);
    } else {
        const int lock = lock_folder(false);
        reload(file);
        unlock(lock);
    }
    return file->logbook ? DURU_OK : duru_logbook_new(&file->logbook, error);
}

void logbook_file_close(logbook_file *file) {
    duru_logbook_free(file->logbook);
    file->logbook = NULL;
}

static void save(logbook_file *file) {
    duru_error fault;
    const char *text = NULL;
    if (duru_logbook_write(file->logbook, &text, &fault) != DURU_OK ||
        file_replace(file->path, text, strlen(text), &fault) != DURU_OK) {
        stop_saving(file, &fault);
    }
}

duru_status logbook_file_change(logbook_file *file, logbook_change change, const void *context,
                                duru_error *error) {
    if (file->unsaved) {
        return change(file->logbook, context, error);
    }
    const int lock = lock_folder(true);
    reload(file);
    duru_status status = change(file->logbook, context, error);
    if (status == DURU_OK && !file->unsaved) {
        save(file);
    }
    unlock(lock);
    return status;
}
