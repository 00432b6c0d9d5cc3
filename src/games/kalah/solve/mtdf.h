/* Finding exact shares, of a position or of each of its moves, by Plaat's MTD(f): null-window
 * searches close in on each from an estimate. It can pause at any node. */
#ifndef GAMES_KALAH_SOLVE_MTDF_H
#define GAMES_KALAH_SOLVE_MTDF_H

#include "games/kalah/solve/book.h"
#include "games/kalah/solve/prover.h"

typedef struct {
    kalah_prover *prover;
    const kalah_book *book; /* may be NULL */
    kalah_wide_board board;
    uint32_t moves;                      /* those considered, a bit each */
    bool every_move;                     /* or else only the best of them is wanted */
    share_bounds shares[KALAH_MAX_PITS]; /* by pit: what that move is proved to get */
    bool from_book;                      /* the book has the position */

    uint32_t subject; /* the moves whose best share is being sought */
    int guess;
    bool asked; /* the prover has the question */
} mtdf_search;

/* The first five fields must be set, and the game unfinished. */
void mtdf_start(mtdf_search *self);
/* True once all is known. Otherwise the prover says which limit came first. */
bool mtdf_run(mtdf_search *self, const search_limits *limits);

/* The best share of some of the moves, as far as it is proved. */
share_bounds mtdf_share(const mtdf_search *self, uint32_t moves);
/* The move that is proved to get the most. */
int mtdf_best(const mtdf_search *self);

/* Best play from a move whose share is exact, as far as it is known. Returns its length. */
int mtdf_line(const mtdf_search *self, int move, uint8_t *line, int longest);

static inline bool share_is_exact(share_bounds share) {
    return share.least == share.most;
}

#endif
