/* The rules, for web/src/core/rules.ts. */
#include "json/game.h"
#include "core/diagram/steps.h"
#include "core/diagram/svg.h"
#include "duru/diagram.h"
#include "duru/words.h"
#include "wasm/line.h"

static void put_state(json_writer *json, const duru_game *game) {
    json_put_game_fields(json, game);
    json_put_played(json, "played", game);
    json_put_movers(json, game);
}

EXPORT(game_state, const char *spec, const char *start, char *moves, const char *declared) {
    answer reply = answer_begin();
    duru_game *game = line_play(&reply, spec, start, moves, declared);
    if (game) {
        put_state(&reply.json, game);
    }
    duru_game_free(game);
    return answer_end(&reply);
}

/* The state after one more move, whose die is thrown from `seed`. */
EXPORT(game_after, const char *spec, const char *start, char *moves, const char *declared,
       const char *move, uint32_t seed) {
    answer reply = answer_begin();
    duru_game *game = line_play(&reply, spec, start, moves, declared);
    if (game &&
        answer_check(&reply, "moves", duru_game_play_seeded(game, move, seed, &reply.error))) {
        put_state(&reply.json, game);
    }
    duru_game_free(game);
    return answer_end(&reply);
}

/* `flags` are duru_diagram_flag's. */
EXPORT(game_diagram, const char *spec, const char *start, char *moves, const char *declared,
       unsigned flags) {
    answer reply = answer_begin();
    duru_game *game = line_play(&reply, spec, start, moves, declared);
    char *svg = NULL;
    if (game &&
        answer_check(&reply, "moves", duru_diagram_svg(game, flags, NULL, &svg, &reply.error))) {
        json_put_string(&reply.json, "svg", svg);
    }
    duru_diagram_free(svg);
    duru_game_free(game);
    return answer_end(&reply);
}

static void put_panel(json_writer *json, const board_view *board) {
    text_buffer svg = {0};
    svg_board_alone(&svg, board);
    json_put_string(json, NULL, text_string(&svg));
    json->text.failed |= svg.failed;
    text_free(&svg);
}

/* The boards of a diagram, without its English: the last move step by step, or else the start. */
EXPORT(game_panels, const char *spec, const char *start, char *moves, const char *declared) {
    answer reply = answer_begin();
    duru_game *game = line_play(&reply, spec, start, moves, declared);
    move_step step;
    json_open_array(&reply.json, "panels");
    if (game && duru_game_ply(game) == 0) {
        board_from_game(&step.board, game);
        put_panel(&reply.json, &step.board);
    } else if (game && answer_check(&reply, "moves", step_first(&step, game, &reply.error))) {
        do {
            put_panel(&reply.json, &step.board);
        } while (step_next(&step));
    }
    json_close_array(&reply.json);
    duru_game_free(game);
    return answer_end(&reply);
}

EXPORT(game_shuffled, uint32_t seed) {
    answer reply = answer_begin();
    char spec[DURU_SPEC_SIZE];
    duru_shuffled_spec(seed, spec);
    json_put_string(&reply.json, "game", spec);
    return answer_end(&reply);
}
