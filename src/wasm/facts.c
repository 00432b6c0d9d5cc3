/* What never changes: games, settings, words and the numbers behind enums. web/tools/facts.ts asks
 * for it while the page is built, so that the page keeps no copy. */
#include "duru/coach.h"
#include "duru/diagram.h"
#include "duru/engine.h"
#include "duru/starts.h"
#include "duru/words.h"
#include "player/levels.h"
#include "wasm/answer.h"
#include "json/catalogue.h"

/* Kinds are numbered from 0, as they are listed. */
static void put_games(answer *reply) {
    json_open_array(&reply->json, "GAMES");
    for (duru_kind kind = 0; duru_kind_info(kind); kind++) {
        duru_game *game = NULL;
        if (answer_check(reply, "game",
                         duru_game_new(duru_kind_name(kind), NULL, &game, &reply->error))) {
            json_put_catalogue(&reply->json, NULL, game);
        }
        duru_game_free(game);
    }
    json_close_array(&reply->json);
}

static void put_levels(json_writer *json) {
    int champion = 0;
    json_open_array(json, "LEVELS");
    for (size_t i = 0; duru_level_name(i); i++) {
        json_put_string(json, NULL, duru_level_name(i));
    }
    json_close_array(json);
    if (level_find("champion", &champion, NULL) == DURU_OK) {
        json_put_string(json, "CHAMPION", duru_level_name((size_t)champion));
    }
}

static void put_training(json_writer *json) {
    json_open_array(json, "THEMES");
    for (duru_theme theme = 0; duru_theme_name(theme); theme++) {
        json_put_string(json, NULL, duru_theme_name(theme));
    }
    json_close_array(json);
    json_put_int(json, "MOST_LAPS", DURU_MAX_LAPS);
    json_put_int(json, "MOST_ROUNDS", DURU_MAX_ROUNDS);
    json_put_int(json, "MOST_GRADE", DURU_MAX_GRADE);
}

static void put_enums(json_writer *json) {
    json_open_array(json, "REASONS");
    for (duru_reason reason = DURU_REASON_NONE + 1; duru_reason_name(reason); reason++) {
        json_put_string(json, NULL, duru_reason_name(reason));
    }
    json_close_array(json);
    json_open_object(json, "GOALS");
    json_put_int(json, "move", DURU_GOAL_MOVE);
    json_put_int(json, "analysis", DURU_GOAL_ANALYSIS);
    json_put_int(json, "value", DURU_GOAL_VALUE);
    json_close_object(json);
    json_open_object(json, "DIAGRAM_FLAGS");
    json_put_int(json, "steps", DURU_DIAGRAM_STEPS);
    json_put_int(json, "fromNorth", DURU_DIAGRAM_FROM_NORTH);
    json_close_object(json);
}

/* Each member becomes a constant of that name. */
EXPORT(facts_general, void) {
    answer reply = answer_begin();
    put_games(&reply);
    put_levels(&reply.json);
    put_training(&reply.json);
    put_enums(&reply.json);
    json_put_int(&reply.json, "DIE_FACES", DURU_DIE_FACES);
    json_open_object(&reply.json, "CARD_NAMES");
    for (const char *card = DURU_CARDS; *card; card++) {
        json_put_string(&reply.json, (char[]){*card, 0}, duru_card_name(*card));
    }
    json_close_object(&reply.json);
    return answer_end(&reply);
}

/* What the character with that letter does on a face, under a spec. */
EXPORT(facts_action, const char *spec, const char *card, int face) {
    answer reply = answer_begin();
    duru_game *game = NULL;
    if (answer_check(&reply, "game", duru_game_new(spec, NULL, &game, &reply.error))) {
        json_put_string(&reply.json, "words", duru_game_card_action(game, *card, face));
    }
    duru_game_free(game);
    return answer_end(&reply);
}

/* The list is empty for a spec that has none built in. */
EXPORT(facts_fair_starts, const char *spec) {
    answer reply = answer_begin();
    duru_game *game = NULL;
    if (answer_check(&reply, "game", duru_game_new(spec, NULL, &game, &reply.error))) {
        char position[DURU_POSITION_SIZE];
        json_open_array(&reply.json, "starts");
        for (size_t i = 0; duru_fair_start(game, i, position); i++) {
            json_put_string(&reply.json, NULL, position);
        }
        json_close_array(&reply.json);
    }
    duru_game_free(game);
    return answer_end(&reply);
}
