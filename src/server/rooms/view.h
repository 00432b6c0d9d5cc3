/* A room as everyone with its link may see it. */
#ifndef SERVER_ROOMS_VIEW_H
#define SERVER_ROOMS_VIEW_H

#include "server/options.h"
#include "server/rooms/room.h"
#include "json/writer.h"

/* Adds the room's fields to an open object. docs/api.md lists them. */
void view_put_fields(json_writer *json, const room *shown, const server_options *options);

/* Appends the room as a server-sent event, whose id is the revision. */
void view_write_event(text_buffer *out, const room *shown, const server_options *options);

/* Appends the game as a record. */
duru_status view_write_record(text_buffer *out, const room *shown, duru_error *error);

#endif
