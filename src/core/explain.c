/* A move in English, made from its events alone, and a result likewise. */
#include "core/explain.h"

#include "core/game.h"
#include "core/sides.h"
#include "duru/words.h"

/* What a move's events add up to. */
typedef struct {
    const duru_game *game;
    duru_side mover;
    const duru_event *first[DURU_EVENT_END + 1], *last[DURU_EVENT_END + 1]; /* by type */
    int laps, drops, captured, swept[2];
} summary;

static summary summarise(const duru_game *game) {
    summary move = {.game = game, .mover = duru_game_played_by(game, duru_game_ply(game) - 1)};
    for (size_t i = 0; i < duru_game_event_count(game); i++) {
        const duru_event *event = duru_game_event(game, i);
        move.first[event->type] = move.first[event->type] ? move.first[event->type] : event;
        move.last[event->type] = event;
        move.laps += event->type == DURU_EVENT_LIFT || event->type == DURU_EVENT_RELAY;
        move.drops += event->type == DURU_EVENT_DROP;
        move.captured += event->type == DURU_EVENT_CAPTURE ? event->count : 0;
        move.swept[event->to_side] += event->type == DURU_EVENT_SWEEP ? event->count : 0;
    }
    return move;
}

static void say_count(text_buffer *out, int count, const char *thing) {
    text_printf(out, "%d %s%s", count, thing, plural((uint64_t)count));
}

static void say_pieces(text_buffer *out, const summary *move, int count) {
    say_count(out, count, spec_piece_name(duru_game_kind(move->game)));
}

void explain_place(const duru_game *game, duru_side side, int hole, text_buffer *out) {
    const game_descriptor *words = descriptor_of(game);
    if (hole == DURU_STORE) {
        text_printf(out, "the %s", words->info.store);
        return;
    }
    if (!words->lettered) {
        text_printf(out, "%s's %s ", side_name(side), words->info.hole);
    }
    text_append(out, duru_game_hole_name(game, side, hole));
}

/* As a clause that follows the last hole's name, or `alone`. */
static void say_captures(text_buffer *out, const summary *move, bool alone) {
    const duru_event *first = move->first[DURU_EVENT_CAPTURE];
    const duru_event *last = move->last[DURU_EVENT_CAPTURE];
    if (!first || !last) {
        return;
    }
    text_printf(out, "%s takes ", alone ? side_name(move->mover) : ",");
    if (first->side == move->mover && !alone) {
        text_append(out, "it");
    } else {
        explain_place(move->game, first->side, first->hole, out);
    }
    if (last != first) {
        text_append(out, " and ");
        explain_place(move->game, last->side, last->hole, out);
    }
    text_append(out, ", ");
    say_pieces(out, move, move->captured);
}

static void say_effect(text_buffer *out, const summary *move, const duru_event *effect) {
    if (effect->type == DURU_EVENT_VAPORISE) {
        explain_place(move->game, effect->side, effect->hole, out);
        text_append(out, " is vaporised");
    } else if (effect->type == DURU_EVENT_DEATH) {
        text_printf(out, "%s %s out", effect->cards, effect->count == 1 ? "is" : "are");
    } else {
        text_printf(out, "%s %s to ", effect->cards, effect->count == 1 ? "moves" : "move");
        explain_place(move->game, effect->to_side, effect->to_hole, out);
    }
}

/* The hippie's guests come one event each, and are told of as one. */
static void say_guests(text_buffer *out, const summary *move, const duru_event *first,
                       const duru_event *last) {
    char cards[GAME_MAX_HOLES + 1] = "";
    duru_event all = *first;
    for (all.count = 0; first + all.count <= last; all.count++) {
        cards[all.count] = first[all.count].cards[0];
    }
    all.cards = cards;
    say_effect(out, move, &all);
}

static void say_action(text_buffer *out, const summary *move, const duru_event *action) {
    const duru_event *death = move->first[DURU_EVENT_DEATH];
    const duru_event *vaporise = move->first[DURU_EVENT_VAPORISE];
    const duru_event *transfer = move->first[DURU_EVENT_TRANSFER];
    text_printf(out, ": the %s %s (", duru_card_name(action->cards[0]),
                duru_game_card_action(move->game, action->cards[0], action->face));
    if (death) {
        say_effect(out, move, death);
        text_append(out, vaporise ? ", " : "");
    }
    if (vaporise) {
        say_effect(out, move, vaporise);
    }
    if (transfer && transfer != move->last[DURU_EVENT_TRANSFER]) {
        say_guests(out, move, transfer, move->last[DURU_EVENT_TRANSFER]);
    } else if (transfer) {
        say_effect(out, move, transfer);
    }
    text_append(out, death || vaporise || transfer ? ")" : "here that changes nothing)");
}

static void say_die(text_buffer *out, const summary *move, const duru_event *last_drop) {
    const duru_event *die = move->first[DURU_EVENT_DIE];
    text_printf(out, "%s throws %d", side_name(die->side), die->face);
    if (move->first[DURU_EVENT_ACTION]) {
        say_action(out, move, move->first[DURU_EVENT_ACTION]);
    } else {
        text_printf(out, ": the %s %s", duru_card_name(last_drop->cards[0]),
                    duru_game_card_action(move->game, last_drop->cards[0], die->face));
    }
}

static void say_sowing(text_buffer *out, const summary *move, const duru_event *lift,
                       const duru_event *last_drop) {
    text_printf(out, "%s: ", duru_game_hole_name(move->game, lift->side, lift->hole));
    if (move->first[DURU_EVENT_ENDLESS]) {
        text_append(out, "never ends, for the board comes back as it was every ");
        text_append_number(out, move->first[DURU_EVENT_ENDLESS]->period);
        text_append(out, " laps");
        return;
    }
    const bool one_ring = !kind_has_stores(duru_game_kind(move->game));
    if (one_ring && move->drops >= duru_game_holes(move->game)) {
        say_count(out, move->drops / duru_game_holes(move->game), "round");
        text_append(out, " in ");
    }
    if (one_ring || move->laps > 1) {
        say_count(out, move->laps, "lap");
    } else {
        say_pieces(out, move, lift->count);
    }
    text_append(out, ", ends in ");
    explain_place(move->game, last_drop->side, last_drop->hole, out);
    say_captures(out, move, false);
    text_append(out, move->first[DURU_EVENT_MOVE_AGAIN] ? ", moves again" : "");
    if (move->first[DURU_EVENT_DIE]) {
        text_append(out, "; ");
        say_die(out, move, last_drop);
    }
}

static void say_leftovers(text_buffer *out, const summary *move, const char *joint) {
    for (duru_side side = DURU_SOUTH; side <= DURU_NORTH; side++) {
        if (move->swept[side]) {
            text_printf(out, "%s%s stores the ", joint, side_name(side));
            say_pieces(out, move, move->swept[side]);
            text_append(out, " left over");
        }
    }
}

const char *duru_game_explain(const duru_game *game, char *text, size_t size) {
    if (!game || !text) {
        return NULL;
    }
    text_buffer out = text_over(text, size);
    if (duru_game_ply(game) == 0) {
        return text;
    }
    const summary move = summarise(game);
    if (move.first[DURU_EVENT_LIFT] && move.last[DURU_EVENT_DROP]) {
        say_sowing(&out, &move, move.first[DURU_EVENT_LIFT], move.last[DURU_EVENT_DROP]);
    } else {
        text_append(&out, "pass: with one counter in every hole, none can move");
    }
    say_leftovers(&out, &move, "; ");
    return text;
}

void explain_last_move(const duru_game *game, text_buffer *out) {
    char words[DURU_WORDS_SIZE];
    const size_t ply = duru_game_ply(game);
    if (ply > 0) {
        text_printf(out, "%s played %s.", side_name(duru_game_played_by(game, ply - 1)),
                    duru_game_explain(game, words, sizeof words));
    }
}

void explain_effect(const duru_game *game, duru_event_type type, text_buffer *out) {
    const summary move = summarise(game);
    if (type == DURU_EVENT_CAPTURE) {
        say_captures(out, &move, true);
    } else if (type == DURU_EVENT_DIE && move.first[type] && move.last[DURU_EVENT_DROP]) {
        say_die(out, &move, move.last[DURU_EVENT_DROP]);
    } else if (type == DURU_EVENT_SWEEP) {
        say_leftovers(out, &move, "");
    } else {
        explain_last_move(game, out);
        return;
    }
    text_append_char(out, '.');
}

const char *duru_game_explain_result(const duru_game *game, char *text, size_t size) {
    if (!game || !text) {
        return NULL;
    }
    text_buffer out = text_over(text, size);
    const duru_result result = duru_game_result(game);
    const duru_side winner = result == DURU_NORTH_WON ? DURU_NORTH : DURU_SOUTH;
    const duru_side loser = side_opponent(winner);
    if (result == DURU_DRAWN) {
        text_append(&out, "The game is drawn");
    } else if (result != DURU_UNFINISHED) {
        text_printf(&out, "%s wins", side_name(winner));
    }
    switch (duru_game_reason(game)) {
    case DURU_REASON_NO_COUNTERS:
        text_printf(&out, ": %s has no counters left", side_name(loser));
        break;
    case DURU_REASON_ENDLESS_MOVE:
        text_printf(&out, ": %s made a move that never ends", side_name(loser));
        break;
    case DURU_REASON_REPETITION: text_append(&out, ": this position has stood three times"); break;
    case DURU_REASON_EMPTY_ROW:
        text_printf(&out, ", %d to %d", duru_game_count(game, winner, DURU_STORE),
                    duru_game_count(game, loser, DURU_STORE));
        break;
    case DURU_REASON_RECORDED: text_append(&out, ", as recorded"); break;
    default: break;
    }
    return text;
}
