#include "cli/setup/record_file.h"

#include "cli/output.h"
#include "cli/reports/game.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static duru_status read_some(void *context, char *bytes, size_t *size, duru_error *error) {
    const record_file *file = context;
    fflush(stdout); /* whoever feeds a pipe may be waiting for the last game's result */
    ssize_t count = read(file->descriptor, bytes, *size);
    if (count < 0) {
        return FAIL(error, DURU_IO_ERROR, "cannot read it: %s", strerror(errno));
    }
    *size = (size_t)count;
    return DURU_OK;
}

static void warn(void *context, const char *message) {
    const record_file *file = context;
    cli_warn("warning: %.200s, %s", file->name, message);
}

duru_status record_file_open(record_file *file, const char *path, const char *spec,
                             duru_error *error) {
    bool standard = strcmp(path, "-") == 0;
    *file = (record_file){
        .descriptor = standard ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC),
        .name = standard ? "standard input" : path,
    };
    struct stat facts;
    if (file->descriptor < 0 || fstat(file->descriptor, &facts) != 0) {
        return FAIL(error, DURU_BAD_INPUT, "cannot read %.300s: %s", file->name, strerror(errno));
    }
    if (S_ISDIR(facts.st_mode)) {
        return FAIL(error, DURU_BAD_INPUT, "%.300s is a folder, not a record file", file->name);
    }
    if ((uint64_t)facts.st_size > DURU_RECORD_MAX_FILE) {
        return FAIL(error, DURU_BAD_INPUT, "%.300s is larger than the limit of %d GiB", file->name,
                    (int)(DURU_RECORD_MAX_FILE >> 30));
    }
    duru_status status =
        duru_record_reader_new((duru_input){read_some, file}, spec, &file->reader, error);
    if (status == DURU_OK) {
        duru_record_reader_set_warnings(file->reader, (duru_warnings){warn, file});
    }
    return status;
}

bool record_file_is(const record_file *file, const char *path) {
    struct stat own;
    struct stat other;
    return fstat(file->descriptor, &own) == 0 && stat(path, &other) == 0 && S_ISREG(own.st_mode) &&
           own.st_dev == other.st_dev && own.st_ino == other.st_ino;
}

void record_file_close(record_file *file) {
    duru_record_reader_free(file->reader);
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
}

duru_status record_file_visit(record_file *file, record_visitor visit, void *context,
                              duru_error *error) {
    uint64_t games = 0;
    uint64_t bad = 0;
    duru_record *record = NULL;
    duru_status status = DURU_OK;
    while ((status = duru_record_read(file->reader, &record, error)) != DURU_OK || record) {
        games++;
        if (status == DURU_BAD_INPUT) {
            cli_warn("%.200s, %s%s", file->name, error->message,
                     strstr(error->message, "no Game tag") ? "; --game can name it instead" : "");
            report_refusal(duru_record_reader_refused_on(file->reader));
            bad++;
            continue;
        }
        if (status != DURU_OK) {
            return FAIL(error, status, "%.200s, %s", file->name, error->message);
        }
        status = visit(record, games, context, error);
        duru_record_free(record);
        if (status != DURU_OK || ferror(stdout)) {
            return status != DURU_OK ? status : cli_flush(error);
        }
    }
    if (games == 0) {
        return FAIL(error, DURU_BAD_INPUT, "%.300s holds no game", file->name);
    }
    if (bad > 0) {
        return FAIL(error, DURU_BAD_INPUT, "%.300s: %" PRIu64 " of %" PRIu64 " game%s refused",
                    file->name, bad, games, plural(games));
    }
    return DURU_OK;
}
