/* Sharing a review's time among the positions of a game.
 *
 * It goes through the game in rounds, each allowing a position several times as long as the last
 * did, and skipping those that are settled. A round runs from the last move to the first, since the
 * engine keeps its proofs, and those of later positions are parts of those of earlier ones. */
#include "coach/review.h"

#include "base/error.h"
#include "core/state.h"
#include "engine/search/searcher.h"
#include "platform/clock.h"
#include "player/engine_glance.h"
#include "player/engine_stop.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double first_allowance = 0.004;
static const double growth = 6;
static const double longest_slice = 0.02;

/* --- Setting out --- */

static duru_standing final_standing(const duru_game *game) {
    const duru_value value = game_final_value(game);
    return (duru_standing){search_proved_score(value), true, value};
}

/* A resignation proves nothing, so the last position is judged by its board. */
static void note_moves(duru_review *review) {
    duru_game *game = review->game;
    if (duru_game_reason(game) == DURU_REASON_RECORDED) {
        duru_game_undo(game);
    }
    if (duru_game_result(game) != DURU_UNFINISHED) {
        review->findings[review->length].best = final_standing(game);
    }
    for (size_t i = review->length; i-- > 0;) {
        const duru_move *move = NULL;
        duru_game_undo(game);
        duru_game_find_move(game, duru_game_played(game, duru_game_ply(game)), &move, NULL, NULL);
        review->findings[i].chosen_move =
            game_move_name(duru_game_kind(game), duru_game_turn(game), game_move_number(move));
        review->findings[i].forced = duru_game_move_count(game) == 1;
    }
}

static void begin_round(duru_review *review) {
    review->waiting = review->length + review_follows_positions(review);
}

duru_status duru_review_new(const duru_game *game, size_t first_ply, double seconds,
                            duru_review **review, duru_error *error) {
    REQUIRE(review, error);
    *review = NULL;
    REQUIRE(game, error);
    const size_t plies = duru_game_ply(game);
    if (plies > DURU_REVIEW_MAX_PLIES) {
        return FAIL(error, DURU_BAD_INPUT, "a review takes games of up to %d plies, not %zu",
                    DURU_REVIEW_MAX_PLIES, plies);
    }
    if (isnan(seconds) || seconds < 0) {
        return FAIL(error, DURU_BAD_INPUT, "a review cannot take %g seconds", seconds);
    }
    if (first_ply > plies) {
        return FAIL(error, DURU_BAD_INPUT, "the game has no ply %zu", first_ply);
    }
    duru_review *self = calloc(1, sizeof *self);
    if (!self) {
        return FAIL_NO_MEMORY(error);
    }
    self->first_ply = first_ply;
    self->length = plies - first_ply;
    self->budget = seconds > 0 ? seconds : descriptor_of(game)->review_seconds;
    self->findings = calloc(self->length + 1, sizeof *self->findings);
    self->judgements = calloc(self->length + 1, sizeof *self->judgements);
    if (!self->findings || !self->judgements ||
        duru_game_copy(game, &self->game, NULL) != DURU_OK) {
        duru_review_free(self);
        return FAIL_NO_MEMORY(error);
    }
    note_moves(self);
    begin_round(self);
    self->done = self->length == 0;
    *review = self;
    return DURU_OK;
}

void duru_review_free(duru_review *review) {
    if (review) {
        duru_game_free(review->game);
        free(review->findings);
        free(review->judgements);
        free(review);
    }
}

/* --- Taking the engine's findings --- */

static duru_standing standing_of(const duru_line *line) {
    return (duru_standing){line->score, line->proved, line->value};
}

static void take_chosen_line(duru_review *review, finding *found, const duru_line *line) {
    const duru_game *game = review->game;
    const duru_move *move = NULL;
    int face = 0;
    duru_game_find_move(game, duru_game_played(game, duru_game_ply(game)), &move, &face, NULL);
    found->chosen = standing_of(line);
    found->lost_to_die = face && line->faces ? line->score - line->faces[face - 1] : 0;
}

static void take_lines(duru_review *review, finding *found, const duru_engine *engine) {
    const duru_game *game = review->game;
    const duru_move *best = NULL;
    duru_game_find_move(game, duru_engine_best(engine), &best, NULL, NULL);
    found->best_move =
        game_move_name(duru_game_kind(game), duru_game_turn(game), game_move_number(best));
    found->best = standing_of(duru_engine_line(engine, 0));
    for (size_t i = 0; !review_follows_positions(review) && i < duru_engine_line_count(engine);
         i++) {
        const duru_line *line = duru_engine_line(engine, i);
        if (strcmp(line->move, found->chosen_move) == 0) {
            take_chosen_line(review, found, line);
        }
        /* A rival that is only estimated might yet prove better, unless the best is a sure win. */
        if (!line->proved && found->best.value != DURU_WIN) {
            found->best = (duru_standing){.score = found->best.score};
        }
    }
}

/* --- Rounds --- */

static bool is_settled(const duru_review *review, size_t index) {
    const finding *found = &review->findings[index];
    return found->best.proved && (review_follows_positions(review) || found->chosen.proved);
}

/* Of the first `count` positions. */
static size_t unsettled(const duru_review *review, size_t count) {
    size_t open = 0;
    for (size_t i = 0; i < count; i++) {
        open += !is_settled(review, i);
    }
    return open;
}

/* Estimates get equal shares of the time that is left. A proof is all or nothing, and later ones
 * are likelier, so in Hawalis each position may have half. */
static double allowance_now(const duru_review *review) {
    if (review->round == 0) {
        return fmin(first_allowance, review->budget / (double)(review->length + 1));
    }
    const double open = (double)unsettled(review, review->waiting);
    const double shares = review_follows_positions(review) ? fmin(open, 2) : open;
    return fmin(first_allowance * pow(growth, review->round),
                (review->budget - review->spent) / shares);
}

static duru_goal goal_of(const duru_review *review) {
    return review_follows_positions(review) ? DURU_GOAL_VALUE : DURU_GOAL_ANALYSIS;
}

/* Starts the engine on the round's next position, or passes over one that it cannot help with. */
static duru_status begin_position(duru_review *review, duru_engine *engine, duru_error *error) {
    const size_t index = review->waiting - 1;
    finding *found = &review->findings[index];
    game_go_to_ply(review->game, review->first_ply + index);
    const bool follows = review_follows_positions(review);
    if (follows && found->chosen_move) {
        review_infer(review, index);
    }
    const bool inferred = follows && found->forced;
    const double allowance = inferred || is_settled(review, index) ? 0 : allowance_now(review);
    if (allowance <= found->allowed) {
        review->waiting--;
        return DURU_OK;
    }
    duru_status status = duru_engine_start(engine, review->game, goal_of(review), error);
    if (status == DURU_OK) {
        found->allowed = review->allowance = allowance;
    }
    return status;
}

/* Every position needs an estimate, and in a long game even the briefest searches add up to more
 * than the budget. So the first round only glances for as long as it is behind its schedule. */
static bool is_behind(const duru_review *review) {
    const double still_due = (double)(review->waiting - 1) / (double)(review->length + 1);
    return review->round == 0 && review->spent > review->budget * (1 - still_due);
}

/* A finding is taken only at the end of its search, when it is at least as deep as the last one.
 * False if the engine was asked to stop. */
static bool think(duru_review *review, duru_engine *engine) {
    const double began = clock_seconds();
    const bool glance = is_behind(review);
    const duru_stop stop =
        glance ? engine_glance(engine)
               : duru_engine_run(engine, fmin(longest_slice, review->allowance), 0, 0);
    /* The engine goes on looking for the longest defence, which a review can do without. */
    const bool proved = review_follows_positions(review) && duru_engine_line(engine, 0)->proved;
    review->allowance -= clock_seconds() - began;
    if (glance || stop == DURU_STOP_DONE || proved || review->allowance <= 0) {
        take_lines(review, &review->findings[--review->waiting], engine);
        review->allowance = 0;
    }
    return stop != DURU_STOP_REQUEST;
}

/* A round in which the time left, and not the round, set the allowances was the last. */
static void end_round(duru_review *review) {
    const double allowance = first_allowance * pow(growth, review->round);
    review->round++;
    begin_round(review);
    review_judge(review);
    review->done = unsettled(review, review->waiting) == 0 || review->spent >= review->budget ||
                   allowance >= review->budget;
}

duru_status duru_review_run(duru_review *review, duru_engine *engine, double seconds,
                            duru_error *error) {
    REQUIRE(review && engine, error);
    duru_status status = duru_engine_set_level(engine, "max", error);
    if (status == DURU_OK && review->allowance != 0 &&
        !engine_is_on(engine, review->game, goal_of(review))) {
        status = duru_engine_start(engine, review->game, goal_of(review), error);
    }
    double now = clock_seconds();
    const search_limits limits = {.deadline = deadline_after(seconds)};
    for (bool going = true; status == DURU_OK && going && !review->done;) {
        if (review->waiting == 0) {
            end_round(review);
        } else if (review->allowance == 0) {
            status = begin_position(review, engine, error);
        } else {
            going = think(review, engine);
        }
        const double before = now;
        now = clock_seconds();
        review->spent += now - before;
        going = going && !limit_reached(&limits, 0);
    }
    if (review->round > 0) {
        review_judge(review);
    }
    return status;
}

bool duru_review_is_done(const duru_review *review) {
    return !review || review->done;
}

double duru_review_spent(const duru_review *review) {
    return review ? fmin(review->spent / review->budget, 1) : 0;
}
