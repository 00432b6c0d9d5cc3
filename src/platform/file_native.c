#include "platform/file.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

enum { NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777, DRAFT_SUFFIX_SIZE = 32 };
enum { CHANGED_MEANWHILE = -1 }; /* a cause that is no errno */

static duru_status fail_with(int cause, const char *verb, const char *path, duru_error *error) {
    return FAIL(error, DURU_IO_ERROR, "cannot %s %.300s: %s", verb, path,
                cause == CHANGED_MEANWHILE ? "something else has changed it" : strerror(cause));
}

static duru_status read_start(FILE *file, const char *path, size_t length, char **bytes,
                              size_t *size, duru_error *error) {
    *bytes = calloc(length + 1, 1);
    if (!*bytes) {
        return FAIL_NO_MEMORY(error);
    }
    *size = fread(*bytes, 1, length, file);
    return ferror(file) ? fail_with(errno, "read", path, error) : DURU_OK;
}

static duru_status read_rest(FILE *file, const char *path, size_t limit, char **bytes, size_t *size,
                             duru_error *error) {
    struct stat facts;
    bool sized = fstat(fileno(file), &facts) == 0 && S_ISREG(facts.st_mode);
    bool too_large = sized && (uint64_t)facts.st_size > limit;
    size_t room = *size + (sized ? (size_t)facts.st_size + 1 : BUFSIZ);
    while (!too_large) {
        char *larger = realloc(*bytes, room);
        if (!larger) {
            return FAIL_NO_MEMORY(error);
        }
        *bytes = larger;
        *size += fread(*bytes + *size, 1, room - *size, file);
        too_large = *size > limit;
        if (*size < room && !too_large) {
            (*bytes)[*size] = '\0';
            return ferror(file) ? fail_with(errno, "read", path, error) : DURU_OK;
        }
        room = room > limit / 2 ? limit + 1 : room * 2;
    }
    return FAIL(error, DURU_BAD_INPUT, "%.300s is larger than the limit of %zu bytes", path, limit);
}

duru_status file_read_if(const char *path, const char *magic, size_t limit, char **bytes,
                         size_t *size, duru_error *error) {
    *bytes = NULL;
    *size = 0;
    FILE *file = fopen(path, "rbe");
    if (!file && errno == ENOENT) {
        return FAIL(error, DURU_NOT_FOUND, "there is no file %.300s", path);
    }
    if (!file) {
        return fail_with(errno, "read", path, error);
    }
    duru_status status = read_start(file, path, strlen(magic), bytes, size, error);
    if (status == DURU_OK && strcmp(*bytes, magic) == 0) {
        status = read_rest(file, path, limit, bytes, size, error);
    }
    fclose(file);
    if (status != DURU_OK) {
        free(*bytes);
        *bytes = NULL;
        *size = 0;
    }
    return status;
}

duru_status file_read(const char *path, size_t limit, char **bytes, size_t *size,
                      duru_error *error) {
    return file_read_if(path, "", limit, bytes, size, error);
}

bool file_is_special(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && !S_ISREG(facts.st_mode);
}

uint64_t file_fingerprint_of(const void *bytes, size_t size) {
    return XXH64(bytes, size, 0);
}

uint64_t file_fingerprint(const char *path) {
    FILE *file = file_is_special(path) ? NULL : fopen(path, "rbe");
    if (!file) {
        return 0;
    }
    XXH64_state_t state;
    XXH64_reset(&state, 0);
    char bytes[BUFSIZ];
    while (!feof(file) && !ferror(file)) {
        XXH64_update(&state, bytes, fread(bytes, 1, sizeof bytes, file));
    }
    fclose(file);
    return XXH64_digest(&state);
}

duru_status folder_make(const char *path, duru_error *error) {
    char partial[PATH_MAX];
    size_t length = strlen(path);
    int cause = length < sizeof partial ? ENOENT : ENAMETOOLONG;
    for (size_t end = 1; end <= length && length < sizeof partial; end++) {
        if (end < length && path[end] != '/') {
            continue;
        }
        memcpy(partial, path, end);
        partial[end] = '\0';
        cause = mkdir(partial, NEW_FOLDER_MODE) == 0 ? 0 : errno;
        struct stat facts;
        if (cause && stat(partial, &facts) == 0) {
            cause = S_ISDIR(facts.st_mode) ? 0 : ENOTDIR;
        }
        if (cause) {
            break;
        }
    }
    return cause ? fail_with(cause, "make the folder", path, error) : DURU_OK;
}

/* The new contents go to a draft in the same folder, which is renamed over the file. Where the
 * system allows, the draft has no name until it is whole, so that a kill leaves no litter. */
struct file_writer {
    int descriptor;
    int failure; /* the errno of the first call that failed */
    bool direct; /* not a plain file, so there is no draft */
    bool expects;
    uint64_t fingerprint;
    char path[PATH_MAX];
    char folder[PATH_MAX];
    char draft[PATH_MAX + DRAFT_SUFFIX_SIZE]; /* "" while it has no name */
};

/* Gives the draft an unused name, creating it unless it is open already. Returns an errno. */
static int name_draft(file_writer *writer) {
    char open_file[64];
    snprintf(open_file, sizeof open_file, "/proc/self/fd/%d", writer->descriptor);
    for (unsigned attempt = 0;; attempt++) {
        snprintf(writer->draft, sizeof writer->draft, "%s/.duru-%d-%u.tmp", writer->folder,
                 (int)getpid(), attempt);
        if (writer->descriptor < 0) {
            writer->descriptor =
                open(writer->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
            if (writer->descriptor >= 0) {
                return 0;
            }
        } else if (linkat(AT_FDCWD, open_file, AT_FDCWD, writer->draft, AT_SYMLINK_FOLLOW) == 0) {
            return 0;
        }
        if (errno != EEXIST) {
            writer->draft[0] = '\0';
            return errno;
        }
    }
}

/* Returns an errno. */
static int open_draft(file_writer *writer, const char *path) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    writer->direct = exists && !S_ISREG(old.st_mode);
    if (strlen(path) >= sizeof writer->path) {
        return ENAMETOOLONG;
    }
    if (writer->direct || !realpath(path, writer->path)) {
        snprintf(writer->path, sizeof writer->path, "%s", path);
    }
    if (writer->direct) {
        writer->descriptor = open(path, O_WRONLY | O_CLOEXEC);
        return writer->descriptor < 0 ? errno : 0;
    }
    if (exists && access(path, W_OK) != 0) {
        return errno;
    }
    char copy[PATH_MAX];
    memcpy(copy, writer->path, sizeof copy);
    snprintf(writer->folder, sizeof writer->folder, "%s", dirname(copy));
#ifdef O_TMPFILE
    if (access("/proc/self/fd", F_OK) == 0) {
        writer->descriptor = open(writer->folder, O_WRONLY | O_TMPFILE | O_CLOEXEC, NEW_FILE_MODE);
    }
#endif
    int cause = writer->descriptor < 0 ? name_draft(writer) : 0;
    if (!cause && exists) {
        fchmod(writer->descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    return cause;
}

duru_status file_writer_open(const char *path, file_writer **writer, duru_error *error) {
    *writer = calloc(1, sizeof **writer);
    if (!*writer) {
        return FAIL_NO_MEMORY(error);
    }
    (*writer)->descriptor = -1;
    int cause = open_draft(*writer, path);
    if (cause) {
        file_writer_abandon(*writer);
        *writer = NULL;
        return fail_with(cause, "write", path, error);
    }
    return DURU_OK;
}

/* Writes at `offset`, or at the end if that is negative. */
static duru_status write_all(file_writer *writer, off_t offset, const char *bytes, size_t size,
                             duru_error *error) {
    for (size_t done = 0; done < size && !writer->failure;) {
        ssize_t count = offset < 0 ? write(writer->descriptor, bytes + done, size - done)
                                   : pwrite(writer->descriptor, bytes + done, size - done,
                                            offset + (off_t)done);
        if (count >= 0) {
            done += (size_t)count;
        } else if (errno != EINTR) {
            writer->failure = errno;
        }
    }
    return writer->failure ? fail_with(writer->failure, "write", writer->path, error) : DURU_OK;
}

duru_status file_writer_write(file_writer *writer, const void *bytes, size_t size,
                              duru_error *error) {
    return write_all(writer, -1, bytes, size, error);
}

duru_status file_writer_patch(file_writer *writer, uint64_t offset, const void *bytes, size_t size,
                              duru_error *error) {
    return write_all(writer, (off_t)offset, bytes, size, error);
}

void file_writer_expect(file_writer *writer, uint64_t fingerprint) {
    writer->expects = true;
    writer->fingerprint = fingerprint;
}

/* The lock on the folder lasts until that is closed, after the rename. */
static bool is_as_expected(const file_writer *writer, int folder) {
    if (!writer->expects) {
        return true;
    }
    flock(folder, LOCK_EX);
    const uint64_t found = file_fingerprint(writer->path);
    return found == 0 || found == writer->fingerprint;
}

/* Returns an errno, or CHANGED_MEANWHILE. */
static int publish_draft(file_writer *writer) {
    if (fsync(writer->descriptor) != 0) {
        return errno;
    }
    const int folder = open(writer->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int cause = is_as_expected(writer, folder) ? 0 : CHANGED_MEANWHILE;
    cause = cause || writer->draft[0] ? cause : name_draft(writer);
    if (!cause && rename(writer->draft, writer->path) != 0) {
        cause = errno;
    } else if (!cause) {
        writer->draft[0] = '\0';
    }
    /* The rename is durable once the folder is. Some file systems cannot sync one. */
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return cause;
}

duru_status file_writer_commit(file_writer *writer, duru_error *error) {
    int cause = writer->failure || writer->direct ? writer->failure : publish_draft(writer);
    duru_status status = cause ? fail_with(cause, "write", writer->path, error) : DURU_OK;
    file_writer_abandon(writer);
    return status;
}

void file_writer_abandon(file_writer *writer) {
    if (!writer) {
        return;
    }
    if (writer->descriptor >= 0) {
        close(writer->descriptor);
    }
    if (writer->draft[0]) {
        unlink(writer->draft);
    }
    free(writer);
}

duru_status file_replace(const char *path, const void *bytes, size_t size, duru_error *error) {
    file_writer *writer = NULL;
    duru_status status = file_writer_open(path, &writer, error);
    if (status != DURU_OK) {
        return status;
    }
    file_writer_write(writer, bytes, size, error);
    return file_writer_commit(writer, error);
}

duru_status file_can_replace(const char *path, duru_error *error) {
    struct stat facts;
    if (stat(path, &facts) == 0 && S_ISFIFO(facts.st_mode)) {
        return DURU_OK; /* opening and closing it would end its reader */
    }
    file_writer *trial = NULL;
    const duru_status status = file_writer_open(path, &trial, error);
    file_writer_abandon(trial);
    return status;
}
