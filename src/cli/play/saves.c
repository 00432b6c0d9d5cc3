#include "cli/play/saves.h"

#include "cli/setup/record_file.h"
#include "duru/words.h"
#include "platform/file.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* The process's number keeps apart two games that begin at the same moment. */
static duru_status choose_path(saved_game *saved, duru_error *error) {
    char folder[CLI_PATH_SIZE];
    duru_status status = cli_make_data_folder("games", folder, error);
    char day[16];
    time_t now = time(NULL);
    strftime(day, sizeof day, "%Y-%m-%d", localtime(&now));
    const char *kind = duru_kind_name(duru_game_kind(duru_record_game(saved->record)));
    for (unsigned count = 1; status == DURU_OK; count++) {
        char name[96];
        snprintf(name, sizeof name, "games/%s-%s-%d-%u.pgn", day, kind, (int)getpid(), count);
        status = cli_data_path(name, saved->path, error);
        if (status == DURU_OK && access(saved->path, F_OK) != 0) {
            return DURU_OK;
        }
    }
    saved->path[0] = '\0';
    return status;
}

duru_status saves_write_copy(saved_game *saved, const char *path, duru_error *error) {
    const char *text = NULL;
    duru_status status = duru_record_write(saved->record, &text, error);
    return status == DURU_OK ? file_replace(path, text, strlen(text), error) : status;
}

duru_status saves_write(saved_game *saved, duru_error *error) {
    duru_status status = saved->path[0] ? DURU_OK : choose_path(saved, error);
    return status == DURU_OK ? saves_write_copy(saved, saved->path, error) : status;
}

bool saves_is_in_data_folder(const saved_game *saved) {
    char folder[CLI_PATH_SIZE];
    return cli_data_path("games/", folder, NULL) == DURU_OK &&
           strncmp(saved->path, folder, strlen(folder)) == 0;
}

static bool is_unfinished(const duru_record *record) {
    return duru_game_result(duru_record_game(record)) == DURU_UNFINISHED;
}

static duru_status pick_game(record_file *file, saved_game *saved, size_t *games,
                             duru_error *error) {
    duru_record *record = NULL;
    duru_status status = DURU_OK;
    while ((status = duru_record_read(file->reader, &record, error)) == DURU_OK && record) {
        ++*games;
        bool better = !saved->record || is_unfinished(record) || !is_unfinished(saved->record);
        duru_record_free(better ? saved->record : record);
        saved->record = better ? record : saved->record;
    }
    if (status != DURU_OK) {
        return FAIL(error, status, "%.200s, %s", file->name, error->message);
    }
    return saved->record ? DURU_OK
                         : FAIL(error, DURU_BAD_INPUT, "%.300s holds no game", file->name);
}

duru_status saves_load(saved_game *saved, const char *path, const char *spec, duru_error *error) {
    *saved = (saved_game){0};
    record_file file;
    size_t games = 0;
    duru_status status = record_file_open(&file, path, spec, error);
    if (status == DURU_OK) {
        status = pick_game(&file, saved, &games, error);
    }
    struct stat facts;
    if (status != DURU_OK) {
        duru_record_free(saved->record);
        saved->record = NULL;
    } else if (games == 1 && !duru_record_reader_skipped_text(file.reader) &&
               strcmp(path, "-") != 0 && stat(path, &facts) == 0 && S_ISREG(facts.st_mode) &&
               access(path, W_OK) == 0) {
        snprintf(saved->path, sizeof saved->path, "%s", path);
    }
    record_file_close(&file);
    return status;
}

static bool is_later(struct timespec a, struct timespec b) {
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec >= b.tv_nsec;
}

/* Puts the game in `path` in the place of `latest`, if it was played later and is as wanted. */
static void consider(const char *path, const duru_game *like, saved_game *latest,
                     struct timespec *latest_time) {
    struct stat facts;
    saved_game found;
    duru_error error;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode) ||
        !is_later(facts.st_mtim, *latest_time) ||
        saves_load(&found, path, NULL, &error) != DURU_OK) {
        return;
    }
    if (is_unfinished(found.record) &&
        (!like || duru_game_kind(like) == duru_game_kind(duru_record_game(found.record)))) {
        duru_record_free(latest->record);
        *latest = found;
        *latest_time = facts.st_mtim;
    } else {
        duru_record_free(found.record);
    }
}

bool saves_load_latest(saved_game *saved, const duru_game *like) {
    *saved = (saved_game){0};
    char folder[CLI_PATH_SIZE];
    DIR *listing = cli_data_path("games", folder, NULL) == DURU_OK ? opendir(folder) : NULL;
    if (!listing) {
        return false;
    }
    struct timespec latest_time = {0};
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        const char *extension = strrchr(entry->d_name, '.');
        char path[sizeof folder + sizeof entry->d_name];
        snprintf(path, sizeof path, "%s/%s", folder, entry->d_name);
        if (extension && strcmp(extension, ".pgn") == 0) {
            consider(path, like, saved, &latest_time);
        }
    }
    closedir(listing);
    return saved->record != NULL;
}
