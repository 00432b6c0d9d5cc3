/* Files, which WebAssembly lacks. A file is replaced all at once and durably: after a full disk, a
 * kill or a power cut it holds either all of the old contents or all of the new. Messages name the
 * file. */
#ifndef PLATFORM_FILE_H
#define PLATFORM_FILE_H

#include "duru/base.h"

/* Reads a whole file or pipe into a block to free(), with a NUL after its `*size` bytes. Fails
 * with DURU_NOT_FOUND if there is no such file, and DURU_BAD_INPUT if it is over `limit` bytes. */
duru_status file_read(const char *path, size_t limit, char **bytes, size_t *size,
                      duru_error *error);
/* As file_read, but of a file that does not begin with `magic` it gives only as many bytes as that
 * has. They are enough for a parser to refuse it, however large it is. */
duru_status file_read_if(const char *path, const char *magic, size_t limit, char **bytes,
                         size_t *size, duru_error *error);

/* Whether something other than a plain file is there, such as a pipe, on which a read or a write
 * could wait for ever. Users may name one, but where we chose the name it is in the way. */
bool file_is_special(const char *path);

/* A hash of what a plain file holds, to tell later whether it has changed; 0 if there is none. */
uint64_t file_fingerprint(const char *path);
uint64_t file_fingerprint_of(const void *bytes, size_t size);

/* Makes a folder and any missing parents. */
duru_status folder_make(const char *path, duru_error *error);

/* Creates or replaces a file. A symbolic link is followed, and permissions are kept. What is not a
 * plain file, such as a pipe or /dev/stdout, is simply written to. */
duru_status file_replace(const char *path, const void *bytes, size_t size, duru_error *error);

/* Tries whether that could be done, and changes nothing: for asking before long work. */
duru_status file_can_replace(const char *path, duru_error *error);

/* file_replace in pieces, which are not buffered. `path` is untouched until the commit. Commit and
 * abandon both free the writer; after a failed write, a commit fails too. */
typedef struct file_writer file_writer;
duru_status file_writer_open(const char *path, file_writer **writer, duru_error *error);
duru_status file_writer_write(file_writer *writer, const void *bytes, size_t size,
                              duru_error *error);
/* Overwrites bytes already written, such as a header that is known only at the end. */
duru_status file_writer_patch(file_writer *writer, uint64_t offset, const void *bytes, size_t size,
                              duru_error *error);
/* The commit will fail if a file is there whose fingerprint is not this one. Of two processes that
 * expect the same, only one succeeds. */
void file_writer_expect(file_writer *writer, uint64_t fingerprint);
duru_status file_writer_commit(file_writer *writer, duru_error *error);
void file_writer_abandon(file_writer *writer); /* NULL is allowed */

#endif
