/* Measures a level against random play.
 *
 *     cc match.c $(pkg-config --cflags --libs duru) -o match && ./match kalawacki 5
 */
#include <duru/duru.h>

#include <stdio.h>

int main(int argc, char **argv) {
    const char *spec = argc > 1 ? argv[1] : "kalah";
    const char *level = argc > 2 ? argv[2] : "3";
    duru_game *start = NULL;
    duru_match *match = NULL;
    duru_error error;

    bool ok = duru_game_new(spec, NULL, &start, &error) == DURU_OK &&
              duru_match_new(start, &match, &error) == DURU_OK;
    if (ok) {
        duru_match_settings *settings = duru_match_settings_of(match);
        settings->players[0] = level;
        settings->players[1] = "random";
        ok = duru_match_run(match, &error) == DURU_OK;
    }
    if (ok) {
        const duru_match_result *result = duru_match_result_of(match);
        printf("level %s scores %.0f%% (%.0f%% to %.0f%%)\n", level, 100 * result->score,
               100 * result->score_low, 100 * result->score_high);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    duru_match_free(match);
    duru_game_free(start);
    return ok ? 0 : 1;
}
