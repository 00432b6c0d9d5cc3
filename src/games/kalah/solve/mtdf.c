#include "games/kalah/solve/mtdf.h"

#include "base/bits.h"
#include "base/minmax.h"

#include <math.h>

enum { GUESS_PLIES = 5 };

static share_bounds known_after(const mtdf_search *self, const kalah_wide_board *board, int move) {
    kalah_wide_board after;
    const bool again = kalah_wide_play(kalah_prover_rules(self->prover), board, move, &after).again;
    const kalah_book_entry entry = kalah_book_find(self->book, &after);
    const share_bounds bounds = entry.found ? (share_bounds){entry.share, entry.share}
                                            : kalah_prover_known(self->prover, &after);
    return bounds_before(seeds_in_play(board), seeds_in_play(&after), again, bounds);
}

static void collect(mtdf_search *self) {
    for (uint32_t moves = self->moves; moves;) {
        const int move = pop_bit(&moves);
        self->shares[move] =
            bounds_narrowed(self->shares[move], known_after(self, &self->board, move));
    }
}

void mtdf_start(mtdf_search *self) {
    const kalah_book_entry entry = kalah_book_find(self->book, &self->board);
    for (int move = 0; move < KALAH_MAX_PITS; move++) {
        self->shares[move] = entry.found
                                 ? (share_bounds){move == entry.move ? entry.share : 0, entry.share}
                                 : (share_bounds){0, seeds_in_play(&self->board)};
    }
    self->from_book = entry.found;
    self->subject = 0;
    self->asked = false;
    collect(self);
}

share_bounds mtdf_share(const mtdf_search *self, uint32_t moves) {
    share_bounds best = {0, 0};
    while (moves) {
        const share_bounds share = self->shares[pop_bit(&moves)];
        best.least = max_int(share.least, best.least);
        best.most = max_int(share.most, best.most);
    }
    return best;
}

/* The book's own move goes first, since only its sequels are sure to be in the book. */
int mtdf_best(const mtdf_search *self) {
    const kalah_book_entry entry = kalah_book_find(self->book, &self->board);
    int best = entry.found && self->moves >> entry.move & 1 ? entry.move : lowest_bit(self->moves);
    for (uint32_t moves = self->moves; moves;) {
        const int move = pop_bit(&moves);
        best = self->shares[move].least > self->shares[best].least ? move : best;
    }
    return best;
}

/* First all the moves together, then each by itself. 0 when nothing is left. */
static uint32_t next_subject(const mtdf_search *self) {
    if (!share_is_exact(mtdf_share(self, self->moves))) {
        return self->moves;
    }
    for (uint32_t moves = self->every_move ? self->moves : 0; moves;) {
        const int move = pop_bit(&moves);
        if (!share_is_exact(self->shares[move])) {
            return 1U << move;
        }
    }
    return 0;
}

static int guess_for(const mtdf_search *self, uint32_t moves) {
    const int seeds = seeds_in_play(&self->board);
    double best = 0;
    while (moves) {
        kalah_wide_board after;
        const bool again =
            kalah_wide_play(kalah_prover_rules(self->prover), &self->board, pop_bit(&moves), &after)
                .again;
        const double guess = kalah_prover_guess(self->prover, &after, GUESS_PLIES);
        const double share = seeds - (again ? seeds_in_play(&after) - guess : guess);
        best = fmax(best, share);
    }
    return (int)(best + 0.5);
}

static void ask(mtdf_search *self, uint32_t subject) {
    if (subject != self->subject) {
        self->subject = subject;
        self->guess = guess_for(self, subject);
    }
    const share_bounds share = mtdf_share(self, subject);
    share_question question = {self->board, .need = self->guess};
    question.need = question.need > share.least ? question.need : share.least + 1;
    question.need = min_int(question.need, share.most);
    while (subject) {
        const int move = pop_bit(&subject);
        question.moves |= (uint32_t)(self->shares[move].most >= question.need) << move;
    }
    kalah_prover_ask(self->prover, &question);
    self->asked = true;
}

static void take_answer(mtdf_search *self, const share_answer *answer) {
    if (answer->yes) {
        self->shares[answer->move].least = answer->share;
    }
    for (uint32_t moves = answer->yes ? 0 : self->prover->context.question.moves; moves;) {
        self->shares[pop_bit(&moves)].most = answer->share;
    }
    self->asked = false;
    collect(self);
}

bool mtdf_run(mtdf_search *self, const search_limits *limits) {
    for (uint32_t subject = next_subject(self); subject; subject = next_subject(self)) {
        if (!self->asked) {
            ask(self, subject);
        }
        const share_answer *answer = kalah_prover_run(self->prover, limits);
        if (!answer) {
            return false;
        }
        take_answer(self, answer);
    }
    return true;
}

/* A move that is known to get `share`, which is all that the position is worth; or -1. */
static int move_that_gets(const mtdf_search *self, const kalah_wide_board *board, int share) {
    const kalah_book_entry entry = kalah_book_find(self->book, board);
    if (entry.found) {
        return entry.move;
    }
    const bool over = kalah_wide_over(kalah_prover_rules(self->prover), board);
    for (uint32_t moves = over ? 0 : kalah_wide_moves(board); moves;) {
        const int move = pop_bit(&moves);
        if (known_after(self, board, move).least == share) {
            return move;
        }
    }
    return -1;
}

int mtdf_line(const mtdf_search *self, int move, uint8_t *line, int longest) {
    kalah_wide_board board = self->board;
    int share = self->shares[move].least;
    int length = 0;
    for (; move >= 0 && length < longest; move = move_that_gets(self, &board, share)) {
        const int seeds = seeds_in_play(&board);
        const bool again =
            kalah_wide_play(kalah_prover_rules(self->prover), &board, move, &board).again;
        share = need_after(seeds, seeds_in_play(&board), again, share) - !again;
        line[length++] = (uint8_t)move;
    }
    return length;
}
