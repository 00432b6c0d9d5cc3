#include "server/api/body.h"

#include "base/utf8.h"
#include "server/rooms/room.h"

enum { LIST_SIZE = 128 };

/* "a", "b", "c" */
static const char *listed(const char *const *words, char list[LIST_SIZE]) {
    text_buffer out = text_over(list, LIST_SIZE);
    for (int i = 0; words[i]; i++) {
        text_printf(&out, "%s\"%s\"", i ? ", " : "", words[i]);
    }
    return words[0] ? list : "none";
}

static bool check_names(json_t *body, const char *const *names, refusal *refused) {
    for (void *at = json_object_iter(body); at; at = json_object_iter_next(body, at)) {
        const char *name = json_object_iter_key(at);
        if (name_index(names, name) < 0) {
            char list[LIST_SIZE];
            return REFUSE(refused, REFUSED_BAD_REQUEST,
                          "\"%.64s\" is not a field; this route takes %s", name,
                          listed(names, list));
        }
    }
    return true;
}

bool body_read(const text_buffer *text, const char *const *names, json_t **body, refusal *refused) {
    const char *bytes = text_string(text);
    const size_t skipped = utf8_mark_length(bytes, text->length);
    json_error_t fault = {0};
    *body = text->length == 0 ? json_object()
                              : json_loadb(bytes + skipped, text->length - skipped,
                                           JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &fault);
    if (!*body) {
        return REFUSE(refused, REFUSED_BAD_REQUEST,
                      "the body is not JSON in UTF-8: line %d, column %d: %s", fault.line,
                      fault.column, fault.text);
    }
    if (!json_is_object(*body)) {
        return REFUSE(refused, REFUSED_BAD_REQUEST, "the body must be a JSON object");
    }
    return check_names(*body, names, refused);
}

bool body_has(const json_t *body, const char *name) {
    const json_t *value = json_object_get(body, name);
    return value && !json_is_null(value);
}

bool body_text(const json_t *body, const char *name, const char *fallback, const char **text,
               refusal *refused) {
    const bool given = body_has(body, name);
    *text = given ? json_string_value(json_object_get(body, name)) : fallback;
    return *text || REFUSE(refused, REFUSED_BAD_REQUEST, "\"%s\" %s", name,
                           given ? "must be a string" : "is missing");
}

bool body_choice(const json_t *body, const char *name, const char *fallback,
                 const char *const *words, int *index, refusal *refused) {
    const char *word = NULL;
    if (!body_text(body, name, fallback, &word, refused)) {
        return false;
    }
    char list[LIST_SIZE];
    *index = name_index(words, word);
    return *index >= 0 || REFUSE(refused, REFUSED_BAD_REQUEST, "\"%s\" must be one of %s", name,
                                 listed(words, list));
}

bool body_revision(const json_t *body, int64_t *revision, refusal *refused) {
    const json_t *value = json_object_get(body, "revision");
    *revision = json_is_integer(value) ? json_integer_value(value) : -1;
    return *revision >= 0 ||
           REFUSE(refused, REFUSED_BAD_REQUEST, "\"revision\" must be a whole number, from 0 up");
}
