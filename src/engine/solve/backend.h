/* What each game's solver is asked, and answers. solve.c does the rest. */
#ifndef ENGINE_SOLVE_BACKEND_H
#define ENGINE_SOLVE_BACKEND_H

#include "core/state.h"
#include "duru/starts.h"
#include "engine/limits.h"

/* What a proof file begins with. */
#define PROOF_MAGIC "duru-prf"

enum { SOLVE_MAX_MOVES = 16, SOLVE_MAX_LINE = 200 };

/* What a backend keeps between requests with the same spec, threads, memory and tables. */
typedef struct {
    void *state; /* NULL at first */
    void (*free)(void *state);
} solve_workspace;

typedef struct {
    solve_workspace *workspace;
    const duru_game *game; /* unfinished */
    bool all_moves, use_book, want_proof;
    int threads;           /* at least 1 */
    uint64_t memory;       /* for everything that it builds */
    search_limits limits;  /* its nodes are counted from this request */
    duru_tables *tables;   /* the game's own, to extend at will; NULL only if the game has none */
    const duru_nets *nets; /* for net_for; may be NULL */
} solve_request;

/* As duru_solved_line, with moves numbered as by game_move_number. */
typedef struct {
    bool known;
    duru_value value;
    double expected; /* need not be set where `value` is */
    int margin;
    int least_margin, most_margin; /* need not be set where it is known */
    int length;
    uint8_t moves[SOLVE_MAX_LINE];
} solved_line;

/* As duru_solution. It comes zeroed, but that each line of `moves` begins with its legal move. */
typedef struct {
    solved_line result;
    int move_count;
    solved_line moves[SOLVE_MAX_MOVES];
    uint64_t nodes;
    bool from_book;
    int table_reach;
    double tolerance;
    const char *limit;
    void *proof; /* to free() */
    size_t proof_size;
    uint64_t proof_positions;
} solve_answer;

/* What a game with a solver provides. */
typedef struct solver_backend {
    duru_status (*solve)(const solve_request *request, solve_answer *answer, duru_error *error);
    /* If it writes proofs. The first makes the game at a proof's root, and fills in its value,
     * positions and table_reach. */
    duru_status (*read_proof)(const void *bytes, size_t size, duru_game **root, duru_proof *proof,
                              duru_error *error);
    duru_status (*check_proof)(const duru_proof *proof, duru_tables *tables,
                               const duru_progress *progress, duru_error *error);
    /* If it has fair starts. Of the request's game, only the spec counts. */
    duru_status (*find_starts)(const solve_request *request, const duru_starts_plan *plan,
                               duru_starts_report *report, duru_error *error);
    const struct job_backend *jobs; /* if it has long solves */
} solver_backend;

#endif
