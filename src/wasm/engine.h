/* A worker has one engine, which keeps its tables and its book from search to search. */
#ifndef WASM_ENGINE_H
#define WASM_ENGINE_H

#include "duru/engine.h"
#include "wasm/answer.h"

/* Made at the first call. NULL if that fails, and `reply` is then a refusal. */
duru_engine *worker_engine(answer *reply);

#endif
