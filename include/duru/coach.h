/* Teaching: lessons, lap counting and endgame drills. logbook.h keeps a player's progress in them,
 * and docs/training.md describes them as the player meets them. The learner always plays South. */
#ifndef DURU_COACH_H
#define DURU_COACH_H

#include "duru/game.h"

/* --- What lessons and drills say to a move --- */

typedef enum duru_outcome {
    DURU_OUTCOME_ON_TRACK = 0, /* a good move, and there is more to do */
    DURU_OUTCOME_SOLVED = 1,
    DURU_OUTCOME_MISSED = 2, /* the moves are only for show: take them back afterwards */
} duru_outcome;

enum { DURU_FEEDBACK_MOVES = 12 };

typedef struct duru_feedback {
    duru_outcome outcome;
    /* To be played in turn: the learner's move, with its die, then the reply or the refutation. */
    size_t length;
    char moves[DURU_FEEDBACK_MOVES][DURU_MOVE_SIZE];
    /* In a drill, what the move leaves the learner with; in a lesson, DURU_UNKNOWN. */
    duru_value value;
} duru_feedback;

/* --- Lessons --- */

/* In a step's English, a hole's name stands in square brackets. */
typedef struct duru_step {
    const char *position;
    const char *solution; /* both sides' moves, with their dice, and spaces between them */
    const char *task;
    const char *moral; /* for when it is solved */
} duru_step;

typedef struct duru_lesson {
    const char *name; /* holds for good, as in "hawalis-relays" */
    const char *game; /* a spec; Kalawacki's course begins on a Kalah board */
    const char *title;
    size_t length;
    const duru_step *steps;
} duru_lesson;

/* A game's course, in order, and NULL past its end. Lessons are constants. */
DURU_API const duru_lesson *duru_course_lesson(duru_kind kind, size_t index);
DURU_API duru_status duru_lesson_find(const char *name, const duru_lesson **lesson,
                                      duru_error *error);

/* `game` began at the step's position, and has followed the feedback so far. A move that is not
 * legal is DURU_BAD_INPUT. The hint is the move to make, without its die. */
DURU_API duru_status duru_step_try(const duru_step *step, const duru_game *game, const char *move,
                                   duru_feedback *feedback, duru_error *error);
DURU_API duru_status duru_step_hint(const duru_step *step, const duru_game *game, const char **move,
                                    duru_error *error);

/* --- Lap counting, on the full Hawalis board --- */

#define DURU_TRAINING_GAME "hawalis" /* the spec of lap problems and drills */

enum { DURU_MAX_LAPS = 12, DURU_MAX_TAKE_CHOICES = 8, DURU_MAX_ROUNDS = 10 };

/* How long a move is to be: exactly `rounds` rounds, or if that is 0, exactly `laps` laps. A lap is
 * one handful. A round is one trip of the hand round the mover's two rows, which is 14 drops. */
typedef struct duru_length {
    int laps, rounds;
} duru_length;

typedef struct duru_lap_problem {
    char position[DURU_POSITION_SIZE];
    char move[DURU_MOVE_SIZE];
    int laps;
    char ends[DURU_MOVE_SIZE]; /* the hole of the last counter */
    int takes;                 /* counters */
} duru_lap_problem;

/* A move of exactly `laps` laps, which `seed` fixes on every machine. `*game`, for the caller to
 * free, has been played from the usual start up to the problem's position. */
DURU_API duru_status duru_laps_pose(int laps, uint64_t seed, duru_lap_problem *problem,
                                    duru_game **game, duru_error *error);
/* The same for any length. A problem of so many rounds may have more than DURU_MAX_LAPS laps. */
DURU_API duru_status duru_laps_pose_length(duru_length length, uint64_t seed,
                                           duru_lap_problem *problem, duru_game **game,
                                           duru_error *error);
/* The counters that a problem's move drops, and its whole rounds. They are 0 if it is not a move of
 * South's on the full board that ends within DURU_MAX_ROUNDS whole rounds. */
DURU_API int duru_laps_drops(const duru_lap_problem *problem);
DURU_API int duru_laps_rounds(const duru_lap_problem *problem);

/* For a multiple choice: what a move would take if it ended in any hole of the problem's game, each
 * number once and the least first. Returns how many there are. */
DURU_API size_t duru_laps_choices(const duru_game *game, int takes[DURU_MAX_TAKE_CHOICES]);

/* A problem with the player's answer. */
typedef struct duru_lap_trial {
    duru_lap_problem problem;
    char ends[DURU_MOVE_SIZE];
    int takes;
    uint32_t milliseconds;
    /* When its test began, in milliseconds since 1970; 0 in practice. */
    uint64_t test;
} duru_lap_trial;

/* Set a trial's `ends` and `takes` from what a player typed, or say what is wrong with it. */
DURU_API duru_status duru_trial_answer_ends(duru_lap_trial *trial, const char *text,
                                            duru_error *error);
DURU_API duru_status duru_trial_answer_takes(duru_lap_trial *trial, const char *text,
                                             duru_error *error);
/* Both parts must be. */
DURU_API bool duru_trial_is_right(const duru_lap_trial *trial);

/* --- Endgame drills, on the full Hawalis board --- */

typedef enum duru_theme {
    DURU_THEME_SINGLES = 0, /* no hole holds two */
    DURU_THEME_FORCING = 1, /* a quiet move, North's only reply, and then a capture */
    DURU_THEME_IN_HAND = 2, /* a waiting move, after which North loses only by having to move */
    DURU_THEME_FEWER = 3,   /* South has fewer counters */
} duru_theme;

enum { DURU_THEMES = 4, DURU_MAX_GRADE = 5 };

/* "singles", "forcing", "in-hand" or "fewer"; NULL for any other value. */
DURU_API const char *duru_theme_name(duru_theme theme);

/* A position that exactly one move wins. */
typedef struct duru_drill {
    char position[DURU_POSITION_SIZE];
    duru_theme theme;
    int grade;
    char best[DURU_MOVE_SIZE];
    /* Along the line of best play: its length to the end of the game, and the turns at which South
     * could still go wrong, which set the grade. */
    int plies, traps;
} duru_drill;

/* It builds the small tables that it needs in memory, as it needs them. */
typedef struct duru_drills duru_drills;

DURU_API duru_status duru_drills_new(duru_drills **drills, duru_error *error);
DURU_API void duru_drills_free(duru_drills *drills);

/* `grade` is from 1. The three together fix the drill on every machine. */
DURU_API duru_status duru_drills_pose(duru_drills *drills, duru_theme theme, int grade,
                                      uint64_t seed, duru_drill *drill, duru_error *error);

/* `game` began at a drill's position, and has followed the feedback so far. Any move that keeps the
 * win is on track, and gets the longest defence. One that does not is refuted up to the next
 * capture, as far as the feedback has room. The hint is the quickest way on. */
DURU_API duru_status duru_drills_try(duru_drills *drills, const duru_game *game, const char *move,
                                     duru_feedback *feedback, duru_error *error);
DURU_API duru_status duru_drills_hint(duru_drills *drills, const duru_game *game, const char **move,
                                      duru_error *error);

#endif
