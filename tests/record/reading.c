#include "record/reading.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    const char *next, *end;
} trickle;

static duru_status read_one_byte(void *context, char *bytes, size_t *size, duru_error *error) {
    (void)error;
    trickle *input = context;
    *size = input->next < input->end;
    if (*size > 0) {
        bytes[0] = *input->next++;
    }
    return DURU_OK;
}

static void note_warning(void *text, const char *message) {
    text_printf(text, "%s\n", message);
}

static text_buffer drain(duru_record_reader *reader) {
    text_buffer all = {0};
    duru_record *record = NULL;
    duru_error error;
    duru_status status = DURU_OK;
    while ((status = duru_record_read(reader, &record, &error)) != DURU_OK || record) {
        const char *text = NULL;
        if (record) {
            assert_int_equal(duru_record_write(record, &text, &error), DURU_OK);
            text_append(&all, text);
        } else {
            assert_int_equal(status, DURU_BAD_INPUT);
            text_printf(&all, "! %s\n", error.message);
        }
        duru_record_free(record);
    }
    duru_record_reader_free(reader);
    return all;
}

text_buffer reread_records(const char *bytes, size_t size, const char *spec) {
    duru_record_reader *reader = NULL;
    assert_int_equal(duru_record_reader_from_memory(bytes, size, spec, &reader, NULL), DURU_OK);
    text_buffer at_once = drain(reader);
    trickle input = {bytes, bytes + size};
    assert_int_equal(
        duru_record_reader_new((duru_input){read_one_byte, &input}, spec, &reader, NULL), DURU_OK);
    text_buffer slowly = drain(reader);
    assert_string_equal(text_string(&slowly), text_string(&at_once));
    text_free(&slowly);
    return at_once;
}

text_buffer warnings_about(const char *text, const char *spec) {
    text_buffer warnings = {0};
    duru_record_reader *reader = NULL;
    assert_int_equal(duru_record_reader_from_memory(text, strlen(text), spec, &reader, NULL),
                     DURU_OK);
    duru_record_reader_set_warnings(reader, (duru_warnings){note_warning, &warnings});
    text_buffer games = drain(reader);
    assert_null(strstr(text_string(&games), "! line"));
    text_free(&games);
    return warnings;
}

duru_record *read_one_record(const char *text) {
    duru_record_reader *reader = NULL;
    duru_record *record = NULL;
    duru_record *second = NULL;
    duru_error error = {0};
    assert_int_equal(duru_record_reader_from_memory(text, strlen(text), NULL, &reader, NULL),
                     DURU_OK);
    duru_record_read(reader, &record, &error);
    assert_string_equal(error.message, "");
    assert_non_null(record);
    assert_int_equal(duru_record_read(reader, &second, NULL), DURU_OK);
    assert_null(second);
    duru_record_reader_free(reader);
    return record;
}
