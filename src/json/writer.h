/* Writes JSON on one line, which is valid whatever the strings hold.
 *
 *     json_writer json = {0};
 *     json_open_object(&json, NULL);
 *     json_put_unsigned(&json, "nodes", nodes);
 *     json_close_object(&json);
 *     if (!json.text.failed) { ... text_string(&json.text) ... }
 *     text_free(&json.text);
 *
 * `key` is the member's name in an object, and NULL in an array or at the top. To write another
 * value with the same memory, call text_clear. */
#ifndef JSON_WRITER_H
#define JSON_WRITER_H

#include "base/text.h"

typedef struct {
    text_buffer text;
} json_writer;

void json_open_object(json_writer *json, const char *key);
void json_close_object(json_writer *json);
void json_open_array(json_writer *json, const char *key);
void json_close_array(json_writer *json);

/* NULL is written as null, and broken UTF-8 as U+FFFD. Control characters and '<' are escaped, so
 * the text is safe on a terminal and in a page's script. */
void json_put_string(json_writer *json, const char *key, const char *value);
/* An array of them. */
void json_put_strings(json_writer *json, const char *key, const char *const *values, size_t count);
void json_put_int(json_writer *json, const char *key, int64_t value);
void json_put_unsigned(json_writer *json, const char *key, uint64_t value);
/* To 12 significant digits; null if it is not finite. */
void json_put_double(json_writer *json, const char *key, double value);
void json_put_bool(json_writer *json, const char *key, bool value);
void json_put_null(json_writer *json, const char *key);

#endif
