/* The logbook as text: a line a fact, between a version and a checksum.
 *
 * docs/training.md lists the lines. Version 2 added those about rounds, and is written only when
 * there are some, so that earlier releases can read all that they understand.
 *
 * The checksum is over the words, so that a file survives the line ends of another system. */
#include "coach/logbook.h"

#include "base/error.h"
#include "base/number.h"
#include "base/random.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#define MAGIC "duru-progress"

enum { VERSION = 2, LINE_SIZE = 256 };

uint64_t logbook_checksum(const char *bytes, size_t size) {
    uint64_t sum = 0;
    bool new_word = true;
    for (size_t i = 0; i < size; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        if (byte > ' ') {
            sum = scramble(sum + 2U * byte + new_word);
        }
        new_word = byte <= ' ';
    }
    return sum;
}

/* --- Writing --- */

static void write_tallies(text_buffer *text, const char *keyword, const duru_tally *tallies,
                          int length) {
    for (int i = 0; i < length; i++) {
        if (tallies[i].tried) {
            text_printf(text, "%s %d %" PRIu32 " %" PRIu32 "\n", keyword, i + 1, tallies[i].tried,
                        tallies[i].right);
        }
    }
}

static void write_trial(text_buffer *text, const logbook_trial *kept) {
    const duru_lap_trial *trial = &kept->trial;
    const duru_lap_problem *problem = &trial->problem;
    text_append(text, kept->to_rounds ? "rounds-trial" : "trial");
    text_printf(text, " %" PRIu64 " %d %s %s %d %s %d %" PRIu32 " %s\n", trial->test, problem->laps,
                problem->move, problem->ends, problem->takes, trial->ends, trial->takes,
                trial->milliseconds, problem->position);
}

static bool has_rounds(const duru_logbook *logbook) {
    bool found = logbook->level > DURU_MAX_LAPS;
    for (int i = 0; i < DURU_MAX_ROUNDS; i++) {
        found |= logbook->rounds[i].tried > 0;
    }
    for (size_t i = 0; i < logbook->trial_count; i++) {
        found |= logbook->trials[i].to_rounds;
    }
    return found;
}

duru_status duru_logbook_write(duru_logbook *logbook, const char **text, duru_error *error) {
    REQUIRE(logbook && text, error);
    text_buffer *out = &logbook->text;
    text_clear(out);
    text_printf(out, MAGIC " %d\n", has_rounds(logbook) ? VERSION : 1);
    for (size_t i = 0; i < logbook->lesson_count; i++) {
        text_printf(out, "lesson %s\n", logbook->lessons[i]);
    }
    text_printf(out, "level %d %d\n", logbook->level, logbook->streak);
    write_tallies(out, "laps", logbook->laps, DURU_MAX_LAPS);
    write_tallies(out, "rounds", logbook->rounds, DURU_MAX_ROUNDS);
    for (duru_theme theme = 0; duru_theme_name(theme); theme++) {
        char keyword[LINE_SIZE];
        snprintf(keyword, sizeof keyword, "drills %s", duru_theme_name(theme));
        write_tallies(out, keyword, logbook->drills[theme], DURU_MAX_GRADE);
    }
    for (size_t i = 0; i < logbook->trial_count; i++) {
        write_trial(out, &logbook->trials[i]);
    }
    text_printf(out, "check %" PRIu64 "\n", logbook_checksum(text_string(out), out->length));
    *text = text_string(out);
    return out->failed ? FAIL_NO_MEMORY(error) : DURU_OK;
}

/* --- Reading --- */

typedef struct {
    const char *start, *next, *end;
    size_t line_number;
    const char *line_start;
    char line[LINE_SIZE];
    char *rest; /* of the line */
    bool bad;   /* something on the line was not as expected */
} reader;

/* Moves to the next line that is not blank. False at the end. */
static bool next_line(reader *in) {
    while (in->next < in->end) {
        const char *line = in->line_start = in->next;
        while (in->next < in->end && *in->next != '\n' && *in->next != '\r') {
            in->next++;
        }
        size_t length = (size_t)(in->next - line);
        in->next += in->end - in->next > 1 && memcmp(in->next, "\r\n", 2) == 0;
        in->next += in->next < in->end;
        in->line_number++;
        while (length > 0 && (line[length - 1] == ' ' || line[length - 1] == '\t')) {
            length--;
        }
        if (length > 0) {
            in->bad = length >= LINE_SIZE || memchr(line, '\0', length);
            snprintf(in->line, LINE_SIZE, "%.*s", in->bad ? 0 : (int)length, line);
            in->rest = in->line;
            return true;
        }
    }
    return false;
}

static const char *read_word(reader *in) {
    const char *word = in->rest;
    in->rest += strcspn(word, " ");
    if (*in->rest) {
        *in->rest++ = '\0';
    }
    return word;
}

/* After a fault it gives `least`, which is safe to use. */
static uint64_t read_number(reader *in, uint64_t least, uint64_t most) {
    uint64_t number = least;
    in->bad |= !number_read(read_word(in), least, most, &number);
    return number;
}

static void copy_text(reader *in, const char *text, char *field, size_t size) {
    in->bad |= (size_t)snprintf(field, size, "%s", text) >= size;
}

static void read_tally(reader *in, duru_tally *tallies, int length) {
    duru_tally *tally = &tallies[read_number(in, 1, (uint64_t)length) - 1];
    tally->tried = (uint32_t)read_number(in, 0, UINT32_MAX);
    tally->right = (uint32_t)read_number(in, 0, tally->tried);
}

static void read_drills(reader *in, duru_logbook *logbook) {
    const char *name = read_word(in);
    for (duru_theme theme = 0; duru_theme_name(theme); theme++) {
        if (strcmp(name, duru_theme_name(theme)) == 0) {
            read_tally(in, logbook->drills[theme], DURU_MAX_GRADE);
            return;
        }
    }
    in->bad = true;
}

static duru_status read_trial(reader *in, bool to_rounds, duru_logbook *logbook) {
    duru_lap_trial trial = {.test = read_number(in, 1, LOGBOOK_LAST_TIME)};
    duru_lap_problem *problem = &trial.problem;
    problem->laps = (int)read_number(in, 0, INT_MAX);
    copy_text(in, read_word(in), problem->move, sizeof problem->move);
    copy_text(in, read_word(in), problem->ends, sizeof problem->ends);
    problem->takes = (int)read_number(in, 0, INT_MAX);
    copy_text(in, read_word(in), trial.ends, sizeof trial.ends);
    trial.takes = (int)read_number(in, 0, INT_MAX);
    trial.milliseconds = (uint32_t)read_number(in, 0, UINT32_MAX);
    copy_text(in, in->rest, problem->position, sizeof problem->position);
    in->rest += strlen(in->rest);
    return logbook_add_test_trial(logbook, &trial, to_rounds, NULL);
}

static duru_status read_fact(reader *in, const char *keyword, duru_logbook *logbook,
                             duru_error *error) {
    duru_status status = DURU_OK;
    if (strcmp(keyword, "lesson") == 0) {
        status = logbook_add_lesson_name(logbook, read_word(in), NULL);
    } else if (strcmp(keyword, "level") == 0) {
        logbook->level = (int)read_number(in, 1, LOGBOOK_LEVELS);
        logbook->streak = (int)read_number(in, 0, LOGBOOK_RIGHT_TO_RISE - 1);
    } else if (strcmp(keyword, "laps") == 0) {
        read_tally(in, logbook->laps, DURU_MAX_LAPS);
    } else if (strcmp(keyword, "rounds") == 0) {
        read_tally(in, logbook->rounds, DURU_MAX_ROUNDS);
    } else if (strcmp(keyword, "rounds-trial") == 0) {
        status = read_trial(in, true, logbook);
    } else if (strcmp(keyword, "drills") == 0) {
        read_drills(in, logbook);
    } else {
        status = strcmp(keyword, "trial") == 0 ? read_trial(in, false, logbook) : DURU_BAD_INPUT;
    }
    if (status == DURU_NO_MEMORY) {
        return FAIL_NO_MEMORY(error);
    }
    if (status != DURU_OK || in->bad || *in->rest) {
        return FAIL(error, DURU_DAMAGED, "line %zu is damaged", in->line_number);
    }
    return DURU_OK;
}

static duru_status read_version(reader *in, duru_error *error) {
    uint64_t version = 0;
    if (next_line(in) && strcmp(read_word(in), MAGIC) == 0) {
        version = read_number(in, 0, INT_MAX);
    }
    if (version > VERSION) {
        return FAIL(error, DURU_BAD_INPUT,
                    "it is in version %d of the progress format, which needs a later duru",
                    (int)version);
    }
    return version ? DURU_OK : FAIL(error, DURU_DAMAGED, "it is not a duru progress file");
}

static duru_status read_check(reader *in, duru_error *error) {
    const uint64_t sum = logbook_checksum(in->start, (size_t)(in->line_start - in->start));
    if (read_number(in, 0, UINT64_MAX) != sum || in->bad || *in->rest || next_line(in)) {
        return FAIL(error, DURU_DAMAGED, "it does not match its checksum");
    }
    return DURU_OK;
}

static duru_status read_all(reader *in, duru_logbook *logbook, duru_error *error) {
    duru_status status = read_version(in, error);
    while (status == DURU_OK && next_line(in)) {
        const char *keyword = read_word(in);
        if (strcmp(keyword, "check") == 0) {
            return read_check(in, error);
        }
        status = read_fact(in, keyword, logbook, error);
    }
    if (status != DURU_OK) {
        return status;
    }
    return FAIL(error, DURU_DAMAGED, "it is cut short");
}

duru_status duru_logbook_read(const char *bytes, size_t size, duru_logbook **logbook,
                              duru_error *error) {
    REQUIRE(logbook, error);
    *logbook = NULL;
    REQUIRE(bytes || !size, error);
    if (size > DURU_LOGBOOK_MAX_SIZE) {
        return FAIL(error, DURU_DAMAGED, "it is too large to be a duru progress file");
    }
    const char *start = bytes + utf8_mark_length(bytes, size);
    reader in = {.start = start, .next = start, .end = bytes + size};
    duru_status status = duru_logbook_new(logbook, error);
    if (status == DURU_OK) {
        status = read_all(&in, *logbook, error);
    }
    if (status != DURU_OK) {
        duru_logbook_free(*logbook);
        *logbook = NULL;
    }
    return status;
}
