/* Taking turns until the person leaves. */
#include "cli/play/session.h"

#include "base/number.h"
#include "base/typed.h"
#include "base/utf8.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/reports/game.h"
#include "cli/setup/engine.h"
#include "cli/usage/spelling.h"
#include "core/explain.h"
#include "core/sides.h"
#include "duru/words.h"

#include <string.h>

bool session_is_over(const play_session *session) {
    return duru_game_result(session->game) != DURU_UNFINISHED;
}

bool session_computer_plays(const play_session *session, duru_side side) {
    return session->seating != SEATING_BOTH &&
           side != (session->seating == SEATING_SOUTH ? DURU_SOUTH : DURU_NORTH);
}

bool session_awaits_computer(const play_session *session) {
    return !session_is_over(session) &&
           session_computer_plays(session, duru_game_turn(session->game));
}

const char *session_ask(play_session *session, const char *question) {
    stage_settle(&session->stage);
    const char *line = prompt_read(session->prompt, question);
    session->quitting |= !line;
    return line;
}

void session_tell_error(play_session *session, const duru_error *error) {
    stage_say(&session->stage, "%c%s.", typed_upper(error->message[0]), error->message + 1);
}

void session_tell_last_move(play_session *session) {
    const duru_game *game = session->game;
    char room[2 * DURU_WORDS_SIZE];
    text_buffer text = text_over(room, sizeof room);
    if (duru_game_ply(game) > 0 && duru_game_reason(game) != DURU_REASON_RECORDED) {
        explain_last_move(game, &text);
        stage_say(&session->stage, "%s", room);
    }
    if (session_is_over(session)) {
        text_clear(&text);
        report_outlook(game, &text);
        stage_say(&session->stage, "%s", room);
    }
}

void session_save(play_session *session) {
    duru_error error;
    saved_game *saved = &session->saved;
    duru_status status = saves_set_game(saved, session->game, &error);
    status = status == DURU_OK ? saves_write(saved, &error) : status;
    if (status != DURU_OK && saves_is_changed(&saved->file)) {
        stage_settle(&session->stage);
        cli_warn("something else has changed %.300s, so this game goes on in a new file",
                 saved->file.path);
        saved->file = (saved_file){0};
        status = saves_write(saved, &error);
    }
    if (status != DURU_OK && !session->unsaved) {
        stage_settle(&session->stage);
        cli_warn("%s; 'save FILE' keeps the game elsewhere", error.message);
    }
    session->unsaved = status != DURU_OK;
    session->on_disk |= status == DURU_OK;
}

void session_changed(play_session *session) {
    session_save(session);
    stage_show(&session->stage, session->game);
    if (session->call->json) {
        stage_settle(&session->stage);
        report_print_json(session->game, NULL);
    }
}

void session_resume_after_thought(play_session *session) {
    if (prompt_is_interactive(session->prompt) && !cli_terminated()) {
        cli_catch_interrupt(cli_stop_engine, session->engine);
    }
}

/* 0 if the person leaves instead. */
static int ask_for_throw(play_session *session, const duru_move *move) {
    char question[64];
    snprintf(question, sizeof question, "%s plays %s. What does the die show? ",
             side_name(duru_game_turn(session->game)), move->text);
    for (const char *line = NULL; (line = session_ask(session, question));) {
        char answer[16];
        int face = 0;
        typed_normalise(line, answer, sizeof answer);
        if (number_read_int(answer, 1, DURU_DIE_FACES, &face)) {
            return face;
        }
        if (strcmp(answer, "quit") == 0 || strcmp(answer, "q") == 0) {
            session->quitting = true;
            break;
        }
        stage_say(&session->stage, "Type a number from 1 to %d, or quit.", DURU_DIE_FACES);
    }
    return 0;
}

/* `face` is 0 unless the person gave one. The game is saved before the move is shown. */
static duru_status make_move(play_session *session, const duru_move *move, int face,
                             duru_error *error) {
    if (move->needs_die && face == 0 && session->real_die) {
        face = ask_for_throw(session, move);
        if (face == 0) {
            return DURU_OK;
        }
    }
    char text[2 * DURU_MOVE_SIZE];
    snprintf(text, sizeof text, face ? "%s:%d" : "%s", move->text, face);
    board_view before;
    board_from_game(&before, session->game);
    duru_status status = duru_game_play_seeded(session->game, text, session->seed, error);
    if (status == DURU_OK) {
        session_changed(session);
        stage_sow(&session->stage, &before, session->game);
        session_tell_last_move(session);
    }
    return status;
}

static duru_status computer_turn(play_session *session, duru_error *error) {
    stage_wait(&session->stage, "duru is thinking (Ctrl-C makes it move now)");
    duru_status status = cli_choose_move(session->engine, session->game, session->seconds, error);
    session_resume_after_thought(session);
    if (status != DURU_OK || cli_interrupted()) {
        return status;
    }
    const duru_move *move = NULL;
    status =
        duru_game_find_move(session->game, duru_engine_best(session->engine), &move, NULL, error);
    return status == DURU_OK ? make_move(session, move, 0, error) : status;
}

static void explain_refusal(play_session *session, const char *line, const duru_error *error) {
    spelling guess = spelling_of(line);
    for (size_t i = 0; requests_name(i); i++) {
        spelling_consider(&guess, requests_name(i));
    }
    session_tell_error(session, error);
    if (guess.closest && strcmp(line, "pass") != 0) {
        stage_say(&session->stage, "Did you mean '%s'?", guess.closest);
    } else if (strlen(line) > strlen("pass")) {
        stage_say(&session->stage, "Type 'help' to see what else you can do.");
    }
}

static duru_status try_move(play_session *session, const char *line, duru_error *error) {
    const duru_move *move = NULL;
    int face = 0;
    if (duru_game_find_move(session->game, line, &move, &face, error) != DURU_OK) {
        explain_refusal(session, line, error);
        /* A pipe may go on for ever with moves that can no longer be played. */
        session->quitting = session_is_over(session) && !prompt_is_interactive(session->prompt);
        return DURU_OK;
    }
    if (face != 0 && !session->real_die && session->seating != SEATING_BOTH) {
        stage_say(&session->stage,
                  "The die is thrown for you: type just %s. To type in the throws "
                  "of a real one, start with --die real.",
                  move->text);
        return DURU_OK;
    }
    if (move->endless) {
        stage_say(&session->stage,
                  "Careful: %s is endless. Its laps never stop, so it loses at once.", move->text);
        if (!session_confirm(session, "Play it anyway? (yes/no) ")) {
            return DURU_OK;
        }
    }
    return make_move(session, move, face, error);
}

/* "3 6" is played as far as the same player is still to move. */
static duru_status try_moves(play_session *session, const char *line, duru_error *error) {
    const duru_game *game = session->game;
    const duru_side mover = duru_game_turn(game);
    char plain[256];
    char *rest = plain;
    if (!typed_move_list(line, plain, sizeof plain)) {
        return try_move(session, line, error);
    }
    for (;;) {
        const size_t ply = duru_game_ply(game);
        duru_status status = try_move(session, typed_split(&rest, ' '), error);
        if (status != DURU_OK || !rest) {
            return status;
        }
        const bool played = duru_game_ply(game) > ply;
        if (!played || session_is_over(session) || duru_game_turn(game) != mover) {
            stage_say(&session->stage, "%sNot played: %s.", played ? "That ends the turn. " : "",
                      rest);
            return DURU_OK;
        }
    }
}

bool session_confirm(play_session *session, const char *question) {
    stage_settle(&session->stage);
    return prompt_confirm(session->prompt, question);
}

static duru_status person_turn(play_session *session, duru_error *error) {
    const duru_game *game = session->game;
    char question[64] = "Game over (new, undo, save, quit): ";
    if (!session_is_over(session)) {
        snprintf(question, sizeof question, "%s%s move%s: ",
                 session->seating == SEATING_BOTH ? side_name(duru_game_turn(game)) : "Your",
                 session->seating == SEATING_BOTH ? "'s" : "",
                 duru_game_move(game, 0)->hole < 0 ? " (you can only pass)" : "");
    }
    const char *line = session_ask(session, question);
    if (!line || !line[0] || requests_obey(session, line)) {
        return DURU_OK;
    }
    return try_moves(session, line, error);
}

void session_tell_saved(play_session *session, const char *path) {
    char shown[CLI_PATH_SIZE];
    snprintf(shown, sizeof shown, "%s", path);
    utf8_make_printable(shown);
    stage_settle(&session->stage);
    fprintf(session->stage.stream, "Saved in %s\n", shown);
}

/* A game that could not be saved is printed, so that it is not lost. */
static duru_status take_leave(play_session *session, duru_error *error) {
    if (session->unsaved) {
        session_save(session);
    }
    const char *text = NULL;
    if (session->unsaved) {
        stage_settle(&session->stage);
        if (duru_record_write(session->saved.record, &text, error) == DURU_OK) {
            fprintf(session->stage.stream, "\n%s", text);
        }
        return FAIL(error, DURU_IO_ERROR, "the game could not be saved; its record is above");
    }
    if (session->on_disk) {
        session_tell_saved(session, session->saved.file.path);
    }
    if (session->on_disk && !session_is_over(session)) {
        stage_say(&session->stage, saves_is_in_data_folder(&session->saved)
                                       ? "To go on: duru play --resume"
                                       : "To go on, name that file after: duru play --resume");
    }
    if (session->failure.status != DURU_OK) {
        return FAIL(error, session->failure.status, "%s", session->failure.message);
    }
    return prompt_status(session->prompt, error);
}

duru_status session_run(play_session *session, duru_error *error) {
    duru_status status = DURU_OK;
    while (status == DURU_OK && !session->quitting && !cli_interrupted() && !ferror(stdout)) {
        status = session_awaits_computer(session) ? computer_turn(session, error)
                                                  : person_turn(session, error);
    }
    duru_error parting;
    if (take_leave(session, &parting) != DURU_OK && status == DURU_OK) {
        *error = parting;
        return parting.status;
    }
    return status;
}
