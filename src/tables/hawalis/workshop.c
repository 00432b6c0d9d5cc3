#include "tables/hawalis/workshop.h"

#include "base/bits.h"
#include "platform/memory.h"

#include <stdlib.h>
#include <string.h>

/* Lays the reduced classes end to end, and returns the slices that they take. */
static size_t lay_out_reduced(const side_index *index, int small, size_t start[SIDE_SUMS]) {
    size_t slices = CELL_BITS;
    start[0] = 0;
    for (int left = 1; left < small; left++) {
        start[left] = slices;
        slices += cells_for(index->count[left]) * CELL_BITS;
    }
    return slices;
}

static size_t after_slices(const side_index *index, int small) {
    size_t start[SIDE_SUMS];
    size_t reduced = lay_out_reduced(index, small, start);
    size_t own = cells_for(index->count[small]) * CELL_BITS;
    return reduced > own ? reduced : own;
}

/* A multiple of the cache line. */
static size_t bench_bytes(const side_index *index, int small) {
    size_t width = cells_for(index->count[small]);
    return (after_slices(index, small) + width * CELL_BITS) * sizeof(slice) +
           (STRIP_LANES + 4) * width * sizeof(cell);
}

static size_t shared_row_bytes(const side_index *index, int small) {
    return (ENDINGS + 1) * cells_for(index->count[small]) * sizeof(cell);
}

uint64_t workshop_bytes(const side_index *index, int small, int threads) {
    uint64_t links = 2 * (uint64_t)small * index->count[small] * sizeof(slice_link);
    return (uint64_t)threads * bench_bytes(index, small) + shared_row_bytes(index, small) + links;
}

static bool reserve_links(slice_links *links, size_t count) {
    links->items = malloc((count + 1) * sizeof *links->items);
    return links->items;
}

static bool link_moves(workshop *shop) {
    const side_graph *graph = &shop->pair->small->all;
    size_t counts[ENDINGS] = {0};
    for (size_t i = 0; i < graph->first[graph->count]; i++) {
        counts[step_ending(graph->steps[i])]++;
    }
    for (int ending = 0; ending < ENDINGS; ending++) {
        if (!reserve_links(&shop->moves[ending], counts[ending])) {
            return false;
        }
    }
    for (uint32_t rank = 0; rank < graph->count; rank++) {
        for (size_t i = graph->first[rank]; i < graph->first[rank + 1]; i++) {
            slice_links *links = &shop->moves[step_ending(graph->steps[i])];
            links->items[links->count++] = (slice_link){rank, step_target(graph->steps[i])};
        }
    }
    return true;
}

static bool link_captures(workshop *shop) {
    const class_pair *pair = shop->pair;
    const side_family *small = pair->small;
    for (int ending = 0; ending < pair->rules->columns; ending++) {
        /* A hole is occupied in as many ways as one counter fewer can be arranged. */
        if (!reserve_links(&shop->captures[ending],
                           (size_t)pair->index->count[small->counters - 1])) {
            return false;
        }
    }
    hawalis_side side = side_at_rank(pair->index, small->counters, 0);
    for (uint32_t rank = 0; rank < small->all.count; rank++, side_advance(&side)) {
        for (uint32_t endings = small->all.exposed[rank]; endings;) {
            int ending = pop_bit(&endings);
            hawalis_side left = side_after_capture(pair->rules, side, ending);
            size_t to = shop->reduced_start[hawalis_counters(left)] + side_rank(pair->index, left);
            slice_links *links = &shop->captures[ending];
            links->items[links->count++] = (slice_link){rank, (uint32_t)to};
        }
    }
    return true;
}

static void mark_quiet(const workshop *shop) {
    const side_graph *graph = &shop->pair->small->all;
    for (size_t ending = 0; ending <= ENDING_OUTER; ending++) {
        cell *row = shop->quiet + ending * shop->width;
        for (size_t rank = 0; rank < graph->count; rank++) {
            uint64_t quiet = ~(uint64_t)graph->exposed[rank] >> ending & 1;
            row[rank / CELL_BITS] |= quiet << rank % CELL_BITS;
        }
    }
}

bool workshop_init(workshop *shop, const class_pair *pair, int threads) {
    const int small = pair->small->counters;
    const size_t each = bench_bytes(pair->index, small);
    *shop = (workshop){.pair = pair, .width = cells_for(pair->small->all.count)};
    lay_out_reduced(pair->index, small, shop->reduced_start);
    shop->memory_bytes = (size_t)threads * each + shared_row_bytes(pair->index, small);
    shop->memory = large_alloc(shop->memory_bytes);
    shop->benches = calloc((size_t)threads, sizeof *shop->benches);
    if (!shop->memory || !shop->benches) {
        return false;
    }
    slice *next = shop->memory;
    for (int worker = 0; worker < threads; worker++, next += each / sizeof *next) {
        workbench *bench = &shop->benches[worker];
        bench->after = next;
        bench->best = bench->after + after_slices(pair->index, small);
        bench->rows = (cell *)(bench->best + shop->width * CELL_BITS);
        bench->spare = bench->rows + STRIP_LANES * shop->width;
    }
    shop->quiet = (cell *)next;
    shop->lost = shop->quiet + ENDINGS * shop->width;
    mark_quiet(shop);
    return link_moves(shop) && link_captures(shop);
}

void workshop_free(workshop *shop) {
    for (int ending = 0; ending < ENDINGS; ending++) {
        free(shop->moves[ending].items);
    }
    for (int ending = 0; ending < HAWALIS_MAX_COLUMNS; ending++) {
        free(shop->captures[ending].items);
    }
    free(shop->benches);
    large_free(shop->memory, shop->memory_bytes);
}

bool lanes_with_ending(slice *lanes, const uint8_t endings[STRIP_LANES], int ending) {
    uint64_t bits[2] = {0, 0};
    for (size_t lane = 0; lane < STRIP_LANES; lane += sizeof(bytes16)) {
        bytes16 sets;
        memcpy(&sets, endings + lane, sizeof sets);
        uint64_t found = flags_to_bits((sets & (uint8_t)(1U << ending)) != 0);
        bits[lane / CELL_BITS] |= found << lane % CELL_BITS;
    }
    lanes->words = (slice_words){bits[0], bits[0], bits[1], bits[1]};
    return bits[0] | bits[1];
}

void choose_small_moves(const workshop *shop, const workbench *bench, row_batch *batch) {
    for (size_t lane = batch->count; lane < STRIP_LANES; lane++) {
        batch->big_to_move[lane] = shop->lost;
        batch->small_to_move[lane] = bench->spare;
        batch->exposed[lane] = 0;
    }
    strip_load_opposite(bench->after, batch->big_to_move, shop->width);
    for (int ending = 0; ending <= ENDING_OUTER; ending++) {
        slice quiet;
        lanes_with_ending(&quiet, batch->exposed, ending);
        quiet.words = ~quiet.words;
        strip_choose(bench->best, bench->after, shop->moves[ending], &quiet);
    }
    strip_store(batch->small_to_move, bench->best, shop->width);
}
