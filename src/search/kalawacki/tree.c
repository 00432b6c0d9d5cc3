/* Alpha-beta with chance nodes. A frame is a position, and the throw of the move in hand.
 *
 * Every outcome of every move is first judged by the net. Those guesses order the moves, say how
 * deep each is worth searching, and let a throw be cut short. No guess reaches WACKI_WON, so a
 * score that does is proved whatever was left out. Together, the cuts and the reductions score 63%
 * against the same search without them, at 4,000 nodes a move. */
#include "search/tree.h"
#include "search/kalawacki/throw.h"

enum {
    MAX_FRAMES = 64,
    LOGIT = 1477, /* in the net's odds */

    /* In scores, of which 400 are a point of chance. */
    USUAL_SWING = 1500,
    MARGIN_A_PLY = 700,    /* how far a search is likely to move a guess */
    REDUCTION_STEP = 2000, /* a ply less for a guess this far outside the window */
};

_Static_assert((int)WACKI_WON == (int)SCORE_DECISIVE, "deepening stops at a proved win");

struct tree_root {
    kalawacki_position position;
    const wacki_net *net;
    search_flaws flaws;
    bool wants_faces;
};

typedef struct {
    int depth, alpha, beta;
    hash_key key;
    hash_bucket *bucket;
    guessed_move options[KALAWACKI_ROW];
    uint8_t order[KALAWACKI_ROW];
    int count, index;
    int best, best_hole;
    die_throw die; /* of the move in hand */
    int reduction;
} frame;

struct tree {
    const tree_root *root;
    const hash_table *table;
    frame *top;  /* NULL once the first frame has its answer */
    int unspent; /* nodes visited, but not yet taken off an allowance */
    frame frames[MAX_FRAMES];
};

/* --- Guessing --- */

static int estimate(const tree_root *root, const kalawacki_position *position) {
    wacki_activity activity;
    int odds = wacki_odds(root->net, position, &activity);
    if (root->flaws.blur) {
        odds += search_blur(&root->flaws, kalawacki_hash(position), LOGIT);
    }
    return wacki_score_of_odds(odds);
}

static void guess_move(tree *walk, const kalawacki_position *position, int hole,
                       guessed_move *move) {
    move_outcomes *outcomes = &move->outcomes;
    const int actor = outcomes_begin(position, hole, outcomes);
    if (outcomes->throws && !walk->root->flaws.forgets_die) {
        outcomes_throw(outcomes, actor);
    }
    move->hole = hole;
    move->settled = 0;
    int sum = 0;
    for (int i = 0; i < outcomes->count; i++) {
        int result = 0;
        bool settled = result_is_settled(&outcomes->after[i], &result);
        int score = settled ? result * WACKI_WON : estimate(walk->root, &outcomes->after[i]);
        move->settled |= (uint32_t)settled << i;
        move->guesses[i] = outcomes->again ? score : -score;
        sum += outcomes->faces[i] * move->guesses[i];
    }
    move->guess = sum / KALAWACKI_FACES;
    walk->unspent += outcomes->count;
}

/* --- A position --- */

static void begin_throw(frame *node, int reduction) {
    node->reduction = reduction;
    throw_begin(&node->die, &node->options[node->order[node->index]],
                max_int(node->alpha, node->best), node->beta,
                MARGIN_A_PLY * (node->depth - reduction));
}

/* The further a move's guess lies outside the window, the less deep the search that confirms it. */
static void begin_move(frame *node) {
    const int guess = node->options[node->order[node->index]].guess;
    const int outside = max_int(max_int(node->alpha, node->best) - guess, guess - node->beta);
    begin_throw(node, min_int(max_int(outside, 0) / REDUCTION_STEP, node->depth / 2));
}

static void keep_if_best(frame *node, int hole, int score) {
    if (score > node->best) {
        node->best = score;
        node->best_hole = hole;
    }
}

static bool best_is_enough(const frame *node) {
    return node->best >= min_int(node->beta, WACKI_WON);
}

/* True if that completes the position. */
static bool take_move(frame *node, int score) {
    const bool confirmed =
        node->die.move->guess >= node->beta ? score >= node->beta : score <= node->die.alpha;
    if (node->reduction && !confirmed) {
        begin_throw(node, 0);
        return false;
    }
    keep_if_best(node, node->die.move->hole, score);
    if (best_is_enough(node) || ++node->index == node->count) {
        return true;
    }
    begin_move(node);
    return false;
}

/* A position is too large for a key. Two that are taken for one must have the same hash, and the
 * same heights in seven ambos. */
static hash_key key_of(const kalawacki_position *position) {
    hash_key key = {{kalawacki_hash(position)}};
    memcpy(&key.half[1], position->edge, sizeof key.half[1]);
    return key;
}

static void remember(const tree *walk, const frame *node) {
    hash_entry entry = {node->best, node->depth, node->best_hole, BOUND_EXACT};
    if (abs(node->best) == WACKI_WON) {
        entry.depth = HASH_CERTAIN;
    } else if (node->best >= node->beta) {
        entry.bound = BOUND_LOWER;
    } else if (node->best <= node->alpha) {
        entry.bound = BOUND_UPPER;
    }
    hash_store(walk->table, node->bucket, node->key, entry);
}

/* True if the table has the answer. Otherwise `best_hole` is the move to try first. */
static bool recall(const tree *walk, const kalawacki_position *position, frame *node) {
    hash_entry entry;
    node->key = key_of(position);
    node->bucket = hash_bucket_of(walk->table, node->key, 0);
    node->best = -SCORE_INFINITE;
    node->best_hole = KALAWACKI_ROW;
    if (!hash_find(node->bucket, node->key, &entry)) {
        return false;
    }
    node->best_hole = entry.move;
    if (entry.depth < node->depth || (!(entry.bound & BOUND_LOWER) && entry.score > node->alpha) ||
        (!(entry.bound & BOUND_UPPER) && entry.score < node->beta)) {
        return false;
    }
    node->best = entry.score;
    return true;
}

/* One ply deep, the best guess is the score. Ambos near the kalaha are likelier to be good. */
static void guess_position(tree *walk, const kalawacki_position *position, frame *node) {
    uint32_t moves = kalawacki_moves(position);
    int hole = node->best_hole;
    while (moves && !best_is_enough(node)) {
        hole = moves >> hole & 1 ? hole : 31 - __builtin_clz(moves);
        moves &= ~(1U << hole);
        guess_move(walk, position, hole, node->options);
        keep_if_best(node, hole, node->options->guess);
    }
}

static void list_moves(tree *walk, const kalawacki_position *position, frame *node) {
    int promise[KALAWACKI_ROW];
    node->count = node->index = 0;
    for (uint32_t moves = kalawacki_moves(position); moves; node->count++) {
        guessed_move *move = &node->options[node->count];
        guess_move(walk, position, pop_bit(&moves), move);
        promise[node->count] = move->hole == node->best_hole ? SCORE_INFINITE : move->guess;
        int place = node->count;
        for (; place > 0 && promise[node->order[place - 1]] < promise[node->count]; place--) {
            node->order[place] = node->order[place - 1];
        }
        node->order[place] = (uint8_t)node->count;
    }
}

/* True if the position needs no search below it, and its score is in `best`. */
static bool open_position(tree *walk, const kalawacki_position *position, frame *node) {
    if (recall(walk, position, node)) {
        return true;
    }
    if (node->depth == 1 || node == &walk->frames[MAX_FRAMES - 1]) {
        guess_position(walk, position, node);
        remember(walk, node);
        return true;
    }
    list_moves(walk, position, node);
    begin_move(node);
    return false;
}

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
        *root = (tree_root){*game_kalawacki_position(task->game), wacki_net_built_in(), task->flaws,
                            task->goal == DURU_GOAL_ANALYSIS};
    }
    *hangs_on_history = false;
    return root;
}

static tree *new_tree(const tree_root *root, const hash_table *shared) {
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

static duru_value proved_value(const frame *root) {
    if (abs(root->best) == WACKI_WON) {
        return root->best > 0 ? DURU_WIN : DURU_LOSS;
    }
    return outcomes_all_drawn(&root->options->outcomes) ? DURU_DRAW : DURU_UNKNOWN;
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
        outcomes_begin(&position, entry.move, &move);
    }
}

static void describe(const tree *walk, tree_question question, verdict answer, search_line *line) {
    const frame *root = walk->frames;
    const guessed_move *move = root->options;
    *line = (search_line){.proved = proved_value(root),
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
