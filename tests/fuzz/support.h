/* What the fuzzers share. Each fuzz_NAME.c is handed inputs by libFuzzer, and aborts if a promise
 * is broken; the sanitizers see to the rest. */
#ifndef FUZZ_SUPPORT_H
#define FUZZ_SUPPORT_H

#include "duru/game.h"
#include "json/writer.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize(int *count, char ***words);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define CLAIM(claim) ((claim) ? (void)0 : fuzz_fail(#claim, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *claim, const char *file, int line);

/* The input as a block to free(): with a NUL after it, or with not a byte to spare. */
char *fuzz_text(const uint8_t *data, size_t size);
uint8_t *fuzz_bytes(const uint8_t *data, size_t size);

/* Cuts the next line off `*rest`; "" once there is none. */
char *fuzz_line(char **rest);

/* Whether `status` is DURU_OK. If not, the message must be one line of printable UTF-8. */
bool fuzz_accepted(duru_status status, const duru_error *error);

/* The writer must hold valid JSON. Frees its text. */
void fuzz_check_json(json_writer *json);

/* The game's spec and position must read back as themselves, and its JSON be valid. */
void fuzz_check_game(const duru_game *game);

/* An empty folder, made once, which scripts/fuzz.sh clears away. */
const char *fuzz_folder(void);
void fuzz_write_file(const char *path, const void *bytes, size_t size);

/* Stops a job at its `*reports_left`th report, since a sound file can ask for hours of work. */
duru_progress fuzz_patience(int *reports_left);

#endif
