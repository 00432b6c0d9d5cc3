#include "games/kalah/solve/book_build.h"

#include "base/bits.h"
#include "base/error.h"
#include "games/kalah/rules/position.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A slot holds an entry. In place of its move, this marks a position with the opponent to move. */
enum { OPPONENTS_TURN = 0xf, FIRST_SLOTS = 1 << 10 };

typedef struct {
    kalah_prover *prover;
    const kalah_book *book; /* to be checked; NULL while making one */
    int down_to;
    duru_progress progress;
    uint64_t *slots; /* a hash set of what has been visited */
    size_t capacity, used;
    uint64_t positions;
} book_walk;

static bool is_opponents(uint64_t entry) {
    return (entry & OPPONENTS_TURN) == OPPONENTS_TURN;
}

static uint64_t *slot_of(const book_walk *self, uint64_t entry) {
    size_t index = (size_t)scramble(entry >> KALAH_BOOK_FACT_BITS) % self->capacity;
    for (uint64_t other; (other = self->slots[index]); index = (index + 1) % self->capacity) {
        if ((other ^ entry) >> KALAH_BOOK_FACT_BITS == 0 &&
            is_opponents(other) == is_opponents(entry)) {
            break;
        }
    }
    return &self->slots[index];
}

static bool make_room(book_walk *self) {
    if (2 * self->used < self->capacity) {
        return true;
    }
    book_walk grown = *self;
    grown.capacity = self->capacity ? 2 * self->capacity : FIRST_SLOTS;
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (size_t i = 0; i < self->capacity; i++) {
        if (self->slots[i]) {
            *slot_of(&grown, self->slots[i]) = self->slots[i];
        }
    }
    free(self->slots);
    *self = grown;
    return true;
}

/* The best of some moves. */
static duru_status prove(const book_walk *self, const kalah_wide_board *board, uint32_t moves,
                         kalah_book_entry *proved, duru_error *error) {
    char stage[64];
    snprintf(stage, sizeof stage, "position %llu", (unsigned long long)self->positions + 1);
    mtdf_search values = {.prover = self->prover, .board = *board, .moves = moves};
    mtdf_start(&values);
    if (!mtdf_run(&values, &(search_limits){.progress = self->progress, .stage = stage})) {
        return strcmp(self->prover->limit, "memory") == 0
                   ? FAIL_NO_MEMORY(error)
                   : FAIL(error, DURU_STOPPED, "stopped at %s", stage);
    }
    *proved = (kalah_book_entry){true, mtdf_share(&values, moves).least, mtdf_best(&values)};
    return DURU_OK;
}

static duru_status check(const book_walk *self, const kalah_wide_board *board,
                         kalah_book_entry *entry, duru_error *error) {
    *entry = kalah_book_find(self->book, board);
    const uint32_t moves = kalah_wide_moves(board);
    kalah_book_entry best = {0};
    kalah_book_entry advised = {0};
    duru_status status = DURU_OK;
    if (entry->found && moves >> entry->move & 1) {
        status = prove(self, board, moves, &best, error);
        advised = best;
    }
    if (status == DURU_OK && best.found && best.move != entry->move) {
        status = prove(self, board, 1U << entry->move, &advised, error);
    }
    if (status != DURU_OK ||
        (best.found && best.share == entry->share && advised.share == best.share)) {
        return status;
    }
    char position[DURU_POSITION_SIZE];
    kalah_write(self->book->header.pits, &(kalah_position){*board, DURU_SOUTH}, position);
    return FAIL(error, DURU_DAMAGED, "the book %s %s", entry->found ? "is wrong about" : "lacks",
                position);
}

static duru_status visit(book_walk *self, const kalah_wide_board *board, bool follower,
                         duru_error *error) {
    const kalah_wide_rules *rules = kalah_prover_rules(self->prover);
    if (seeds_in_play(board) < self->down_to || kalah_wide_over(rules, board)) {
        return DURU_OK;
    }
    uint64_t entry = kalah_book_key(&self->prover->context.numbering, board);
    if (!entry) {
        return FAIL(error, DURU_BAD_INPUT, "this board has too many seeds for a book");
    }
    entry |= follower ? 0 : OPPONENTS_TURN;
    if (!make_room(self)) {
        return FAIL_NO_MEMORY(error);
    }
    if (*slot_of(self, entry)) {
        return DURU_OK;
    }
    uint32_t moves = kalah_wide_moves(board);
    duru_status status = DURU_OK;
    if (follower) {
        kalah_book_entry best = {0};
        status =
            self->book ? check(self, board, &best, error) : prove(self, board, moves, &best, error);
        entry |= (uint64_t)(best.share << 4 | best.move);
        moves = 1U << best.move;
        self->positions++;
    }
    *slot_of(self, entry) = entry;
    self->used++;
    while (status == DURU_OK && moves) {
        kalah_wide_board after;
        const bool again = kalah_wide_play(rules, board, pop_bit(&moves), &after).again;
        status = visit(self, &after, follower == again, error);
    }
    return status;
}

static duru_status visit_both_sides(book_walk *self, const kalah_book_header *header,
                                    duru_error *error) {
    const kalah_position start =
        kalah_start(&(game_spec){.pits = header->pits, .seeds = header->seeds});
    self->down_to = header->down_to;
    const duru_status status = visit(self, &start.board, true, error);
    return status == DURU_OK ? visit(self, &start.board, false, error) : status;
}

duru_status kalah_book_build(kalah_prover *prover, const game_spec *spec, int down_to,
                             duru_progress progress, void **bytes, size_t *size,
                             duru_error *error) {
    kalah_book_header header = {.magic = KALAH_BOOK_MAGIC,
                                .version = KALAH_BOOK_VERSION,
                                .pits = (uint8_t)spec->pits,
                                .seeds = (uint8_t)spec->seeds,
                                .capture_empty = spec->capture_empty != 0,
                                .end_mover = spec->end_mover != 0,
                                .down_to = (uint16_t)down_to};
    if (!kalah_book_serves(&header, spec)) {
        return FAIL(error, DURU_BAD_INPUT,
                    "a book can differ from kalah only in pits, seeds, capture and end");
    }
    if (down_to > 2 * spec->pits * spec->seeds) {
        return FAIL(error, DURU_BAD_INPUT, "a book cannot go down to %d seeds from a start with %d",
                    down_to, 2 * spec->pits * spec->seeds);
    }
    book_walk self = {.prover = prover, .progress = progress};
    duru_status status = visit_both_sides(&self, &header, error);
    for (size_t i = 0; i < self.capacity; i++) {
        if (self.slots[i] && !is_opponents(self.slots[i])) {
            self.slots[header.count++] = self.slots[i];
        }
    }
    if (status == DURU_OK) {
        *bytes = kalah_book_write(&header, self.slots, size);
        status = *bytes ? DURU_OK : FAIL_NO_MEMORY(error);
    }
    free(self.slots);
    return status;
}

duru_status kalah_book_verify(kalah_prover *prover, const kalah_book *book, duru_progress progress,
                              duru_error *error) {
    book_walk self = {.prover = prover, .book = book, .progress = progress};
    const duru_status status = visit_both_sides(&self, &book->header, error);
    free(self.slots);
    if (status == DURU_OK && self.positions != book->header.count) {
        return FAIL(error, DURU_DAMAGED, "the book has positions that none of its lines leads to");
    }
    return status;
}
