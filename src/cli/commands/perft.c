#include "cli/output.h"
#include "cli/setup/game.h"
#include "duru/engine.h"
#include "platform/clock.h"

#include <inttypes.h>
#include <math.h>

typedef struct {
    const cli_call *call;
    duru_game *game;
    int depth;
    uint64_t nodes;
    json_writer json;
} perft_job;

static duru_status count_after(perft_job *job, const char *move, duru_error *error) {
    uint64_t nodes = 0;
    duru_status status = duru_game_play(job->game, move, error);
    if (status != DURU_OK) {
        return status;
    }
    status = duru_perft(job->game, job->depth - 1, job->call->threads, &nodes, error);
    duru_game_undo(job->game);
    job->nodes += nodes;
    if (job->call->json) {
        json_put_unsigned(&job->json, move, nodes);
    } else if (status == DURU_OK) {
        printf("%s: %" PRIu64 "\n", move, nodes);
    }
    return status;
}

static duru_status count_by_first_move(perft_job *job, duru_error *error) {
    duru_status status = DURU_OK;
    json_open_object(&job->json, "divide");
    for (size_t i = 0; i < duru_game_move_count(job->game) && status == DURU_OK; i++) {
        duru_move move = *duru_game_move(job->game, i);
        if (!move.needs_die) {
            status = count_after(job, move.text, error);
        }
        for (int face = 1; move.needs_die && face <= DURU_DIE_FACES && status == DURU_OK; face++) {
            char thrown[2 * DURU_MOVE_SIZE];
            snprintf(thrown, sizeof thrown, "%s:%d", move.text, face);
            status = count_after(job, thrown, error);
        }
    }
    json_close_object(&job->json);
    return status;
}

static duru_status count(perft_job *job, duru_error *error) {
    json_open_object(&job->json, NULL);
    json_put_string(&job->json, "game", duru_game_spec(job->game));
    json_put_string(&job->json, "position", duru_game_position(job->game));
    json_put_int(&job->json, "depth", job->depth);
    double began = clock_seconds();
    duru_status status =
        cli_given(job->call, "divide") && job->depth > 0
            ? count_by_first_move(job, error)
            : duru_perft(job->game, job->depth, job->call->threads, &job->nodes, error);
    json_put_unsigned(&job->json, "nodes", job->nodes);
    json_put_double(&job->json, "seconds", round((clock_seconds() - began) * 1e6) / 1e6);
    json_close_object(&job->json);
    if (status == DURU_OK && job->call->json) {
        return cli_print_json(&job->json, error);
    }
    if (status == DURU_OK) {
        printf("%" PRIu64 "\n", job->nodes);
    }
    text_free(&job->json.text);
    return status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    static const cli_flag depths = {.type = CLI_INTEGER, .max = DURU_MAX_PERFT_DEPTH};
    cli_value depth;
    perft_job job = {.call = call};
    duru_status status = cli_make_game(call, CLI_ANY_NUMBER, &job.game, error);
    if (status == DURU_OK) {
        status = cli_parse_value(&depths, "DEPTH", call->arguments[1], &depth, error);
    }
    if (status == DURU_OK) {
        job.depth = (int)depth.integer;
        status = count(&job, error);
    }
    duru_game_free(job.game);
    return status;
}

static const cli_flag flags[] = {
    CLI_POSITION_FLAG,
    {"divide", CLI_SWITCH, .help = "give the count after each first move too"},
    {0},
};

const cli_command command_perft = {
    .name = "perft",
    .group = CLI_FOR_ENGINES,
    .summary = "count the sequences of exactly DEPTH moves",
    .arguments = "GAME DEPTH",
    .min_arguments = 2,
    .max_arguments = 2,
    .details = "Two programs that agree on these counts very likely play by the same rules. Each "
               "face of the die counts, as does an endless move. Repetition is ignored.",
    .examples = "duru perft hawalis 6\n"
                "duru perft kalawacki 3 --divide",
    .flags = flags,
    .run = run,
};
