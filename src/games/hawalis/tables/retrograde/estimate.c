/* Follows what build.c holds in memory, without building. */
#include "games/hawalis/tables/retrograde/build.h"

#include "base/minmax.h"
#include "games/hawalis/tables/retrograde/pair.h"

static const double bytes_a_thread = 9 << 20; /* for packing a file */
static const double bytes_besides = 4 << 20;

static uint64_t whole_figure(double figure) {
    return figure < (double)UINT64_MAX ? (uint64_t)figure : UINT64_MAX;
}

static int bigger_side(class_id id) {
    return max_int(id.mover, id.other);
}

/* Compression leaves little more than one bit a position, and nothing of the rows' padding. */
static double file_bytes(const hawalis_tables *tables, class_id id) {
    return class_positions(tables, id) / 7 + class_bytes(tables, id) / 32 + TABLE_BLOCK;
}

typedef struct {
    bool held[SIDE_SUMS][SIDE_SUMS]; /* classes that the build brings into memory */
    bool families[SIDE_SUMS];
} holdings;

static void hold_for_pair(holdings *memory, int big, int small) {
    memory->held[big][small] = memory->held[small][big] = true;
    memory->families[big] = memory->families[small] = true;
    for (int left = 1; left < big; left++) {
        memory->held[left][small] = true;
    }
    for (int left = 1; left < small; left++) {
        memory->held[left][big] = true;
    }
}

/* Among the last classes of a build to files, those of a bigger side than `big` are gone again. */
static double held_bytes(const hawalis_tables *tables, const holdings *memory, build_order order,
                         class_id pair) {
    bool last = pair.mover + pair.other == order.up_to;
    bool unloaded = last && order.destination == DURU_TO_FILES;
    double bytes = 0;
    for (class_id id = {0}; next_class(tables, order.up_to, &id);) {
        if (memory->held[id.mover][id.other] && !(unloaded && bigger_side(id) > pair.other) &&
            table_state_of(hawalis_class(tables, id.mover, id.other)) != TABLE_WHOLE) {
            bytes += class_bytes(tables, id);
        }
    }
    for (int counters = 1; counters <= (last ? pair.other : most_on_a_side(tables)); counters++) {
        bytes += memory->families[counters] ? (double)family_bytes(&tables->index, counters) : 0;
    }
    return bytes;
}

static double working_bytes(const hawalis_tables *tables, build_order order, class_id pair) {
    int small = pair.mover;
    int big = pair.other;
    double bytes = (double)pair_working_bytes(&tables->index, big, small, order.threads);
    bytes += big == small ? class_bytes(tables, pair) : 0;
    for (int left = 1; left < big && left <= small; left++) {
        bytes += (double)tables->index.count[left] * (double)tables->row_bits[small] / 4;
    }
    bool packs = order.destination == DURU_TO_FILES;
    return bytes + bytes_besides + (packs ? bytes_a_thread * order.threads : 0);
}

static double peak_bytes(const hawalis_tables *tables, build_order order) {
    holdings memory = {0};
    double peak = 0;
    for (class_id pair = {0}; next_pair(tables, order.up_to, &pair);) {
        if (!pair_is_lacking(tables, pair)) {
            continue;
        }
        if (!hawalis_class(tables, pair.mover, pair.other)->size) {
            return (double)UINT64_MAX;
        }
        hold_for_pair(&memory, pair.other, pair.mover);
        double bytes =
            held_bytes(tables, &memory, order, pair) + working_bytes(tables, order, pair);
        peak = bytes > peak ? bytes : peak;
    }
    return peak;
}

duru_tables_plan hawalis_estimate(const hawalis_tables *tables, build_order order) {
    double positions = 0;
    double disk = 0;
    for (class_id id = {0}; next_class(tables, order.up_to, &id);) {
        positions += pair_is_lacking(tables, id) ? class_positions(tables, id) : 0;
        if (order.destination == DURU_TO_FILES &&
            !table_is_filed(hawalis_class(tables, id.mover, id.other))) {
            disk += file_bytes(tables, id);
        }
    }
    return (duru_tables_plan){.positions = whole_figure(positions),
                              .memory_bytes = whole_figure(peak_bytes(tables, order)),
                              .disk_bytes = whole_figure(disk)};
}
