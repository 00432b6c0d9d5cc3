/* An endgame position in two words. */
#ifndef GAMES_KALAWACKI_SOLVE_KEY_H
#define GAMES_KALAWACKI_SOLVE_KEY_H

#include "base/bits.h"
#include "games/kalawacki/rules/board.h"

enum { ENDGAME_MOST_CARDS = 21 };

/* The board is turned so that the mover's ambos come first, and only the lead of the kalahas is
 * kept. In `shape` each card is a 0, and a 1 ends each ambo, so no key is all zeros.
 *
 *               62                                   3 2    0
 *     kinds    |                ...                   | card |
 *               51     45 44         33 32                  0
 *     board    | lead + 32 | vaporised |        shape        |
 */
typedef struct {
    uint64_t kinds, board;
} endgame_key;

enum { KEY_KIND_BITS = 3, KEY_VAPORISED = 33, KEY_LEAD = 45, KEY_EVEN = 32 };

/* Moves the low `count` of `width` bits to the top. */
static inline uint64_t key_turn(uint64_t bits, int count, int width) {
    return bits >> count | (bits & (((uint64_t)1 << count) - 1)) << (width - count);
}

/* The position has at most ENDGAME_MOST_CARDS in play, and a lead no larger than that. */
static inline endgame_key endgame_key_of(const kalawacki_position *position) {
    const int cards = position->edge[KALAWACKI_AMBOS];
    uint64_t kinds = 0;
    uint64_t shape = 0;
    for (int i = 0; i < cards; i++) {
        kinds |= (uint64_t)position->card[i] << KEY_KIND_BITS * i;
    }
    for (int ambo = 0; ambo < KALAWACKI_AMBOS; ambo++) {
        shape |= (uint64_t)1 << (position->edge[ambo + 1] + ambo);
    }
    const int first = kalawacki_ambo((duru_side)position->turn, 0);
    const int before = position->edge[first];
    const int lead = kalawacki_lead(position, (duru_side)position->turn) + KEY_EVEN;
    return (endgame_key){key_turn(kinds, KEY_KIND_BITS * before, KEY_KIND_BITS * cards),
                         key_turn(shape, before + first, cards + KALAWACKI_AMBOS) |
                             key_turn(position->vaporised, first, KALAWACKI_AMBOS)
                                 << KEY_VAPORISED |
                             (uint64_t)lead << KEY_LEAD};
}

/* South is to move. */
static inline void endgame_position_of(endgame_key key, kalawacki_position *position) {
    const int lead = (int)(key.board >> KEY_LEAD) - KEY_EVEN;
    *position = (kalawacki_position){
        .vaporised = (uint16_t)(key.board >> KEY_VAPORISED & ((1U << KALAWACKI_AMBOS) - 1))};
    position->store[lead < 0] = (uint8_t)(lead < 0 ? -lead : lead);
    for (int ambo = 0; ambo < KALAWACKI_AMBOS; ambo++, key.board &= key.board - 1) {
        position->edge[ambo + 1] = (uint8_t)(lowest_bit(key.board) - ambo);
    }
    for (int i = 0; key.kinds; i++, key.kinds >>= KEY_KIND_BITS) {
        position->card[i] = key.kinds & ((1U << KEY_KIND_BITS) - 1);
    }
}

#endif
