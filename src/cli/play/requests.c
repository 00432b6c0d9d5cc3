/* What can be typed at the prompt besides a move. */
#include "cli/play/session.h"

#include "base/typed.h"
#include "cli/reports/game.h"
#include "core/sides.h"
#include "platform/file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool person_has_moved(const play_session *session) {
    for (size_t ply = 0; ply < duru_game_ply(session->game); ply++) {
        if (!session_computer_plays(session, duru_game_played_by(session->game, ply))) {
            return true;
        }
    }
    return false;
}

/* Back to the person's last decision, so that the computer does not simply move again. */
static duru_status undo(play_session *session, const char *unused, duru_error *error) {
    (void)unused;
    duru_game *game = session->game;
    bool declared = duru_game_reason(game) == DURU_REASON_RECORDED;
    if (!declared && !person_has_moved(session)) {
        return FAIL(error, DURU_BAD_INPUT, "there is no move of yours to take back");
    }
    size_t from = duru_game_ply(game);
    do {
        duru_game_undo(game);
    } while (!declared && session_awaits_computer(session));
    session_changed(session);
    text_buffer moves = {0};
    for (size_t ply = duru_game_ply(game); ply < from; ply++) {
        text_printf(&moves, " %s", duru_game_played(game, ply));
    }
    stage_say(&session->stage, "Took back%s.", declared ? " the result" : text_string(&moves));
    text_free(&moves);
    return DURU_OK;
}

static duru_status redo(play_session *session, const char *unused, duru_error *error) {
    (void)unused;
    if (!duru_game_redo(session->game)) {
        return FAIL(error, DURU_BAD_INPUT, "there is nothing to redo");
    }
    do {
        session_tell_last_move(session);
    } while (session_awaits_computer(session) && duru_game_redo(session->game));
    session_changed(session);
    return DURU_OK;
}

static duru_status list_moves(play_session *session, const char *unused, duru_error *error) {
    (void)unused;
    (void)error;
    text_buffer text = {0};
    report_outlook(session->game, &text);
    stage_say(&session->stage, "%s", text_string(&text));
    text_free(&text);
    return DURU_OK;
}

static duru_status show_board(play_session *session, const char *unused, duru_error *error) {
    (void)unused;
    (void)error;
    stage_show(&session->stage, session->game);
    session_tell_last_move(session);
    stage_settle(&session->stage);
    fprintf(session->stage.stream, "Position: %s\n", duru_game_position(session->game));
    return DURU_OK;
}

static duru_status flip(play_session *session, const char *unused, duru_error *error) {
    (void)unused;
    (void)error;
    session->stage.style.seat = side_opponent(session->stage.style.seat);
    stage_show(&session->stage, session->game);
    return DURU_OK;
}

static duru_status show_history(play_session *session, const char *unused, duru_error *error) {
    (void)unused;
    duru_record *record = NULL;
    const char *text = NULL;
    duru_status status = duru_record_new(session->game, &record, error);
    if (status == DURU_OK) {
        status = duru_record_write(record, &text, error);
    }
    if (status == DURU_OK) {
        const char *moves = strstr(text, "\n\n") + 2;
        stage_say(&session->stage, "%.*s", (int)strlen(moves) - 1, moves);
    }
    duru_record_free(record);
    return status;
}

/* As a shell would read it: without quotes, and with ~ for the home folder. */
static bool read_path(const char *text, char path[CLI_PATH_SIZE]) {
    size_t length = strlen(text);
    bool quoted = length > 2 && strchr("\"'", text[0]) && text[length - 1] == text[0];
    text += quoted;
    length -= quoted ? 2 : 0;
    const char *home = strncmp(text, "~/", 2) == 0 ? getenv("HOME") : NULL;
    text_buffer full = text_over(path, CLI_PATH_SIZE);
    text_append(&full, home ? home : "");
    text_append_bytes(&full, text + (home != NULL), length - (home != NULL));
    return !full.failed;
}

static duru_status save(play_session *session, const char *name, duru_error *error) {
    saved_file *own = &session->saved.file;
    saved_file copy = {0};
    if (name && !read_path(name, copy.path)) {
        return FAIL(error, DURU_BAD_INPUT, "that path is too long");
    }
    if (!name || strcmp(copy.path, own->path) == 0) {
        session_save(session);
        if (session->unsaved) {
            return FAIL(error, DURU_IO_ERROR, "the game could not be saved: try 'save FILE'");
        }
        session_tell_saved(session, own->path);
        return DURU_OK;
    }
    copy.fingerprint = file_fingerprint(copy.path);
    bool ours = strcmp(copy.path, session->last_copy.path) == 0 &&
                copy.fingerprint == session->last_copy.fingerprint;
    if (!ours && access(copy.path, F_OK) == 0 &&
        !session_confirm(session, "That file exists. Replace it? (yes/no) ")) {
        return FAIL(error, DURU_BAD_INPUT, "the file is left as it was");
    }
    duru_status status = saves_write_copy(&session->saved, &copy, error);
    if (status != DURU_OK) {
        return status;
    }
    session->last_copy = copy;
    if (session->unsaved) { /* the usual place has failed, so this one takes over */
        *own = copy;
        session_save(session);
    }
    session_tell_saved(session, copy.path);
    return DURU_OK;
}

static duru_status resign(play_session *session, const char *unused, duru_error *error) {
    (void)unused;
    duru_side side = duru_game_turn(session->game);
    duru_status status = duru_game_declare(session->game, side_wins(side_opponent(side)), error);
    if (status == DURU_OK) {
        session_changed(session);
        stage_say(&session->stage, "%s resigns, and %s wins.", side_name(side),
                  side_name(side_opponent(side)));
    }
    return status;
}

static void note_new_players(play_session *session) {
    session_name_players(session);
    if (session->on_disk) {
        session_save(session);
    }
}

static duru_status set_level(play_session *session, const char *level, duru_error *error) {
    duru_status status = level ? duru_engine_set_level(session->engine, level, error) : DURU_OK;
    if (status != DURU_OK) {
        return status;
    }
    note_new_players(session);
    text_buffer names = {0};
    for (size_t i = 0; duru_level_name(i); i++) {
        text_printf(&names, " %s", duru_level_name(i));
    }
    stage_say(&session->stage, "The level is %s. From weakest to strongest:%s.",
              duru_engine_level(session->engine), text_string(&names));
    text_free(&names);
    return DURU_OK;
}

static duru_status set_seating(play_session *session, const char *choice, duru_error *error) {
    duru_status status = session_set_seating(session, choice, error);
    if (status == DURU_OK) {
        note_new_players(session);
        stage_show(&session->stage, session->game);
    }
    return status;
}

static duru_status set_pace(play_session *session, const char *choice, duru_error *error) {
    static const cli_flag paces = CLI_ANIMATION_FLAG;
    cli_value value;
    duru_status status = cli_parse_value(&paces, "the animation", choice, &value, error);
    if (status == DURU_OK) {
        session->stage.pace = (stage_pace)value.integer;
    }
    return status;
}

static duru_status quit(play_session *session, const char *unused, duru_error *error) {
    (void)unused;
    (void)error;
    session->quitting = true;
    return DURU_OK;
}

static duru_status help(play_session *session, const char *unused, duru_error *error);

/* No name or alias is a letter from a to p, which are holes. */
static const struct request {
    const char *name, *alias;
    const char *argument; /* "" for none, and in brackets if it may be left out */
    duru_status (*obey)(play_session *session, const char *argument, duru_error *error);
    const char *help;
    bool needs_turn; /* so not in a finished game */
} requests[] = {
    {"undo", "u", "", undo, "take back your last move", false},
    {"redo", "r", "", redo, "play it again", false},
    {"hint", NULL, "", advice_hint, "ask the computer for the best moves", true},
    {"preview", "try", "MOVE", advice_preview, "see what a move would do", true},
    {"moves", "legal", "", list_moves, "list the legal moves", false},
    {"rules", NULL, "", advice_rules, "read how this game is played", false},
    {"board", "show", "", show_board, "draw the board again, and give the position", false},
    {"flip", NULL, "", flip, "see the board from the other seat", false},
    {"history", NULL, "", show_history, "list the moves so far", false},
    {"level", NULL, "[LEVEL]", set_level, "show or change the computer's strength", false},
    {"as", NULL, "SIDE", set_seating, "play south, north or both", false},
    {"animation", NULL, "PACE", set_pace, "sow at the pace off, fast, normal or slow", false},
    {"save", NULL, "[FILE]", save, "write a copy; the game is saved after every move anyway",
     false},
    {"resign", NULL, "", resign, "give up this game", true},
    {"new", NULL, "[GAME]", session_restart, "start another game; this one stays saved", false},
    {"help", "?", "", help, "show this list", false},
    {"quit", "q", "", quit, "leave; 'duru play --resume' comes back", false},
    {"exit", NULL, "", quit, NULL, false},
};
enum { REQUEST_COUNT = sizeof requests / sizeof requests[0] };

static duru_status help(play_session *session, const char *unused, duru_error *error) {
    (void)unused;
    (void)error;
    stage_say(&session->stage, "Type a move, or one of these. Tab completes them.");
    for (const struct request *each = requests; each < requests + REQUEST_COUNT; each++) {
        char usage[32];
        snprintf(usage, sizeof usage, "%s %s", each->name, each->argument);
        if (each->help) {
            stage_say(&session->stage, "  %-16s %s", usage, each->help);
        }
    }
    stage_say(&session->stage,
              "On the board, the last move began at (0), ended at [1] and took from *0*.");
    return DURU_OK;
}

const char *requests_name(size_t index) {
    return index < REQUEST_COUNT ? requests[index].name : NULL;
}

static duru_status obey(play_session *session, const struct request *request, const char *argument,
                        duru_error *error) {
    if (argument[0] && !request->argument[0]) {
        return FAIL(error, DURU_BAD_INPUT, "'%s' takes nothing after it", request->name);
    }
    if (!argument[0] && request->argument[0] && request->argument[0] != '[') {
        return FAIL(error, DURU_BAD_INPUT, "type '%s %s' to %s", request->name, request->argument,
                    request->help);
    }
    if (request->needs_turn && session_is_over(session)) {
        return FAIL(error, DURU_BAD_INPUT, "the game is over");
    }
    return request->obey(session, argument[0] ? argument : NULL, error);
}

/* A script reads no messages, so it learns of a failed save from the exit status. */
static void tell_failure(play_session *session, duru_status status, const duru_error *error) {
    if (status == DURU_OK) {
        return;
    }
    session_tell_error(session, error);
    if (status != DURU_BAD_INPUT && !prompt_is_interactive(session->prompt)) {
        session->failure = *error;
    }
}

bool requests_obey(play_session *session, const char *line) {
    char typed[32];
    char word[sizeof typed];
    size_t length = strcspn(line, " \t");
    snprintf(typed, sizeof typed, "%.*s", (int)length, line);
    typed_normalise(typed, word, sizeof word);
    for (const struct request *each = requests; each < requests + REQUEST_COUNT; each++) {
        if (strcmp(word, each->name) == 0 || (each->alias && strcmp(word, each->alias) == 0)) {
            duru_error error;
            const char *argument = line + length + strspn(line + length, " \t");
            tell_failure(session, obey(session, each, argument, &error), &error);
            return true;
        }
    }
    return false;
}
