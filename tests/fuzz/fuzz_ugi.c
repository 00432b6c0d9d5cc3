/* The input is a line with a spec, and then the lines that `duru engine` is sent. */
#include "cli/ugi/session.h"
#include "fuzz/support.h"

/* A sound line may ask for a terabyte, or a year's thought. */
static void keep_cheap(ugi_session *session) {
    ugi_finish(&session->thinking, true);
    session->settings.threads = 1;
    session->settings.memory = 1 << 20;
    session->warm = true;
    duru_engine_set_threads(session->engine, session->settings.threads);
    duru_engine_set_memory(session->engine, session->settings.memory);
    duru_engine_set_level(session->engine, "1", NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    char *rest = text;
    char *spec = fuzz_line(&rest);
    const cli_call call = {.argument_count = 1, .arguments = &spec};
    ugi_session session;
    duru_error error;
    if (fuzz_accepted(ugi_open(&session, &call, &error), &error)) {
        while (*rest && !session.quit) {
            keep_cheap(&session);
            ugi_obey(&session, fuzz_line(&rest));
        }
        keep_cheap(&session);
    }
    ugi_close(&session);
    free(text);
    return 0;
}
