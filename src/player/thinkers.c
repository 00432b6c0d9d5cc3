#include "player/thinkers.h"

#include "player/hawalis/master.h"
#include "player/kalah/master.h"
#include "player/kalawacki/master.h"
#include "search/alphabeta.h"

thinker *plain_thinker_new(void) {
    return alphabeta_new();
}

thinker *full_thinker_new(duru_kind kind) {
    if (kind == DURU_HAWALIS) {
        return hawalis_master_new();
    }
    return kind == DURU_KALAH ? kalah_master_new() : kalawacki_master_new();
}
