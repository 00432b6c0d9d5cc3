#include "cli/output.h"

#include "base/error.h"
#include "base/minmax.h"
#include "base/utf8.h"
#include "cli/progress.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

bool cli_is_terminal(FILE *stream) {
    const char *type = variable("TERM");
    return isatty(fileno(stream)) && !(type && strcmp(type, "dumb") == 0);
}

bool cli_has_colour(FILE *stream) {
    return !variable("NO_COLOR") && cli_is_terminal(stream);
}

bool cli_has_unicode(void) {
    const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        const char *locale = variable(names[i]);
        if (locale) {
            return strcasestr(locale, "UTF-8") || strcasestr(locale, "UTF8");
        }
    }
    return false;
}

static struct winsize window_size(FILE *stream) {
    struct winsize size = {0};
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || !size.ws_col || !size.ws_row) {
        return (struct winsize){.ws_row = 24, .ws_col = CLI_COLUMNS};
    }
    return size;
}

int cli_columns(FILE *stream) {
    return window_size(stream).ws_col;
}

int cli_rows(FILE *stream) {
    return window_size(stream).ws_row;
}

void cli_warn(const char *format, ...) {
    char text[sizeof(duru_error){0}.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    utf8_make_printable(text);
    cli_progress_clear();
    fflush(stdout);
    fprintf(stderr, "duru: %s\n", text);
}

void cli_wrap(FILE *stream, const char *text, int column, int indent) {
    int columns = cli_columns(stream);
    int width = min_int(columns, CLI_COLUMNS) - 1;
    while (*text) {
        size_t spaces = strspn(text, " ");
        size_t length = spaces + strcspn(text + spaces, " \n");
        if (spaces && column > indent && column + utf8_count(text, length) > width) {
            column = fprintf(stream, "\n%*s", indent, "") - 1;
            text += spaces;
            length -= spaces;
        }
        fwrite(text, 1, length, stream);
        column += utf8_count(text, length);
        text += length;
        if (*text == '\n') {
            text++;
            column = fprintf(stream, "\n%*s", *text == '\n' ? 0 : indent, "") - 1;
        }
    }
    fputc('\n', stream);
}

duru_status cli_print_json(json_writer *json, duru_error *error) {
    bool whole = !json->text.failed;
    if (whole) {
        cli_progress_clear();
        puts(text_string(&json->text));
    }
    text_free(&json->text);
    return whole ? DURU_OK : FAIL_NO_MEMORY(error);
}

duru_status cli_flush(duru_error *error) {
    if (fflush(stdout) != 0) {
        return FAIL(error, DURU_IO_ERROR, "cannot write to standard output: %s", strerror(errno));
    }
    return ferror(stdout) ? FAIL(error, DURU_IO_ERROR, "cannot write to standard output") : DURU_OK;
}

void cli_print_beside(FILE *stream, int used, int column, const char *text) {
    if (used + 2 > column) {
        fputc('\n', stream);
        used = 0;
    }
    fprintf(stream, "%*s", column - used, "");
    cli_wrap(stream, text, column, column);
}
