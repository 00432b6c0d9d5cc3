#include "cli/ugi/thinking.h"

#include "base/error.h"
#include "core/descriptor.h"
#include "platform/clock.h"
#include "platform/threads.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

static void begin_line(void) {
    flockfile(stdout);
}

static void end_line(void) {
    putchar('\n');
    fflush(stdout);
    funlockfile(stdout);
}

void ugi_say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    begin_line();
    vprintf(format, arguments);
    end_line();
    va_end(arguments);
}

void ugi_say_moves(const duru_game *game) {
    begin_line();
    fputs("response", stdout);
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        printf(" %s", duru_game_move(game, i)->text);
    }
    end_line();
}

/* Hundredths of a seed, or of a logit of the expected result. */
static long centi_score(duru_kind kind, const duru_line *line) {
    enum { PROVED = 10000 };
    if (kind_has_margin(kind)) {
        return lround(100 * line->score);
    }
    if (line->score <= 0 || line->score >= 1) {
        return line->score > 0 ? PROVED : -PROVED;
    }
    return lround(100 * log(line->score / (1 - line->score)));
}

static void say_progress(const ugi_thinking *thinking) {
    const duru_line *line = duru_engine_line(thinking->engine, 0);
    if (!line) {
        return;
    }
    double seconds = fmax(clock_seconds() - thinking->began, 1e-6);
    uint64_t nodes = duru_engine_nodes(thinking->engine);
    begin_line();
    printf("info depth %d score cp %ld time %.0f nodes %" PRIu64 " nps %.0f pv",
           duru_engine_depth(thinking->engine), centi_score(thinking->kind, line), 1000 * seconds,
           nodes, (double)nodes / seconds);
    for (size_t i = 0; i < line->length; i++) {
        printf(" %s", line->moves[i]);
    }
    end_line();
}

static void say_best_move(const duru_engine *engine) {
    const char *best = duru_engine_best(engine);
    ugi_say("bestmove %s", best ? best : "none");
}

/* One depth at a time, to report each. */
static void *think(void *context) {
    const ugi_thinking *thinking = context;
    const search_limits *limits = &thinking->limits;
    duru_engine *engine = thinking->engine;
    for (bool more = true; more;) {
        double seconds = seconds_until(limits->deadline);
        uint64_t nodes = limits->nodes ? limits->nodes - duru_engine_nodes(engine) : 0;
        duru_stop stop = duru_engine_run(engine, seconds, nodes, duru_engine_depth(engine) + 1);
        say_progress(thinking);
        more = stop == DURU_STOP_LIMIT &&
               !search_must_pause(limits, duru_engine_nodes(engine), duru_engine_depth(engine));
    }
    if (!thinking->infinite) {
        say_best_move(engine);
    }
    return NULL;
}

static bool start_thread(ugi_thinking *thinking) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    bool started = pthread_create(&thinking->thread, &attributes, think, thinking) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

duru_status ugi_think(ugi_thinking *thinking, duru_engine *engine, const duru_game *game,
                      search_limits limits, bool infinite, duru_error *error) {
    *thinking = (ugi_thinking){.engine = engine,
                               .kind = duru_game_kind(game),
                               .limits = limits,
                               .infinite = infinite,
                               .began = clock_seconds()};
    duru_status status = duru_engine_start(engine, game, DURU_GOAL_MOVE, error);
    if (status != DURU_OK) {
        return status;
    }
    if (!start_thread(thinking)) {
        return FAIL(error, DURU_NO_MEMORY, "cannot start a thread to think on");
    }
    thinking->active = true;
    return DURU_OK;
}

void ugi_finish(ugi_thinking *thinking, bool hurry) {
    if (!thinking->active) {
        return;
    }
    if (hurry || thinking->infinite) {
        duru_engine_stop(thinking->engine);
    }
    pthread_join(thinking->thread, NULL);
    if (thinking->infinite) {
        say_best_move(thinking->engine);
    }
    thinking->active = false;
}
