/* The computer player and analyst.
 *
 *     duru_engine_start(engine, game, DURU_GOAL_MOVE, &error);
 *     duru_engine_run(engine, 1.0, 0, 0);
 *     duru_game_play_seeded(game, duru_engine_best(engine), seed, &error);
 *
 * A search can be run in slices: each run goes on from where the last one stopped. What the engine
 * returns stays valid until it is next started, run or freed. */
#ifndef DURU_ENGINE_H
#define DURU_ENGINE_H

#include "duru/net.h"
#include "duru/tables.h"

typedef struct duru_engine duru_engine;

typedef enum duru_goal {
    DURU_GOAL_MOVE = 0,     /* choose a move, as the engine's level would */
    DURU_GOAL_ANALYSIS = 1, /* value every move, at full strength */
    DURU_GOAL_VALUE = 2,    /* value the position alone, at full strength */
} duru_goal;

typedef enum duru_stop {
    DURU_STOP_DONE = 0,    /* nothing is left to learn, or the level's budget is spent */
    DURU_STOP_LIMIT = 1,   /* this run's time, nodes or depth */
    DURU_STOP_REQUEST = 2, /* duru_engine_stop */
} duru_stop;

typedef struct duru_line {
    const char *move; /* without the die */
    /* For the side to move. Kalah: the final lead in seeds. Hawalis and Kalawacki: the expected
     * result, where a win is 1, a draw 0.5 and a loss 0. */
    double score;
    /* The score is no estimate. */
    bool proved;
    /* The result under best play. DURU_UNKNOWN if it is not proved, or is left to the die. */
    duru_value value;
    size_t length;            /* of `moves`; at least 1 */
    const char *const *moves; /* the expected play, from `move` on, up to the first die */
    /* For an analysed move that throws the die: the score after each face, from 1 up. Else NULL. */
    const double *faces;
} duru_line;

/* The levels, weakest first: "1" to "8", then "max", then NULL. All but the last think on one
 * thread for a fixed number of nodes, so that a game, a level and a seed fix the move anywhere. */
DURU_API const char *duru_level_name(size_t index);

/* A new engine is at level "max", on all cores. It takes its memory when first started. */
DURU_API duru_status duru_engine_new(duru_engine **engine, duru_error *error);
DURU_API void duru_engine_free(duru_engine *engine);

/* Settings count from the next start. 0 threads are all cores; 0 bytes are the default. Level "6"
 * is also called "champion". */
DURU_API duru_status duru_engine_set_level(duru_engine *engine, const char *level,
                                           duru_error *error);
/* As duru_level_name spells it. */
DURU_API const char *duru_engine_level(const duru_engine *engine);
DURU_API void duru_engine_set_threads(duru_engine *engine, int threads);
DURU_API void duru_engine_set_memory(duru_engine *engine, uint64_t bytes);
/* Varies the play of the levels. It has nothing to do with the die, which no engine sees. */
DURU_API void duru_engine_set_seed(duru_engine *engine, uint64_t seed);

/* The folder of endgame tables for level "max" and analysis; NULL, as at first, is none. Not in
 * WebAssembly. */
DURU_API duru_status duru_engine_set_tables_folder(duru_engine *engine, const char *folder,
                                                   duru_error *error);
/* The tables in use, or NULL. A faulty file is passed over in silence: ask duru_tables_status. */
DURU_API const duru_tables *duru_engine_tables(const duru_engine *engine);

/* Gives level "max" and analysis a copy of a Hawalis book, in place of the built-in one, which
 * WebAssembly lacks. It ends the search in hand. A file that is no book is DURU_DAMAGED. */
DURU_API duru_status duru_engine_set_book(duru_engine *engine, const void *bytes, size_t size,
                                          duru_error *error);

/* Nets to choose from before the built-in ones; NULL, as at first, is none. It ends the search in
 * hand. */
DURU_API void duru_engine_set_nets(duru_engine *engine, const duru_nets *nets);

/* Begins on the game as it stands, history included. The engine keeps no pointer to `game`. */
DURU_API duru_status duru_engine_start(duru_engine *engine, const duru_game *game, duru_goal goal,
                                       duru_error *error);
/* Thinks for up to `seconds` and about `nodes` more, or until `depth` plies are complete; 0 is no
 * limit. After any run, however short, an unfinished game has a best move. Level "max" and an
 * analysis have no limit of their own. */
DURU_API duru_stop duru_engine_run(duru_engine *engine, double seconds, uint64_t nodes, int depth);
/* Ends the run in progress, or else the next one since the start. Safe from any thread, and from a
 * signal handler. */
DURU_API void duru_engine_stop(duru_engine *engine);

/* Whether the position is known to be won, or has left Kalah's book, and the best move is still
 * being proved. A caller that can spare the time should then run it again. */
DURU_API bool duru_engine_wants_time(const duru_engine *engine);

/* NULL in a finished game. */
DURU_API const char *duru_engine_best(const duru_engine *engine);
/* As duru_nets_other_rules, for the search in hand. */
DURU_API const char *duru_engine_other_rules(const duru_engine *engine);
/* The deepest complete search, and the nodes visited, since the start. */
DURU_API int duru_engine_depth(const duru_engine *engine);
DURU_API uint64_t duru_engine_nodes(const duru_engine *engine);
/* Best first: every legal move for DURU_GOAL_ANALYSIS, and otherwise the chosen one. */
DURU_API size_t duru_engine_line_count(const duru_engine *engine);
DURU_API const duru_line *duru_engine_line(const duru_engine *engine, size_t index);

#endif
