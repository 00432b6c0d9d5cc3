/* A request's body: one JSON object. Each function returns false if it refuses the request. */
#ifndef SERVER_API_BODY_H
#define SERVER_API_BODY_H

#include "base/text.h"
#include "server/rooms/refusal.h"

#include <jansson.h>

/* No text at all is an empty object. A member that is not among `names`, which ends with NULL, is
 * refused. The caller releases `*body`, even after a refusal. */
bool body_read(const text_buffer *text, const char *const *names, json_t **body, refusal *refused);

/* A member that is null counts as left out. */
bool body_has(const json_t *body, const char *name);

/* One that is left out gives `fallback`, or is refused if that is NULL. */
bool body_text(const json_t *body, const char *name, const char *fallback, const char **text,
               refusal *refused);
/* The same for one of `words`, which ends with NULL. */
bool body_choice(const json_t *body, const char *name, const char *fallback,
                 const char *const *words, int *index, refusal *refused);
bool body_revision(const json_t *body, int64_t *revision, refusal *refused);

#endif
