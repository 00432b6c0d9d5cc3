/* The open streams of server-sent events. What is written to a stream waits for streams_settle,
 * which follows each batch, so that nobody hears of a change before it is on disk. */
#ifndef SERVER_STREAMS_H
#define SERVER_STREAMS_H

#include "base/text.h"
#include "server/clients.h"

typedef struct streams streams;

/* NULL if memory runs out. It is freed after the last of its responses. */
streams *streams_new(void);
void streams_free(streams *self);

int streams_count(const streams *self);

/* A response that begins with `opening`, and goes on with whatever is sent to the room. The stream
 * lasts as long as the response does. NULL if memory runs out. */
struct MHD_Response *streams_open(streams *self, const http_request *request, client *reader,
                                  const char *room_id, const text_buffer *opening);
void streams_send(streams *self, const char *room_id, const text_buffer *event);
/* Ends a room's streams, or with NULL all of them, once they have sent what they hold. */
void streams_end(streams *self, const char *room_id);

/* Lets out what has been written since the last call. If it was not `committed`, the streams that
 * it was for end instead, and their readers resume from what they last saw. */
void streams_settle(streams *self, bool committed);

/* Now and then: ends the streams whose readers have gone, and keeps proxies from cutting the rest.
 */
void streams_tend(streams *self);

#endif
