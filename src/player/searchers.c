#include "player/searchers.h"

#include "engine/search/alphabeta.h"
#include "games/hawalis/search/full_strength.h"
#include "games/kalah/search/full_strength.h"
#include "games/kalawacki/search/full_strength.h"

searcher *plain_searcher_new(void) {
    return alphabeta_new();
}

searcher *full_searcher_new(duru_kind kind) {
    if (kind == DURU_HAWALIS) {
        return hawalis_full_strength_new();
    }
    return kind == DURU_KALAH ? kalah_full_strength_new() : kalawacki_full_strength_new();
}
