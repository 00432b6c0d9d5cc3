/* The page's files, which are built into the program. Nothing is read from disk. */
#ifndef SERVER_SITE_H
#define SERVER_SITE_H

#include "server/http.h"

/* False in a program that was built before the page was. */
bool site_is_built_in(void);

#define SITE_ADVICE                                                                                \
    "this duru was built without the page; run `make site` in its source folder to build it in, "  \
    "or `make serve` to do that and start it"

http_result site_answer(const http_request *request);

#endif
