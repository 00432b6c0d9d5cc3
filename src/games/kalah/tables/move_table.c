#include "games/kalah/tables/move_table.h"

#include <stdlib.h>
#include <string.h>

static void free_page(move_table_page *page) {
    free(page->rows);
    free(page->plays);
    free(page->emptied[0]);
    free(page->raised[0]);
    free(page->extra_turns);
    free(page->level_end);
    memset(page, 0, sizeof *page);
}

void move_table_free(move_table *moves) {
    for (int seeds = 0; moves && seeds < moves->page_count; seeds++) {
        free_page(&moves->pages[seeds]);
    }
    free(moves);
}

uint64_t move_table_page_bytes(const kalah_tables *tables, int seeds) {
    const size_t each_pit = sizeof(row_play) + 2 * sizeof(uint32_t);
    const size_t each_row =
        sizeof(bytes16) + sizeof(uint32_t) + sizeof(uint16_t) + 2 * sizeof(extra_turn);
    return (uint64_t)tables->row_count[seeds] * (each_row + (size_t)tables->rules.pits * each_pit);
}

static bool allocate_page(move_table_page *page, size_t rows, int pits) {
    const size_t entries = rows * (size_t)pits;
    page->rows = calloc(rows, sizeof *page->rows);
    page->plays = calloc(entries, sizeof *page->plays);
    page->emptied[0] = calloc(entries, sizeof(uint32_t));
    page->raised[0] = calloc(entries, sizeof(uint32_t));
    page->extra_turns = calloc(entries, sizeof *page->extra_turns);
    page->level_end = calloc(rows, sizeof *page->level_end);
    if (!page->rows || !page->plays || !page->emptied[0] || !page->raised[0] ||
        !page->extra_turns || !page->level_end) {
        free_page(page);
        return false;
    }
    for (int pit = 1; pit < pits; pit++) {
        page->emptied[pit] = page->emptied[pit - 1] + rows;
        page->raised[pit] = page->raised[pit - 1] + rows;
    }
    return true;
}

static void note_move(const row_order *order, move_table_page *page, bytes16 row, int seeds,
                      uint32_t rank, int pit) {
    const int pits = order->numbering.pits;
    const row_sowing *sowing = &order->sowings[row[pit]][pit];
    const bytes16 sown = row + sowing->added;
    const uint32_t sown_rank = row_rank(order, sown);
    if (sowing->last == pits) {
        page->extra_turns[page->extra_turn_count++] =
            (extra_turn){rank, sown_rank & (ROW_RANK_LIMIT - 1), (uint8_t)(sowing->stored - 1)};
        return;
    }
    page->plays[(size_t)rank * (size_t)pits + (size_t)pit] = (row_play){
        .rank = sown_rank,
        .seeds = (uint8_t)(seeds - sowing->stored - sowing->dropped),
        .dropped = sowing->dropped,
        .last = sowing->last,
        .kind = sowing->last < pits && sown[sowing->last] == 1 ? PLAY_CAPTURE : PLAY_PLAIN,
    };
}

static void note_row(const row_order *order, move_table_page *page, bytes16 row, int seeds,
                     uint32_t number) {
    static const bytes16 lanes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const uint32_t rank = order->rank[number];
    const int level = order->level[number];
    page->levels = level >= page->levels ? level + 1 : page->levels;
    page->level_end[level] = rank >= page->level_end[level] ? rank + 1 : page->level_end[level];
    page->rows[rank] = row;
    bool full_so_far = true;
    for (int pit = 0; pit < order->numbering.pits; pit++) {
        if (!row[pit]) {
            full_so_far = false;
            page->emptied[pit][rank] = rank << 8;
            continue;
        }
        note_move(order, page, row, seeds, rank, pit);
        const bytes16 emptied = row & (bytes16)(lanes != (uint8_t)pit);
        page->emptied[pit][rank] = row_rank(order, emptied) << 8 | row[pit];
        if (full_so_far) {
            const bytes16 lowered = row - ((bytes16)(lanes <= (uint8_t)pit) & 1);
            page->raised[pit][row_rank(order, lowered)] = rank;
        }
    }
}

bool move_table_extend(kalah_tables *tables, int seeds) {
    if (!tables->move_table) {
        tables->move_table = calloc(1, sizeof *tables->move_table);
    }
    move_table *moves = tables->move_table;
    if (!moves || !row_order_extend(&tables->order, seeds)) {
        return false;
    }
    const int pits = tables->rules.pits;
    for (; moves->page_count <= seeds; moves->page_count++) {
        const int count = moves->page_count;
        move_table_page *page = &moves->pages[count];
        if (!allocate_page(page, tables->row_count[count], pits)) {
            return false;
        }
        uint32_t number = rows_below(&tables->order.numbering, count + 1);
        bytes16 row = row_first(pits, count);
        do {
            note_row(&tables->order, page, row, count, --number);
        } while (row_next(pits, &row));
    }
    return true;
}
