/* Every move and every face, one ply deeper each time round. The path is an array of frames, so
 * that the search can wait at any node. */
#include "search/kalawacki/thinker.h"

#include "game/state.h"
#include "games/kalawacki/sowing.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_DEPTH = 60,
    NODES_BETWEEN_CHECKS = 1024,
    IDLE_FACE = KALAWACKI_ACTING_FACES, /* counted from 0; it stands for those above it too */
};

/* An expected result. `sure` is set where it is exact and no throw can change it. */
typedef struct {
    double score;
    bool exact;
    duru_value sure;
} prospect;

typedef struct {
    kalawacki_position position, sown;
    kalawacki_outcome outcome;
    uint32_t moves; /* not yet begun */
    int move, face;
    prospect faces[IDLE_FACE + 1];
    prospect best;
    bool all_exact;
} frame;

typedef struct {
    thinker base;
    search_task task;
    int depth, ply;
    frame frames[MAX_DEPTH];
    search_report found, pending; /* at the last depth, and so far at this one */
    bool finished;
} expectimax;

static prospect sure_of(duru_value value) {
    return (prospect){search_proved_score(value), true, value};
}

static prospect for_opponent(prospect value) {
    if (value.sure == DURU_WIN || value.sure == DURU_LOSS) {
        return sure_of(value.sure == DURU_WIN ? DURU_LOSS : DURU_WIN);
    }
    return (prospect){1 - value.score, value.exact, value.sure};
}

static prospect final_result(const kalawacki_position *position, duru_side side) {
    int lead = kalawacki_final_lead(position, side);
    duru_value value = lead > 0 ? DURU_WIN : DURU_LOSS;
    return sure_of(lead == 0 ? DURU_DRAW : value);
}

/* A lead counts for more as the cards run out. The curve is close to the logistic one. */
static prospect estimate(const expectimax *self, const kalawacki_position *position,
                         duru_side side) {
    enum { UNIT = 1024 };
    int stored = kalawacki_lead(position, side);
    int lead = 3 * stored + kalawacki_final_lead(position, side);
    int logit = 2 * UNIT * lead / (position->edge[KALAWACKI_AMBOS] + 16);
    if (self->task.flaws.blur) {
        logit += search_blur(&self->task.flaws, kalawacki_hash(position), UNIT);
    }
    double x = (double)logit / UNIT;
    return (prospect){.score = (1 + x / (fabs(x) + 2)) / 2};
}

static void begin_move(frame *node) {
    node->move = pop_bit(&node->moves);
    node->outcome = kalawacki_sow(&node->position, node->move, &node->sown);
    node->face = node->outcome.throws ? 0 : IDLE_FACE;
}

static void begin_node(frame *node, uint32_t moves) {
    node->moves = moves;
    node->best = (prospect){.score = -1};
    node->all_exact = true;
    begin_move(node);
}

static prospect mean_of_faces(const frame *node) {
    prospect mean = node->faces[IDLE_FACE];
    if (node->outcome.throws) {
        mean.score += mean.score + mean.score;
        for (int face = 0; face < IDLE_FACE; face++) {
            mean.score += node->faces[face].score;
            mean.exact &= node->faces[face].exact;
            mean.sure = node->faces[face].sure == mean.sure ? mean.sure : DURU_UNKNOWN;
        }
        mean.score /= KALAWACKI_FACES;
    }
    return mean;
}

static void record_root_move(expectimax *self, prospect value) {
    const frame *root = self->frames;
    search_line *line = &self->pending.lines[self->pending.count++];
    *line =
        (search_line){.score = value.score,
                      .exact = value.exact,
                      .proved = value.sure,
                      .has_faces = root->outcome.throws && self->task.goal == DURU_GOAL_ANALYSIS,
                      .length = 1,
                      .moves = {(uint8_t)root->move}};
    for (int face = 0; line->has_faces && face < DURU_DIE_FACES; face++) {
        line->faces[face] = root->faces[face < IDLE_FACE ? face : IDLE_FACE].score;
    }
}

static void complete_depth(expectimax *self) {
    const frame *root = self->frames;
    bool choice_is_clear = self->pending.count == 1 || root->best.sure == DURU_WIN;
    self->finished = root->all_exact || self->depth == MAX_DEPTH ||
                     (self->task.goal == DURU_GOAL_MOVE && choice_is_clear);
    self->pending.depth = self->depth++;
    self->pending.nodes = self->found.nodes;
    self->found = self->pending;
    search_sort_lines(&self->found);
    self->pending.count = 0;
    begin_node(self->frames, self->task.moves);
}

/* Takes the value of the face in hand. True if that completes the node. */
static bool take_face(expectimax *self, frame *node, prospect value) {
    node->faces[node->face] = value;
    if (node->face++ < IDLE_FACE) {
        return false;
    }
    prospect mean = mean_of_faces(node);
    if (node == self->frames) {
        record_root_move(self, mean);
    }
    node->all_exact &= mean.exact;
    node->best = mean.score > node->best.score ? mean : node->best;
    if (node->moves) {
        begin_move(node);
        return false;
    }
    return true;
}

/* Hands a value up the path for as long as it completes nodes. */
static void back_up(expectimax *self, prospect value) {
    for (frame *node = &self->frames[self->ply]; take_face(self, node, value); node--) {
        if (self->ply == 0) {
            complete_depth(self);
            return;
        }
        self->ply--;
        value = node->all_exact || node->best.sure == DURU_WIN
                    ? node->best
                    : (prospect){.score = node->best.score};
        value = node[-1].outcome.again ? value : for_opponent(value);
    }
}

static void visit_node(expectimax *self) {
    const frame *node = &self->frames[self->ply];
    duru_side mover = (duru_side)node->position.turn;
    kalawacki_position next = node->sown;
    if (node->face < IDLE_FACE) {
        kalawacki_act(&next, node->outcome.last, node->face + 1, NULL);
    }
    self->found.nodes++;
    if (kalawacki_over(&next)) {
        back_up(self, final_result(&next, mover));
    } else if (self->ply + 1 == self->depth) {
        back_up(self, estimate(self, &next, mover));
    } else {
        frame *child = &self->frames[++self->ply];
        child->position = next;
        begin_node(child, kalawacki_moves(&next));
    }
}

static duru_status start(thinker *base, const search_task *task, duru_error *error) {
    (void)error;
    expectimax *self = (expectimax *)base;
    *self = (expectimax){.base = *base, .task = *task, .depth = 1};
    self->frames[0].position = *game_kalawacki_position(task->game);
    begin_node(self->frames, task->moves);
    return DURU_OK;
}

static duru_stop run(thinker *base, const search_limits *limits, search_report *report) {
    expectimax *self = (expectimax *)base;
    const search_report *found = &self->found;
    const uint64_t before = found->nodes;
    while (!self->finished &&
           (found->depth == 0 || !search_must_pause(limits, found->nodes - before, found->depth))) {
        const int depth = found->depth;
        for (int i = 0; i < NODES_BETWEEN_CHECKS && found->depth == depth; i++) {
            visit_node(self);
            if (found->nodes - before == limits->nodes) {
                break;
            }
        }
    }
    *report = *found;
    return self->finished ? DURU_STOP_DONE : search_pause_reason(limits);
}

static void free_expectimax(thinker *self) {
    free(self);
}

thinker *kalawacki_thinker_new(void) {
    expectimax *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->base = (thinker){start, run, free_expectimax};
    return &self->base;
}
