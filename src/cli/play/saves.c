#include "cli/play/saves.h"

#include "cli/reports/game.h"
#include "cli/setup/record_file.h"
#include "core/record/revision.h"
#include "duru/words.h"
#include "platform/file.h"

#include <dirent.h>
#include <limits.h>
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
        status = cli_data_path(name, saved->file.path, error);
        if (status == DURU_OK && access(saved->file.path, F_OK) != 0) {
            return DURU_OK;
        }
    }
    saved->file.path[0] = '\0';
    return status;
}

duru_status saves_set_game(saved_game *saved, const duru_game *game, duru_error *error) {
    return saved->original ? record_revise(saved->record, saved->original, game, error)
                           : duru_record_set_game(saved->record, game, error);
}

void saves_free(saved_game *saved) {
    duru_record_free(saved->record);
    duru_record_free(saved->original);
    *saved = (saved_game){0};
}

bool saves_is_changed(const saved_file *file) {
    const uint64_t found = file_fingerprint(file->path);
    return found != 0 && found != file->fingerprint;
}

duru_status saves_write_copy(saved_game *saved, saved_file *file, duru_error *error) {
    const char *text = NULL;
    file_writer *writer = NULL;
    duru_status status = duru_record_write(saved->record, &text, error);
    status = status == DURU_OK ? file_writer_open(file->path, &writer, error) : status;
    if (status != DURU_OK) {
        return status;
    }
    file_writer_expect(writer, file->fingerprint);
    file_writer_write(writer, text, strlen(text), error);
    status = file_writer_commit(writer, error);
    if (status == DURU_OK) {
        file->fingerprint = file_fingerprint_of(text, strlen(text));
    }
    return status;
}

duru_status saves_write(saved_game *saved, duru_error *error) {
    duru_status status = saved->file.path[0] ? DURU_OK : choose_path(saved, error);
    return status == DURU_OK ? saves_write_copy(saved, &saved->file, error) : status;
}

bool saves_is_in_data_folder(const saved_game *saved) {
    char folder[CLI_PATH_SIZE];
    return cli_data_path("games/", folder, NULL) == DURU_OK &&
           strncmp(saved->file.path, folder, strlen(folder)) == 0;
}

static bool is_unfinished(const duru_record *record) {
    return duru_game_result(duru_record_game(record)) == DURU_UNFINISHED;
}

/* The last unfinished game, or else the last. */
static duru_status pick_game(record_file *file, duru_record **picked, size_t *games,
                             duru_error *error) {
    duru_record *record = NULL;
    duru_status status = DURU_OK;
    while ((status = duru_record_read(file->reader, &record, error)) == DURU_OK && record) {
        ++*games;
        bool better = !*picked || is_unfinished(record) || !is_unfinished(*picked);
        duru_record_free(better ? *picked : record);
        *picked = better ? record : *picked;
    }
    if (status != DURU_OK) {
        return FAIL(error, status, "%.200s, %s", file->name, error->message);
    }
    return *picked ? DURU_OK : FAIL(error, DURU_BAD_INPUT, "%.300s holds no game", file->name);
}

duru_status saves_load(saved_game *saved, const char *path, const char *spec, duru_error *error) {
    /* Taken first, so that a change during the reading is seen as one. */
    *saved = (saved_game){.file.fingerprint = file_fingerprint(path)};
    record_file file;
    size_t games = 0;
    duru_status status = record_file_open(&file, path, spec, error);
    if (status == DURU_OK) {
        status = pick_game(&file, &saved->original, &games, error);
        report_refusal(duru_record_reader_refused_on(file.reader));
    }
    if (status == DURU_OK) {
        status = record_copy(saved->original, &saved->record, error);
    }
    if (status == DURU_OK && games == 1 && !duru_record_reader_skipped_text(file.reader) &&
        record_file_is(&file, path) && access(path, W_OK) == 0) {
        snprintf(saved->file.path, sizeof saved->file.path, "%s", path);
    } else {
        saved->file.fingerprint = 0;
    }
    record_file_close(&file);
    return status;
}

static bool is_later(struct timespec a, struct timespec b) {
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec >= b.tv_nsec;
}

/* Whether the file has an unfinished game that is as wanted. It warns of nothing. */
static bool can_resume(const char *path, const duru_game *like) {
    record_file file;
    duru_record *record = NULL;
    duru_error error;
    size_t games = 0;
    bool wanted = record_file_open(&file, path, NULL, &error) == DURU_OK;
    if (wanted) {
        duru_record_reader_set_warnings(file.reader, (duru_warnings){0});
        wanted = pick_game(&file, &record, &games, &error) == DURU_OK && is_unfinished(record) &&
                 (!like || duru_game_kind(like) == duru_game_kind(duru_record_game(record)));
    }
    duru_record_free(record);
    record_file_close(&file);
    return wanted;
}

bool saves_load_latest(saved_game *saved, const duru_game *like) {
    *saved = (saved_game){0};
    char folder[CLI_PATH_SIZE];
    DIR *listing = cli_data_path("games", folder, NULL) == DURU_OK ? opendir(folder) : NULL;
    if (!listing) {
        return false;
    }
    char latest[sizeof folder + NAME_MAX + 1] = "";
    struct timespec latest_time = {0};
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        const char *extension = strrchr(entry->d_name, '.');
        char path[sizeof latest];
        snprintf(path, sizeof path, "%s/%s", folder, entry->d_name);
        struct stat facts;
        if (extension && strcmp(extension, ".pgn") == 0 && stat(path, &facts) == 0 &&
            S_ISREG(facts.st_mode) && is_later(facts.st_mtim, latest_time) &&
            can_resume(path, like)) {
            memcpy(latest, path, sizeof path);
            latest_time = facts.st_mtim;
        }
    }
    closedir(listing);
    duru_error error;
    if (latest[0] && saves_load(saved, latest, NULL, &error) != DURU_OK) {
        saves_free(saved);
    }
    return saved->record != NULL;
}
