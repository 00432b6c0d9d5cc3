/* A review in English, and as notes in a record. */
#include "coach/review.h"

#include "base/error.h"
#include "base/text.h"
#include "base/value.h"
#include "core/descriptor.h"
#include "core/sides.h"
#include "duru/words.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* It tells a review's comments from people's. */
#define SIGNATURE "duru: "

const char *duru_remark_name(duru_remark remark) {
    static const char *const names[] = {NULL,     "win-to-loss", "win-to-draw", "draw-to-loss",
                                        "costly", "lucky",       "unlucky"};
    return (unsigned)remark <= DURU_REMARK_UNLUCKY ? names[remark] : NULL;
}

/* An estimate is kept off 0% and 100%, which would read as certainty. */
static double percent(double score, bool exact) {
    return exact ? 100 * score : fmin(fmax(100 * score, 1), 99);
}

const char *duru_standing_explain(duru_standing standing, duru_kind kind, char *text, size_t size) {
    if (!text || !descriptor_for(kind)) {
        return NULL;
    }
    const bool decided = standing.value == DURU_WIN || standing.value == DURU_LOSS;
    if (decided && kind_has_margin(kind)) {
        snprintf(text, size, "proved %s by %.0f", value_name(standing.value), fabs(standing.score));
    } else if (standing.value != DURU_UNKNOWN) {
        snprintf(text, size, "proved %s", value_name(standing.value));
    } else if (standing.proved) {
        snprintf(text, size, "proved %.2f%%", 100 * standing.score);
    } else if (kind_has_margin(kind)) {
        snprintf(text, size, "about %+.1f", standing.score);
    } else {
        snprintf(text, size, "about %.0f%%", percent(standing.score, false));
    }
    return text;
}

static void explain_cost(text_buffer *out, const duru_judgement *judged, duru_kind kind) {
    const bool exact = judged->before.proved && judged->after.proved;
    const char *mover = side_name(judged->side);
    text_printf(out, "%s was better%s: ", judged->best, exact ? "" : ", by an estimate");
    if (kind_has_margin(kind)) {
        text_printf(out, "this costs %s %.0f seeds.", mover, judged->lost_by_choice);
    } else {
        text_printf(out, "%s's chances fall from %.*f%% to %.*f%%.", mover, exact ? 2 : 0,
                    percent(judged->before.score, judged->before.proved), exact ? 2 : 0,
                    percent(judged->after.score, judged->after.proved));
    }
}

static void explain_die(text_buffer *out, const duru_judgement *judged) {
    if (fabs(judged->lost_to_die) >= 0.01) {
        text_printf(out, "%sThe die %s %s's chances to %s%.0f%%.", out->length ? " " : "",
                    judged->lost_to_die > 0 ? "lowers" : "raises", side_name(judged->side),
                    judged->after.proved ? "" : "about ",
                    percent(judged->after.score - judged->lost_to_die, judged->after.proved));
    }
}

const char *duru_judgement_explain(const duru_judgement *judgement, duru_kind kind, char *text,
                                   size_t size) {
    if (!judgement || !text || !descriptor_for(kind)) {
        return NULL;
    }
    text_buffer out = text_over(text, size);
    const char *mover = side_name(judgement->side);
    const char *other = side_name(side_opponent(judgement->side));
    switch (judgement->remark) {
    case DURU_REMARK_NONE: return text;
    case DURU_REMARK_WIN_TO_LOSS:
        text_printf(&out, "%s was winning with %s. Now %s is.", mover, judgement->best, other);
        break;
    case DURU_REMARK_WIN_TO_DRAW:
        text_printf(&out, "%s was winning with %s. Now it is a draw.", mover, judgement->best);
        break;
    case DURU_REMARK_DRAW_TO_LOSS:
        text_printf(&out, "%s could draw with %s. Now %s is winning.", mover, judgement->best,
                    other);
        break;
    case DURU_REMARK_COSTLY: explain_cost(&out, judgement, kind); break;
    default: break;
    }
    explain_die(&out, judgement);
    return text;
}

/* --- Records --- */

static const char *mark_of(const duru_judgement *judged) {
    if (judged->remark == DURU_REMARK_COSTLY) {
        return judged->mistake ? "?" : "?!";
    }
    return judged->mistake ? "??" : NULL;
}

/* Whether a review wrote it, and nobody has added to it: it has no word but those of this file. */
static bool is_signed(const duru_note *note) {
    static const char vocabulary[] =
        " about an and are best better by chances choice costs could die draw duru estimate fall "
        "for from gained has is it loss lost lowers mistake mistakes moved moves North North's Now "
        "of pass percentage point points proved raises seeds side South South's that The the this "
        "to values was win winning with ";
    if (note->type != DURU_NOTE_COMMENT || strncmp(note->text, SIGNATURE, strlen(SIGNATURE)) != 0) {
        return false;
    }
    for (const char *at = note->text; *at;) {
        const int length = (int)strcspn(at, " \n.,:;?!%+-0123456789");
        char word[16];
        snprintf(word, sizeof word, " %.*s ", length, at);
        if (length > 1 && !strstr(vocabulary, word)) {
            return false;
        }
        at += length ? length : 1;
    }
    return strstr(note->text, "proved ") || strstr(note->text, "about ") ||
           strstr(note->text, "proved,");
}

/* A review's mark stands just before its comment, which quotes it; a person's mark is not quoted.
 */
static bool is_quoted_mark(const duru_note *mark, const duru_note *comment) {
    const char *quoted = comment->text + strlen(SIGNATURE);
    const size_t length = strlen(mark->text);
    return mark->type == DURU_NOTE_MARK && strncmp(quoted, mark->text, length) == 0 &&
           quoted[length] == ' ';
}

/* Removes an earlier review's notes, and returns whether a mark is left. */
static bool clear_notes(duru_record *record, size_t ply) {
    bool marked = false;
    for (size_t i = duru_record_note_count(record, ply); i-- > 0;) {
        const duru_note *note = duru_record_note(record, ply, i);
        if (!is_signed(note)) {
            marked |= note->type == DURU_NOTE_MARK;
            continue;
        }
        const bool with_mark = i > 0 && is_quoted_mark(duru_record_note(record, ply, i - 1), note);
        duru_record_remove_note(record, ply, i);
        if (with_mark) {
            duru_record_remove_note(record, ply, --i);
        }
    }
    return marked;
}

static duru_status annotate_move(const duru_judgement *judged, duru_kind kind, duru_record *record,
                                 duru_error *error) {
    const size_t ply = judged->ply + 1;
    const char *mark = clear_notes(record, ply) ? NULL : mark_of(judged);
    char words[DURU_WORDS_SIZE];
    char room[2 * DURU_WORDS_SIZE];
    text_buffer comment = text_over(room, sizeof room);
    text_printf(&comment, SIGNATURE "%s%s%s", mark ? mark : "", mark ? " " : "",
                duru_standing_explain(judged->after, kind, words, sizeof words));
    if (judged->remark != DURU_REMARK_NONE) {
        text_printf(&comment, ". %s", duru_judgement_explain(judged, kind, words, sizeof words));
    } else if (judged->lost_by_choice > 0) {
        text_printf(&comment, "; best %s, %s", judged->best,
                    duru_standing_explain(judged->before, kind, words, sizeof words));
    }
    duru_status status =
        mark ? duru_record_add_note(record, ply, DURU_NOTE_MARK, mark, error) : DURU_OK;
    return status == DURU_OK ? duru_record_add_note(record, ply, DURU_NOTE_COMMENT, room, error)
                             : status;
}

static void sum_up(text_buffer *out, const duru_review *review, duru_side side) {
    const duru_review_totals totals = duru_review_totals_of(review, side);
    text_printf(out, " %s: %zu of %zu moves proved, %zu mistake%s", side_name(side), totals.proved,
                totals.moves, totals.mistakes, plural(totals.mistakes));
    if (kind_has_die(duru_game_kind(review->game))) {
        const size_t points = (size_t)lrint(100 * totals.lost_by_choice);
        text_printf(out, "; about %zu percentage point%s lost by choice, and %.0f %s the die",
                    points, plural(points), 100 * fabs(totals.lost_to_die),
                    totals.lost_to_die < 0 ? "gained from" : "lost to");
    }
    text_append_char(out, '.');
}

static bool is_same_game(const duru_review *review, const duru_game *game) {
    bool same = strcmp(duru_game_spec(game), duru_game_spec(review->game)) == 0 &&
                duru_game_ply(game) == review->first_ply + review->length;
    for (size_t ply = 0; same && ply < duru_game_ply(game); ply++) {
        same = strcmp(duru_game_played(game, ply), duru_game_played(review->game, ply)) == 0;
    }
    return same;
}

duru_status duru_review_annotate(const duru_review *review, duru_record *record,
                                 duru_error *error) {
    REQUIRE(review && record, error);
    if (!is_same_game(review, duru_record_game(record))) {
        return FAIL(error, DURU_BAD_INPUT, "the record is not of the game that was reviewed");
    }
    if (review->judged == 0) {
        return DURU_OK;
    }
    char room[DURU_WORDS_SIZE];
    text_buffer summary = text_over(room, sizeof room);
    text_append(&summary, SIGNATURE "values are for the side that has moved.");
    sum_up(&summary, review, DURU_SOUTH);
    sum_up(&summary, review, DURU_NORTH);
    clear_notes(record, 0);
    duru_status status = duru_record_add_note(record, 0, DURU_NOTE_COMMENT, room, error);
    for (size_t i = 0; i < review->judged && status == DURU_OK; i++) {
        status = annotate_move(&review->judgements[i], duru_game_kind(review->game), record, error);
    }
    return status;
}
