#include "engine/long_solve/journal.h"

#include "base/checksum.h"
#include "base/error.h"
#include "duru/words.h"
#include "platform/clock.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAGIC "duru-journal\t"
#define VERSION "1"

enum { SUM_SIZE = JOURNAL_SUM_SIZE };

static duru_status fail_to(const journal *self, const char *verb, duru_error *error) {
    return FAIL(error, DURU_IO_ERROR, "cannot %s %s: %s", verb, self->path, strerror(errno));
}

static bool ends_in_a_line_end(const journal *self) {
    char last = '\n';
    const off_t size = lseek(fileno(self->file), 0, SEEK_END);
    return size <= 0 || pread(fileno(self->file), &last, 1, size - 1) != 1 || last == '\n';
}

/* A line that a kill cut short is ended first, so that it spoils no other. One that is written
 * outlives the process; only a power cut needs the disk, which a run of quick jobs does not wait
 * for. */
static duru_status add_line(journal *self, const char *text, duru_error *error) {
    const double seconds_between_syncs = 2;
    const int file = fileno(self->file);
    if (dprintf(file, "%s%s\t%016" PRIx64 "\n", ends_in_a_line_end(self) ? "" : "\n", text,
                checksum_of(text, strlen(text))) < 0) {
        return fail_to(self, "write", error);
    }
    if (clock_seconds() >= self->next_sync) {
        if (fsync(file) != 0) {
            return fail_to(self, "write", error);
        }
        self->next_sync = clock_seconds() + seconds_between_syncs;
    }
    return DURU_OK;
}

/* Reads a line, and takes its end and its checksum off. False at the end of the file. A first line
 * that is too long is not read to its end, since the file is then no journal. */
static bool next_line(journal *self, char text[JOURNAL_LINE_SIZE], bool *sound) {
    size_t length = 0;
    int byte = 0;
    size_t left = self->line ? SIZE_MAX : JOURNAL_LINE_SIZE;
    while (left-- > 0 && (byte = getc(self->file)) != EOF && byte != '\n') {
        text[length] = (char)(byte ? byte : '?');
        length += length + 1 < JOURNAL_LINE_SIZE && byte != '\r';
    }
    text[length] = '\0';
    self->line++;
    *sound = length > SUM_SIZE &&
             strtoull(text + length - SUM_SIZE, NULL, 16) == checksum_of(text, length - SUM_SIZE);
    text[*sound ? length - SUM_SIZE : length] = '\0';
    return byte != EOF || length > 0;
}

/* Whether a sound line is a heading with this solve's position and rules stamp. Its spec may differ
 * in what does not change play, such as the seeds at the start. */
static bool heads_this_solve(const journal *self, const char *line) {
    const size_t skipped = strlen(MAGIC VERSION "\t");
    const char *tab =
        strncmp(line, MAGIC VERSION "\t", skipped) ? NULL : strchr(line + skipped, '\t');
    if (!tab || strcmp(tab + 1, duru_game_position(self->game)) != 0) {
        return false;
    }
    char text[DURU_LONG_SPEC_SIZE];
    game_spec spec;
    snprintf(text, sizeof text, "%.*s", (int)(tab - (line + skipped)), line + skipped);
    return spec_read(text, &spec, NULL) == DURU_OK &&
           spec_same_rules(&spec, game_settings(self->game));
}

/* A heading names its solve twice, in words and by their checksum. Damage seldom spoils both. */
static bool names_this_solve(const journal *self, const char *bytes, size_t size) {
    return memmem(bytes, size, self->heading, strlen(self->heading)) ||
           memmem(bytes, size, self->heading_sum, strlen(self->heading_sum));
}

/* Facts do not say which rules they hold under, so none is used unless the heading does. The damage
 * may be a line end, so this reads bytes and not a line. */
static duru_status check_damaged_heading(journal *self, duru_error *error) {
    char bytes[2 * JOURNAL_LINE_SIZE];
    const ssize_t count = pread(fileno(self->file), bytes, sizeof bytes, 0);
    const size_t size = count > 0 ? (size_t)count : 0;
    if (names_this_solve(self, bytes, size)) {
        self->damaged_lines++;
        return DURU_OK;
    }
    if (memmem(bytes, size, MAGIC, strlen(MAGIC)) || memmem(bytes, size, "\nscore\t", 7) ||
        memmem(bytes, size, "\nsplit\t", 7)) {
        return FAIL(error, DURU_BAD_INPUT,
                    "%s, line 1: it is damaged, and does not name this solve; if it should, put "
                    "the first line of a new journal in its place",
                    self->path);
    }
    return FAIL(error, DURU_BAD_INPUT, "%s is not a journal", self->path);
}

static duru_status check_heading(journal *self, duru_error *error) {
    char text[JOURNAL_LINE_SIZE];
    bool sound = false;
    rewind(self->file);
    if (!next_line(self, text, &sound)) {
        return ferror(self->file) ? fail_to(self, "read", error)
                                  : add_line(self, self->heading, error);
    }
    if (!sound) {
        return check_damaged_heading(self, error);
    }
    if (strncmp(text, MAGIC, strlen(MAGIC)) != 0) {
        return FAIL(error, DURU_BAD_INPUT, "%s is not a journal", self->path);
    }
    if (strncmp(text, MAGIC VERSION "\t", strlen(MAGIC VERSION "\t")) != 0) {
        return FAIL(error, DURU_BAD_INPUT, "%s has another format than version " VERSION,
                    self->path);
    }
    if (!heads_this_solve(self, text)) {
        *strrchr(text, '\t') = ' ';
        return FAIL(error, DURU_BAD_INPUT, "%s is the journal of another solve: %s", self->path,
                    text + strlen(MAGIC VERSION "\t"));
    }
    return DURU_OK;
}

duru_status journal_open(const char *path, const duru_game *game, journal *self,
                         duru_error *error) {
    *self = (journal){.file = fopen(path, "a+e"), .path = path, .game = game};
    struct stat about;
    if (!self->file || fstat(fileno(self->file), &about) != 0) {
        return fail_to(self, "open", error);
    }
    if (!S_ISREG(about.st_mode)) {
        return FAIL(error, DURU_BAD_INPUT, "%s cannot be a journal: it is not a plain file", path);
    }
    /* Some clusters' file systems have no locks, which is no reason to stop. */
    if (flock(fileno(self->file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return FAIL(error, DURU_IO_ERROR, "%s is in use by another solve", path);
    }
    snprintf(self->heading, sizeof self->heading, MAGIC VERSION "\t%s\t%s", duru_game_spec(game),
             duru_game_position(game));
    snprintf(self->heading_sum, sizeof self->heading_sum, "%016" PRIx64,
             checksum_of(self->heading, strlen(self->heading)));
    return check_heading(self, error);
}

void journal_close(journal *self) {
    if (self->file) {
        fclose(self->file);
    }
    *self = (journal){0};
}

static bool parse_fact(char *text, solve_fact *fact) {
    fact->split = strncmp(text, "split\t", strlen("split\t")) == 0;
    if (!fact->split && strncmp(text, "score\t", strlen("score\t")) != 0) {
        return false;
    }
    text = strchr(text, '\t');
    fact->ply = (int16_t)strtol(text, &text, 10);
    fact->score.least = (int16_t)strtol(text, &text, 10);
    fact->score.most = (int16_t)strtol(text, &text, 10);
    fact->nodes = strtoull(text, &text, 10);
    return *text == '\t' && fact->ply >= 0 &&
           snprintf(fact->position, sizeof fact->position, "%s", text + 1) <
               (int)sizeof fact->position;
}

bool journal_read(journal *self, solve_fact *fact) {
    char text[JOURNAL_LINE_SIZE];
    for (bool sound = false; self->file && next_line(self, text, &sound);) {
        if (sound && parse_fact(text, fact)) {
            return true;
        }
        self->damaged_lines += !sound;
        const bool is_heading =
            strstr(text, MAGIC) || strstr(text, duru_kind_name(duru_game_kind(self->game)));
        if (is_heading &&
            !(sound ? heads_this_solve(self, text) : names_this_solve(self, text, strlen(text)))) {
            self->foreign = true;
            break;
        }
    }
    return false;
}

duru_status journal_read_status(const journal *self, duru_error *error) {
    return self->foreign ? FAIL(error, DURU_BAD_INPUT,
                                "%s, line %zu: the journal of another solve begins here",
                                self->path, self->line)
                         : DURU_OK;
}

duru_status journal_add(journal *self, const solve_fact *fact, duru_error *error) {
    char text[JOURNAL_LINE_SIZE];
    snprintf(text, sizeof text, "%s\t%d\t%d\t%d\t%" PRIu64 "\t%s", fact->split ? "split" : "score",
             fact->ply, fact->score.least, fact->score.most, fact->nodes, fact->position);
    return self->file ? add_line(self, text, error) : DURU_OK;
}
