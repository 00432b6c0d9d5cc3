/* Searching in slices, for web/src/play/engine.ts. */
#include "wasm/engine.h"

#include "wasm/line.h"
#include "json/analysis.h"

duru_engine *worker_engine(answer *reply) {
    static duru_engine *engine;
    if (!engine) {
        answer_check(reply, "library", duru_engine_new(&engine, &reply->error));
    }
    return engine;
}

EXPORT(engine_set_book, const void *bytes, size_t size) {
    answer reply = answer_begin();
    duru_engine *engine = worker_engine(&reply);
    if (engine) {
        answer_check(&reply, "library", duru_engine_set_book(engine, bytes, size, &reply.error));
    }
    return answer_end(&reply);
}

/* Until a game has its net, its play is weaker and its proofs slower, and no result changes. */
EXPORT(engine_add_nets, const void *bytes, size_t size) {
    static duru_nets *nets;
    answer reply = answer_begin();
    duru_engine *engine = worker_engine(&reply);
    if (engine && (nets || answer_check(&reply, "library", duru_nets_new(&nets, &reply.error)))) {
        duru_engine_set_nets(engine, nets);
        answer_check(&reply, "library", duru_nets_add(nets, bytes, size, &reply.error));
    }
    return answer_end(&reply);
}

EXPORT(engine_start, const char *spec, const char *start, char *moves, const char *declared,
       const char *level, duru_goal goal, uint32_t seed) {
    answer reply = answer_begin();
    duru_engine *engine = worker_engine(&reply);
    duru_game *game = engine ? line_play(&reply, spec, start, moves, declared) : NULL;
    if (game && answer_check(&reply, "game", duru_engine_set_level(engine, level, &reply.error))) {
        duru_engine_set_seed(engine, seed);
        answer_check(&reply, "game", duru_engine_start(engine, game, goal, &reply.error));
    }
    duru_game_free(game);
    return answer_end(&reply);
}

EXPORT(engine_run, double seconds) {
    answer reply = answer_begin();
    duru_engine *engine = worker_engine(&reply);
    if (engine) {
        const duru_stop stop = duru_engine_run(engine, seconds, 0, 0);
        json_put_bool(&reply.json, "done", stop == DURU_STOP_DONE);
        json_put_bool(&reply.json, "wants_time", duru_engine_wants_time(engine));
        json_put_analysis_fields(&reply.json, engine);
    }
    return answer_end(&reply);
}
