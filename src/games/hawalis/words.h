/* Hawalis's rules, in English. */
#ifndef GAMES_HAWALIS_WORDS_H
#define GAMES_HAWALIS_WORDS_H

#include "core/descriptor.h"

rules_summary hawalis_summarise(const game_spec *spec);

#endif
