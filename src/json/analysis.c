#include "json/analysis.h"

#include "duru/words.h"

#include <math.h>

void json_put_score(json_writer *json, const char *key, double score, bool proved) {
    json_put_double(json, key, proved ? score : round(score * 1e4) / 1e4);
}

static void put_line(json_writer *json, const duru_line *line) {
    json_open_object(json, NULL);
    json_put_string(json, "move", line->move);
    json_put_score(json, "score", line->score, line->proved);
    json_put_bool(json, "proved", line->proved);
    json_put_string(json, "value", duru_value_name(line->value));
    json_put_strings(json, "line", line->moves, line->length);
    if (line->faces) {
        json_open_array(json, "faces");
        for (int face = 0; face < DURU_DIE_FACES; face++) {
            json_put_score(json, NULL, line->faces[face], line->proved);
        }
        json_close_array(json);
    } else {
        json_put_null(json, "faces");
    }
    json_close_object(json);
}

void json_put_analysis_fields(json_writer *json, const duru_engine *engine) {
    json_put_string(json, "best", duru_engine_best(engine));
    json_put_int(json, "depth", duru_engine_depth(engine));
    json_put_unsigned(json, "nodes", duru_engine_nodes(engine));
    json_put_string(json, "other_rules", duru_engine_other_rules(engine));
    json_open_array(json, "lines");
    for (size_t i = 0; i < duru_engine_line_count(engine); i++) {
        put_line(json, duru_engine_line(engine, i));
    }
    json_close_array(json);
}
