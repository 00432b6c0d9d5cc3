/* A net file is one or more of these, end to end.
 *
 *     header | rules stamp | weights | checksum
 *
 * Zeros pad the stamp and the weights, so that the weights and the next net begin on a cache line.
 * The version is 2, or 3 for a big net. */
#ifndef ENGINE_NET_FILE_H
#define ENGINE_NET_FILE_H

#include "core/descriptor.h"
#include "engine/net/net.h"

#define NET_MAGIC_START "duru-" /* of every version */

/* Adds a copy of weights that were fitted to the game's rules. */
duru_status nets_add_weights(duru_nets *nets, const duru_game *game, const net_weights *weights,
                             bool big, duru_error *error);

/* Format 1 had a layout for each game. DURU_NOT_FOUND if the file is in none of them. */
duru_status nets_add_format_1(duru_nets *nets, const uint8_t *bytes, size_t size,
                              duru_error *error);

#endif
