#include "games/hawalis/tables/matrix/quiet_moves.h"

#include "base/minmax.h"
#include "platform/memory.h"

#include <stdlib.h>
#include <string.h>

static uint64_t scratch_slices(uint64_t width, uint64_t after_slices) {
    const uint64_t rows = STRIP_LANES + CELLS_A_LINE; /* with the spare, and whole cache lines */
    uint64_t strip = width * CELL_BITS;
    return max_u64(after_slices, strip) + strip + rows * width * sizeof(cell) / sizeof(slice);
}

uint64_t quiet_moves_bytes(uint64_t width, uint64_t after_slices, int threads) {
    return (uint64_t)threads * scratch_slices(width, after_slices) * sizeof(slice) +
           (ENDINGS + 1) * width * sizeof(cell);
}

static bool link_moves(quiet_moves *quiet, const side_graph *graph) {
    size_t counts[ENDINGS] = {0};
    for (size_t i = 0; i < graph->first[graph->count]; i++) {
        counts[step_ending(graph->steps[i])]++;
    }
    for (int ending = 0; ending < ENDINGS; ending++) {
        quiet->moves[ending].items = calloc(counts[ending] + 1, sizeof(slice_link));
        if (!quiet->moves[ending].items) {
            return false;
        }
    }
    for (uint32_t rank = 0; rank < graph->count; rank++) {
        for (size_t i = graph->first[rank]; i < graph->first[rank + 1]; i++) {
            slice_links *links = &quiet->moves[step_ending(graph->steps[i])];
            links->items[links->count++] = (slice_link){rank, step_target(graph->steps[i])};
        }
    }
    return true;
}

static void mark_quiet(const quiet_moves *quiet, const side_graph *graph) {
    for (size_t ending = 0; ending <= ENDING_OUTER; ending++) {
        cell *row = quiet->quiet_rows + ending * quiet->width;
        for (size_t rank = 0; rank < graph->count; rank++) {
            uint64_t is_quiet = ~(uint64_t)graph->exposed[rank] >> ending & 1;
            row[rank / CELL_BITS] |= is_quiet << rank % CELL_BITS;
        }
    }
}

bool quiet_moves_init(quiet_moves *quiet, const side_graph *small, size_t after_slices,
                      int threads) {
    const size_t width = cells_for(small->count);
    *quiet = (quiet_moves){.width = width,
                           .memory_bytes = (size_t)quiet_moves_bytes(width, after_slices, threads)};
    quiet->memory = large_alloc(quiet->memory_bytes);
    quiet->scratches = calloc((size_t)threads, sizeof *quiet->scratches);
    if (!quiet->memory || !quiet->scratches) {
        return false;
    }
    slice *next = quiet->memory;
    for (int worker = 0; worker < threads; worker++, next += scratch_slices(width, after_slices)) {
        thread_scratch *scratch = &quiet->scratches[worker];
        scratch->best = next;
        scratch->rows = (cell *)(scratch->best + width * CELL_BITS);
        scratch->spare = scratch->rows + STRIP_LANES * width;
        scratch->after = (slice *)(scratch->spare + CELLS_A_LINE * width);
    }
    quiet->quiet_rows = (cell *)next;
    quiet->lost = quiet->quiet_rows + ENDINGS * width;
    mark_quiet(quiet, small);
    return link_moves(quiet, small);
}

void quiet_moves_free(quiet_moves *quiet) {
    for (int ending = 0; ending < ENDINGS; ending++) {
        free(quiet->moves[ending].items);
    }
    free(quiet->scratches);
    large_free(quiet->memory, quiet->memory_bytes);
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

void choose_small_moves(const quiet_moves *quiet, const thread_scratch *scratch, row_batch *batch) {
    for (size_t lane = batch->count; lane < STRIP_LANES; lane++) {
        batch->big_to_move[lane] = quiet->lost;
        batch->small_to_move[lane] = scratch->spare;
        batch->exposed[lane] = 0;
    }
    strip_load_opposite(scratch->after, batch->big_to_move, quiet->width);
    for (int ending = 0; ending <= ENDING_OUTER; ending++) {
        slice safe;
        lanes_with_ending(&safe, batch->exposed, ending);
        safe.words = ~safe.words;
        strip_choose(scratch->best, scratch->after, quiet->moves[ending], &safe);
    }
    strip_store(batch->small_to_move, scratch->best, quiet->width);
}
