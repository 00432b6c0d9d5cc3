/* From the command line, a saved game or a choice in the menu, to a game ready to play. */
#include "cli/play/session.h"

#include "base/number.h"
#include "base/random.h"
#include "base/typed.h"
#include "cli/interrupt.h"
#include "cli/setup/engine.h"
#include "core/descriptor.h"
#include "core/sides.h"
#include "duru/starts.h"
#include "duru/words.h"
#include "player/levels.h"

#include "cli/setup/game.h"
#include "core/state.h"
#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const double default_seconds = 2;
static const char person_name[] = "Guest";
static const char computer_prefix[] = LEVEL_PLAYER_PREFIX;
static const char *const seating_names[] = {"south", "north", "both"};

/* --- The record's tags, which are all that resuming needs --- */

/* Only running out of memory can fail here, and the game is worth saving without the tag. */
static void set_tag(play_session *session, const char *name, const char *value) {
    duru_record_set_tag(session->saved.record, name, value, NULL);
}

void session_name_players(play_session *session) {
    const char *level = duru_engine_level(session->engine);
    snprintf(session->computer_name, sizeof session->computer_name, "%s%s", computer_prefix, level);
    for (int index = DURU_SOUTH; index <= DURU_NORTH; index++) {
        duru_side side = (duru_side)index;
        const char *name = duru_record_tag(session->saved.record, side_name(side));
        bool computer = session_computer_plays(session, side);
        if (!name || strcmp(name, person_name) == 0 ||
            strncmp(name, computer_prefix, strlen(computer_prefix)) == 0) {
            set_tag(session, side_name(side), computer ? session->computer_name : person_name);
        }
        const char *person = session->seating == SEATING_BOTH ? NULL : "you";
        session->stage.style.players[side] = computer ? session->computer_name : person;
    }
    set_tag(session, "PlayAs", seating_names[session->seating]);
    set_tag(session, "Level", level);
}

static bool has_die(const duru_game *game) {
    return kind_has_die(duru_game_kind(game));
}

static void write_settings(play_session *session) {
    char text[32];
    session_name_players(session);
    if (!duru_record_tag(session->saved.record, "Date")) {
        time_t now = time(NULL);
        strftime(text, sizeof text, "%Y.%m.%d", localtime(&now));
        set_tag(session, "Date", text);
    }
    snprintf(text, sizeof text, "%" PRIu64, session->seed);
    set_tag(session, "Seed", text);
    const char *die = duru_record_tag(session->saved.record, "Die");
    if (!die || strcmp(die, "real") == 0 || session->real_die) {
        set_tag(session, "Die", session->real_die && has_die(session->game) ? "real" : NULL);
    }
}

duru_status session_set_seating(play_session *session, const char *choice, duru_error *error) {
    static const cli_flag choices = {.type = CLI_CHOICE, .value = SEATING_CHOICES};
    cli_value value;
    duru_status status = cli_parse_value(&choices, "the side", choice, &value, error);
    if (status == DURU_OK) {
        session->seating = (play_seating)value.integer;
        session->stage.style.seat = session->seating == SEATING_NORTH ? DURU_NORTH : DURU_SOUTH;
    }
    return status;
}

/* NULL if the record lacks it, or the flag overrides it. */
static const char *saved_setting(const play_session *session, const char *tag, const char *flag) {
    return cli_given(session->call, flag) ? NULL : duru_record_tag(session->saved.record, tag);
}

static duru_status read_settings(play_session *session, duru_error *error) {
    const char *seating = saved_setting(session, "PlayAs", "as");
    const char *level = saved_setting(session, "Level", "level");
    const char *seed = saved_setting(session, "Seed", "seed");
    const char *die = saved_setting(session, "Die", "die");
    session->real_die |= die && strcmp(die, "real") == 0;
    if (seating && session_set_seating(session, seating, error) != DURU_OK) {
        return FAIL(error, DURU_BAD_INPUT, "the saved game's PlayAs tag: %s", error->message);
    }
    if (level && duru_engine_set_level(session->engine, level, error) != DURU_OK) {
        return FAIL(error, DURU_BAD_INPUT, "the saved game's Level tag: %s", error->message);
    }
    if (seed && !number_read(seed, 0, UINT64_MAX, &session->seed)) {
        return FAIL(error, DURU_BAD_INPUT, "the saved game's Seed tag is no whole number: '%.32s'",
                    seed);
    }
    return DURU_OK;
}

/* --- Starting --- */

/* Flags are about the first game: `new` may go on to any other. */
static duru_status check_die(const play_session *session, const duru_game *game,
                             duru_error *error) {
    if (!session->game && session->real_die && !has_die(game)) {
        return FAIL(error, DURU_BAD_INPUT, "--die real is for kalawacki; %s has no die",
                    duru_kind_name(duru_game_kind(game)));
    }
    return DURU_OK;
}

static void greet(play_session *session) {
    const duru_game *game = session->game;
    const char *spec = duru_game_spec(game);
    duru_engine_set_seed(session->engine, session->seed);
    write_settings(session);
    stage_show(&session->stage, game);
    stage_say(&session->stage, "%c%s. Type %s to sow it, or: rules, hint, undo, help, quit.",
              typed_upper(spec[0]), spec + 1,
              descriptor_of(game)->lettered           ? "a hole's letter"
              : kind_has_margin(duru_game_kind(game)) ? "a pit's number"
                                                      : "an ambo's number");
}

static bool wants_fair_start(const cli_call *call) {
    return cli_int(call, "start", 0) == 1;
}

/* Swaps the usual start for a fair one. Only the first game must have one. */
static duru_status make_fair(const play_session *session, duru_game **game, duru_error *error) {
    duru_game *usual = *game;
    const uint32_t count = (uint32_t)duru_fair_start_count(usual);
    if (count == 0) {
        return session->game ? DURU_OK
                             : FAIL(error, DURU_BAD_INPUT,
                                    "--start fair is for plain kalah, not %.200s; for other Kalah "
                                    "rules, 'duru starts' finds a --position",
                                    duru_game_spec(usual));
    }
    char position[DURU_POSITION_SIZE];
    duru_fair_start(usual, scramble(session->seed) % count, position);
    const duru_status status = duru_game_new(duru_game_spec(usual), position, game, error);
    duru_game_free(usual);
    return status;
}

static duru_status start(play_session *session, const char *spec, const char *position,
                         duru_error *error) {
    duru_game *game = NULL;
    duru_record *record = NULL;
    duru_status status = cli_new_game(spec, position, &game, error);
    if (status == DURU_OK && wants_fair_start(session->call)) {
        status = make_fair(session, &game, error);
    }
    if (status == DURU_OK) {
        status = check_die(session, game, error);
    }
    if (status == DURU_OK) {
        status = duru_record_new(game, &record, error);
    }
    if (status != DURU_OK) {
        duru_game_free(game);
        return status;
    }
    duru_game_free(session->game);
    saves_free(&session->saved);
    session->game = game;
    session->saved = (saved_game){.record = record};
    session->on_disk = false;
    session->last_copy.path[0] = '\0';
    greet(session);
    return DURU_OK;
}

static duru_status start_shuffled(play_session *session, const game_spec *rules,
                                  duru_error *error) {
    char spec[DURU_LONG_SPEC_SIZE];
    spec_write_shuffled(*rules, session->seed, spec);
    return start(session, spec, NULL, error);
}

duru_status session_restart(play_session *session, const char *spec, duru_error *error) {
    if (session->unsaved) {
        return FAIL(error, DURU_BAD_INPUT, "this game is not saved: try 'save FILE' first");
    }
    const duru_game *game = session->game;
    uint64_t seed = session->seed;
    session->seed = scramble(seed + 1) >> 11;
    duru_status status = DURU_OK;
    if (spec) {
        status = start(session, spec, NULL, error);
    } else if (cli_given(session->call, "shuffle") && kind_has_die(duru_game_kind(game))) {
        status = start_shuffled(session, game_settings(game), error);
    } else {
        status = start(session, duru_game_spec(game), duru_game_start(game), error);
    }
    session->seed = status == DURU_OK ? session->seed : seed;
    return status;
}

/* Goes on with the game that is in `session->saved`. */
static duru_status take_up(play_session *session, duru_error *error) {
    const duru_game *saved = duru_record_game(session->saved.record);
    duru_status status = check_die(session, saved, error);
    if (status == DURU_OK) {
        status = read_settings(session, error);
    }
    if (status == DURU_OK) {
        status = duru_game_copy(saved, &session->game, error);
    }
    if (status == DURU_OK) {
        session->on_disk = session->saved.file.path[0];
        greet(session);
        session_tell_last_move(session);
    }
    return status;
}

static duru_status resume(play_session *session, const char *spec, duru_error *error) {
    const char *path = cli_text(session->call, "resume", NULL);
    duru_game *like = NULL;
    duru_status status = spec ? duru_game_new(spec, NULL, &like, error) : DURU_OK;
    if (status == DURU_OK && path) {
        status = saves_load(&session->saved, path, spec, error);
    } else if (status == DURU_OK && !saves_load_latest(&session->saved, like)) {
        status = FAIL(error, DURU_BAD_INPUT, "there is no unfinished game%s%s to resume",
                      like ? " of " : "", like ? duru_kind_name(duru_game_kind(like)) : "");
    }
    if (status == DURU_OK && like) {
        duru_kind kind = duru_game_kind(duru_record_game(session->saved.record));
        if (kind != duru_game_kind(like)) {
            status = FAIL(error, DURU_BAD_INPUT, "the saved game is %s, not %.64s",
                          duru_kind_name(kind), spec);
        }
    }
    duru_game_free(like);
    return status == DURU_OK ? take_up(session, error) : status;
}

/* --- The menu --- */

static const struct {
    const char *spec, *blurb;
} menu[] = {
    {"hawalis", "four rows and long relays, from Oman"},
    {"kalawacki", "Kalah with six kinds of character, and a die"},
    {"kalah", "the classic: sow, capture, fill your store"},
};
enum { MENU_GAMES = sizeof menu / sizeof menu[0] };

static void print_menu(play_session *session) {
    cli_stage *stage = &session->stage;
    stage_say(stage, "Which game would you like to play?\n");
    for (int i = 0; i < MENU_GAMES; i++) {
        stage_say(stage, "  %d  %c%-10s %s", i + 1, typed_upper(menu[i].spec[0]), menu[i].spec + 1,
                  menu[i].blurb);
    }
    if (session->saved.record) {
        const duru_game *game = duru_record_game(session->saved.record);
        stage_say(stage, "  %d  %-11s your unfinished %s, after move %zu", MENU_GAMES + 1, "Resume",
                  duru_kind_name(duru_game_kind(game)), duru_game_ply(game));
    }
    stage_say(stage, "%s", "");
}

static duru_status ask_which_game(play_session *session, duru_error *error) {
    const char *position = cli_text(session->call, "position", NULL);
    bool resumable = !position && saves_load_latest(&session->saved, NULL);
    print_menu(session);
    for (;;) {
        const char *line = session_ask(session, "Number or name: ");
        char answer[DURU_SPEC_SIZE];
        typed_normalise(line ? line : "quit", answer, sizeof answer);
        int number = 0;
        number_read_int(answer, 1, MENU_GAMES + resumable, &number);
        if (strcmp(answer, "quit") == 0 || strcmp(answer, "q") == 0) {
            return prompt_status(session->prompt, error);
        }
        if (resumable && (number == MENU_GAMES + 1 || strcmp(answer, "resume") == 0)) {
            return take_up(session, error);
        }
        if (answer[0]) {
            duru_status status =
                start(session, number ? menu[number - 1].spec : line, position, error);
            if (status != DURU_BAD_INPUT || !prompt_is_interactive(session->prompt)) {
                return status;
            }
            session_tell_error(session, error);
        }
    }
}

/* --- The command line --- */

static duru_status refuse_clashes(const cli_call *call, duru_error *error) {
    static const char *const pairs[][2] = {{"resume", "position"},
                                           {"resume", "shuffle"},
                                           {"shuffle", "position"},
                                           {"resume", "start"},
                                           {"start", "position"}};
    for (size_t i = 0; i < sizeof pairs / sizeof pairs[0]; i++) {
        if (cli_given(call, pairs[i][0]) && cli_given(call, pairs[i][1])) {
            return FAIL(error, DURU_BAD_INPUT, "--%s and --%s cannot be used together", pairs[i][0],
                        pairs[i][1]);
        }
    }
    const char *path = cli_text(call, "save", NULL);
    if (path && strlen(path) >= CLI_PATH_SIZE) {
        return FAIL(error, DURU_BAD_INPUT, "the path of --save is too long");
    }
    if (path && access(path, F_OK) == 0 && strcmp(path, cli_text(call, "resume", "")) != 0) {
        return FAIL(error, DURU_BAD_INPUT,
                    "--save %.300s: the file exists; --resume would go on with it", path);
    }
    return DURU_OK;
}

static duru_status start_as_shuffled(play_session *session, const char *spec, duru_error *error) {
    game_spec rules;
    const duru_status status = spec_read(spec, &rules, error);
    if (status == DURU_OK &&
        (!*rules.layout || strcmp(rules.layout, spec_default(rules.kind).layout) != 0)) {
        return FAIL(error, DURU_BAD_INPUT,
                    "--shuffle is for kalawacki with no layout, not '%.100s'", spec);
    }
    return status == DURU_OK ? start_shuffled(session, &rules, error) : status;
}

static duru_status choose_game(play_session *session, duru_error *error) {
    const cli_call *call = session->call;
    const char *spec = call->argument_count ? call->arguments[0] : NULL;
    if (cli_given(call, "resume")) {
        return resume(session, spec, error);
    }
    if (cli_given(call, "shuffle")) {
        return start_as_shuffled(session, spec ? spec : "kalawacki", error);
    }
    return spec ? start(session, spec, cli_text(call, "position", NULL), error)
                : ask_which_game(session, error);
}

static duru_status save_as_flagged(play_session *session, duru_error *error) {
    const char *path = cli_text(session->call, "save", "");
    saved_file *file = &session->saved.file;
    if (strcmp(path, file->path) != 0) {
        if (access(path, F_OK) == 0) {
            return FAIL(error, DURU_BAD_INPUT,
                        "--save %.300s: the file is read-only, or holds more than this game", path);
        }
        *file = (saved_file){0};
        snprintf(file->path, sizeof file->path, "%s", path);
    }
    session_save(session);
    return DURU_OK;
}

duru_status session_open(play_session *session, const cli_call *call, duru_error *error) {
    FILE *stream = call->json ? stderr : stdout;
    *session = (play_session){
        .call = call,
        .seconds = cli_number(call, "time", default_seconds),
        .seed = cli_fresh_seed(call),
        .real_die = cli_int(call, "die", 0) == 1,
    };
    stage_open(&session->stage, stream, (stage_pace)cli_int(call, "animation", PACE_NORMAL));
    duru_status status = refuse_clashes(call, error);
    if (status == DURU_OK) {
        status = session_set_seating(session, cli_text(call, "as", "south"), error);
    }
    if (status == DURU_OK) {
        status =
            cli_make_engine(call, cli_text(call, "level", DEFAULT_LEVEL), &session->engine, error);
    }
    if (status == DURU_OK) {
        status = prompt_new(stream, requests_name, &session->prompt, error);
    }
    if (status == DURU_OK) {
        cli_catch_interrupt(cli_stop_engine, session->engine);
        status = choose_game(session, error);
    }
    if (status == DURU_OK && session->game && cli_given(call, "save")) {
        status = save_as_flagged(session, error);
    }
    return status;
}

void session_close(play_session *session) {
    stage_close(&session->stage);
    cli_release_interrupt();
    prompt_free(session->prompt);
    cli_free_engine(session->engine);
    duru_game_free(session->game);
    saves_free(&session->saved);
}
