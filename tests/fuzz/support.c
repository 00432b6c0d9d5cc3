#include "fuzz/support.h"

#include "json/game.h"

#include <jansson.h>
#include <limits.h>
#include <stdio.h>

void fuzz_fail(const char *claim, const char *file, int line) {
    fprintf(stderr, "%s:%d: it is not so that %s\n", file, line, claim);
    abort();
}

char *fuzz_text(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    CLAIM(text);
    return memcpy(text, data, size);
}

uint8_t *fuzz_bytes(const uint8_t *data, size_t size) {
    uint8_t *bytes = malloc(size ? size : 1);
    CLAIM(bytes);
    return memcpy(bytes, data, size);
}

char *fuzz_line(char **rest) {
    char *line = *rest;
    *rest += strcspn(line, "\n");
    if (**rest) {
        *(*rest)++ = '\0';
    }
    return line;
}

bool fuzz_accepted(duru_status status, const duru_error *error) {
    if (status == DURU_OK) {
        return true;
    }
    CLAIM(error->status == status && error->message[0]);
    for (const char *at = error->message; *at; at++) {
        CLAIM((unsigned char)*at >= ' ' && *at != 0x7f);
    }
    json_t *as_utf8 = json_string(error->message);
    CLAIM(as_utf8);
    json_decref(as_utf8);
    return false;
}

void fuzz_check_json(json_writer *json) {
    json_t *read = json_loads(text_string(&json->text), JSON_REJECT_DUPLICATES, NULL);
    CLAIM(read);
    json_decref(read);
    text_free(&json->text);
}

void fuzz_check_game(const duru_game *game) {
    duru_game *again = NULL;
    CLAIM(duru_game_new(duru_game_spec(game), duru_game_position(game), &again, NULL) == DURU_OK);
    CLAIM(strcmp(duru_game_spec(again), duru_game_spec(game)) == 0);
    CLAIM(strcmp(duru_game_position(again), duru_game_position(game)) == 0);
    duru_game_free(again);

    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_game_fields(&json, game);
    json_close_object(&json);
    fuzz_check_json(&json);
}

const char *fuzz_folder(void) {
    static char folder[PATH_MAX / 2];
    if (!folder[0]) {
        const char *parent = getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/duru-fuzz-XXXXXX", parent ? parent : "/tmp");
        CLAIM(mkdtemp(folder));
    }
    return folder;
}

void fuzz_write_file(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    CLAIM(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static bool count_report(void *reports_left, const char *stage, uint64_t done, uint64_t total) {
    (void)stage, (void)done, (void)total;
    return --*(int *)reports_left > 0;
}

duru_progress fuzz_patience(int *reports_left) {
    return (duru_progress){count_report, reports_left};
}
