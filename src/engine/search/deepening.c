#include "engine/search/deepening.h"

#include "base/bits.h"

/* A window that reaches the decisive scores takes in all of them, unless it is only a test. */
static void ask_between(deepening *search, int alpha, int beta) {
    search->question.move = search->moves[search->index].move;
    search->question.alpha =
        alpha > -SCORE_DECISIVE || search->margin == 0 ? alpha : -SCORE_INFINITE;
    search->question.beta = beta < SCORE_DECISIVE || search->margin == 0 ? beta : SCORE_INFINITE;
    search->kind->ask(search->walk, search->question);
}

static bool needs_exact_score(const deepening *search) {
    return search->goal == DURU_GOAL_ANALYSIS || search->index == 0;
}

/* A narrow window round the last score saves about 4% of the nodes. */
static void ask_about_move(deepening *search) {
    enum { LEAST_STEADY_DEPTH = 4 };
    if (needs_exact_score(search)) {
        bool steady = search->question.depth >= LEAST_STEADY_DEPTH;
        int last = search->moves[search->index].value.score;
        search->margin = steady ? search->kind->usual_swing : 2 * SCORE_INFINITE;
        ask_between(search, last - search->margin, last + search->margin);
    } else {
        int best = search->moves[0].value.score;
        search->margin = 0;
        ask_between(search, best, best + 1);
    }
}

/* Moves the move at `from` up to `to`. */
static void promote(deepening *search, int from, int to) {
    root_move moved = search->moves[from];
    for (; from > to; from--) {
        search->moves[from] = search->moves[from - 1];
    }
    search->moves[to] = moved;
}

static void sort_moves(deepening *search) {
    for (int next = 1; next < search->count; next++) {
        int place = next;
        while (place > 0 &&
               search->moves[place - 1].value.score < search->moves[next].value.score) {
            place--;
        }
        promote(search, next, place);
    }
}

static void publish(deepening *search) {
    search->report.count = search->goal == DURU_GOAL_ANALYSIS ? search->count : 1;
    for (int i = 0; i < search->report.count; i++) {
        search->report.lines[i] = search->moves[i].line;
    }
}

/* An analysis shows only scores of one depth, since odd and even depths lean different ways. */
static void complete_depth(deepening *search) {
    bool choosing = search->goal == DURU_GOAL_MOVE;
    if (!choosing && !search->helper) {
        sort_moves(search);
    }
    publish(search);
    search->report.depth = search->question.depth;
    search->finished =
        search->all_certain || search->question.depth >= TREE_MAX_DEPTH ||
        (choosing && (search->count == 1 || search->moves[0].value.score >= SCORE_DECISIVE));
    search->question.depth += choosing && search->helper % 2 ? 2 : 1;
    search->index = 0;
    search->all_certain = true;
}

/* Whether the move being searched has a value that no depth can change, and no chance to be best
 * that it has not had. */
static bool already_settled(const deepening *search) {
    verdict value = search->moves[search->index].value;
    return value.certain &&
           (needs_exact_score(search) || value.score <= search->moves[0].value.score);
}

static void go_to_next_move(deepening *search) {
    do {
        if (++search->index == search->count) {
            complete_depth(search);
        }
    } while (!search->finished && already_settled(search));
    if (!search->finished) {
        ask_about_move(search);
    }
}

static void record_exact(deepening *search, verdict answer) {
    root_move *move = &search->moves[search->index];
    move->value = answer;
    search->kind->describe(search->walk, search->question, answer, &move->line);
    if (search->goal == DURU_GOAL_MOVE) {
        promote(search, search->index, 0);
        publish(search);
    }
}

/* An answer outside its window is asked for again in a wider one, unless it only shows that the
 * move is not the best. */
static void take_answer(deepening *search, verdict answer) {
    const tree_question *asked = &search->question;
    if (answer.score >= asked->beta) {
        search->margin = search->margin ? 3 * search->margin : search->kind->usual_swing;
        ask_between(search, asked->alpha, answer.score + search->margin);
        return;
    }
    if (answer.score > asked->alpha &&
        (needs_exact_score(search) || answer.score > search->moves[0].value.score)) {
        record_exact(search, answer);
    } else if (needs_exact_score(search)) {
        search->margin *= 3;
        ask_between(search, answer.score - search->margin, asked->beta);
        return;
    }
    search->all_certain &= answer.certain;
    go_to_next_move(search);
}

void deepening_start(deepening *search, const tree_kind *kind, tree *walk, const search_task *task,
                     int helper) {
    *search = (deepening){.kind = kind, .walk = walk, .goal = task->goal, .helper = helper};
    search->count = count_bits(task->moves);
    uint32_t moves = task->moves;
    for (int i = 0; i < search->count; i++) {
        int place = helper % 2 ? search->count - 1 - i : i;
        search->moves[(place + helper / 2) % search->count].move = pop_bit(&moves);
    }
    search->question.depth = 1;
    search->all_certain = true;
    ask_about_move(search);
}

int deepening_advance(deepening *search, int nodes) {
    int left = nodes;
    int depth = search->report.depth;
    verdict answer;
    while (!search->finished && search->report.depth == depth &&
           search->kind->advance(search->walk, &left, &answer)) {
        take_answer(search, answer);
    }
    return nodes - left;
}
