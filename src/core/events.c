#include "core/events.h"

#include <stdlib.h>

void event_log_clear(event_log *log) {
    log->count = 0;
    log->cards_used = 0;
    log->failed = false;
}

void event_log_free(event_log *log) {
    free(log->events);
    *log = (event_log){0};
}

bool event_log_reserve(event_log *log, size_t capacity) {
    if (capacity > log->capacity) {
        duru_event *events = realloc(log->events, capacity * sizeof *events);
        if (!events) {
            return false;
        }
        log->events = events;
        log->capacity = capacity;
    }
    return true;
}

void event_log_add(event_log *log, duru_event event) {
    if (log->count == log->capacity && !event_log_reserve(log, 2 * log->capacity + 64)) {
        log->failed = true;
        return;
    }
    if (!event.cards) {
        event.cards = "";
    }
    log->events[log->count++] = event;
}

char *event_log_cards(event_log *log, int count) {
    char *cards = log->cards + log->cards_used;
    cards[count] = '\0';
    log->cards_used += (size_t)count + 1;
    return cards;
}
