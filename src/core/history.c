#include "core/history.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 }; /* and it doubles, so it stays a power of two */

static uint32_t *bucket_of(const game_history *history, const game_position *position) {
    uint64_t hash = 0;
    for (size_t at = 0; at < history->key_bytes; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, position->bytes + at, sizeof word);
        hash = hash * 0x9e3779b97f4a7c15U + word;
    }
    return &history->buckets[scramble(hash) & (history->capacity - 1)];
}

static void enter(game_history *history, size_t ply) {
    if (history->buckets) {
        uint32_t *bucket = bucket_of(history, &history->moments[ply].position);
        history->moments[ply].chain = *bucket;
        *bucket = (uint32_t)ply + 1;
    }
}

/* Gives `to` memory of its own, of this capacity, holding what `from` holds. */
static bool rebuild(game_history *to, const game_history *from, size_t capacity) {
    const bool counts_repeats = from->key_bytes != 0;
    game_history built = *from;
    built.capacity = capacity;
    built.moments = malloc(capacity * sizeof *built.moments);
    built.buckets = counts_repeats ? calloc(capacity, sizeof *built.buckets) : NULL;
    if (!built.moments || (counts_repeats && !built.buckets)) {
        history_free(&built);
        return false;
    }
    memcpy(built.moments, from->moments, (from->length + 1) * sizeof *built.moments);
    for (size_t ply = 0; ply <= built.ply; ply++) {
        enter(&built, ply);
    }
    *to = built;
    return true;
}

bool history_begin(game_history *history, const moment *start, size_t key_bytes) {
    moment first = *start;
    return rebuild(history, &(game_history){.moments = &first, .key_bytes = key_bytes},
                   FIRST_CAPACITY);
}

bool history_copy(game_history *copy, const game_history *history) {
    return rebuild(copy, history, history->capacity);
}

bool history_make_room(game_history *history) {
    if (history->ply + 1 < history->capacity) {
        return true;
    }
    game_history old = *history;
    if (!rebuild(history, &old, 2 * old.capacity)) {
        return false;
    }
    history_free(&old);
    return true;
}

void history_free(game_history *history) {
    free(history->moments);
    free(history->buckets);
    *history = (game_history){0};
}

void history_add(game_history *history, const moment *next) {
    history->length = history->ply + 1;
    history->moments[history->length] = *next;
    history_redo(history);
}

void history_restart(game_history *history, const moment *start) {
    if (history->buckets) {
        memset(history->buckets, 0, history->capacity * sizeof *history->buckets);
    }
    history->ply = history->length = 0;
    history->moments[0] = *start;
    enter(history, 0);
}

void history_undo(game_history *history) {
    const moment *now = &history->moments[history->ply--];
    if (history->buckets) {
        *bucket_of(history, &now->position) = now->chain;
    }
}

void history_redo(game_history *history) {
    enter(history, ++history->ply);
}

int history_occurrences(const game_history *history, const game_position *position) {
    int count = 0;
    for (uint32_t link = *bucket_of(history, position); link;) {
        const moment *earlier = &history->moments[link - 1];
        count += memcmp(earlier->position.bytes, position->bytes, history->key_bytes) == 0;
        link = earlier->chain;
    }
    return count;
}
