#include "engine/search/searcher.h"

#include "base/random.h"

#include <math.h>

uint32_t search_legal_moves(const duru_game *game) {
    uint32_t moves = 0;
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        moves |= 1U << game_move_number(duru_game_move(game, i));
    }
    return moves;
}

duru_stop search_pause_reason(const search_limits *limits) {
    return limits->stop && atomic_load(limits->stop) ? DURU_STOP_REQUEST : DURU_STOP_LIMIT;
}

void search_sort_lines(search_report *report) {
    for (int next = 1; next < report->count; next++) {
        search_line line = report->lines[next];
        int place = next;
        for (; place > 0 && report->lines[place - 1].score < line.score; place--) {
            report->lines[place] = report->lines[place - 1];
        }
        report->lines[place] = line;
    }
}

void search_put_first(search_report *report, int move) {
    for (int i = report->count - 1; i > 0; i--) {
        if (report->lines[i].moves[0] == move && report->lines[i].score >= report->lines[0].score) {
            const search_line line = report->lines[i];
            report->lines[i] = report->lines[i - 1];
            report->lines[i - 1] = line;
        }
    }
}

/* The difference of two uniform numbers, so that small errors are the common ones. */
int search_noise(const search_flaws *flaws, uint64_t hash, int unit) {
    uint64_t bits = scramble(hash ^ flaws->seed);
    int64_t spread = (int64_t)(bits & 0xffff) - (int64_t)(bits >> 48);
    return (int)(spread * flaws->noise * unit / ((int64_t)100 << 16));
}

double search_chance(double logit) {
    const double least = 0.001;
    return fmin(fmax(1 / (1 + exp(-logit)), least), 1 - least);
}

double search_proved_score(duru_value value) {
    if (value == DURU_DRAW) {
        return 0.5;
    }
    return value == DURU_WIN ? 1 : 0;
}
