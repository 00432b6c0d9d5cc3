#include "games/hawalis/solve/book/openings.h"

#include "base/array.h"
#include "base/error.h"
#include "base/progress.h"
#include "games/hawalis/solve/book/book.h"
#include "platform/clock.h"

#include <stdlib.h>

static int by_turn(const void *a, const void *b) {
    const uint64_t first = ((const opening *)a)->turn;
    const uint64_t second = ((const opening *)b)->turn;
    return (first > second) - (first < second);
}

/* Ply by ply, so that a stopped build has the openings that are asked for most. Within a ply the
 * easiest come first; and the seed breaks ties, so that builds which share a file work apart. */
static uint64_t turn_of(book_draft *draft, const hawalis_board *board, int ply) {
    const proof_outcome guess = dfpn_guess(draft->solver->prover->workers[0], board);
    const uint64_t doublings = pn_pack(min_u64(guess.proof, guess.disproof)) / PN_NODE;
    const uint64_t lot = scramble(hawalis_key_hash(hawalis_key_of(board)) + draft->plan->seed);
    return (uint64_t)ply << 56 | doublings << 48 | lot >> 16;
}

static bool add(book_draft *draft, opening_list *list, const hawalis_board *board, int ply) {
    uint32_t *mark = map_put(&draft->moves, hawalis_key_of(board));
    opening *grown =
        mark ? array_grow(list->openings, &list->capacity, list->count + 1, sizeof *grown) : NULL;
    list->openings = grown ? grown : list->openings;
    if (grown && !(*mark & OPENING)) {
        *mark |= OPENING;
        list->openings[list->count++] = (opening){*board, turn_of(draft, board, ply)};
    }
    return grown != NULL;
}

duru_status openings_list(book_draft *draft, opening_list *list) {
    const hawalis_rules *rules = solver_rules(draft->solver);
    const hawalis_board start = hawalis_start(rules);
    bool room = add(draft, list, &start, 0);
    size_t parent = 0;
    for (int ply = 1; ply <= draft->plan->opening_plies; ply++) {
        for (const size_t end = list->count; room && parent < end; parent++) {
            hawalis_board next[HAWALIS_MAX_HOLES];
            const int count = book_successors(rules, &list->openings[parent].board, next);
            for (int i = 0; room && i < count; i++) {
                room = add(draft, list, &next[i], ply);
            }
        }
    }
    if (!room) {
        return FAIL_NO_MEMORY(draft->error);
    }
    qsort(list->openings, list->count, sizeof *list->openings, by_turn);
    return DURU_OK;
}

/* A proof settles some of the position's successors too, which a deeper book need not prove again.
 */
static duru_status enter_opening(book_draft *draft, const hawalis_board *board) {
    hawalis_verdict verdict;
    hawalis_board next[HAWALIS_MAX_HOLES];
    const int count = book_successors(solver_rules(draft->solver), board, next);
    duru_status status = draft_enter(draft, board, &verdict);
    for (int i = 0; status == DURU_OK && i < count; i++) {
        status = draft_enter_if_known(draft, &next[i]);
    }
    return status;
}

duru_status openings_enter(book_draft *draft, const opening_list *list) {
    duru_status status = DURU_OK;
    for (size_t done = 0; status == DURU_OK && done < list->count; done++) {
        if (!progress_report(&draft->plan->progress, "openings", done, list->count)) {
            return FAIL(draft->error, DURU_STOPPED, "stopped before the end");
        }
        status = enter_opening(draft, &list->openings[done].board);
        if (status == DURU_OK && clock_seconds() >= draft->next_save) {
            status = draft_save(draft);
        }
    }
    return status;
}
