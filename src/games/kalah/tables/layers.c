#include "games/kalah/tables/layers.h"

#include "games/kalah/tables/move_table.h"

#include <stdio.h>
#include <stdlib.h>

static void lay_out_layer(kalah_tables *tables, int seeds) {
    table *layer = layer_of(tables, seeds);
    snprintf(layer->name, sizeof layer->name, "%d", seeds);
    for (int other = 0; other <= seeds; other++) {
        tables->class_start[seeds - other][other] = layer->size;
        layer->size += (uint64_t)tables->row_count[seeds - other] * tables->row_count[other];
    }
}

kalah_tables *layers_new(const game_spec *spec, tablebase *base) {
    kalah_tables *tables = calloc(1, sizeof *tables);
    if (!tables || !tablebase_init(base, KALAH_LAYERS)) {
        free(tables);
        return NULL;
    }
    tables->base = base;
    tables->reach = -1;
    kalah_wide_rules_init(&tables->rules, spec);
    if (spec->avalanche && spec->pits <= KALAH_VECTOR_PITS) {
        tables->vector_rules = malloc(sizeof *tables->vector_rules);
        if (!tables->vector_rules) {
            free(tables);
            return NULL;
        }
        kalah_rules_init(tables->vector_rules, spec);
    }
    row_order_init(&tables->order, spec->pits);
    const row_numbering *numbering = &tables->order.numbering;
    for (int seeds = 0; seeds < KALAH_LAYERS; seeds++) {
        uint32_t end = rows_below(numbering, seeds + 1);
        uint32_t count = end - rows_below(numbering, seeds);
        if (end >= ROW_NUMBER_LIMIT || count > ROW_RANK_LIMIT) {
            break;
        }
        tables->most = seeds;
        tables->row_count[seeds] = count;
        lay_out_layer(tables, seeds);
    }
    return tables;
}

void layers_free(kalah_tables *tables) {
    if (tables) {
        move_table_free(tables->move_table);
        free(tables->vector_rules);
        row_order_free(&tables->order);
        free(tables);
    }
}

void layers_note_reach(kalah_tables *tables) {
    int reach = -1;
    while (reach < tables->most && table_at_hand(layer_of(tables, reach + 1))) {
        reach++;
    }
    tables->reach = row_order_extend(&tables->order, reach) ? reach : tables->order.ranked - 1;
}

duru_status layers_check_files(kalah_tables *tables, int up_to, thread_pool *pool,
                               duru_error *error) {
    pool->done = pool->total = 0;
    for (int seeds = 0; seeds <= up_to; seeds++) {
        pool->total += table_is_filed(layer_of(tables, seeds)) ? layer_of(tables, seeds)->size : 0;
    }
    for (int seeds = 0; !pool->stopped && seeds <= up_to; seeds++) {
        if (table_is_filed(layer_of(tables, seeds))) {
            snprintf(pool->stage, sizeof pool->stage, "checking %d seeds", seeds);
            tables->base->files->read(layer_of(tables, seeds), NULL, NULL, pool, NULL);
        }
    }
    layers_note_reach(tables);
    return pool_status(pool, error);
}

int layers_share(const kalah_tables *tables, const kalah_wide_board *board) {
    numbered_row mover = kalah_wide_number_row(&tables->order.numbering, board, KALAH_MOVER);
    numbered_row other = kalah_wide_number_row(&tables->order.numbering, board, KALAH_OTHER);
    const int seeds = mover.seeds + other.seeds;
    if (seeds > tables->reach) {
        return -1;
    }
    const uint8_t *share = table_at(layer_of(tables, seeds), layer_offset(tables, mover, other));
    return share ? *share : -1;
}

int layers_move_share(const kalah_tables *tables, const kalah_wide_board *board, int pit) {
    kalah_wide_board after;
    const bool again = kalah_wide_play(&tables->rules, board, pit, &after).again;
    const int share = layers_share(tables, &after);
    if (share < 0) {
        return share;
    }
    return seeds_in_play(board) - (again ? seeds_in_play(&after) - share : share);
}
