/* The engine's side of the Universal Game Interface, one line of input at a time. */
#ifndef CLI_UGI_SESSION_H
#define CLI_UGI_SESSION_H

#include "cli/command.h"
#include "cli/ugi/thinking.h"

typedef struct {
    const char *spec;
    duru_game *game;
    duru_engine *engine;
    cli_call settings; /* the command line's, as changed by `setoption` */
    ugi_thinking thinking;
    bool warm; /* the engine has taken its memory */
    bool quit;
} ugi_session;

duru_status ugi_open(ugi_session *session, const cli_call *call, duru_error *error);

/* Answers on standard output, also if the line is bad. It may change `line`. */
void ugi_obey(ugi_session *session, char *line);

/* Lets a search that has a limit run to it. Call it after a failed ugi_open too. */
void ugi_close(ugi_session *session);

#endif
