/* The rules of Kalah, written once for both kinds of board. wide.h and sowing.h each include this
 * file, with KALAH(play) standing for kalah_wide_play and for kalah_play. */
#ifdef KALAH

/* Whether the game is over. Its leftovers may still be in the rows. */
static inline bool KALAH(over)(const KALAH(rules) * rules, const KALAH(board) * board) {
    return !KALAH(occupied)(board, KALAH_MOVER) ||
           (!rules->end_mover && !KALAH(occupied)(board, KALAH_OTHER));
}

/* The legal moves of a game that is not over, a bit for each pit. */
static inline uint32_t KALAH(moves)(const KALAH(board) * board) {
    return KALAH(occupied)(board, KALAH_MOVER);
}

/* The mover's store less the other's. */
static inline int KALAH(lead)(const KALAH(board) * board) {
    return KALAH(store)(board, KALAH_MOVER) - KALAH(store)(board, KALAH_OTHER);
}

/* What the mover gets of the leftovers of a game that is over. One row is empty, so a finisher's
 * taking the other row is each side's taking the row opposite. */
static inline int KALAH(final_share)(const KALAH(rules) * rules, const KALAH(board) * board) {
    return KALAH(row_seeds)(board, rules->leftovers_finisher ? KALAH_OTHER : KALAH_MOVER);
}

/* The mover's lead once the leftovers are stored. */
static inline int KALAH(final_lead)(const KALAH(rules) * rules, const KALAH(board) * board) {
    const int rows = KALAH(row_seeds)(board, KALAH_MOVER) - KALAH(row_seeds)(board, KALAH_OTHER);
    return KALAH(lead)(board) + (rules->leftovers_finisher ? -rows : rows);
}

/* What a move captures, from the board just after its sowing. */
static inline int KALAH(prey)(const KALAH(rules) * rules, const KALAH(board) * sown, int last) {
    /* One test, not two: a processor could not guess in which row a move ends. */
    const int pit = min_int(last, rules->pits - 1);
    if ((last - pit) | (KALAH(pit)(sown, KALAH_MOVER, pit) - 1)) {
        return 0;
    }
    int opposite = KALAH(pit)(sown, KALAH_OTHER, rules->pits - 1 - last);
    return opposite || rules->capture_empty ? opposite + 1 : 0;
}

/* Plays a legal move, and leaves the board as the next player to move sees it. `after` may be
 * `before`. */
static inline kalah_outcome KALAH(play)(const KALAH(rules) * rules, const KALAH(board) * before,
                                        int pit, KALAH(board) * after) {
    KALAH(board) board = *before;
    int last = KALAH(sow)(rules, &board, pit);
    kalah_outcome outcome = {0};
    if (__builtin_expect(rules->avalanche, false)) {
        last = KALAH(relay)(rules, &board, last);
    } else {
        outcome.captured = KALAH(prey)(rules, &board, last);
    }
    outcome.last = last;
    outcome.again = last == rules->pits;
    if (outcome.captured) {
        KALAH(take)(rules, &board, last, outcome.captured);
    }
    *after = KALAH(handed_on)(&board, outcome.again);
    return outcome;
}

#endif
