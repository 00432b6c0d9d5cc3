/* Reading the bracketed parts of a record. Each function is called at the opening bracket, and
 * takes at least that, even when it fails. */
#ifndef CORE_RECORD_BRACKETS_H
#define CORE_RECORD_BRACKETS_H

#include "base/text.h"
#include "core/record/source.h"

typedef struct {
    char name[DURU_RECORD_MAX_TAG_NAME + 1];
    char value[DURU_RECORD_MAX_TAG_VALUE + 1];
} tag_text;

/* Whether a bracket, a name and a quote lie ahead. It takes nothing. */
bool brackets_at_tag(record_source *source);

duru_status brackets_read_tag(record_source *source, tag_text *tag, duru_error *error);
duru_status brackets_read_comment(record_source *source, text_buffer *text, duru_error *error);
duru_status brackets_read_variation(record_source *source, text_buffer *text, duru_error *error);

#endif
