/* Reading known answers: tab-separated files with a header row.
 *
 *     for (tsv row = tsv_open("known/perft.tsv"); tsv_next(&row);) {
 *         ... tsv_text(&row, "game"), tsv_number(&row, "nodes") ...
 *     }
 *
 * A file that is missing, ragged or without rows aborts the program, so a loop cannot pass by doing
 * nothing. It needs no test library, and so runs on every target. */
#ifndef SUPPORT_TSV_H
#define SUPPORT_TSV_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { TSV_LINE_SIZE = 1024 };

typedef struct {
    const char *path;
    int line_number;
    FILE *file;
    int columns;
    char header[TSV_LINE_SIZE], line[TSV_LINE_SIZE]; /* with a NUL after each field */
} tsv;

tsv tsv_open(const char *path);
/* Moves to the next row. After the last it closes the file, and returns false. */
bool tsv_next(tsv *row);
/* For a loop that stops early. */
void tsv_close(tsv *row);

const char *tsv_text(const tsv *row, const char *column);
int64_t tsv_number(const tsv *row, const char *column);

#endif
