#include "cli/reports/game.h"

#include "cli/output.h"
#include "core/explain.h"
#include "core/sides.h"
#include "duru/words.h"
#include "json/game.h"

void report_outlook(const duru_game *game, text_buffer *text) {
    char words[DURU_WORDS_SIZE];
    if (duru_game_result(game) != DURU_UNFINISHED) {
        text_printf(text, "%s.", duru_game_explain_result(game, words, sizeof words));
        return;
    }
    text_printf(text, "%s to move:", side_name(duru_game_turn(game)));
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        const duru_move *move = duru_game_move(game, i);
        text_printf(text, " %s%s", move->text, move->endless ? " (endless)" : "");
    }
}

void report_print_story(const duru_game *game, FILE *stream) {
    char room[3 * DURU_WORDS_SIZE];
    text_buffer text = text_over(room, sizeof room);
    explain_last_move(game, &text);
    text_append(&text, text.length > 0 ? "\n" : "");
    report_outlook(game, &text);
    cli_wrap(stream, room, 0, 0);
    fprintf(stream, "Position: %s\n", duru_game_position(game));
}

static void print_on(FILE *stream, const duru_game *game, const board_style *style) {
    board_view board;
    board_from_game(&board, game);
    board_print(&board, style, stream);
    fputc('\n', stream);
    report_print_story(game, stream);
}

void report_print(const duru_game *game, const board_style *style) {
    print_on(stdout, game, style);
}

void report_refusal(const duru_game *game) {
    if (game) {
        const board_style style = board_style_for(stderr);
        print_on(stderr, game, &style);
    }
}

duru_status report_print_json(const duru_game *game, duru_error *error) {
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_game_fields(&json, game);
    json_put_played(&json, "played", game);
    json_close_object(&json);
    return cli_print_json(&json, error);
}
