/* Making readers, and what they tell besides the games. parser.c does the reading. */
#include "core/record/reader.h"

#include "base/error.h"
#include "base/minmax.h"
#include "base/typed.h"
#include "core/record/record.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool record_is_spec(const char *spec, duru_error *error) {
    duru_game *game = NULL;
    duru_status status = duru_game_new(spec, NULL, &game, error);
    duru_game_free(game);
    return status == DURU_OK;
}

bool duru_record_reader_skipped_text(const duru_record_reader *reader) {
    return reader && reader->skipped_text;
}

const char *duru_record_reader_skipped(const duru_record_reader *reader) {
    return reader ? text_string(&reader->skipped) : NULL;
}

const duru_game *duru_record_reader_refused_on(const duru_record_reader *reader) {
    return reader ? reader->refused_on : NULL;
}

void duru_record_reader_set_warnings(duru_record_reader *reader, duru_warnings warnings) {
    if (reader) {
        reader->warnings = warnings;
    }
}

void record_warn(const duru_record_reader *reader, uint64_t line, const char *format, ...) {
    duru_error warning;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);
    error_set(&warning, DURU_OK, "line %" PRIu64 ": %s", line, warning.message);
    if (reader->warnings.warn) {
        reader->warnings.warn(reader->warnings.context, warning.message);
    }
}

void record_pass_over(duru_record_reader *reader, uint64_t line, const char *text) {
    reader->skipped_text = true;
    text_printf(&reader->skipped, "%s\n", text);
    if (title_holds_moves(&reader->skipped_run, text)) {
        record_warn(reader, line,
                    "\"%.60s\" was skipped, but seems to hold moves; if it does, put them on a "
                    "line of their own, below their game's tags",
                    text);
    }
}

void record_skip(duru_record_reader *reader, record_aside kind) {
    record_source *source = &reader->source;
    text_clear(&reader->note);
    for (bool ended = false; !ended;) {
        const uint32_t code = source_peek(source, 0);
        record_append_character(&reader->note, code, false);
        source_skip(source, 1);
        ended = source_peek(source, 0) == '\n' || source_peek(source, 0) == SOURCE_END ||
                (kind == ASIDE_TITLE && brackets_at_tag(source)) ||
                (kind == ASIDE_LABEL && typed_plain(code) == ':');
    }
    if (!source_is_binary(source) || reader->any_game_read) {
        record_pass_over(reader, source->line, text_string(&reader->note));
    }
}

duru_status duru_record_reader_new(duru_input input, const char *spec, duru_record_reader **reader,
                                   duru_error *error) {
    REQUIRE(reader, error);
    *reader = NULL;
    REQUIRE(input.read, error);
    duru_error refusal;
    if (spec && !record_is_spec(spec, &refusal)) {
        return FAIL(error, refusal.status, "%s", refusal.message);
    }
    duru_record_reader *made = calloc(1, sizeof *made);
    char *copy = spec ? strdup(spec) : NULL;
    if (!made || (spec && !copy)) {
        free(made);
        free(copy);
        return FAIL_NO_MEMORY(error);
    }
    made->spec = copy;
    made->source.input = input;
    made->source.line = 1;
    *reader = made;
    return DURU_OK;
}

static duru_status read_memory(void *context, char *bytes, size_t *size, duru_error *error) {
    (void)error;
    memory_input *memory = context;
    *size = min_size(*size, memory->left);
    if (*size > 0) {
        memcpy(bytes, memory->bytes, *size);
        memory->bytes += *size;
        memory->left -= *size;
    }
    return DURU_OK;
}

duru_status duru_record_reader_from_memory(const char *bytes, size_t size, const char *spec,
                                           duru_record_reader **reader, duru_error *error) {
    REQUIRE(reader && (bytes || !size), error);
    duru_status status =
        duru_record_reader_new((duru_input){.read = read_memory}, spec, reader, error);
    if (*reader) {
        (*reader)->memory = (memory_input){bytes, size};
        (*reader)->source.input.context = &(*reader)->memory;
    }
    return status;
}

void duru_record_reader_free(duru_record_reader *reader) {
    if (reader) {
        source_close(&reader->source);
        text_free(&reader->note);
        text_free(&reader->moves);
        text_free(&reader->skipped);
        duru_game_free(reader->refused_on);
        free(reader->spec);
        free(reader);
    }
}
