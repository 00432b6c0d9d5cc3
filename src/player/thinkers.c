#include "player/thinkers.h"

#include "player/hawalis/master.h"
#include "player/kalah/master.h"
#include "search/alphabeta.h"
#include "search/kalawacki/thinker.h"

thinker *plain_thinker_new(duru_kind kind) {
    return kind == DURU_KALAWACKI ? kalawacki_thinker_new() : alphabeta_new();
}

thinker *full_thinker_new(duru_kind kind) {
    if (kind == DURU_KALAH) {
        return kalah_master_new();
    }
    return kind == DURU_HAWALIS ? hawalis_master_new() : plain_thinker_new(kind);
}
