/* Help in choosing a move: hints, previews and the rules. */
#include "cli/play/session.h"

#include "cli/setup/engine.h"
#include "cli/terminal/rules_text.h"
#include "core/descriptor.h"
#include "core/die.h"
#include "core/sides.h"
#include "duru/words.h"

enum { HINTED_MOVES = 3, HINTED_PLIES = 6 };

/* "then North 2 1, South 4". An extra turn makes it hard to tell, so each mover is named. */
static void write_replies(const duru_game *game, const duru_line *line, text_buffer *text) {
    duru_game *copy = NULL;
    bool going = duru_game_copy(game, &copy, NULL) == DURU_OK;
    for (size_t i = 1; going && i < line->length && i < HINTED_PLIES; i++) {
        const duru_side last = duru_game_turn(copy);
        going = duru_game_play(copy, line->moves[i - 1], NULL) == DURU_OK;
        if (going && (i == 1 || duru_game_turn(copy) != last)) {
            text_printf(text, "%s %s", i == 1 ? "  then" : ",", side_name(duru_game_turn(copy)));
        }
        if (going) {
            text_printf(text, " %s", line->moves[i]);
        }
    }
    duru_game_free(copy);
}

static void tell_line(play_session *session, const duru_line *line) {
    char score[CLI_SCORE_SIZE];
    cli_score_text(duru_game_kind(session->game), line, score);
    text_buffer rest = {0};
    write_replies(session->game, line, &rest);
    stage_say(&session->stage, "  %-4s %-*s%s", line->move, rest.length ? 18 : 0, score,
              text_string(&rest));
    text_free(&rest);
}

duru_status advice_hint(play_session *session, const char *unused, duru_error *error) {
    (void)unused;
    duru_engine *engine = session->engine;
    stage_wait(&session->stage, "duru is thinking (Ctrl-C stops it)");
    duru_status status = duru_engine_start(engine, session->game, DURU_GOAL_ANALYSIS, error);
    if (status != DURU_OK) {
        return status;
    }
    duru_engine_run(engine, session->seconds, 0, 0);
    session_resume_after_thought(session);
    stage_say(&session->stage, "Hint: play %s.", duru_engine_best(engine));
    bool estimated = false;
    for (size_t i = 0; i < duru_engine_line_count(engine) && i < HINTED_MOVES; i++) {
        const duru_line *line = duru_engine_line(engine, i);
        tell_line(session, line);
        estimated |= !line->proved;
    }
    if (estimated) {
        stage_say(&session->stage, "\"About\" marks an estimate of your %s, not a proof.",
                  kind_has_margin(duru_game_kind(session->game)) ? "final lead" : "chances");
    }
    return DURU_OK;
}

static void tell_outcome(play_session *session, const duru_game *after) {
    char words[DURU_WORDS_SIZE];
    stage_say(&session->stage, "Preview of %s.", duru_game_explain(after, words, sizeof words));
    if (duru_game_result(after) != DURU_UNFINISHED) {
        stage_say(&session->stage, "The game would end. %s.",
                  duru_game_explain_result(after, words, sizeof words));
    }
}

static char actor_of(const duru_game *after) {
    char actor = '\0';
    for (size_t i = 0; i < duru_game_event_count(after); i++) {
        const duru_event *event = duru_game_event(after, i);
        actor = event->type == DURU_EVENT_DROP ? event->cards[0] : actor;
    }
    return actor;
}

/* Takes back the last move, and plays it with a face on which its actor rests, or else with a 6. */
static void show_sowing(play_session *session, duru_game *after, const duru_move *move) {
    const game_die *die = descriptor_of(after)->die;
    const char actor = actor_of(after);
    int shown = 1;
    while (shown < DURU_DIE_FACES && die->acts(after, actor, shown)) {
        shown++;
    }
    char played[2 * DURU_MOVE_SIZE];
    snprintf(played, sizeof played, "%s:%d", move->text, shown);
    duru_game_undo(after);
    duru_game_play(after, played, NULL);
    stage_show(&session->stage, after);
    stage_say(&session->stage,
              "Preview of %s if the die shows %d. On each face, the %s:", move->text, shown,
              duru_card_name(actor));
    for (int face = 1; face <= DURU_DIE_FACES; face++) {
        stage_say(&session->stage, "  %s:%d  %s", move->text, face,
                  duru_game_card_action(after, actor, face));
    }
}

/* It never looks at the throw to come: without a face it shows the sowing alone. */
duru_status advice_preview(play_session *session, const char *text, duru_error *error) {
    const duru_move *move = NULL;
    int face = 0;
    duru_game *copy = NULL;
    duru_status status = duru_game_find_move(session->game, text, &move, &face, error);
    if (status == DURU_OK) {
        status = duru_game_copy(session->game, &copy, error);
    }
    if (status != DURU_OK) {
        return status;
    }
    bool unthrown = move->needs_die && face == 0;
    char played[2 * DURU_MOVE_SIZE];
    snprintf(played, sizeof played, move->needs_die ? "%s:%d" : "%s", move->text,
             unthrown ? 1 : face);
    status = duru_game_play(copy, played, error);
    if (status == DURU_OK) {
        board_view before;
        board_from_game(&before, session->game);
        if (unthrown) {
            show_sowing(session, copy, move);
        } else {
            stage_sow(&session->stage, &before, copy);
            tell_outcome(session, copy);
        }
        stage_say(&session->stage, "Nothing has been played: 'board' shows the game as it stands.");
    }
    duru_game_free(copy);
    return status;
}

duru_status advice_rules(play_session *session, const char *unused, duru_error *error) {
    (void)unused;
    (void)error;
    stage_settle(&session->stage);
    rules_print(session->game, session->stage.stream);
    return DURU_OK;
}
