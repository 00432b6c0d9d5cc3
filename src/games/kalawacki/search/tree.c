/* Alpha-beta with chance nodes. A frame is a position, and the throw of the move in hand.
 *
 * Every outcome of every move is first judged by the net. Those guesses order the moves, say how
 * deep each is worth searching, and let a throw be cut short. No guess reaches WACKI_WON, so a
 * score that does is proved whatever was left out. Together, the cuts and the reductions score 63%
 * against the same search without them, at 4,000 nodes a move. */
#include "engine/search/tree.h"
#include "games/kalawacki/rules/position.h"
#include "games/kalawacki/search/frame.h"

_Static_assert((int)WACKI_WON == (int)SCORE_DECISIVE, "deepening stops at a proved win");

/* --- The path --- */

/* An outcome of one face in six counts for little, and gets a ply less. */
static int depth_below(const tree *walk, const frame *node) {
    const bool shown = node == walk->frames && walk->root->wants_faces;
    const bool rare = node->die.outcome > 0 && !shown;
    return node->depth - 1 - node->reduction - rare;
}

/* True if the outcome in hand has a score without a frame of its own. */
static bool open_outcome(tree *walk, frame *node, int *score) {
    const guessed_move *move = node->die.move;
    const bool again = move->outcomes.again;
    frame *child = node + 1;
    child->depth = depth_below(walk, node);
    *score = move->guesses[node->die.outcome];
    if (child->depth <= 0 || move->settled >> node->die.outcome & 1) {
        return true;
    }
    if (node->die.low >= WACKI_WON || node->die.high <= -WACKI_WON) {
        *score = node->die.low >= WACKI_WON ? WACKI_WON : -WACKI_WON;
        return true;
    }
    child->alpha = max_int(again ? node->die.low : -node->die.high, -SCORE_INFINITE);
    child->beta = min_int(again ? node->die.high : -node->die.low, SCORE_INFINITE);
    walk->unspent++;
    if (!open_position(walk, &move->outcomes.after[node->die.outcome], child)) {
        return false;
    }
    *score = again ? child->best : -child->best;
    return true;
}

static void take_step(tree *walk) {
    frame *node = walk->top;
    int score = 0;
    if (!open_outcome(walk, node, &score)) {
        walk->top++;
        return;
    }
    while (throw_take(&node->die, score, &score) && take_move(node, score)) {
        if (node == walk->frames) {
            walk->top = NULL;
            return;
        }
        remember(walk, node);
        score = node[-1].die.move->outcomes.again ? node->best : -node->best;
        walk->top = --node;
    }
}

static tree_root *new_root(const search_task *task, bool *hangs_on_history) {
    tree_root *root = malloc(sizeof *root);
    if (root) {
        *root = (tree_root){*game_kalawacki_position(task->game), *game_kalawacki_rules(task->game),
                            net_for(task->nets, task->game), task->flaws,
                            task->goal == DURU_GOAL_ANALYSIS};
    }
    *hangs_on_history = false;
    return root;
}

static tree *new_tree(const tree_root *root, const transposition_table *shared) {
    tree *walk = malloc(sizeof *walk);
    if (walk) {
        walk->root = root;
        walk->table = shared;
        walk->unspent = 0;
    }
    return walk;
}

/* The first frame is the root, with just the one move. */
static void ask(tree *walk, tree_question question) {
    frame *node = walk->top = walk->frames;
    node->depth = question.depth;
    node->alpha = question.alpha;
    node->beta = question.beta;
    node->best = -SCORE_INFINITE;
    node->count = 1;
    node->index = node->order[0] = 0;
    guess_move(walk, &walk->root->position, question.move, node->options);
    begin_throw(node, 0);
}

static bool all_settled(const guessed_move *move) {
    return move->settled == (1U << move->outcomes.count) - 1;
}

/* A step visits several nodes, and the next waits until they are paid for. So the search is the
 * same however it is sliced. */
static bool advance(tree *walk, int *allowance, verdict *answer) {
    for (;;) {
        const int spent = min_int(walk->unspent, *allowance);
        *allowance -= spent;
        walk->unspent -= spent;
        if (walk->unspent) {
            return false;
        }
        if (!walk->top) {
            break;
        }
        take_step(walk);
    }
    const frame *root = walk->frames;
    const bool exact = root->best > root->alpha && root->best < root->beta;
    *answer = (verdict){root->best,
                        abs(root->best) == WACKI_WON || (exact && all_settled(root->options))};
    return true;
}

/* --- Lines --- */

static double shown_score(int score, bool exact) {
    const int most = exact || abs(score) == WACKI_WON ? WACKI_WON : WACKI_WON - WACKI_WON / 500;
    return wacki_expected_result(max_int(min_int(score, most), -most));
}

static duru_value proved_value(const tree *walk) {
    const frame *root = walk->frames;
    if (abs(root->best) == WACKI_WON) {
        return root->best > 0 ? DURU_WIN : DURU_LOSS;
    }
    return outcomes_all_drawn(&walk->root->rules, &root->options->outcomes) ? DURU_DRAW
                                                                            : DURU_UNKNOWN;
}

/* The line goes on, by the table's best moves, up to the first that throws. */
static void follow_line(const tree *walk, int depth, search_line *line) {
    move_outcomes move = walk->frames->options->outcomes;
    while (!move.throws && line->length < min_int(depth, SEARCH_MAX_LINE)) {
        const kalawacki_position position = move.after[0];
        const hash_key key = key_of(&position);
        hash_entry entry;
        if (!hash_find(hash_bucket_of(walk->table, key, 0), key, &entry) ||
            !(kalawacki_moves(&position) >> entry.move & 1)) {
            return;
        }
        line->moves[line->length++] = (uint8_t)entry.move;
        outcomes_begin(&walk->root->rules, &position, entry.move, &move);
    }
}

static void describe(const tree *walk, tree_question question, verdict answer, search_line *line) {
    const frame *root = walk->frames;
    const guessed_move *move = root->options;
    *line = (search_line){.proved = proved_value(walk),
                          .exact = answer.certain,
                          .has_faces = walk->root->wants_faces && move->outcomes.throws,
                          .length = 1,
                          .moves = {(uint8_t)question.move}};
    for (int face = 0; face < KALAWACKI_FACES; face++) {
        const int outcome = move->outcomes.of_face[face];
        line->faces[face] = shown_score(root->die.scores[outcome], move->settled >> outcome & 1);
        line->score += line->faces[face];
    }
    line->score /= KALAWACKI_FACES;
    follow_line(walk, question.depth, line);
}

const tree_kind kalawacki_tree = {new_root, new_tree, ask, advance, describe, USUAL_SWING};
