/* The input is a line with a spec, and then what an outside engine says in a match. It must come to
 * a legal move or a fault. This file stands in for platform/process.h, so nothing is started. */
#include "fuzz/support.h"
#include "platform/process.h"
#include "player/match/contestant.h"

struct process {
    char *unread;
};

static process engine;

duru_status process_start(const char *command, process **started, duru_error *error) {
    (void)command, (void)error;
    *started = &engine;
    return DURU_OK;
}

process_outcome process_send(process *child, const char *text, double deadline) {
    (void)child, (void)text, (void)deadline;
    return PROCESS_OK;
}

process_outcome process_read_line(process *child, double deadline, const atomic_bool *stop,
                                  char **line) {
    (void)deadline, (void)stop;
    const bool more = *child->unread;
    *line = fuzz_line(&child->unread);
    return more ? PROCESS_OK : PROCESS_GONE;
}

void process_end(process *child, double deadline) {
    (void)child, (void)deadline;
}

static void play(contestant *player, duru_game *game) {
    while (*engine.unread && duru_game_result(game) == DURU_UNFINISHED) {
        contestant_answer answer = {0};
        CLAIM(player->choose(player, game, &answer, NULL) == DURU_OK);
        if (answer.fault) {
            fuzz_accepted(DURU_BAD_INPUT, &answer.why);
        } else {
            const duru_move move = *answer.move;
            CLAIM(duru_game_play_seeded(game, move.text, 1, NULL) == DURU_OK);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const duru_match_settings limits = {.depth = 1};
    char *text = engine.unread = fuzz_text(data, size);
    duru_game *game = NULL;
    contestant *player = NULL;
    duru_error error;
    if (duru_game_new(fuzz_line(&engine.unread), NULL, &game, NULL) == DURU_OK &&
        fuzz_accepted(program_contestant_new("engine", &limits, NULL, true, &player, &error),
                      &error)) {
        play(player, game);
        player->free(player);
    }
    duru_game_free(game);
    free(text);
    return 0;
}
