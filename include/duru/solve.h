/* Proving the result of a position under best play.
 *
 *     duru_solver_new(&solver, &error);
 *     duru_solve(solver, game, DURU_SOLVE_POSITION, &solution, &error);
 *     if (solution->result->value == DURU_WIN) { ... solution->result->moves[0] ... }
 *
 * Values are for the side to move, and ignore the positions that came before. docs/solving.md says
 * how each game is solved. */
#ifndef DURU_SOLVE_H
#define DURU_SOLVE_H

#include "duru/net.h"
#include "duru/tables.h"

typedef struct duru_solver duru_solver;

typedef enum duru_solve_scope {
    DURU_SOLVE_POSITION = 0,
    DURU_SOLVE_ALL_MOVES = 1
} duru_solve_scope;

/* What is proved of a position, or of one of its moves. */
typedef struct duru_solved_line {
    bool proved; /* false if a limit came first; only the move and the bounds then count */
    /* DURU_UNKNOWN if it is not proved, or is left to the die. */
    duru_value value;
    double expected; /* a win counts 1, and a draw a half */
    int margin;      /* Kalah: the final lead */
    /* Best play, as far as it is at hand, and up to the first die. It is empty only for a position
     * that is finished or not proved. */
    size_t length;
    const char *const *moves;
    int least_margin, most_margin; /* Kalah: bounds on the margin, proved or not */
} duru_solved_line;

typedef struct duru_solution {
    const duru_solved_line *result;
    size_t move_count;                    /* 0 unless all moves were asked for */
    const duru_solved_line *const *moves; /* in sowing order */
    uint64_t nodes;
    bool from_book;   /* the result was looked up, and not proved afresh */
    int table_reach;  /* the counters up to which tables were trusted, or 0 */
    double tolerance; /* Kalawacki: the most by which `expected` is off */
    /* NULL if all is proved; else "time", "nodes", "memory", "request", or "endless" where house
     * rules let play go on for ever. */
    const char *limit;
} duru_solution;

/* A new solver uses all cores, the memory that is free, and its books, and has no limits. It keeps
 * what it has proved for later calls on the same game, until its threads, memory or tables are set.
 */
DURU_API duru_status duru_solver_new(duru_solver **solver, duru_error *error);
DURU_API void duru_solver_free(duru_solver *solver);

/* 0 restores the default. Limits are on each call of duru_solve. */
DURU_API void duru_solver_set_threads(duru_solver *solver, int threads);
DURU_API void duru_solver_set_memory(duru_solver *solver, uint64_t bytes);
DURU_API void duru_solver_set_limits(duru_solver *solver, double seconds, uint64_t nodes);
DURU_API void duru_solver_use_book(duru_solver *solver, bool use);
/* Tables of the game to be solved, or NULL. They stay the caller's, and must outlive their use.
 * The solver extends them in memory where that pays, and writes no file. */
DURU_API void duru_solver_set_tables(duru_solver *solver, duru_tables *tables);
/* Nets to choose from before the built-in ones. They bear on the work, and never on a value. */
DURU_API void duru_solver_set_nets(duru_solver *solver, const duru_nets *nets);
/* It is copied, and may be NULL. Stopping a solve is the limit "request". */
DURU_API void duru_solver_set_progress(duru_solver *solver, const duru_progress *progress);

/* Reaching a limit is no failure. The solution is valid until the solver is next used. */
DURU_API duru_status duru_solve(duru_solver *solver, const duru_game *game, duru_solve_scope scope,
                                const duru_solution **solution, duru_error *error);

/* --- Proofs that can be checked, in Hawalis --- */

typedef struct duru_proof {
    const char *spec, *position;
    duru_value value;   /* DURU_WIN or DURU_LOSS */
    uint64_t positions; /* in which it names the winner's move */
    int table_reach;
    const void *bytes; /* the proof file, whose format docs/solving.md gives */
    size_t size;
} duru_proof;

/* As duru_solve, without the book. `*proof` is the winner's strategy, or NULL if the game is drawn
 * or finished, or a limit came first. It lasts as long as the solution. */
DURU_API duru_status duru_prove(duru_solver *solver, const duru_game *game, duru_solve_scope scope,
                                const duru_solution **solution, const duru_proof **proof,
                                duru_error *error);

/* Reads what a proof file claims, and fails with DURU_DAMAGED if it is none. The bytes stay the
 * caller's. `*proof` is valid until the solver next solves or reads. */
DURU_API duru_status duru_proof_read(duru_solver *solver, const void *bytes, size_t size,
                                     const duru_proof **proof, duru_error *error);
/* Plays the proof out against every reply, by slow rules that share nothing with the search. It
 * trusts the solver's tables alone, and extends them to the proof's reach. A proof that does not
 * hold is DURU_DAMAGED, and the message gives the position where it fails. */
DURU_API duru_status duru_proof_check(duru_solver *solver, const duru_proof *proof,
                                      duru_error *error);

#endif
