#include "games/kalawacki/reference/reference.h"

#include <string.h>

enum { KALAHA = -1 };

static int height(const reference_kalawacki *position, int ambo) {
    return (int)strlen(position->stack[ambo]);
}

static void put_on_top(reference_kalawacki *position, int ambo, char card) {
    int top = height(position, ambo);
    position->stack[ambo][top] = card;
    position->stack[ambo][top + 1] = '\0';
}

static char take_out(reference_kalawacki *position, int ambo, int index) {
    char *stack = position->stack[ambo];
    char card = stack[index];
    for (; stack[index]; index++) {
        stack[index] = stack[index + 1];
    }
    return card;
}

static void store_stack(reference_kalawacki *position, int ambo, int side) {
    position->kalaha[side] += height(position, ambo);
    position->stack[ambo][0] = '\0';
}

static bool is_over(const reference_kalawacki *position) {
    int cards[2] = {0, 0};
    for (int ambo = 0; ambo < REFERENCE_AMBOS; ambo++) {
        cards[ambo / REFERENCE_ROW] += height(position, ambo);
    }
    return cards[0] == 0 || cards[1] == 0;
}

int reference_kalawacki_moves(const reference_kalawacki *position, int moves[REFERENCE_ROW]) {
    int count = 0;
    for (int move = 0; move < REFERENCE_ROW && !is_over(position); move++) {
        if (height(position, position->turn * REFERENCE_ROW + move) > 0) {
            moves[count++] = move;
        }
    }
    return count;
}

/* Returns the last card's ambo, or KALAHA. */
static int sow(reference_kalawacki *position, int ambo) {
    const int ambo_before_kalaha = position->turn * REFERENCE_ROW + REFERENCE_ROW - 1;
    char hand[REFERENCE_CARDS + 1];
    memcpy(hand, position->stack[ambo], sizeof hand);
    position->stack[ambo][0] = '\0';
    bool in_kalaha = false;
    for (const char *card = hand; *card;) {
        in_kalaha = ambo == ambo_before_kalaha && !in_kalaha;
        if (in_kalaha) {
            position->kalaha[position->turn]++;
            card++;
            continue;
        }
        ambo = (ambo + 1) % REFERENCE_AMBOS;
        if (!position->vaporised[ambo]) {
            put_on_top(position, ambo, *card++);
        }
    }
    return in_kalaha ? KALAHA : ambo;
}

/* The ambo `steps` on, or back, among those that are left. */
static int count_on(const reference_kalawacki *position, int from, int steps) {
    int ring[REFERENCE_AMBOS] = {from};
    int length = 1;
    for (int i = 1; i < REFERENCE_AMBOS; i++) {
        if (!position->vaporised[(from + i) % REFERENCE_AMBOS]) {
            ring[length++] = (from + i) % REFERENCE_AMBOS;
        }
    }
    return ring[(steps % length + length) % length];
}

/* These two take `count` cards from `index` up, if there is a card at `index`. */
static void cards_die(reference_kalawacki *position, int ambo, int index, int count) {
    for (; index >= 0 && count > 0; count--) {
        take_out(position, ambo, index);
    }
}

static void cards_move(reference_kalawacki *position, int ambo, int index, int count, int to) {
    for (; index >= 0 && count > 0 && !position->vaporised[to]; count--) {
        put_on_top(position, to, take_out(position, ambo, index));
    }
}

static int closest_hippie(const reference_kalawacki *position, int from) {
    for (int distance = 0; distance < REFERENCE_AMBOS; distance++) {
        if (strchr(position->stack[count_on(position, from, distance)], 'H')) {
            return count_on(position, from, distance);
        }
        if (strchr(position->stack[count_on(position, from, -distance)], 'H')) {
            return count_on(position, from, -distance);
        }
    }
    return from;
}

static void gather_row(reference_kalawacki *position, int ambo) {
    for (int other = 0; other < REFERENCE_AMBOS; other++) {
        if (other != ambo && other / REFERENCE_ROW == ambo / REFERENCE_ROW) {
            cards_move(position, other, height(position, other) - 1, 1, ambo);
        }
    }
}

/* Whether a throw, such as "S2", has an effect. `usually` lists those that have it by default. */
static bool does(const reference_kalawacki *position, const char *thrown, const char *effect,
                 const char *usually) {
    const char *changed = position->house_rules ? strstr(position->house_rules, thrown) : NULL;
    if (!changed) {
        return strstr(usually, thrown) != NULL;
    }
    const char *name = strchr(changed, '=') + 1;
    return strcspn(name, ",") == strlen(effect) && strncmp(name, effect, strlen(effect)) == 0;
}

static void act(reference_kalawacki *position, int ambo, int face) {
    const int top = height(position, ambo) - 1;
    const int opposite = REFERENCE_AMBOS - 1 - ambo;
    const char thrown[] = {position->stack[ambo][top], (char)('0' + face), '\0'};
    if (does(position, thrown, "leaves", "S3 C3 D3 H2 O1")) {
        cards_die(position, ambo, top, 1);
    } else if (does(position, thrown, "one-leaves", "C1")) {
        cards_die(position, ambo, top - 1, 1);
    } else if (does(position, thrown, "others-leave", "C2 D1 U2")) {
        cards_die(position, ambo, 0, top);
    } else if (does(position, thrown, "all-leave", "S1")) {
        cards_die(position, ambo, 0, top + 1);
    } else if (does(position, thrown, "vaporise", "S2")) {
        cards_die(position, opposite, 0, height(position, opposite));
        position->vaporised[opposite] = true;
    } else if (does(position, thrown, "all-on", "D2 H1")) {
        cards_move(position, ambo, 0, top + 1, count_on(position, ambo, 1));
    } else if (does(position, thrown, "others-on", "")) {
        cards_move(position, ambo, 0, top, count_on(position, ambo, 1));
    } else if (does(position, thrown, "others-ten-on", "O3")) {
        cards_move(position, ambo, 0, top, count_on(position, ambo, 10));
    } else if (does(position, thrown, "across", "U3")) {
        cards_move(position, ambo, top, 1, opposite);
    } else if (does(position, thrown, "one-across", "O2")) {
        cards_move(position, ambo, top - 1, 1, opposite);
    } else if (does(position, thrown, "gather", "H3")) {
        gather_row(position, ambo);
    } else if (does(position, thrown, "to-hippie", "U1")) {
        cards_move(position, ambo, top, 1, closest_hippie(position, ambo));
    }
}

bool reference_kalawacki_play(reference_kalawacki *position, int move, int face) {
    const int mover = position->turn;
    const int last = sow(position, mover * REFERENCE_ROW + move);
    bool thrown = false;
    if (last != KALAHA) {
        const int opposite = REFERENCE_AMBOS - 1 - last;
        if (last / REFERENCE_ROW == mover && height(position, last) == 1 &&
            !position->vaporised[opposite] &&
            (height(position, opposite) > 0 || position->capture_empty)) {
            store_stack(position, last, mover);
            store_stack(position, opposite, mover);
        } else {
            act(position, last, face);
            thrown = true;
        }
        position->turn = 1 - mover;
    }
    if (is_over(position)) {
        for (int ambo = 0; ambo < REFERENCE_AMBOS; ambo++) {
            const int owner = ambo / REFERENCE_ROW;
            store_stack(position, ambo, position->leftovers_finisher ? 1 - owner : owner);
        }
    }
    return thrown;
}
