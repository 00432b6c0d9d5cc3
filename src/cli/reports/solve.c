#include "cli/reports/solve.h"

#include "base/error.h"
#include "base/value.h"
#include "cli/output.h"
#include "core/descriptor.h"
#include "core/sides.h"
#include "platform/threads.h"
#include "json/solution.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { VALUE_SIZE = 32, LABEL_COLUMNS = 7, MOVE_COLUMNS = 6, VALUE_COLUMNS = 14 };

/* "win", "loss by 4", or Kalawacki's expected result. */
static const char *value_text(duru_kind kind, const duru_solved_line *line, char text[VALUE_SIZE]) {
    if (line->proved && kind_has_die(kind)) {
        snprintf(text, VALUE_SIZE, "%.6f", line->expected);
    } else if (line->proved && kind_has_margin(kind) && line->margin != 0) {
        snprintf(text, VALUE_SIZE, "%s by %d", value_name(line->value), abs(line->margin));
    } else if (!line->proved && kind_has_margin(kind)) {
        snprintf(text, VALUE_SIZE, "%+d to %+d", line->least_margin, line->most_margin);
    } else {
        snprintf(text, VALUE_SIZE, "%s", value_name(line->value));
    }
    return text;
}

static void print_line(const duru_solved_line *line, int column) {
    const int columns = cli_columns(stdout);
    for (size_t i = 0, at = (size_t)column; i < line->length; i++) {
        if (i > 0 && at + 1 + strlen(line->moves[i]) >= (size_t)columns) {
            at = (size_t)printf("\n%*s", column, "") - 1;
        } else if (i > 0) {
            at += (size_t)printf(" ");
        }
        at += (size_t)printf("%s", line->moves[i]);
    }
    putchar('\n');
}

static void print_result(const duru_game *game, const duru_solved_line *result) {
    const duru_kind kind = duru_game_kind(game);
    char value[VALUE_SIZE];
    printf("%-*s%s%s", LABEL_COLUMNS, "value",
           !result->proved && kind_has_margin(kind) ? "unknown; the margin is from " : "",
           value_text(kind, result, value));
    if (result->proved) {
        printf("%s for %s%s", kind_has_die(kind) ? " of a point expected" : "",
               side_name(duru_game_turn(game)),
               duru_game_result(game) == DURU_UNFINISHED ? ", to move" : "; the game is over");
    }
    putchar('\n');
    if (result->length) {
        printf("%-*s%s\n%-*s", LABEL_COLUMNS, "best", result->moves[0], LABEL_COLUMNS, "line");
        print_line(result, LABEL_COLUMNS);
    }
}

static void print_moves(duru_kind kind, const duru_solution *solution) {
    printf("\n%-*s%-*s%s\n", MOVE_COLUMNS, "move", VALUE_COLUMNS, "value", "line");
    for (size_t i = 0; i < solution->move_count; i++) {
        char value[VALUE_SIZE];
        const duru_solved_line *move = solution->moves[i];
        printf("%-*s%-*s", MOVE_COLUMNS, move->moves[0], VALUE_COLUMNS,
               value_text(kind, move, value));
        print_line(move, MOVE_COLUMNS + VALUE_COLUMNS);
    }
}

static void print_cost(duru_kind kind, const duru_solution *solution, double seconds) {
    printf("\n%s%" PRIu64 " nodes, %.2f s", solution->from_book ? "From the book; " : "",
           solution->nodes, seconds);
    if (solution->table_reach) {
        printf(", with tables to %d %ss", solution->table_reach, spec_piece_name(kind));
    }
    if (solution->tolerance > 0) {
        printf(", exact to within %.1g", solution->tolerance);
    }
    puts(".");
}

static void print_row(const duru_game *game, const duru_solution *solution) {
    const duru_kind kind = duru_game_kind(game);
    const duru_solved_line *result = solution->result;
    char value[VALUE_SIZE];
    printf("%s\t%s\t%s", duru_game_position(game), value_text(kind, result, value),
           result->length ? result->moves[0] : "-");
    for (size_t i = 0; i < solution->move_count; i++) {
        const duru_solved_line *move = solution->moves[i];
        printf("\t%s: %s", move->moves[0], value_text(kind, move, value));
    }
    putchar('\n');
}

/* Each is named as its flag is, and a limit that was not set is left out. */
static void put_settings(json_writer *json, const cli_call *call) {
    json_open_object(json, "settings");
    json_put_bool(json, "all", cli_given(call, "all"));
    json_put_bool(json, "no_book", cli_given(call, "no-book"));
    json_put_int(json, "threads", threads_to_use(call->threads));
    json_put_string(json, "tables", call->tables);
    if (cli_given(call, "time")) {
        json_put_double(json, "time", cli_number(call, "time", 0));
    }
    static const char *const counts[][2] = {
        {"nodes", "nodes"}, {"memory", "memory"}, {"job-nodes", "job_nodes"}};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        if (cli_given(call, counts[i][0])) {
            json_put_unsigned(json, counts[i][1], cli_uint64(call, counts[i][0], 0));
        }
    }
    json_open_array(json, "net_file");
    for (const cli_value *value = call->values; value < call->values + call->value_count; value++) {
        if (strcmp(value->flag->name, "net-file") == 0) {
            json_put_string(json, NULL, value->text);
        }
    }
    json_close_array(json);
    json_put_string(json, "journal", cli_text(call, "journal", NULL));
    json_put_string(json, "proof", cli_text(call, "proof", NULL));
    json_close_object(json);
}

static duru_status print_json(const cli_call *call, const duru_game *game,
                              const duru_solution *solution, double seconds, duru_error *error) {
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_string(&json, "game", duru_game_spec(game));
    json_put_string(&json, "position", duru_game_position(game));
    json_put_solution_fields(&json, duru_game_kind(game), solution);
    json_put_double(&json, "seconds", seconds);
    json_put_string(&json, "version", duru_version());
    put_settings(&json, call);
    json_close_object(&json);
    return cli_print_json(&json, error);
}

static duru_status name_limit(const char *limit, duru_error *error) {
    if (strcmp(limit, "endless") == 0) {
        return FAIL(
            error, DURU_STOPPED,
            "under these rules play can go on for ever from here, so not every move has a value");
    }
    if (strcmp(limit, "request") == 0) {
        return FAIL(error, DURU_STOPPED, "interrupted before all was proved");
    }
    return FAIL(error, DURU_STOPPED, "not all was proved within the limit; a larger --%s may do",
                limit);
}

duru_status cli_report_solution(const cli_call *call, const duru_game *game,
                                const duru_solution *solution, double seconds, duru_error *error) {
    duru_status status = DURU_OK;
    if (call->json) {
        status = print_json(call, game, solution, seconds, error);
    } else if (cli_given(call, "positions")) {
        print_row(game, solution);
    } else {
        print_result(game, solution->result);
        if (solution->move_count) {
            print_moves(duru_game_kind(game), solution);
        }
        print_cost(duru_game_kind(game), solution, seconds);
    }
    return status == DURU_OK && solution->limit ? name_limit(solution->limit, error) : status;
}
