/* A sitting at `duru play`: who plays what, and the steps that its parts share. */
#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include "cli/play/saves.h"
#include "cli/terminal/prompt.h"
#include "cli/terminal/stage.h"
#include "duru/engine.h"

/* The sides that people play, in the order of SEATING_CHOICES. */
typedef enum { SEATING_SOUTH, SEATING_NORTH, SEATING_BOTH } play_seating;
#define SEATING_CHOICES "south|north|both"
#define DEFAULT_LEVEL "2"

typedef struct {
    const cli_call *call;
    cli_stage stage;
    cli_prompt *prompt;
    duru_engine *engine;
    double seconds; /* for a hint, or a move at level "max" */

    duru_game *game;
    play_seating seating;
    uint64_t seed; /* of the die, and of the computer's choices */
    bool real_die;
    char computer_name[32];

    saved_game saved;
    bool on_disk, unsaved; /* some state of the game is saved; the latest is not */
    saved_file last_copy;  /* which `save` may replace without asking */
    bool quitting;
    duru_error failure; /* of a piped request, to be the exit status */
} play_session;

/* --- setup.c --- */

/* Reads the flags, and starts or resumes a game. `game` stays NULL if none was chosen. */
duru_status session_open(play_session *session, const cli_call *call, duru_error *error);
void session_close(play_session *session);
/* Leaves the game in hand in its file, and starts one of `spec`, or with NULL the same again. */
duru_status session_restart(play_session *session, const char *spec, duru_error *error);
duru_status session_set_seating(play_session *session, const char *choice, duru_error *error);
/* Puts the seating and the level on the board and in the record. */
void session_name_players(play_session *session);

/* --- turns.c --- */

duru_status session_run(play_session *session, duru_error *error);
bool session_is_over(const play_session *session);
bool session_computer_plays(const play_session *session, duru_side side);
bool session_awaits_computer(const play_session *session);
/* These settle the stage first. Once the answer is NULL, the session is quitting. */
const char *session_ask(play_session *session, const char *question);
bool session_confirm(play_session *session, const char *question);
/* With the result too, if that move ended the game. */
void session_tell_last_move(play_session *session);
void session_tell_error(play_session *session, const duru_error *error);
void session_tell_saved(play_session *session, const char *path);
/* Saves the game, and says so if it cannot. */
void session_save(play_session *session);
/* Saves a game that has changed, and shows it. */
void session_changed(play_session *session);
/* After Ctrl-C has cut thinking short on a terminal, play goes on. */
void session_resume_after_thought(play_session *session);

/* --- requests.c: what can be typed besides a move --- */

/* False if `line` names no request. */
bool requests_obey(play_session *session, const char *line);
/* The requests' names, and NULL past the last. */
const char *requests_name(size_t index);

/* --- advice.c --- */

duru_status advice_hint(play_session *session, const char *unused, duru_error *error);
duru_status advice_preview(play_session *session, const char *text, duru_error *error);
duru_status advice_rules(play_session *session, const char *unused, duru_error *error);

#endif
