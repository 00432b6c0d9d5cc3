/* The input is a file of records. It must read alike whole and a few bytes at a time, and each game
 * that is accepted must be written as text that reads back as itself. */
#include "duru/record.h"
#include "fuzz/support.h"
#include "json/record.h"

typedef struct {
    const uint8_t *next;
    size_t left;
} trickle;

static duru_status read_a_little(void *context, char *bytes, size_t *size, duru_error *error) {
    (void)error;
    trickle *from = context;
    const size_t piece = from->left ? 1 + from->left % 3 : 0;
    *size = piece < *size ? piece : *size;
    *size = from->left < *size ? from->left : *size;
    memcpy(bytes, from->next, *size);
    from->next += *size;
    from->left -= *size;
    return DURU_OK;
}

static const char *text_of(duru_record *record) {
    const char *text = NULL;
    CLAIM(record && duru_record_write(record, &text, NULL) == DURU_OK);
    return text;
}

static void check_round_trip(duru_record *record) {
    const char *text = text_of(record);
    duru_record_reader *reader = NULL;
    duru_record *again = NULL;
    CLAIM(duru_record_reader_from_memory(text, strlen(text), NULL, &reader, NULL) == DURU_OK);
    CLAIM(duru_record_read(reader, &again, NULL) == DURU_OK);
    CLAIM(strcmp(text_of(again), text) == 0);
    duru_record_free(again);
    duru_record_reader_free(reader);
}

static void check_json(const duru_record *record) {
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_record_fields(&json, record, 1);
    json_close_object(&json);
    fuzz_check_json(&json);
}

/* False at the end of the file. */
static bool compare_next_game(duru_record_reader *whole, duru_record_reader *piecemeal) {
    duru_record *record = NULL;
    duru_record *twin = NULL;
    duru_error error;
    const duru_status status = duru_record_read(whole, &record, &error);
    CLAIM(duru_record_read(piecemeal, &twin, NULL) == status && !twin == !record);
    const bool more = !fuzz_accepted(status, &error) || record;
    if (record) {
        CLAIM(strcmp(text_of(record), text_of(twin)) == 0);
        check_round_trip(record);
        check_json(record);
    }
    duru_record_free(record);
    duru_record_free(twin);
    return more;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *spec = size % 4 == 0 ? "hawalis" : NULL; /* as --game gives it */
    trickle source = {data, size};
    duru_record_reader *whole = NULL;
    duru_record_reader *piecemeal = NULL;
    CLAIM(!duru_record_reader_from_memory((const char *)data, size, spec, &whole, NULL));
    CLAIM(!duru_record_reader_new((duru_input){read_a_little, &source}, spec, &piecemeal, NULL));
    for (size_t games = 0; compare_next_game(whole, piecemeal); games++) {
        CLAIM(games <= size);
    }
    duru_record_reader_free(whole);
    duru_record_reader_free(piecemeal);
    return 0;
}
