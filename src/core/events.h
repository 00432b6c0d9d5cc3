/* Where the rules write the events of one move. Start from `event_log log = {0}`. Events point
 * into their log, so it cannot be copied. */
#ifndef CORE_EVENTS_H
#define CORE_EVENTS_H

#include "duru/event.h"

typedef struct {
    duru_event *events;
    size_t count, capacity;
    bool failed; /* memory ran out, and events are missing */
    /* The events' `cards`. A move names each of 72 cards at most four times (lifted, dropped, hit
     * by the action, swept), in fewer than 100 events. */
    char cards[512];
    size_t cards_used;
} event_log;

/* Empties the log and keeps its memory, so a move that once fitted always will. */
void event_log_clear(event_log *log);
/* Makes room for this many events in all. False if memory runs out. */
bool event_log_reserve(event_log *log, size_t capacity);
void event_log_free(event_log *log);

/* A NULL `cards` is stored as "". */
void event_log_add(event_log *log, duru_event event);
/* Room for `count` letters and their NUL, which is set, to serve as an event's `cards`. */
char *event_log_cards(event_log *log, int count);

#endif
