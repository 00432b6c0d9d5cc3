/* Reading whole files of records in a test. */
#ifndef TESTS_RECORD_READING_H
#define TESTS_RECORD_READING_H

#include "base/text.h"
#include "duru/record.h"

/* Each game as it is written back, or "! " and its error on a line. The text is the same whether
 * the bytes come at once or one at a time, or the test fails. */
text_buffer reread_records(const char *bytes, size_t size, const char *spec);

/* The warnings, one a line, about a file whose games are all good. */
text_buffer warnings_about(const char *text, const char *spec);

/* The one good game of `text`, for the caller to free. */
duru_record *read_one_record(const char *text);

#endif
