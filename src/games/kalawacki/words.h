/* Kalawacki's rules and characters, in English. */
#ifndef GAMES_KALAWACKI_WORDS_H
#define GAMES_KALAWACKI_WORDS_H

#include "core/descriptor.h"

rules_summary kalawacki_summarise(const game_spec *spec);

#endif
