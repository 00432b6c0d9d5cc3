#include "games/hawalis/solve/book/draft.h"

#include "base/error.h"
#include "games/hawalis/solve/book/book.h"
#include "platform/clock.h"

#include <stdlib.h>

enum { SECONDS_BETWEEN_SAVES = 10 };

/* With a move that keeps the value; and one that wins, wins by a proof and not by going round. */
static hawalis_verdict proved_verdict(hawalis_solver *solver, const hawalis_board *board) {
    solver_new_question(solver);
    const duru_value value = solver_value(solver, board);
    if (value == DURU_WIN) {
        const proof_outcome win = solver_advance(solver, board, NULL, 0);
        return (hawalis_verdict){win.proof == 0 ? DURU_WIN : DURU_UNKNOWN, win.move, false};
    }
    if (value == DURU_LOSS) {
        return (hawalis_verdict){DURU_LOSS, solver_most_stubborn(solver, board), false};
    }
    for (uint32_t moves = hawalis_moves(solver_rules(solver), board->mover);
         moves && value == DURU_DRAW;) {
        const int move = pop_bit(&moves);
        if (solver_move_value(solver, board, move) == DURU_DRAW) {
            return (hawalis_verdict){DURU_DRAW, move, false};
        }
    }
    return (hawalis_verdict){.value = DURU_UNKNOWN};
}

static void keep(book_draft *draft, uint32_t *mark, uint8_t move_byte) {
    *mark |= STRATEGY_KEPT | (uint32_t)move_byte;
    draft->entries++;
}

duru_status draft_enter(book_draft *draft, const hawalis_board *board, hawalis_verdict *verdict) {
    uint32_t *mark = map_put(&draft->moves, hawalis_key_of(board));
    if (!mark) {
        return FAIL_NO_MEMORY(draft->error);
    }
    if (*mark & STRATEGY_KEPT) {
        *verdict = strategy_unpack((uint8_t)*mark);
        return DURU_OK;
    }
    *verdict = proved_verdict(draft->solver, board);
    if (verdict->value == DURU_UNKNOWN) {
        return book_unfinished(draft->solver, draft->error);
    }
    keep(draft, mark, strategy_pack(*verdict));
    return DURU_OK;
}

/* An entry at one of the winner's leaves would lead him on to lines that were never tried. */
static duru_status offer(book_draft *draft, const hawalis_board *board, hawalis_verdict verdict) {
    uint32_t *mark = map_put(&draft->moves, hawalis_key_of(board));
    if (mark && !(*mark & (STRATEGY_KEPT | FOLLOWED_FOR_WINNER))) {
        keep(draft, mark, strategy_pack(verdict));
        solver_learn(draft->solver, board, verdict);
    }
    return mark ? DURU_OK : FAIL_NO_MEMORY(draft->error);
}

duru_status draft_enter_if_known(book_draft *draft, const hawalis_board *board) {
    const hawalis_verdict verdict = solver_recall(draft->solver, board);
    return verdict.value == DURU_UNKNOWN ? DURU_OK : offer(draft, board, verdict);
}

duru_status draft_load(book_draft *draft) {
    const book_file *file = &draft->plan->resume;
    strategy_file book = {0};
    duru_status status = file->load ? file->load(file->context, &book, draft->error) : DURU_OK;
    for (size_t index = 0; status == DURU_OK && index < book.header.count; index++) {
        hawalis_board board;
        const hawalis_verdict verdict =
            strategy_at(&book, index, solver_rules(draft->solver), &board);
        status = verdict.value == DURU_UNKNOWN ? book_illegal_entry(index, draft->error)
                                               : offer(draft, &board, verdict);
    }
    return status;
}

duru_status draft_write(book_draft *draft, void **bytes, size_t *size) {
    const duru_status status = draft_load(draft);
    if (status != DURU_OK) {
        return status;
    }
    *bytes = strategy_write(&draft->header, &draft->moves);
    *size = strategy_size(draft->header.count);
    return *bytes ? DURU_OK : FAIL_NO_MEMORY(draft->error);
}

duru_status draft_save(book_draft *draft) {
    const book_file *file = &draft->plan->resume;
    draft->next_save = clock_seconds() + SECONDS_BETWEEN_SAVES;
    if (!file->save) {
        return DURU_OK;
    }
    void *bytes = NULL;
    size_t size = 0;
    duru_status status = draft_write(draft, &bytes, &size);
    status = status == DURU_OK ? file->save(file->context, bytes, size, draft->error) : status;
    free(bytes);
    return status;
}
