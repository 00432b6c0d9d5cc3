/* Drills are random positions, sifted by the cheap tests first: the theme, one winning move, and
 * only then the line of best play, which needs distances. */
#include "base/bits.h"
#include "base/error.h"
#include "base/minmax.h"
#include "base/random.h"
#include "core/training.h"
#include "games/hawalis/rules/position.h"
#include "games/hawalis/training/drills.h"

#include <stdio.h>

typedef struct {
    int least_counters, most_counters; /* on the whole board */
    int least_moves;                   /* to choose from at the start */
    int least_traps, most_traps;
    int most_plies;
} grade_limits;

static const grade_limits grades[DURU_MAX_GRADE] = {
    {4, 6, 2, 1, 3, 15},
    {5, 7, 2, 4, 5, 23},
    {5, 7, 3, 6, 8, 33},
    {6, DRILL_MOST_COUNTERS, 3, 9, 12, 47},
    {7, DRILL_MOST_COUNTERS, 3, 13, 40, 79},
};

const char *duru_theme_name(duru_theme theme) {
    static const char *const names[DURU_THEMES] = {"singles", "forcing", "in-hand", "fewer"};
    return (unsigned)theme < DURU_THEMES ? names[theme] : NULL;
}

/* --- Random positions --- */

static int random_from_to(random_stream *random, int least, int most) {
    return least + (int)random_below(random, (uint32_t)(most - least + 1));
}

/* `heap` counters in one hole, and the rest single. */
static hawalis_side random_side(random_stream *random, int holes, int counters, int heap) {
    hawalis_side side = {0};
    for (int left = counters, next = heap; left > 0;) {
        const int hole = random_from_to(random, 0, holes - 1);
        if (!side.hole[hole]) {
            side.hole[hole] = (uint8_t)next;
            left -= next;
            next = 1;
        }
    }
    return side;
}

static hawalis_board random_board(random_stream *random, int holes, duru_theme theme,
                                  const grade_limits *grade) {
    const int total = random_from_to(random, grade->least_counters, grade->most_counters);
    /* A lead of more than two counters teaches little. */
    const int most = theme == DURU_THEME_FEWER ? (total - 1) / 2 : total / 2 + 1;
    const int south = random_from_to(random, 1, most);
    const int north = total - south;
    const bool heaped =
        north > 1 && (theme == DURU_THEME_FORCING ||
                      (theme != DURU_THEME_SINGLES && random_below(random, 3) == 0));
    const int heap = heaped ? random_from_to(random, 2, min_int(north, 4)) : 1;
    hawalis_board board = {.mover = random_side(random, holes, south, 1)};
    board.other = random_side(random, holes, north, heap);
    return board;
}

/* --- Sifting --- */

/* Sets of moves, a bit each. */
static uint32_t winning_moves(const hawalis_tables *tables, const hawalis_board *board) {
    uint32_t winning = 0;
    for (uint32_t moves = hawalis_moves(&tables->rules, board->mover); moves;) {
        const int move = pop_bit(&moves);
        hawalis_board after;
        if (hawalis_play(&tables->rules, board, move, &after) != HAWALIS_ENDLESS &&
            hawalis_tables_value(tables, &after) == DURU_LOSS) {
            winning |= 1U << move;
        }
    }
    return winning;
}

static bool can_win_by_capture(const hawalis_tables *tables, const hawalis_board *board) {
    for (uint32_t moves = winning_moves(tables, board); moves;) {
        hawalis_board after;
        if (hawalis_play(&tables->rules, board, pop_bit(&moves), &after) > 0) {
            return true;
        }
    }
    return false;
}

/* North is to move in `board`. */
static bool is_forced_into_capture(const hawalis_tables *tables, hawalis_board board) {
    uint32_t replies = hawalis_moves(&tables->rules, board.mover);
    return count_bits(replies) == 1 &&
           hawalis_play(&tables->rules, &board, pop_bit(&replies), &board) == 0 &&
           can_win_by_capture(tables, &board);
}

/* North is to move in `board`, and lost: would it be if it could pass? */
static bool loses_by_having_to_move(const hawalis_tables *tables, hawalis_board board) {
    return hawalis_tables_value(tables, &(hawalis_board){board.other, board.mover}) != DURU_WIN;
}

static bool shows_theme(const hawalis_tables *tables, const hawalis_board *board, int move,
                        duru_theme theme) {
    hawalis_board after;
    if (hawalis_play(&tables->rules, board, move, &after) != 0) {
        return false; /* anyone would try a capture first */
    }
    const bool waits = move + 1 < tables->rules.columns; /* it stays in the outer row */
    switch (theme) {
    case DURU_THEME_FORCING: return is_forced_into_capture(tables, after);
    case DURU_THEME_IN_HAND: return waits && loses_by_having_to_move(tables, after);
    default: return true; /* random_board has seen to it */
    }
}

/* Plays on to the end, or until the line is too long or too hard for the grade. */
static duru_status measure_line(duru_drills *drills, hawalis_board board, const grade_limits *grade,
                                duru_drill *drill, duru_error *error) {
    const hawalis_rules *rules = &drills->tables->rules;
    drill->plies = drill->traps = 0;
    while (hawalis_occupied(board.mover) && drill->plies <= grade->most_plies &&
           drill->traps <= grade->most_traps) {
        int best = 0;
        duru_status status = drill_best_move(drills, &board, &best, error);
        if (status != DURU_OK) {
            return status;
        }
        if (drill->plies++ % 2 == 0) {
            drill->traps +=
                winning_moves(drills->tables, &board) != hawalis_moves(rules, board.mover);
        }
        hawalis_play(rules, &board, best, &board);
    }
    return DURU_OK;
}

static bool fits_grade(const duru_drill *drill, const grade_limits *grade) {
    return drill->plies <= grade->most_plies && drill->traps >= grade->least_traps &&
           drill->traps <= grade->most_traps;
}

/* The one winning move of a position that shows the theme, or -1. */
static int key_move(const hawalis_tables *tables, const hawalis_board *board, duru_theme theme,
                    const grade_limits *grade) {
    if (count_bits(hawalis_moves(&tables->rules, board->mover)) < grade->least_moves) {
        return -1;
    }
    uint32_t winning = winning_moves(tables, board);
    const int move = count_bits(winning) == 1 ? pop_bit(&winning) : -1;
    return move >= 0 && shows_theme(tables, board, move, theme) ? move : -1;
}

static void write_down(const hawalis_rules *rules, hawalis_board board, int move,
                       duru_drill *drill) {
    hawalis_write(rules->columns, &(hawalis_position){board, DURU_SOUTH}, drill->position);
    snprintf(drill->best, sizeof drill->best, "%s", hawalis_move_name(DURU_SOUTH, move));
}

duru_status duru_drills_pose(duru_drills *drills, duru_theme theme, int grade, uint64_t seed,
                             duru_drill *drill, duru_error *error) {
    REQUIRE(drills && drill, error);
    duru_status status = drill_check_kind(theme, grade, error);
    if (status != DURU_OK) {
        return status;
    }
    const hawalis_tables *tables = drills->tables;
    const grade_limits *limits = &grades[grade - 1];
    random_stream random = random_from(seed, (uint64_t)grade * DURU_THEMES + theme);
    *drill = (duru_drill){.theme = theme, .grade = grade};
    status = duru_tables_extend(drills->handle, limits->most_counters, NULL, error);
    while (status == DURU_OK) {
        const hawalis_board board = random_board(&random, tables->rules.holes, theme, limits);
        const int move = key_move(tables, &board, theme, limits);
        if (move < 0) {
            continue;
        }
        status = measure_line(drills, board, limits, drill, error);
        if (status == DURU_OK && fits_grade(drill, limits)) {
            write_down(&tables->rules, board, move, drill);
            break;
        }
    }
    return status;
}

duru_status drill_check_kind(duru_theme theme, int grade, duru_error *error) {
    if (!duru_theme_name(theme)) {
        return FAIL(error, DURU_BAD_INPUT, "unknown theme %d", (int)theme);
    }
    if (grade < 1 || grade > DURU_MAX_GRADE) {
        return FAIL(error, DURU_BAD_INPUT, "a grade is from 1 to %d, not %d", DURU_MAX_GRADE,
                    grade);
    }
    return DURU_OK;
}
