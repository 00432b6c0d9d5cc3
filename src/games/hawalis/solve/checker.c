#include "games/hawalis/solve/checker.h"

#include "base/error.h"
#include "base/progress.h"
#include "games/hawalis/reference/reference.h"
#include "games/hawalis/tables/lookup.h"

#include <stdlib.h>

enum { UNSEEN, ON_PATH, HOLDS };
enum { ENTRIES_A_REPORT = 4096 };

/* A position with the loser to move, and his replies that are still to be tried. */
typedef struct {
    reference_hawalis position;
    int replies[REFERENCE_HAWALIS_HOLES];
    int replies_left;
    uint8_t *mark; /* of the entry whose move led here; NULL at the root */
} step;

typedef struct {
    const strategy_file *proof;
    const duru_tables *tables;
    const duru_progress *progress;
    duru_error *error;
    uint8_t *marks; /* by entry */
    uint64_t visited;
    step *path;
    size_t depth, capacity;
} checker;

/* --- Positions --- */

static reference_hawalis root_of(const strategy_header *header) {
    reference_hawalis root = {
        .columns = header->columns, .capture_column = header->capture_column, .turn = header->turn};
    for (int side = 0; side < 2; side++) {
        for (int hole = 0; hole < REFERENCE_HAWALIS_HOLES; hole++) {
            root.holes[side][hole] = header->holes[side][hole];
        }
    }
    return root;
}

static void write_unary(const int holes[REFERENCE_HAWALIS_HOLES], uint8_t *bytes) {
    for (int hole = 0, bit = 0; hole < REFERENCE_HAWALIS_HOLES; hole++, bit++) {
        bit += holes[hole];
        bytes[bit / 8] |= (uint8_t)(1 << bit % 8);
    }
}

static const strategy_entry *entry_for(const checker *check, const reference_hawalis *position) {
    strategy_entry wanted = {0};
    write_unary(position->holes[position->turn], wanted.mover);
    write_unary(position->holes[!position->turn], wanted.other);
    return strategy_find(check->proof, &wanted);
}

static bool is_legal(const reference_hawalis *position, int move) {
    int moves[REFERENCE_HAWALIS_HOLES];
    bool legal = false;
    for (int i = reference_hawalis_moves(position, moves); i-- > 0;) {
        legal |= moves[i] == move;
    }
    return legal;
}

static duru_status refuse(const checker *check, const char *fault, const reference_hawalis *at) {
    strategy_header place = {.columns = (unsigned)at->columns & 0xfU, .turn = (uint8_t)at->turn};
    for (int hole = 0; hole < REFERENCE_HAWALIS_HOLES; hole++) {
        place.holes[0][hole] = (uint8_t)at->holes[0][hole];
        place.holes[1][hole] = (uint8_t)at->holes[1][hole];
    }
    char text[STRATEGY_POSITION_SIZE];
    return FAIL(check->error, DURU_DAMAGED, "the proof fails: %s, at '%s'", fault,
                strategy_root_text(&place, text));
}

/* --- Leaves --- */

static bool is_leaf(const checker *check, const reference_hawalis *position) {
    const int south = reference_hawalis_counters(position, 0);
    const int north = reference_hawalis_counters(position, 1);
    return south == 0 || north == 0 || south + north <= check->proof->header.table_reach;
}

static duru_status check_leaf(const checker *check, const reference_hawalis *position) {
    hawalis_board board;
    for (int hole = 0; hole < REFERENCE_HAWALIS_HOLES; hole++) {
        board.mover.hole[hole] = (uint8_t)position->holes[position->turn][hole];
        board.other.hole[hole] = (uint8_t)position->holes[!position->turn][hole];
    }
    const duru_value value = hawalis_tables_value(hawalis_tables_of(check->tables), &board);
    if (value == DURU_UNKNOWN) {
        const duru_status status = duru_tables_status(check->tables, check->error);
        return status != DURU_OK ? status : refuse(check, "the tables lack a leaf", position);
    }
    const duru_value claimed = position->turn == check->proof->header.winner ? DURU_WIN : DURU_LOSS;
    return value == claimed ? DURU_OK : refuse(check, "a leaf is not won", position);
}

/* --- The walk --- */

static duru_status push(checker *check, const reference_hawalis *position, uint8_t *mark) {
    if (check->depth == check->capacity) {
        step *path = realloc(check->path, (2 * check->capacity + 64) * sizeof *path);
        if (!path) {
            return FAIL_NO_MEMORY(check->error);
        }
        check->path = path;
        check->capacity = 2 * check->capacity + 64;
    }
    step *next = &check->path[check->depth++];
    const bool leaf = is_leaf(check, position);
    next->position = *position;
    next->mark = mark;
    next->replies_left = leaf ? 0 : reference_hawalis_moves(position, next->replies);
    return leaf ? check_leaf(check, position) : DURU_OK;
}

static duru_status report(checker *check) {
    const duru_progress *progress = check->progress;
    const bool go_on =
        ++check->visited % ENTRIES_A_REPORT != 0 ||
        progress_report(progress, "checking the proof", check->visited, check->proof->header.count);
    return go_on ? DURU_OK : FAIL(check->error, DURU_STOPPED, "the check was stopped");
}

static duru_status play_winner(checker *check, const reference_hawalis *position) {
    if (is_leaf(check, position)) {
        return check_leaf(check, position);
    }
    const strategy_entry *entry = entry_for(check, position);
    if (!entry) {
        return refuse(check, "a reply has no answer", position);
    }
    uint8_t *mark = &check->marks[entry - check->proof->entries];
    if (*mark != UNSEEN) {
        return *mark == HOLDS ? DURU_OK : refuse(check, "it goes round in a cycle", position);
    }
    if (!is_legal(position, entry->move)) {
        return refuse(check, "its move is illegal", position);
    }
    reference_hawalis after = *position;
    if (reference_hawalis_play(&after, entry->move).endless) {
        return refuse(check, "its move is endless", position);
    }
    *mark = ON_PATH;
    const duru_status status = report(check);
    return status == DURU_OK ? push(check, &after, mark) : status;
}

static duru_status try_next_reply(checker *check) {
    step *last = &check->path[check->depth - 1];
    if (last->replies_left == 0) {
        if (last->mark) {
            *last->mark = HOLDS;
        }
        check->depth--;
        return DURU_OK;
    }
    reference_hawalis after = last->position;
    const bool endless =
        reference_hawalis_play(&after, last->replies[--last->replies_left]).endless;
    return endless ? DURU_OK : play_winner(check, &after);
}

duru_status checker_run(const strategy_file *proof, const duru_tables *tables,
                        const duru_progress *progress, duru_error *error) {
    checker check = {.proof = proof, .tables = tables, .progress = progress, .error = error};
    check.marks = calloc((size_t)proof->header.count + 1, sizeof *check.marks);
    if (!check.marks) {
        return FAIL_NO_MEMORY(error);
    }
    const reference_hawalis root = root_of(&proof->header);
    duru_status status =
        root.turn == proof->header.winner ? play_winner(&check, &root) : push(&check, &root, NULL);
    while (status == DURU_OK && check.depth > 0) {
        status = try_next_reply(&check);
    }
    free(check.path);
    free(check.marks);
    return status;
}
