/* Kalah's rules, in English. */
#ifndef GAMES_KALAH_WORDS_H
#define GAMES_KALAH_WORDS_H

#include "core/descriptor.h"

rules_summary kalah_summarise(const game_spec *spec);

#endif
