/* How the page calls the library; web/src/core/wasm.ts is the other half.
 *
 * An export takes numbers and text, and returns a JSON object for the page to release, or NULL if
 * memory ran out. A refusal is {"error": message, "subject": which input was at fault}.
 *
 *     EXPORT(area_verb, const char *text) {
 *         answer reply = answer_begin();
 *         if (answer_check(&reply, "game", duru_...(text, &reply.error))) {
 *             json_put_string(&reply.json, ...);
 *         }
 *         return answer_end(&reply);
 *     }
 */
#ifndef WASM_ANSWER_H
#define WASM_ANSWER_H

#include "duru/base.h"
#include "json/writer.h"

#ifdef __wasm__
#define EXPORTED(name) __attribute__((export_name(#name)))
#else
#define EXPORTED(name)
#endif

#define EXPORT(name, ...)                                                                          \
    EXPORTED(name) char *wasm_##name(__VA_ARGS__);                                                 \
    char *wasm_##name(__VA_ARGS__)

typedef struct {
    json_writer json; /* an open object */
    duru_error error;
    const char *subject; /* NULL unless the call is refused */
} answer;

answer answer_begin(void);
/* Whether `status` is DURU_OK. If not, the answer will be a refusal with `reply->error`. */
bool answer_check(answer *reply, const char *subject, duru_status status);
char *answer_end(answer *reply);

/* Memory for the page's arguments, and the end of those and of answers. */
EXPORTED(allocate) void *wasm_allocate(size_t size);
EXPORTED(release) void wasm_release(void *block);

#endif
