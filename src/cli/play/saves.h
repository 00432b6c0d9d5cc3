/* Saved games. Each game has a file of its own, so a new one never replaces another. */
#ifndef CLI_PLAY_SAVES_H
#define CLI_PLAY_SAVES_H

#include "cli/setup/folders.h"
#include "duru/record.h"

typedef struct {
    duru_record *record;
    char path[CLI_PATH_SIZE]; /* "" until a file is chosen */
} saved_game;

/* Writes the record to its file, choosing a new one in the data folder if it has none. */
duru_status saves_write(saved_game *saved, duru_error *error);
duru_status saves_write_copy(saved_game *saved, const char *path, duru_error *error);

/* Whether saves_load_latest can find it. */
bool saves_is_in_data_folder(const saved_game *saved);

/* Reads the last unfinished game of a file, or else its last game. If writing that back would lose
 * anything else in the file, it is left to be saved in a new one. */
duru_status saves_load(saved_game *saved, const char *path, const char *spec, duru_error *error);

/* Reads the unfinished game in the data folder that was played last: of the same kind as `like`,
 * unless that is NULL. False if there is none. */
bool saves_load_latest(saved_game *saved, const duru_game *like);

#endif
