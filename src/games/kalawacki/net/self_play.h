/* A game that the net plays against itself, and what it should learn from it. */
#ifndef GAMES_KALAWACKI_NET_SELF_PLAY_H
#define GAMES_KALAWACKI_NET_SELF_PLAY_H

#include "games/kalawacki/net/net.h"

enum { LESSON_MOST_PLIES = 256 }; /* a longer game is cut short, which does no harm */

typedef struct {
    int plies;
    struct lesson_ply {
        wacki_activity activity;
        int surprise; /* by how much the net's score proved too low */
        int carry;    /* 1, -1 or 0: how the next ply's surprise bears on this one's */
    } ply[LESSON_MOST_PLIES];
} wacki_lesson;

void wacki_self_play(const wacki_net *net, random_stream *random, wacki_lesson *lesson);

#endif
