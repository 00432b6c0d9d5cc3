#include "cli/reports/solve.h"

#include "base/error.h"
#include "base/value.h"
#include "cli/output.h"
#include "core/descriptor.h"
#include "core/sides.h"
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

static duru_status print_json(const duru_game *game, const duru_solution *solution, double seconds,
                              duru_error *error) {
    json_writer json = {0};
    json_open_object(&json, NULL);
    json_put_string(&json, "game", duru_game_spec(game));
    json_put_string(&json, "position", duru_game_position(game));
    json_put_solution_fields(&json, duru_game_kind(game), solution);
    json_put_double(&json, "seconds", seconds);
    json_close_object(&json);
    return cli_print_json(&json, error);
}

static duru_status name_limit(const char *limit, duru_error *error) {
    if (strcmp(limit, "request") == 0) {
        return FAIL(error, DURU_STOPPED, "interrupted before all was proved");
    }
    return FAIL(error, DURU_STOPPED, "not all was proved within the limit; a larger --%s may do",
                limit);
}

duru_status cli_report_solution(const duru_game *game, const duru_solution *solution,
                                double seconds, bool json, duru_error *error) {
    duru_status status = DURU_OK;
    if (json) {
        status = print_json(game, solution, seconds, error);
    } else {
        print_result(game, solution->result);
        if (solution->move_count) {
            print_moves(duru_game_kind(game), solution);
        }
        print_cost(duru_game_kind(game), solution, seconds);
    }
    return status == DURU_OK && solution->limit ? name_limit(solution->limit, error) : status;
}
