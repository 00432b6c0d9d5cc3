#include "kalawacki/iteration.h"

#include "base/text.h"
#include "rules/twin.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_STATES = 1 << 15, SLOTS = 2 * MOST_STATES, NAME_SIZE = 48 };

typedef struct {
    char name[NAME_SIZE];
    int turn, count;
    int holes[REFERENCE_ROW];
    int next[REFERENCE_ROW][KALAWACKI_FACES];
    double value; /* South's */
} state;

typedef struct {
    int count;
    int slots[SLOTS]; /* 1 more than a state's number */
    state states[MOST_STATES];
} graph;

static void write_name(const reference_kalawacki *position, char name[NAME_SIZE]) {
    text_buffer text = text_over(name, NAME_SIZE);
    for (int ambo = 0; ambo < REFERENCE_AMBOS; ambo++) {
        text_append(&text, position->stack[ambo]);
        text_append_char(&text, position->vaporised[ambo] ? 'x' : ',');
    }
    text_append_char(&text, (char)('a' + position->kalaha[0] - position->kalaha[1]));
    text_append_char(&text, position->turn ? 'n' : 's');
    assert_false(text.failed);
}

static int *slot_of(graph *all, const char *name) {
    uint64_t hash = 0;
    for (const char *letter = name; *letter; letter++) {
        hash = scramble(hash + (uint64_t)*letter);
    }
    while (all->slots[hash % SLOTS] &&
           strcmp(all->states[all->slots[hash % SLOTS] - 1].name, name) != 0) {
        hash++;
    }
    return &all->slots[hash % SLOTS];
}

/* The position's number. If it is new, it joins the queue of those whose moves are to be made. */
static int enter(graph *all, const reference_kalawacki *position, reference_kalawacki *queue) {
    state entered = {.turn = position->turn};
    write_name(position, entered.name);
    int *slot = slot_of(all, entered.name);
    if (!*slot) {
        const int lead = position->kalaha[0] - position->kalaha[1];
        assert_true(all->count < MOST_STATES);
        entered.count = reference_kalawacki_moves(position, entered.holes);
        entered.value = lead == 0 ? 0.5 : lead > 0;
        queue[all->count] = *position;
        all->states[all->count] = entered;
        *slot = ++all->count;
    }
    return *slot - 1;
}

static void explore(graph *all, const reference_kalawacki *root) {
    reference_kalawacki *queue = malloc(MOST_STATES * sizeof *queue);
    assert_non_null(queue);
    for (int number = enter(all, root, queue); number < all->count; number++) {
        state *from = &all->states[number];
        for (int move = 0; move < from->count; move++) {
            for (int face = 0; face < KALAWACKI_FACES; face++) {
                reference_kalawacki after = queue[number];
                reference_kalawacki_play(&after, from->holes[move], face + 1);
                from->next[move][face] = enter(all, &after, queue);
            }
        }
    }
    free(queue);
}

static double for_side(int side, double value) {
    return side ? 1 - value : value;
}

static iterated_values look_ahead(const graph *all, const state *from) {
    iterated_values values = {0};
    for (int move = 0; move < from->count; move++) {
        const int hole = from->holes[move];
        for (int face = 0; face < KALAWACKI_FACES; face++) {
            const double after = for_side(from->turn, all->states[from->next[move][face]].value);
            values.after[hole][face] = after;
            values.of_move[hole] += after / KALAWACKI_FACES;
        }
        values.best = fmax(values.best, values.of_move[hole]);
    }
    return values;
}

static double sweep(graph *all) {
    double change = 0;
    for (int number = all->count - 1; number >= 0; number--) {
        state *from = &all->states[number];
        if (from->count) {
            const double value = for_side(from->turn, look_ahead(all, from).best);
            change = fmax(change, fabs(value - from->value));
            from->value = value;
        }
    }
    return change;
}

iterated_values iterate_values(const duru_game *game) {
    const reference_kalawacki root = twin_kalawacki(game);
    graph *all = calloc(1, sizeof *all);
    assert_non_null(all);
    explore(all, &root);
    while (sweep(all) > 1e-13) {
    }
    const iterated_values values = look_ahead(all, all->states);
    free(all);
    return values;
}
