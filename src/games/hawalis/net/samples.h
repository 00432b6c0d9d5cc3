/* What learning from self-play and learning from proofs share. */
#ifndef GAMES_HAWALIS_NET_SAMPLES_H
#define GAMES_HAWALIS_NET_SAMPLES_H

#include "engine/net/train.h"
#include "games/hawalis/net/net.h"

/* Sets up the episode's workspace, which is a net_evaluator. */
void hawalis_prepare_episode(const net_episode *episode);

/* Adds a sample that teaches the chance of a win, and gives the net's outputs. The errors in the
 * work are the caller's to fill in. */
net_sample *hawalis_add_sample(net_episode *episode, const hawalis_board *board, float chance,
                               int outputs[NET_OUTPUTS]);

#endif
