/* A file with good checksums can still hold any values. The input is a line with a spec, one with a
 * position, and then changes to make to the tables, three bytes each: which table, where, and to
 * what. Whatever they then say, what uses them must come to an end, and name only legal moves. */
#include "duru/solve.h"
#include "engine/tables/handle.h"
#include "fuzz/support.h"

enum { REACH = 5, MOST_HOLES = 4, CHANGE_BYTES = 3, NODES = 200, MEMORY = 8 << 20 };

static void change(tablebase *base, const uint8_t how[CHANGE_BYTES]) {
    size_t whole = 0;
    for (size_t i = 0; i < base->count; i++) {
        whole += table_state_of(&base->tables[i]) == TABLE_WHOLE;
    }
    size_t skip = whole ? how[0] % whole : 0;
    for (table *each = base->tables; each < base->tables + base->count; each++) {
        if (table_state_of(each) == TABLE_WHOLE && skip-- == 0) {
            each->bytes[how[1] * (1 + each->size / 256) % each->size] = how[2];
        }
    }
}

static void require_legal(const duru_game *game, const char *text) {
    const duru_move *move = NULL;
    CLAIM(!text || duru_game_find_move(game, text, &move, NULL, NULL) == DURU_OK);
}

static void probe(const duru_tables *tables, const duru_game *game) {
    duru_probe *probe = NULL;
    const duru_verdict *verdict = NULL;
    duru_error error;
    CLAIM(duru_probe_new(tables, &probe, NULL) == DURU_OK);
    if (fuzz_accepted(duru_probe_run(probe, game, &verdict, &error), &error)) {
        require_legal(game, verdict->move);
    }
    duru_probe_free(probe);
}

static void solve(duru_tables *tables, const duru_game *game) {
    duru_solver *solver = NULL;
    const duru_solution *solution = NULL;
    duru_error error;
    CLAIM(duru_solver_new(&solver, NULL) == DURU_OK);
    duru_solver_set_threads(solver, 1);
    duru_solver_set_memory(solver, MEMORY);
    duru_solver_set_limits(solver, 0, NODES);
    duru_solver_set_tables(solver, tables);
    if (fuzz_accepted(duru_solve(solver, game, DURU_SOLVE_POSITION, &solution, &error), &error) &&
        solution->result->length) {
        require_legal(game, solution->result->moves[0]);
    }
    duru_solver_free(solver);
}

static void use_changed_tables(const duru_game *game, const uint8_t *changes, size_t size) {
    duru_tables *tables = NULL;
    if (duru_tables_new(duru_game_spec(game), &tables, NULL) != DURU_OK) {
        return;
    }
    duru_tables_set_threads(tables, 1);
    duru_tables_set_memory(tables, MEMORY);
    CLAIM(duru_tables_extend(tables, REACH, NULL, NULL) == DURU_OK);
    for (size_t at = 0; at + CHANGE_BYTES <= size; at += CHANGE_BYTES) {
        change(&tables->base, changes + at);
    }
    duru_error error;
    const duru_verification *found = NULL;
    probe(tables, game);
    fuzz_accepted(duru_tables_count(tables, REACH, NULL, &error), &error);
    fuzz_accepted(duru_tables_verify(tables, true, NULL, &found, &error), &error);
    fuzz_accepted(duru_tables_extend(tables, REACH + 1, NULL, &error), &error);
    solve(tables, game);
    duru_tables_free(tables);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    char *rest = text;
    const char *spec = fuzz_line(&rest);
    const char *position = fuzz_line(&rest);
    duru_game *game = NULL;
    if (duru_game_new(spec, position, &game, NULL) == DURU_OK &&
        duru_game_holes(game) <= MOST_HOLES) {
        use_changed_tables(game, (const uint8_t *)rest, size - (size_t)(rest - text));
    }
    duru_game_free(game);
    free(text);
    return 0;
}
