/* Whole games, written out in playthroughs/ so that a change to rules or wording shows as a diff.
 * They record what the program did, and are no proof that it is right. After a change that is
 * meant, run this with --write in tests/ and read the diff. */
#include "base/random.h"
#include "base/text.h"
#include "duru/words.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *path, *spec;
} playthroughs[] = {
    {"rules/playthroughs/hawalis.txt", "hawalis"},
    {"rules/playthroughs/hawalis-3.txt", "hawalis:columns=3"},
    {"rules/playthroughs/kalah.txt", "kalah"},
    {"rules/playthroughs/kalah-variant.txt", "kalah:pits=4,seeds=6,capture=empty,end=mover"},
    {"rules/playthroughs/kalawacki.txt", "kalawacki"},
};

static void write_position(text_buffer *out, const duru_game *game) {
    text_printf(out, "%s\n  moves:", duru_game_position(game));
    for (size_t i = 0; i < duru_game_move_count(game); i++) {
        const duru_move *move = duru_game_move(game, i);
        text_printf(out, " %s%s%s", move->text, move->needs_die ? ":?" : "",
                    move->endless ? "(endless)" : "");
    }
    text_append(out, duru_game_move_count(game) ? "\n" : " none\n");
}

static void write_playthrough(text_buffer *out, const char *spec) {
    duru_game *game = test_game(spec, NULL, NULL);
    random_stream random = random_from(1, 0);
    char words[DURU_WORDS_SIZE];
    text_printf(out, "%s, with moves chosen at random\n\n", spec);
    write_position(out, game);
    while (duru_game_result(game) == DURU_UNFINISHED) {
        size_t pick = random_below(&random, (uint32_t)duru_game_move_count(game));
        assert_int_equal(duru_game_play_seeded(game, duru_game_move(game, pick)->text, 1, NULL),
                         DURU_OK);
        text_printf(out, "  %s\n", duru_game_explain(game, words, sizeof words));
        write_position(out, game);
    }
    text_printf(out, "\n%s\n", duru_game_explain_result(game, words, sizeof words));
    duru_game_free(game);
}

static void assert_file_holds(FILE *file, const char *text) {
    char line[2 * DURU_WORDS_SIZE];
    while (fgets(line, sizeof line, file)) {
        if (strncmp(line, text, strlen(line)) != 0) {
            fail_msg("expected\n%sbut got\n%.*s", line, (int)strcspn(text, "\n"), text);
        }
        text += strlen(line);
    }
    assert_string_equal(text, "");
}

static void games_go_as_they_did(void **state) {
    const bool rewrite = *(bool *)*state;
    for (size_t i = 0; i < COUNT_OF(playthroughs); i++) {
        text_buffer text = {0};
        write_playthrough(&text, playthroughs[i].spec);
        FILE *file = fopen(playthroughs[i].path, rewrite ? "w" : "r");
        assert_non_null(file);
        if (rewrite) {
            fputs(text_string(&text), file);
        } else {
            assert_file_holds(file, text_string(&text));
        }
        assert_int_equal(fclose(file), 0);
        text_free(&text);
    }
}

int main(int argc, char **argv) {
    bool rewrite = argc > 1 && strcmp(argv[1], "--write") == 0;
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(games_go_as_they_did, &rewrite)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
