/* A Kalawacki position, and what can be read from it. */
#ifndef GAMES_KALAWACKI_RULES_BOARD_H
#define GAMES_KALAWACKI_RULES_BOARD_H

#include "base/random.h"
#include "base/simd.h"
#include "duru/words.h"

#include <string.h>

/* A card is its place in these letters, counted from 1. */
#define KALAWACKI_LETTERS DURU_CARDS

typedef enum {
    KALAWACKI_SOLDIER = 1,
    KALAWACKI_CANNIBAL,
    KALAWACKI_DANCER,
    KALAWACKI_HIPPIE,
    KALAWACKI_SUMO,
    KALAWACKI_HOOLIGAN,
} kalawacki_card;

enum {
    KALAWACKI_KINDS = 6,
    KALAWACKI_ROW = 6, /* ambos a side */
    KALAWACKI_AMBOS = 2 * KALAWACKI_ROW,
    KALAWACKI_MAX_CARDS = 72,
    KALAWACKI_FACES = 6,
};

/* Ambos are numbered round the board, and their stacks lie end to end in `card`, each from the
 * bottom up. Equal positions are equal in every byte.
 *
 *     North   11 10  9  8  7  6        card   S S C D H 0 0 ...
 *     South    0  1  2  3  4  5        edge   0 3 5 5 ...     (ambo 0 is SSC, ambo 1 is DH)
 */
typedef struct {
    union {
        struct {
            uint8_t edge[KALAWACKI_AMBOS + 1]; /* ambo a starts at card[edge[a]] */
            uint8_t store[2];                  /* by side */
            uint8_t turn;                      /* a duru_side */
        };
        bytes16 counts;
    };
    uint16_t vaporised; /* a bit for each ambo */
    /* Zero after the last card. The spare bytes let stacks be copied 16 bytes at a time. */
    uint8_t card[KALAWACKI_MAX_CARDS + 22];
} kalawacki_position;

_Static_assert(sizeof(kalawacki_position) == 112, "a position has no padding");

static inline char kalawacki_letter(int card) {
    return KALAWACKI_LETTERS[card - 1];
}

/* The card that a capital letter stands for, or 0. */
static inline int kalawacki_card_of(char letter) {
    static const char letters[] = KALAWACKI_LETTERS;
    const char *found = memchr(letters, letter, KALAWACKI_KINDS);
    return found ? (int)(found - letters) + 1 : 0;
}

/* A side's hole, from 0 to 5, as an ambo; and back. */
static inline int kalawacki_ambo(duru_side side, int hole) {
    return (int)side * KALAWACKI_ROW + hole;
}

static inline duru_side kalawacki_owner(int ambo) {
    return ambo < KALAWACKI_ROW ? DURU_SOUTH : DURU_NORTH;
}

static inline int kalawacki_hole(int ambo) {
    return ambo < KALAWACKI_ROW ? ambo : ambo - KALAWACKI_ROW;
}

static inline int kalawacki_opposite(int ambo) {
    return KALAWACKI_AMBOS - 1 - ambo;
}

static inline bool kalawacki_is_vaporised(const kalawacki_position *position, int ambo) {
    return position->vaporised >> ambo & 1;
}

static inline int kalawacki_height(const kalawacki_position *position, int ambo) {
    return position->edge[ambo + 1] - position->edge[ambo];
}

/* An ambo's cards, bottom first. */
static inline const uint8_t *kalawacki_stack(const kalawacki_position *position, int ambo) {
    return position->card + position->edge[ambo];
}

/* The top card of an ambo that is not empty. */
static inline kalawacki_card kalawacki_top(const kalawacki_position *position, int ambo) {
    return (kalawacki_card)position->card[position->edge[ambo + 1] - 1];
}

static inline int kalawacki_row_cards(const kalawacki_position *position, duru_side side) {
    int first = kalawacki_ambo(side, 0);
    return position->edge[first + KALAWACKI_ROW] - position->edge[first];
}

/* Whether the game is over, which is asked only after the die's action. Its leftovers may still be
 * in the rows. */
static inline bool kalawacki_over(const kalawacki_position *position) {
    return !kalawacki_row_cards(position, DURU_SOUTH) || !kalawacki_row_cards(position, DURU_NORTH);
}

/* The legal moves of a game that is not over: a bit for each of the mover's holes, 0 to 5. */
static inline uint32_t kalawacki_moves(const kalawacki_position *position) {
    bytes16 tops;
    memcpy(&tops, (const uint8_t *)position + 1, sizeof tops);
    uint32_t occupied = ~flags_to_bits(tops == position->counts);
    return occupied >> (position->turn * KALAWACKI_ROW) & ((1U << KALAWACKI_ROW) - 1);
}

/* A side's kalaha less the other's. */
static inline int kalawacki_lead(const kalawacki_position *position, duru_side side) {
    int south = position->store[DURU_SOUTH] - position->store[DURU_NORTH];
    return side == DURU_SOUTH ? south : -south;
}

/* The cards in a side's row less those in the other's. */
static inline int kalawacki_row_lead(const kalawacki_position *position, duru_side side) {
    int south =
        kalawacki_row_cards(position, DURU_SOUTH) - kalawacki_row_cards(position, DURU_NORTH);
    return side == DURU_SOUTH ? south : -south;
}

static inline bool kalawacki_same(const kalawacki_position *a, const kalawacki_position *b) {
    return memcmp((const uint8_t *)a, (const uint8_t *)b, sizeof *a) == 0;
}

/* A hash of the whole position. Its words are scrambled apart, so none waits for another. */
static inline uint64_t kalawacki_hash(const kalawacki_position *position) {
    const size_t used = offsetof(kalawacki_position, card) + position->edge[KALAWACKI_AMBOS];
    uint64_t hash = 0;
    for (size_t at = 0; at < used; at += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const uint8_t *)position + at, sizeof word);
        hash += scramble(word + (at + 1) * 0x9e3779b97f4a7c15U);
    }
    return hash;
}

#endif
