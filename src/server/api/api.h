/* Everything under /api/, which docs/api.md describes. An answer is worked out within a batch of
 * the database, and sent only after that batch has been committed. */
#ifndef SERVER_API_API_H
#define SERVER_API_API_H

#include "server/presence.h"
#include "server/rooms/database.h"
#include "server/rooms/refusal.h"
#include "server/streams.h"
#include "json/writer.h"

typedef struct {
    const server_options *options;
    database *data;
    streams *streams;
    clients *clients;
    presence presence;
} api;

/* Start from `api_answer answer = {0}`. Unless it is refused, it is one of the three bodies. */
typedef struct {
    refusal refused;
    const char *allowed_methods; /* with REFUSED_WRONG_METHOD */
    bool met_damage; /* it doomed its batch, so unlike the others it is no use sending again */
    bool created;
    json_writer json;
    text_buffer record;
    struct MHD_Response *stream;
} api_answer;

bool api_owns(const char *path);
void api_work_out(api *self, const http_request *request, api_answer *answer);

http_result api_answer_send(api_answer *answer, const http_request *request);
void api_answer_free(api_answer *answer);

/* Removes some of the rooms that have been left alone too long; call it again and again. */
void api_expire_rooms(api *self);

#endif
