/* The rules against the files in known/. It uses no test library, so that it also runs on ARM and
 * on WebAssembly. Rows that take long are left out unless it is given --slow. */
#include "duru/words.h"
#include "games/hawalis/rules/sowing.h"
#include "support/tsv.h"

#include <inttypes.h>
#include <string.h>

enum { QUICK_NODES = 40000000, QUICK_COUNTERS = 13, HOLES = 14 };

typedef struct {
    bool slow;
    int checked, wrong;
} tally;

static void check_text(tally *run, const tsv *row, const char *column, const char *got) {
    run->checked++;
    if (strcmp(got, tsv_text(row, column)) != 0) {
        run->wrong++;
        printf("%s:%d: %s is %s, not %s\n", row->path, row->line_number, column, got,
               tsv_text(row, column));
    }
}

static void check_number(tally *run, const tsv *row, const char *column, uint64_t got) {
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, got);
    check_text(run, row, column, text);
}

static void check_move(tally *run, const tsv *row) {
    duru_game *game = NULL;
    duru_error error;
    if (duru_game_new(tsv_text(row, "game"), tsv_text(row, "position"), &game, &error) != DURU_OK) {
        check_text(run, row, "position", error.message);
        return;
    }
    check_text(run, row, "position", duru_game_position(game));
    if (duru_game_play(game, tsv_text(row, "move"), &error) == DURU_OK) {
        const char *result = duru_result_name(duru_game_result(game));
        check_text(run, row, "after", duru_game_position(game));
        check_text(run, row, "result", result ? result : "-");
    } else {
        check_text(run, row, "after", error.status == DURU_BAD_INPUT ? "refused" : error.message);
        check_text(run, row, "position", duru_game_position(game));
    }
    duru_game_free(game);
}

static void check_perft(tally *run, const tsv *row) {
    duru_game *game = NULL;
    uint64_t nodes = 0;
    if (duru_game_new(tsv_text(row, "game"), NULL, &game, NULL) == DURU_OK) {
        duru_perft(game, (int)tsv_number(row, "depth"), 1, &nodes, NULL);
    }
    check_number(run, row, "nodes", nodes);
    duru_game_free(game);
}

/* What lifting hole a does, over many sides. */
typedef struct {
    const hawalis_rules *rules;
    uint64_t longest_laps, endless_moves, longest_period;
} census;

static void count_side(census *all, const hawalis_side side) {
    hawalis_side sown = side;
    uint64_t laps = 1;
    if (hawalis_sow(all->rules, &sown, 0) == HAWALIS_ENDLESS) {
        sown = side;
        hawalis_sow_long(all->rules, &sown, 0, &laps);
        all->endless_moves++;
        all->longest_period = laps > all->longest_period ? laps : all->longest_period;
        return;
    }
    sown = side;
    for (int hole = hawalis_lap(all->rules, &sown, 0); !hawalis_move_ends(&sown, hole); laps++) {
        hole = hawalis_lap(all->rules, &sown, hole);
    }
    all->longest_laps = laps > all->longest_laps ? laps : all->longest_laps;
}

/* Every way to put the counters that are `left` into the holes from `hole` on, with at least two in
 * the first. */
static void count_sides(census *all, hawalis_side side, int hole, int left) {
    if (hole == HOLES - 1) {
        side.hole[hole] = (uint8_t)left;
        count_side(all, side);
        return;
    }
    for (int count = hole == 0 ? 2 : 0; count <= left; count++) {
        side.hole[hole] = (uint8_t)count;
        count_sides(all, side, hole + 1, left - count);
    }
}

/* The laps of hole a on the side in `column`, or its period, as the game's events tell them. */
static uint64_t laps_in_events(const tsv *row, const char *column) {
    char position[128];
    snprintf(position, sizeof position, "%s/1,0,0,0,0,0,0,0,0,0,0,0,0,0 s", tsv_text(row, column));
    duru_game *game = NULL;
    uint64_t laps = 0;
    if (duru_game_new("hawalis", position, &game, NULL) == DURU_OK &&
        duru_game_play(game, "a", NULL) == DURU_OK) {
        for (size_t i = 0; i < duru_game_event_count(game); i++) {
            const duru_event *event = duru_game_event(game, i);
            laps += event->type == DURU_EVENT_LIFT || event->type == DURU_EVENT_RELAY;
            laps = event->type == DURU_EVENT_ENDLESS ? event->period : laps;
        }
    }
    duru_game_free(game);
    return laps;
}

static void check_laps(tally *run, const tsv *row, const hawalis_rules *rules) {
    check_number(run, row, "longest_laps", laps_in_events(row, "longest_side"));
    if (tsv_number(row, "endless_moves") > 0) {
        check_number(run, row, "longest_period", laps_in_events(row, "endless_side"));
    }
    if (run->slow || tsv_number(row, "counters") <= QUICK_COUNTERS) {
        census all = {.rules = rules};
        count_sides(&all, (hawalis_side){0}, 0, (int)tsv_number(row, "counters"));
        check_number(run, row, "longest_laps", all.longest_laps);
        check_number(run, row, "endless_moves", all.endless_moves);
        check_number(run, row, "longest_period", all.longest_period);
    }
}

static void check_rules(tally *run, const char *moves, const char *perft) {
    for (tsv row = tsv_open(moves); tsv_next(&row);) {
        check_move(run, &row);
    }
    for (tsv row = tsv_open(perft); tsv_next(&row);) {
        if (run->slow || tsv_number(&row, "nodes") <= QUICK_NODES) {
            check_perft(run, &row);
        }
    }
}

/* The nets' vector instructions differ by target, and no rule uses them. */
static void check_vectors(tally *run) {
    enum { LANES = 16 };
    int16_t units[LANES];
    int16_t weights[LANES];
    bytes16 a;
    bytes16 b;
    uint32_t dot = 0;
    for (int lane = 0; lane < LANES; lane++) {
        units[lane] = (int16_t)(INT16_MAX - lane * lane * 200);
        weights[lane] = (int16_t)(INT16_MIN + lane * 4000);
        dot += units[lane] > 0 ? (uint32_t)(units[lane] * weights[lane]) : 0;
        a[lane] = (uint8_t)(lane * 17);
        b[lane] = (uint8_t)~a[lane];
    }
    bool right = rectified_dot(units, weights, LANES) == dot;
    for (int lane = 0; lane < LANES; lane++) {
        right &= least_bytes(a, b)[lane] == (lane < LANES / 2 ? a : b)[lane];
        right &= most_bytes(a, b)[lane] == (lane < LANES / 2 ? b : a)[lane];
    }
    run->checked++;
    if (!right) {
        run->wrong++;
        puts("the vector instructions give wrong answers");
    }
}

int main(int argc, char **argv) {
    tally run = {.slow = argc > 1 && strcmp(argv[1], "--slow") == 0};
    check_vectors(&run);
    check_rules(&run, "known/moves.tsv", "known/perft.tsv");
    check_rules(&run, "known/house-moves.tsv", "known/house-perft.tsv");
    hawalis_rules rules;
    hawalis_rules_init(&rules, HOLES / 2, false);
    for (tsv row = tsv_open("known/hawalis-laps.tsv"); tsv_next(&row);) {
        check_laps(&run, &row, &rules);
    }
    printf("%d known answers checked, %d wrong\n", run.checked, run.wrong);
    return run.wrong ? 1 : 0;
}
