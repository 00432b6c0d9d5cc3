/* Making and checking a Kalah book. Both go through every position that its follower can meet. */
#ifndef GAMES_KALAH_SOLVE_BOOK_BUILD_H
#define GAMES_KALAH_SOLVE_BOOK_BUILD_H

#include "games/kalah/solve/mtdf.h"

/* The book from the start of `spec`, whose rules are the prover's, as a file to free(). */
duru_status kalah_book_build(kalah_prover *prover, const game_spec *spec, int down_to,
                             duru_progress progress, void **bytes, size_t *size, duru_error *error);

/* Proves each of those positions afresh. DURU_DAMAGED if one is lacking or wrong.
 */
duru_status kalah_book_verify(kalah_prover *prover, const kalah_book *book, duru_progress progress,
                              duru_error *error);

#endif
