#include "support/tsv.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

static _Noreturn void give_up(const tsv *row, const char *why, const char *what) {
    fprintf(stderr, "%s:%d: %s%s\n", row->path, row->line_number, why, what);
    abort();
}

/* Returns how many fields the line has, or 0 at the end of the file. */
static int read_line(tsv *row, char line[TSV_LINE_SIZE]) {
    if (!fgets(line, TSV_LINE_SIZE, row->file)) {
        return 0;
    }
    row->line_number++;
    line[strcspn(line, "\r\n")] = '\0';
    int fields = 1;
    for (char *tab = strchr(line, '\t'); tab; tab = strchr(tab + 1, '\t')) {
        *tab = '\0';
        fields++;
    }
    return fields;
}

tsv tsv_open(const char *path) {
    tsv row = {.path = path, .file = fopen(path, "r")};
    if (!row.file) {
        give_up(&row, "cannot be opened", "");
    }
    row.columns = read_line(&row, row.header);
    return row;
}

bool tsv_next(tsv *row) {
    int fields = read_line(row, row->line);
    if (fields == 0 && row->line_number > 1) {
        tsv_close(row);
        return false;
    }
    if (fields == 0 || fields != row->columns) {
        give_up(row, "expected a row with as many fields as the header", "");
    }
    return true;
}

void tsv_close(tsv *row) {
    if (row->file) {
        fclose(row->file);
        row->file = NULL;
    }
}

const char *tsv_text(const tsv *row, const char *column) {
    const char *name = row->header;
    const char *field = row->line;
    for (int i = 0; i < row->columns; i++) {
        if (strcmp(name, column) == 0) {
            return field;
        }
        name += strlen(name) + 1;
        field += strlen(field) + 1;
    }
    give_up(row, "no column is named ", column);
}

int64_t tsv_number(const tsv *row, const char *column) {
    const char *text = tsv_text(row, column);
    const bool negative = *text == '-';
    uint64_t size = 0;
    if (!number_read(text + (negative || *text == '+'), 0, INT64_MAX, &size)) {
        give_up(row, "not a number: ", text);
    }
    return negative ? -(int64_t)size : (int64_t)size;
}
