/* The page's files, which are built into the program. Nothing is read from disk. */
#ifndef SERVER_SITE_H
#define SERVER_SITE_H

#include "server/http.h"

/* False in a program that was built before the page was. */
bool site_is_built_in(void);

http_result site_answer(const http_request *request);

#endif
