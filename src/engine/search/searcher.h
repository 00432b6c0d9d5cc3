/* A searcher is one way of choosing or valuing moves. The engine picks one when it starts, runs it
 * in slices, and turns its report into text. Searchers nest: one that knows a book or a proof can
 * answer for some moves itself, and start another on the rest. */
#ifndef ENGINE_SEARCH_SEARCHER_H
#define ENGINE_SEARCH_SEARCHER_H

#include "core/state.h"
#include "duru/engine.h"
#include "engine/limits.h"

enum {
    SEARCH_MOVE_NUMBERS = GAME_PASS + 1, /* moves are numbered as by game_move_number */
    SEARCH_MAX_MOVES = 16,               /* in one position */
    SEARCH_MAX_LINE = 64,
};

/* How a weak player errs. All zeros is no flaw. */
typedef struct {
    /* Each estimate is off by up to this many hundredths: of a seed in Kalah, and otherwise of a
     * logit of the chance of winning. The error depends only on the position and the seed. */
    int noise;
    /* Hawalis: the count is lost in a move of more laps, or more rounds, than this. */
    int laps, rounds;
    /* Hawalis: it judges by counting counters, which is quick and misleads, and not by the net. */
    bool counts;
    /* Kalawacki: every die is expected to do nothing. */
    bool forgets_die;
    uint64_t seed;
} search_flaws;

/* Levels are indexed as by duru_level_name. Each below full strength has its limits. */
enum { LEVEL_MAX = 8 };

typedef struct level_limits {
    uint64_t nodes;
    int noise, laps, rounds;  /* as in search_flaws */
    bool counts, forgets_die; /* likewise */
} level_limits;

typedef struct {
    /* Unfinished, and unchanged until the next start. */
    const duru_game *game;
    duru_goal goal; /* DURU_GOAL_MOVE for the best line, or DURU_GOAL_ANALYSIS for all */
    /* There is an opponent to beat, which counts for more than a true score or a proof. */
    bool contest;
    /* The legal moves to consider, a bit each; at least one. */
    uint32_t moves;
    int threads;     /* at least 1 */
    uint64_t memory; /* the most to use; 0 leaves it to the searcher */
    /* For this game, or NULL. They may be empty, and a searcher may extend them. They are the same
     * for all of one searcher's tasks. */
    duru_tables *tables;
    /* A Hawalis book to use in place of the built-in one, or NULL. Likewise always the same. */
    const void *book;
    size_t book_size;
    const duru_nets *nets; /* for net_for; may be NULL, and is likewise always the same */
    /* The outcome must follow from this task and the count of nodes alone: nothing may be kept from
     * earlier tasks, and no choice may rest on a result of libm. */
    bool reproducible;
    search_flaws flaws;
} search_task;

/* As duru_line. */
typedef struct {
    double score;
    duru_value proved;
    bool exact; /* need not be set where `proved` is */
    bool has_faces;
    double faces[DURU_DIE_FACES];
    int length;
    uint8_t moves[SEARCH_MAX_LINE];
} search_line;

typedef struct {
    int depth;
    uint64_t nodes;  /* since the start */
    bool wants_time; /* as duru_engine_wants_time */
    /* Best first. For DURU_GOAL_ANALYSIS every move of the task; otherwise only the first counts.
     */
    int count;
    search_line lines[SEARCH_MAX_MOVES];
} search_report;

/* The first member of each searcher's own struct. */
typedef struct searcher searcher;
struct searcher {
    /* Drops the last task, if any, and takes up this one. It copies `*task`. */
    duru_status (*start)(searcher *self, const search_task *task, duru_error *error);
    /* Goes on from where it paused, then fills in the whole report. Whatever the limits, the first
     * run gets far enough to give every line a score. Nodes are counted from this run's start. */
    duru_stop (*run)(searcher *self, const search_limits *limits, search_report *report);
    void (*free)(searcher *self);
};

/* A bit each. */
uint32_t search_legal_moves(const duru_game *game);

/* What a run that has paused returns. */
duru_stop search_pause_reason(const search_limits *limits);

/* Puts the best line first. Equal lines keep their order. */
void search_sort_lines(search_report *report);
/* After that, puts the line of `move` first if it is among the best. */
void search_put_first(search_report *report, int move);

/* The error in the estimate of the position with this hash, where `unit` is one seed or logit. */
int search_noise(const search_flaws *flaws, uint64_t hash, int unit);

/* An estimated result, kept clear of the 0 and 1 that only proofs give. */
double search_chance(double logit);
/* 1, 0.5 or 0. */
double search_proved_score(duru_value value);

#endif
