#include "wasm/answer.h"

#include <stdlib.h>

answer answer_begin(void) {
    answer reply = {0};
    json_open_object(&reply.json, NULL);
    return reply;
}

bool answer_check(answer *reply, const char *subject, duru_status status) {
    if (status != DURU_OK) {
        reply->subject = status == DURU_BAD_INPUT ? subject : "library";
    }
    return status == DURU_OK;
}

char *answer_end(answer *reply) {
    if (reply->subject) {
        text_clear(&reply->json.text);
        json_open_object(&reply->json, NULL);
        json_put_string(&reply->json, "error", reply->error.message);
        json_put_string(&reply->json, "subject", reply->subject);
    }
    json_close_object(&reply->json);
    return text_take(&reply->json.text);
}

void *wasm_allocate(size_t size) {
    return malloc(size);
}

void wasm_release(void *block) {
    free(block);
}
