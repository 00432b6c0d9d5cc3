#include "cli/ugi/session.h"

#include "cli/setup/engine.h"
#include "platform/threads.h"

#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <string.h>
#include <strings.h>

enum { MEGABYTE_BITS = 20, DEFAULT_HASH = 256, MAX_HASH = 1 << 20 };

static const char blanks[] = " \t\r\n";

/* Cuts the next word off `*rest`; "" once there is none. */
static char *next_word(char **rest) {
    char *word = *rest + strspn(*rest, blanks);
    *rest = word + strcspn(word, blanks);
    if (**rest) {
        *(*rest)++ = '\0';
    }
    return word;
}

static bool is(const char *word, const char *expected) {
    return strcasecmp(word, expected) == 0;
}

static duru_status read_number(const char *label, const char *text, uint64_t min, uint64_t max,
                               uint64_t *number, duru_error *error) {
    const cli_flag flag = {.name = label, .type = CLI_INTEGER, .min = min, .max = max};
    cli_value value;
    duru_status status = cli_parse_value(&flag, label, text, &value, error);
    if (status == DURU_OK) {
        *number = value.integer;
    }
    return status;
}

/* --- Options --- */

static void introduce(const ugi_session *session) {
    const cli_call *settings = &session->settings;
    uint64_t megabytes = settings->memory ? settings->memory >> MEGABYTE_BITS : DEFAULT_HASH;
    ugi_say("id name duru %s", duru_version());
    ugi_say("id author the duru project");
    ugi_say("option name hash type spin default %" PRIu64 " min 1 max %d",
            megabytes ? megabytes : 1, MAX_HASH);
    ugi_say("option name threads type spin default %d min 1 max %d",
            threads_to_use(settings->threads), MAX_THREADS);
    ugi_say("option name level type combo default %s var 1 var 2 var 3 var 4 var 5 var 6 var 7 "
            "var 8 var champion var max",
            duru_engine_level(session->engine));
    ugi_say("option name seed type string default %" PRIu64, settings->seed);
    ugi_say("ugiok");
}

static duru_status set_option(ugi_session *session, char *rest, duru_error *error) {
    bool well_formed = is(next_word(&rest), "name");
    const char *name = next_word(&rest);
    well_formed = well_formed && is(next_word(&rest), "value");
    const char *value = next_word(&rest);
    if (!well_formed || *next_word(&rest)) {
        return FAIL(error, DURU_BAD_INPUT, "expected 'setoption name NAME value VALUE'");
    }
    ugi_finish(&session->thinking, false);
    cli_call *settings = &session->settings;
    uint64_t number = 0;
    duru_status status = DURU_OK;
    if (is(name, "level")) {
        status = duru_engine_set_level(session->engine, value, error);
    } else if (is(name, "hash")) {
        status = read_number("hash", value, 1, MAX_HASH, &number, error);
        settings->memory = status == DURU_OK ? number << MEGABYTE_BITS : settings->memory;
    } else if (is(name, "threads")) {
        status = read_number("threads", value, 1, MAX_THREADS, &number, error);
        settings->threads = status == DURU_OK ? (int)number : settings->threads;
    } else if (is(name, "seed")) {
        status = read_number("seed", value, 0, UINT64_MAX, &settings->seed, error);
    } else {
        return FAIL(error, DURU_BAD_INPUT, "unknown option '%.32s'", name);
    }
    session->warm = false;
    duru_engine_set_memory(session->engine, settings->memory);
    duru_engine_set_threads(session->engine, settings->threads);
    duru_engine_set_seed(session->engine, settings->seed);
    return status;
}

/* --- The game --- */

static duru_status set_game(ugi_session *session, const char *position, char *moves,
                            duru_error *error) {
    duru_game *game = NULL;
    duru_status status = duru_game_new(session->spec, position, &game, error);
    for (size_t count = 1; status == DURU_OK && moves; count++) {
        const char *move = next_word(&moves);
        if (!*move) {
            break;
        }
        status = duru_game_play(game, move, error);
        if (status != DURU_OK) {
            error_set(error, status, "move %zu (%.32s): %s", count, move, error->message);
        }
    }
    if (status != DURU_OK) {
        duru_game_free(game);
        return status;
    }
    duru_game_free(session->game);
    session->game = game;
    return DURU_OK;
}

static duru_status set_position(ugi_session *session, char *rest, duru_error *error) {
    char *moves = strcasestr(rest, "moves");
    if (moves) {
        *moves = '\0';
        moves += strlen("moves");
    }
    const char *kind = next_word(&rest);
    if (is(kind, "fen")) {
        return set_game(session, rest, moves, error);
    }
    if (is(kind, "startpos") && !*next_word(&rest)) {
        return set_game(session, NULL, moves, error);
    }
    return FAIL(error, DURU_BAD_INPUT,
                "expected 'position startpos' or 'position fen POSITION', then any 'moves ...'");
}

/* A new engine, so that one game's transposition table has no bearing on the next. */
static duru_status new_game(ugi_session *session, const char *level, duru_error *error) {
    ugi_finish(&session->thinking, false);
    duru_engine *engine = NULL;
    duru_status status = cli_make_engine(&session->settings, level, &engine, error);
    if (status != DURU_OK) {
        return status;
    }
    cli_free_engine(session->engine);
    session->engine = engine;
    session->warm = false;
    return set_game(session, NULL, NULL, error);
}

static duru_status answer_query(const duru_game *game, const char *question, duru_error *error) {
    static const char *const results[] = {[DURU_UNFINISHED] = "none",
                                          [DURU_SOUTH_WON] = "p1win",
                                          [DURU_NORTH_WON] = "p2win",
                                          [DURU_DRAWN] = "draw"};
    if (is(question, "gameover")) {
        ugi_say("response %s", duru_game_result(game) != DURU_UNFINISHED ? "true" : "false");
    } else if (is(question, "p1turn")) {
        ugi_say("response %s", duru_game_turn(game) == DURU_SOUTH ? "true" : "false");
    } else if (is(question, "result")) {
        ugi_say("response %s", results[duru_game_result(game)]);
    } else if (is(question, "moves")) {
        ugi_say_moves(game);
    } else {
        ugi_say("response unknown"); /* the caller is waiting for one */
        return FAIL(error, DURU_BAD_INPUT, "unknown query '%.32s'", question);
    }
    return DURU_OK;
}

/* --- go --- */

enum { P1TIME, P2TIME, P1INC, P2INC, MOVETIME, DEPTH, NODES, GO_WORDS };

typedef struct {
    bool given[GO_WORDS];
    uint64_t value[GO_WORDS];
    bool infinite;
} go_words;

/* A runner that lets a player overstep its time sends a clock below zero, which is read as 0. */
static duru_status read_limit(int index, const char *word, const char *text, uint64_t *number,
                              duru_error *error) {
    const bool late = (index == P1TIME || index == P2TIME || index == MOVETIME) && text[0] == '-' &&
                      text[1] && !text[1 + strspn(text + 1, "0123456789")];
    return read_number(word, late ? "0" : text, 0, index == DEPTH ? INT_MAX : INT64_MAX, number,
                       error);
}

static duru_status read_go(char *rest, go_words *go, duru_error *error) {
    static const char *const names[GO_WORDS] = {"p1time",   "p2time", "p1inc", "p2inc",
                                                "movetime", "depth",  "nodes"};
    for (const char *word = next_word(&rest); *word; word = next_word(&rest)) {
        int index = 0;
        while (index < GO_WORDS && !is(word, names[index])) {
            index++;
        }
        if (is(word, "infinite")) {
            go->infinite = true;
        } else if (index == GO_WORDS) {
            return FAIL(error, DURU_BAD_INPUT, "unknown limit '%.32s'", word);
        } else if (read_limit(index, word, next_word(&rest), &go->value[index], error) != DURU_OK) {
            return DURU_BAD_INPUT;
        } else {
            go->given[index] = true;
        }
    }
    return DURU_OK;
}

/* A limit of 0 asks for the least search there is, and no limit at all for a second's. */
static search_limits limits_of(const go_words *go, duru_side turn) {
    const double least = 1e-6;
    const double moves_to_go = 20;
    int clock = turn == DURU_SOUTH ? P1TIME : P2TIME;
    double seconds = HUGE_VAL;
    if (go->given[clock]) {
        double left = (double)go->value[clock] / 1000;
        double increment = (double)go->value[turn == DURU_SOUTH ? P1INC : P2INC] / 1000;
        seconds = fmin(left / moves_to_go + increment * 3 / 4, left / 2);
    }
    if (go->given[MOVETIME]) {
        seconds = fmin(seconds, (double)go->value[MOVETIME] / 1000);
    }
    search_limits limits = {.deadline = isinf(seconds) ? 0 : deadline_after(fmax(seconds, least)),
                            .nodes = go->given[NODES] && !go->value[NODES] ? 1 : go->value[NODES],
                            .depth =
                                go->given[DEPTH] && !go->value[DEPTH] ? 1 : (int)go->value[DEPTH]};
    if (isinf(seconds) && !limits.nodes && !limits.depth && !go->infinite) {
        limits.deadline = deadline_after(1);
    }
    return limits;
}

static duru_status go(ugi_session *session, char *rest, duru_error *error) {
    go_words words = {0};
    ugi_finish(&session->thinking, false);
    duru_status status = read_go(rest, &words, error);
    if (status == DURU_OK) {
        status = ugi_think(&session->thinking, session->engine, session->game,
                           limits_of(&words, duru_game_turn(session->game)), words.infinite, error);
    }
    if (status != DURU_OK) {
        ugi_say("bestmove none"); /* the caller is waiting for one */
    }
    return status;
}

/* --- The session --- */

/* A first search takes its memory, which is slow, so a short one is done off the clock. If that
 * fails, so will `go`, which says why. */
static void get_ready(ugi_session *session) {
    enum { WARMING_NODES = 5000 };
    if (!session->warm && !session->thinking.active &&
        duru_engine_start(session->engine, session->game, DURU_GOAL_MOVE, NULL) == DURU_OK) {
        duru_engine_run(session->engine, 0, WARMING_NODES, 0);
    }
    session->warm = true;
    ugi_say("readyok");
}

static duru_status obey(ugi_session *session, const char *command, char *rest, duru_error *error) {
    if (is(command, "ugi")) {
        introduce(session);
    } else if (is(command, "isready")) {
        get_ready(session);
    } else if (is(command, "setoption")) {
        return set_option(session, rest, error);
    } else if (is(command, "uginewgame")) {
        return new_game(session, duru_engine_level(session->engine), error);
    } else if (is(command, "position")) {
        return set_position(session, rest, error);
    } else if (is(command, "query")) {
        return answer_query(session->game, next_word(&rest), error);
    } else if (is(command, "go")) {
        return go(session, rest, error);
    } else if (is(command, "stop") || is(command, "quit")) {
        ugi_finish(&session->thinking, true);
        session->quit = is(command, "quit");
    } else if (*command) {
        return FAIL(error, DURU_BAD_INPUT, "unknown command");
    }
    return DURU_OK;
}

void ugi_obey(ugi_session *session, char *line) {
    duru_error error;
    const char *command = next_word(&line);
    duru_status status = obey(session, command, line, &error);
    if (status != DURU_OK) {
        error_set(&error, status, "%.32s: %s", command, error.message);
        ugi_say("info string error: %s", error.message);
    }
}

duru_status ugi_open(ugi_session *session, const cli_call *call, duru_error *error) {
    *session = (ugi_session){.spec = call->arguments[0], .settings = *call};
    return new_game(session, cli_text(call, "level", NULL), error);
}

void ugi_close(ugi_session *session) {
    ugi_finish(&session->thinking, false);
    cli_free_engine(session->engine);
    duru_game_free(session->game);
}
