#include "json/solution.h"

#include "base/value.h"
#include "core/descriptor.h"

#include <math.h>

static void put_line(json_writer *json, duru_kind kind, const duru_solved_line *line) {
    if (kind_has_die(kind)) {
        json_put_double(json, "expected", line->proved ? line->expected : NAN);
    }
    if (!kind_has_die(kind) || !line->proved) {
        json_put_string(json, "value", value_name(line->value));
    }
    if (kind_has_margin(kind) && line->proved) {
        json_put_int(json, "margin", line->margin);
    } else if (kind_has_margin(kind)) {
        json_put_null(json, "margin");
        json_put_int(json, "least_margin", line->least_margin);
        json_put_int(json, "most_margin", line->most_margin);
    }
    json_put_strings(json, "line", line->moves, line->length);
}

static void put_moves(json_writer *json, duru_kind kind, const duru_solution *solution) {
    json_open_array(json, "moves");
    for (size_t i = 0; i < solution->move_count; i++) {
        json_open_object(json, NULL);
        json_put_string(json, "move", solution->moves[i]->moves[0]);
        put_line(json, kind, solution->moves[i]);
        json_close_object(json);
    }
    json_close_array(json);
}

void json_put_solution_fields(json_writer *json, duru_kind kind, const duru_solution *solution) {
    const duru_solved_line *result = solution->result;
    put_line(json, kind, result);
    json_put_string(json, "best", result->length ? result->moves[0] : NULL);
    put_moves(json, kind, solution);
    json_put_unsigned(json, "nodes", solution->nodes);
    json_put_bool(json, "from_book", solution->from_book);
    json_put_int(json, "table_reach", solution->table_reach);
    if (kind_has_die(kind)) {
        json_put_double(json, "tolerance", solution->tolerance);
    }
    json_put_string(json, "limit", solution->limit);
}

void json_put_proof_fields(json_writer *json, const duru_proof *proof) {
    json_put_string(json, "game", proof->spec);
    json_put_string(json, "position", proof->position);
    json_put_string(json, "value", value_name(proof->value));
    json_put_unsigned(json, "positions", proof->positions);
    json_put_int(json, "table_reach", proof->table_reach);
    json_put_unsigned(json, "bytes", proof->size);
}
