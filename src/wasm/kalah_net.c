/* The Kalah solver's net is too large for the first load, so the page sends it when it is wanted.
 * Until then its weights are zero, which slows proofs and changes no result. */
#include "base/error.h"
#include "games/kalah/net/net.h"
#include "wasm/answer.h"

#include <string.h>

/* Natively, cmake/embed.cmake defines this. */
_Alignas(64) unsigned char data_kalah_net[sizeof(kalah_net_file)];

EXPORT(engine_set_kalah_net, const void *bytes, size_t size) {
    answer reply = answer_begin();
    if (size == sizeof data_kalah_net) {
        memcpy(data_kalah_net, bytes, size);
    } else {
        answer_check(&reply, "library", FAIL(&reply.error, DURU_DAMAGED, "this is no Kalah net"));
    }
    return answer_end(&reply);
}
