/* Making and freeing readers. parser.c does the reading. */
#include "core/record/reader.h"

#include "base/error.h"
#include "base/minmax.h"

#include <stdlib.h>
#include <string.h>

bool record_is_spec(const char *spec, duru_error *error) {
    duru_game *game = NULL;
    duru_status status = duru_game_new(spec, NULL, &game, error);
    duru_game_free(game);
    return status == DURU_OK;
}

bool duru_record_reader_skipped_text(const duru_record_reader *reader) {
    return reader->skipped_text;
}

duru_status duru_record_reader_new(duru_input input, const char *spec, duru_record_reader **reader,
                                   duru_error *error) {
    *reader = NULL;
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
        free(reader->spec);
        free(reader);
    }
}
