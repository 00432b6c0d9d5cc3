/* Alpha-beta for Hawalis. */
#include "engine/search/tree.h"
#include "games/hawalis/rules/position.h"
#include "games/hawalis/search/evaluation.h"
#include "games/hawalis/tables/lookup.h"

#include <limits.h>

/* Reductions gain depth, but in matches they have not gained strength. */
enum { SCORE_UNIT = HAWALIS_LOGIT, REDUCES_LATE_MOVES = false };

typedef hawalis_board node_position;
typedef net_evaluator evaluator;

/* A board as its mover sees it, and whether that is the root's mover (0) or the other (1). */
typedef struct {
    hawalis_board board;
    uint8_t parity;
} standing;

struct tree_root {
    node_position position;
    int banked; /* nothing but the result counts */
    search_flaws flaws;
    bool contest;
    hawalis_rules rules;
    hawalis_net net;
    const hawalis_tables *tables;
    int reach; /* of the tables; 0 without them */
    /* What has stood twice in the game, and is a draw if it stands again. Sorted. */
    size_t twice_count;
    standing twice[];
};

#include "base/value.h"
#include "engine/search/tree_template.h"

static inline uint32_t legal_moves(const tree_root *root, const node_position *position) {
    return hawalis_moves(&root->rules, position->mover);
}

static inline bool loses_count(const tree_root *root) {
    return root->flaws.laps || root->flaws.rounds;
}

/* As hawalis_play, for a player who loses count: a move too long to follow is taken to stop after
 * the last lap that was followed, and to capture nothing. */
static int play_as_counted(const tree_root *root, const hawalis_board *before, int move,
                           hawalis_board *after) {
    hawalis_side side = before->mover;
    const int laps = root->flaws.laps ? root->flaws.laps : INT_MAX;
    const int drops = root->flaws.rounds ? (root->flaws.rounds + 1) * root->rules.holes : INT_MAX;
    for (int hole = move, lap = 0, dropped = 0; move != HAWALIS_PASS; lap++) {
        dropped += side.hole[hole];
        if (lap == laps || (lap > 0 && dropped >= drops)) {
            *after = (hawalis_board){before->other, side};
            return 0;
        }
        hole = hawalis_lap(&root->rules, &side, hole);
        if (hawalis_move_ends(&side, hole)) {
            break;
        }
    }
    return hawalis_play(&root->rules, before, move, after);
}

/* The tables are asked only after a capture. There the history has no bearing, and a win is also
 * progress: by the tables alone a won game could go round for ever. */
static void judge_by_tables(const tree_root *root, step *capture) {
    enum { TABLE_WIN = (SCORE_WIN + SCORE_DECISIVE) / 2 }; /* worth less than an end in sight */
    static const int gains[] = {[DURU_WIN] = -TABLE_WIN, [DURU_LOSS] = TABLE_WIN};
    const hawalis_board *board = &capture->after;
    if (hawalis_board_counters(board) <= root->reach) {
        duru_value value = hawalis_tables_value(root->tables, board);
        capture->over = value != DURU_UNKNOWN;
        capture->gain = gains[value];
    }
}

static inline void take_step(const tree_root *root, const node_position *position, int move,
                             step *result) {
    int taken = loses_count(root) ? play_as_counted(root, position, move, &result->after)
                                  : hawalis_play(&root->rules, position, move, &result->after);
    if (taken == HAWALIS_ENDLESS) {
        *result = (step){.gain = -SCORE_WIN, .over = true};
        return;
    }
    result->over = !hawalis_occupied(result->after.mover);
    result->gain = result->over ? SCORE_WIN : 0;
    result->priority = result->over ? UINT8_MAX : taken;
    result->again = false;
    if (root->reach && taken && !result->over) {
        judge_by_tables(root, result);
    }
}

static void start_evaluator(tree *walk) {
    if (!walk->root->flaws.counts) {
        net_evaluator_init(&walk->evaluator, walk->root->net, &walk->root->rules);
    }
}

static inline int estimate(tree *walk, const node_position *position) {
    if (walk->root->flaws.counts) {
        return hawalis_estimate_by_counting(position);
    }
    return walk->root->contest ? hawalis_estimate_for_contest(&walk->evaluator, position)
                               : hawalis_estimate_by_net(&walk->evaluator, position);
}

/* Four bits a hole. */
static inline bool make_key(const tree_root *root, const node_position *position, hash_key *key) {
    (void)root;
    const uint64_t *mover = position->mover.half;
    const uint64_t *other = position->other.half;
    *key = (hash_key){{mover[0] | other[0] << 4, mover[1] | other[1] << 4}};
    return !((mover[0] | mover[1] | other[0] | other[1]) & 0xf0f0f0f0f0f0f0f0U);
}

/* The history may make a board a draw for one mover and not for the other. */
static inline int key_variant(const tree_root *root, int ply) {
    return root->twice_count ? ply % 2 : 0;
}

static int compare_standings(const void *a, const void *b) {
    return memcmp(a, b, offsetof(standing, parity) + 1);
}

/* A third occurrence by the game's history is a certain draw. A second one within the search is
 * taken for a draw too, since whoever gained by it could do it again, but that proves nothing. */
static inline bool settled_at_sight(const tree_root *root, const frame *node, verdict *answer) {
    if (root->twice_count && node->calm == node->ply) {
        standing now = {*node->position, (uint8_t)(node->ply % 2)};
        if (bsearch(&now, root->twice, root->twice_count, sizeof now, compare_standings)) {
            *answer = (verdict){0, true};
            return true;
        }
    }
    for (int back = 2; back <= node->calm; back += 2) {
        if (hawalis_same_board(*node->position, *node[-back].position)) {
            *answer = (verdict){0, false};
            return true;
        }
    }
    return false;
}

static void put_score(const tree_root *root, verdict answer, search_line *line) {
    if (answer.certain && !loses_count(root)) {
        line->proved = value_of_lead(answer.score);
        line->score = search_proved_score(line->proved);
    } else {
        line->score = search_chance((double)answer.score / SCORE_UNIT);
    }
}

/* `root->twice` has room for all `count` latest positions, and is sorted in place. */
static void find_repeats(tree_root *root, const duru_game *game, size_t count) {
    standing *all = root->twice;
    for (size_t back = 0; back < count; back++) {
        all[back] = (standing){game_hawalis_earlier(game, back), (uint8_t)(back % 2)};
    }
    qsort(all, count, sizeof *all, compare_standings);
    root->twice_count = 0;
    for (size_t i = 1; i < count; i++) {
        if (compare_standings(&all[i - 1], &all[i]) == 0) {
            all[root->twice_count++] = all[i];
        }
    }
}

static tree_root *new_root(const search_task *task, bool *hangs_on_history) {
    size_t count = game_quiet_plies(task->game) + 1;
    tree_root *root = malloc(sizeof *root + count * sizeof(standing));
    if (root) {
        root->position = game_hawalis_board(task->game);
        root->banked = 0;
        root->flaws = task->flaws;
        root->contest = task->contest;
        root->rules = *game_hawalis_rules(task->game);
        root->net = hawalis_net_for(task->nets, task->game);
        root->tables = hawalis_tables_of(task->tables);
        root->reach = root->tables ? hawalis_tables_reach(root->tables) : 0;
        find_repeats(root, task->game, count);
        *hangs_on_history = root->twice_count > 0;
    }
    return root;
}

const tree_kind hawalis_tree = {new_root, new_tree, ask, advance, describe, SCORE_UNIT / 4};
