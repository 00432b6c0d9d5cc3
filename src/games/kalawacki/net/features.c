/* All twelve ambos are worked on at once, a lane of a vector each. */
#include "games/kalawacki/net/features.h"

#include "base/bits.h"

static const flags16 ambos = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/* Where each ambo's stack would end. What whole laps add to the stacks is left out. */
typedef struct {
    flags16 height, actor;
    flags16 under, facing; /* the cards in the last ambo, and in the one opposite it */
    flags16 again, abroad, captures;
} landings;

static flags16 choose(flags16 where, flags16 chosen, flags16 otherwise) {
    return (chosen & where) | (otherwise & ~where);
}

static flags16 cap(flags16 values, int8_t most) {
    return values - ((values - most) & (values > most));
}

/* 0, 1, 2, 3, 4 to 5, 6 to 8, or more. A comparison that holds is -1. */
static flags16 crowd_of(flags16 cards) {
    return cap(cards, 4) - (cards > 5) - (cards > 8);
}

/* The ambos that are left, in order, twice round, and where in that ring each one is. */
static int8_t find_ring(const kalawacki_position *position, uint8_t *ring, flags16 *ranks) {
    const int left = KALAWACKI_AMBOS - count_bits(position->vaporised);
    *ranks = ambos;
    for (uint32_t gone = position->vaporised; gone;) {
        *ranks += ambos > (int8_t)pop_bit(&gone);
    }
    for (int ambo = 0; ambo < KALAWACKI_AMBOS; ambo++) {
        ring[(*ranks)[ambo]] = ring[left + (*ranks)[ambo]] = (uint8_t)ambo;
    }
    ring[left] = ring[0]; /* a vaporised ambo at the end has written over it */
    return (int8_t)left;
}

static void find_landings(const kalawacki_position *position, landings *found) {
    uint8_t ring[2 * KALAWACKI_AMBOS + 1];
    flags16 ranks;
    const int8_t places = (int8_t)(find_ring(position, ring, &ranks) + 1); /* with a kalaha */
    const int8_t south = ranks[KALAWACKI_ROW];
    const flags16 north = ambos >= KALAWACKI_ROW;
    const flags16 start = north & south;
    const flags16 own = south + (north & (int8_t)(places - 1 - 2 * south));

    bytes16 tops;
    memcpy(&tops, (const uint8_t *)position + 1, sizeof tops);
    const flags16 height = (flags16)(tops - position->counts) & (ambos < KALAWACKI_AMBOS);
    flags16 end = ranks - start + height;
    const flags16 comes_round = end >= places;
    do {
        end -= (end >= places) & places;
    } while (flags_to_bits(end >= places));
    *found = (landings){.height = height, .again = end == own, .abroad = end > own};

    const flags16 in_ring = start + end + found->abroad;
    flags16 last = {0};
    flags16 faces_gap = {0};
    for (uint32_t occupied = flags_to_bits(height > 0); occupied;) {
        const int from = pop_bit(&occupied);
        const int to = ring[in_ring[from]];
        last[from] = (int8_t)to;
        faces_gap[from] = (int8_t)kalawacki_is_vaporised(position, kalawacki_opposite(to));
        found->under[from] = height[to];
        found->facing[from] = height[kalawacki_opposite(to)];
        found->actor[from] = (int8_t)kalawacki_top(position, from);
    }
    found->under &= last != ambos;
    found->facing &= last + ambos != KALAWACKI_AMBOS - 1;
    found->facing -= comes_round & (faces_gap == 0);
    found->captures = ~found->again & ~found->abroad & (found->under == 0) & (found->facing > 0) &
                      (height <= places);
}

static int side_offset(const kalawacki_position *position, int ambo) {
    return kalawacki_owner(ambo) == position->turn ? 0 : WACKI_SIDE_FEATURES;
}

static uint16_t *add_stacks(const kalawacki_position *position, uint16_t *next) {
    landings moves;
    find_landings(position, &moves);
    const flags16 hole = {0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5};
    const flags16 row = moves.abroad & WACKI_CROWDS;
    const flags16 throws = ~moves.again & ~moves.captures;
    const flags16 heights = hole * WACKI_HEIGHTS + cap(moves.height, WACKI_HEIGHTS - 1);
    const flags16 tops = hole * (KALAWACKI_KINDS + 1) + (moves.actor & ~moves.again);
    const flags16 effects = choose(throws,
                                   WACKI_PREY_SIZES + (moves.actor - 1) * (2 * WACKI_CROWDS) + row +
                                       crowd_of(moves.under),
                                   cap(moves.facing, WACKI_PREY_SIZES - 1) & moves.captures);
    const flags16 targets = row + crowd_of(moves.facing);

    for (uint32_t occupied = flags_to_bits(moves.height > 0); occupied;) {
        const int ambo = pop_bit(&occupied);
        const int side = side_offset(position, ambo);
        *next++ = (uint16_t)(side + WACKI_HEIGHT + heights[ambo]);
        *next++ = (uint16_t)(side + WACKI_TOP + tops[ambo]);
        *next++ = (uint16_t)(side + WACKI_PREY + effects[ambo]);
    }
    for (uint32_t armed = flags_to_bits(throws & (moves.actor == KALAWACKI_SOLDIER)); armed;) {
        const int ambo = pop_bit(&armed);
        *next++ = (uint16_t)(side_offset(position, ambo) + WACKI_TARGET + targets[ambo]);
    }
    for (uint32_t gone = position->vaporised; gone;) {
        const int ambo = pop_bit(&gone);
        *next++ = (uint16_t)(side_offset(position, ambo) + WACKI_HEIGHT + heights[ambo]);
    }
    return next;
}

static int within(int value, int count) {
    value = value < count ? value : count - 1;
    return value > 0 ? value : 0;
}

static int stage_of(int cards) {
    static const uint8_t by_pairs[KALAWACKI_MAX_CARDS / 2 + 1] = {
        0, 0, 1, 2, 3, 4,  4,  5,  5,  6,  6,  6,  7,  7,  7,  8,  8,  8, 8,
        9, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 11, 11, 11, 11, 11, 11, 11};
    return by_pairs[cards / 2];
}

KERNEL void wacki_features_of_kernel(const kalawacki_position *position, net_input *input) {
    const duru_side mover = (duru_side)position->turn;
    const int own = kalawacki_row_cards(position, mover);
    const int others = position->edge[KALAWACKI_AMBOS] - own;
    const int lead = kalawacki_lead(position, mover) + own - others;
    uint16_t *next = input->features;
    *next++ = (uint16_t)(WACKI_LEAD + within(lead + WACKI_LEADS / 2, WACKI_LEADS));
    *next++ = (uint16_t)(WACKI_ROW_SIZE + within(own - 1, WACKI_ROW_SIZES));
    *next++ =
        (uint16_t)(WACKI_SIDE_FEATURES + WACKI_ROW_SIZE + within(others - 1, WACKI_ROW_SIZES));
    input->count = (int)(add_stacks(position, next) - input->features);
    input->stage = stage_of(position->edge[KALAWACKI_AMBOS]);
    input->direct = kalawacki_lead(position, mover);
}

DISPATCH_VOID(wacki_features_of, (const kalawacki_position *position, net_input *input),
              (position, input))
