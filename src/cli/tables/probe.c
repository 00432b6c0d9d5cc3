#include "cli/tables/job.h"

#include "base/value.h"
#include "cli/setup/game.h"
#include "core/sides.h"
#include "duru/words.h"
#include "json/tables.h"

#include <stdio.h>
#include <stdlib.h>

static void print_verdict(const duru_verdict *verdict) {
    fputs(value_name(verdict->value), stdout);
    if (verdict->margin) {
        printf(" by %d", abs(verdict->margin));
    } else if (verdict->distance) {
        printf(", distance %d", verdict->distance);
    } else if (verdict->move && verdict->value != DURU_DRAW) {
        fputs(", distance not known", stdout);
    }
    putchar('\n');
}

static void print_probe(const duru_game *game, const duru_probe *probe, const duru_verdict *own) {
    char result[DURU_WORDS_SIZE];
    if (!own->move) {
        printf("%s\n", duru_game_explain_result(game, result, sizeof result));
    }
    printf("%s to move: ", side_name(duru_game_turn(game)));
    print_verdict(own);
    const duru_verdict *move = NULL;
    for (size_t i = 0; (move = duru_probe_move(probe, i)); i++) {
        printf("  %s  ", move->move);
        print_verdict(move);
    }
}

static int counters_in_play(const duru_game *game) {
    int counters = 0;
    for (int hole = 0; hole < duru_game_holes(game); hole++) {
        counters +=
            duru_game_count(game, DURU_SOUTH, hole) + duru_game_count(game, DURU_NORTH, hole);
    }
    return counters;
}

static duru_status probe(tables_job *job, duru_error *error) {
    duru_probe *prober = NULL;
    const duru_verdict *verdict = NULL;
    duru_status status = duru_probe_new(job->tables, &prober, error);
    if (status == DURU_OK) {
        status = duru_probe_run(prober, job->game, &verdict, error);
    }
    if (status == DURU_OK) {
        json_put_string(&job->json, "position", duru_game_position(job->game));
        json_put_probe_fields(&job->json, prober, verdict);
        if (!job->call->json) {
            print_probe(job->game, prober, verdict);
        }
    } else if (status == DURU_NOT_FOUND || status == DURU_DAMAGED) {
        tables_job_advise(job, status, counters_in_play(job->game), error);
    }
    duru_probe_free(prober);
    return status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    if (!cli_given(call, "position") && call->argument_count == 1) {
        return FAIL(error, DURU_BAD_INPUT, "say which position to look up, with --position");
    }
    return tables_job_run(call, probe, error);
}

static const cli_flag flags[] = {CLI_POSITION_FLAG, {0}};

const cli_command tables_probe_command = {
    .name = "probe",
    .summary = "look up a position and each of its moves",
    .arguments = "GAME [MOVE...]",
    .min_arguments = 1,
    .max_arguments = CLI_ANY_NUMBER,
    .details = "Values are for the side to move. The distance is the number of plies up to and "
               "including the next capture or the end, with the winner hurrying and the loser "
               "delaying. It is worked out within --memory, by default 256M. Kalah has the final "
               "lead in its place.",
    .examples = "duru tables build hawalis:columns=3 --up-to 6\n"
                "duru tables probe hawalis --position '0,0,2,0,0,1/1,0,0,0,2,0 s'",
    .flags = flags,
    .run = run,
};
