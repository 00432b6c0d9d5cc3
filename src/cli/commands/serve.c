#include "cli/command.h"
#include "cli/output.h"
#include "server/server.h"
#include "server/site.h"

#include <pthread.h>
#include <signal.h>

enum { DEFAULT_PORT = 8080 };

static duru_status announce(const cli_call *call, const listener *place, duru_error *error) {
    if (call->json) {
        json_writer json = {0};
        json_open_object(&json, NULL);
        json_put_string(&json, "url", place->url);
        json_put_int(&json, "port", place->port);
        json_close_object(&json);
        const duru_status status = cli_print_json(&json, error);
        return status == DURU_OK ? cli_flush(error) : status;
    }
    printf("duru is at %s (Ctrl-C stops it)\n", place->url);
    if (place->everywhere) {
        printf("Other devices reach it at this machine's address, port %d.\n", place->port);
    }
    return cli_flush(error);
}

static duru_status serve_until_stopped(const cli_call *call, const listener *place,
                                       duru_error *error) {
    /* Blocked before the server's thread starts, so that only sigwait ever sees them. */
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);

    server *running = NULL;
    duru_status status = server_start(place, &running, error);
    if (status != DURU_OK) {
        return status;
    }
    status = announce(call, place, error);
    if (status == DURU_OK) {
        int received = 0;
        sigwait(&stops, &received);
    }
    server_stop(running);
    return status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    if (!site_is_built_in()) {
        return FAIL(error, DURU_NOT_FOUND,
                    "this duru was built without the page; run `make site` in its source folder to "
                    "build it in, or `make serve` to do that and start it");
    }
    listener place;
    const duru_status status = listener_open(cli_text(call, "host", "127.0.0.1"),
                                             cli_int(call, "port", DEFAULT_PORT), &place, error);
    return status == DURU_OK ? serve_until_stopped(call, &place, error) : status;
}

static const cli_flag flags[] = {
    {"port", CLI_INTEGER, "N", "listen on this port (8080; 0 takes a free one)", .max = 65535},
    {"host", CLI_TEXT, "ADDRESS", .help = "listen here, not just on 127.0.0.1"},
    {0},
};

const cli_command command_serve = {
    .name = "serve",
    .group = CLI_FOR_PLAY,
    .summary = "play in a browser",
    .details =
        "Serves the page, which is built into this program, until Ctrl-C. Only this computer "
        "can reach it, unless --host says otherwise: 0.0.0.0 opens it to the phones on your "
        "network.",
    .examples = "duru serve\n"
                "duru serve --host 0.0.0.0 --port 9000",
    .flags = flags,
    .run = run,
};
