#include "base/value.h"
#include "core/spec.h"
#include "duru/words.h"

#define NAME_AT(names, index)                                                                      \
    ((size_t)(index) < sizeof(names) / sizeof *(names) ? (names)[index] : NULL)

const char *duru_kind_name(duru_kind kind) {
    return duru_kind_info(kind) ? spec_kind_name(kind) : NULL;
}

const char *duru_side_name(duru_side side) {
    static const char *const names[] = {[DURU_SOUTH] = "south", [DURU_NORTH] = "north"};
    return NAME_AT(names, side);
}

const char *duru_result_name(duru_result result) {
    static const char *const names[] = {
        [DURU_SOUTH_WON] = "south",
        [DURU_NORTH_WON] = "north",
        [DURU_DRAWN] = "draw",
    };
    return NAME_AT(names, result);
}

const char *duru_value_name(duru_value value) {
    return value >= DURU_WIN && value <= DURU_LOSS ? value_name(value) : NULL;
}

const char *duru_reason_name(duru_reason reason) {
    static const char *const names[] = {
        [DURU_REASON_NO_COUNTERS] = "no-counters", [DURU_REASON_ENDLESS_MOVE] = "endless-move",
        [DURU_REASON_REPETITION] = "repetition",   [DURU_REASON_EMPTY_ROW] = "empty-row",
        [DURU_REASON_RECORDED] = "recorded",
    };
    return NAME_AT(names, reason);
}

const char *duru_event_name(duru_event_type type) {
    static const char *const names[] = {
        [DURU_EVENT_LIFT] = "lift",
        [DURU_EVENT_DROP] = "drop",
        [DURU_EVENT_RELAY] = "relay",
        [DURU_EVENT_CAPTURE] = "capture",
        [DURU_EVENT_MOVE_AGAIN] = "move-again",
        [DURU_EVENT_DIE] = "die",
        [DURU_EVENT_ACTION] = "action",
        [DURU_EVENT_DEATH] = "death",
        [DURU_EVENT_TRANSFER] = "transfer",
        [DURU_EVENT_VAPORISE] = "vaporise",
        [DURU_EVENT_SWEEP] = "sweep",
        [DURU_EVENT_ENDLESS] = "endless",
        [DURU_EVENT_PASS] = "pass",
        [DURU_EVENT_END] = "end",
    };
    return NAME_AT(names, type);
}
