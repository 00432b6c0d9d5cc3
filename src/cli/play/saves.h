/* Saved games. Each game has a file of its own, so a new one never replaces another. */
#ifndef CLI_PLAY_SAVES_H
#define CLI_PLAY_SAVES_H

#include "cli/setup/folders.h"
#include "duru/record.h"

typedef struct {
    char path[CLI_PATH_SIZE]; /* "" until a file is chosen */
    uint64_t fingerprint;     /* of what we last read or wrote there */
} saved_file;

typedef struct {
    duru_record *record;
    duru_record *original; /* as it was resumed; NULL for a new game */
    saved_file file;
} saved_game;

/* Puts `game` in the record. What it has taken back of the original stays, as a variation. */
duru_status saves_set_game(saved_game *saved, const duru_game *game, duru_error *error);
void saves_free(saved_game *saved);

/* Whether something else has written to the file since we last did. */
bool saves_is_changed(const saved_file *file);
/* Writes the record to its file, choosing a new one in the data folder if it has none. Both fail
 * rather than replace a file that is changed. */
duru_status saves_write(saved_game *saved, duru_error *error);
duru_status saves_write_copy(saved_game *saved, saved_file *file, duru_error *error);

/* Whether saves_load_latest can find it. */
bool saves_is_in_data_folder(const saved_game *saved);

/* Reads the last unfinished game of a file, or else its last game. If writing that back would lose
 * anything else in the file, it is left to be saved in a new one. Free `saved` even after a
 * failure. */
duru_status saves_load(saved_game *saved, const char *path, const char *spec, duru_error *error);

/* Reads the unfinished game in the data folder that was played last: of the same kind as `like`,
 * unless that is NULL. False if there is none. */
bool saves_load_latest(saved_game *saved, const duru_game *like);

#endif
