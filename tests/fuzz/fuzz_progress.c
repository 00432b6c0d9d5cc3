/* The input is a progress file. It is read as it is, and then with its checksum put right. */
#include "coach/logbook.h"
#include "fuzz/support.h"

#include <inttypes.h>

static void use(duru_logbook *logbook) {
    const char *text = NULL;
    const char *rewritten = NULL;
    duru_logbook *again = NULL;
    CLAIM(duru_logbook_write(logbook, &text, NULL) == DURU_OK);
    CLAIM(duru_logbook_read(text, strlen(text), &again, NULL) == DURU_OK);
    CLAIM(duru_logbook_merge(again, logbook, NULL) == DURU_OK);
    CLAIM(duru_logbook_write(again, &rewritten, NULL) == DURU_OK);
    CLAIM(strcmp(text, rewritten) == 0);
    CLAIM(duru_logbook_write_csv(logbook, 0, &text, NULL) == DURU_OK);
    for (uint64_t began = 0; (began = duru_logbook_test_after(logbook, began));) {
        const duru_lap_test test = duru_logbook_test(logbook, began);
        CLAIM(test.trials.right <= test.trials.tried);
    }
    duru_logbook_free(again);
}

static void open_file(const char *bytes, size_t size) {
    duru_logbook *logbook = NULL;
    duru_error error;
    if (fuzz_accepted(duru_logbook_read(bytes, size, &logbook, &error), &error)) {
        use(logbook);
    }
    duru_logbook_free(logbook);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    open_file((const char *)data, size);

    const uint8_t *check = memmem(data, size, "check ", strlen("check "));
    text_buffer sealed = {0};
    text_append_bytes(&sealed, (const char *)data, check ? (size_t)(check - data) : size);
    text_printf(&sealed, "check %" PRIu64, logbook_checksum(text_string(&sealed), sealed.length));
    open_file(text_string(&sealed), sealed.length);
    text_free(&sealed);
    return 0;
}
