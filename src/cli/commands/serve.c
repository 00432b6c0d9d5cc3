#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/setup/folders.h"
#include "server/server.h"
#include "server/site.h"

#include <math.h>
#include <signal.h>
#include <string.h>
#include <strings.h>

enum { DEFAULT_PORT = 8080, URL_SIZE = 512, DAY_SECONDS = 24 * 60 * 60 };

static void report(const char *message) {
    cli_warn("%s", message);
}

static allowance allowance_of(const cli_call *call, allowance usual) {
    return (allowance){
        .requests_a_second = cli_int(call, "max-rate", usual.requests_a_second),
        .rooms_an_hour = cli_int(call, "max-new-rooms", usual.rooms_an_hour),
        .streams = cli_int(call, "max-streams", usual.streams),
    };
}

static int connection_limit(const cli_call *call) {
    const int wanted = cli_int(call, "max-connections", 10000);
    const int granted = server_reserve_connections(wanted);
    if (granted < wanted) {
        cli_warn("the limit on open files allows %d connections, not %d; see `ulimit -n`", granted,
                 wanted);
    }
    return granted;
}

/* This computer is allowed more by default: it may be a test, or a proxy that was not declared. */
static server_options limits_of(const cli_call *call) {
    return (server_options){
        .behind_proxy = cli_given(call, "behind-proxy"),
        .max_body = cli_int(call, "max-body", 4096),
        .max_rooms = cli_int(call, "max-rooms", 100000),
        .max_revisions = cli_int(call, "max-revisions", 5000),
        .max_connections = connection_limit(call),
        .idle_seconds = cli_int(call, "idle-timeout", 30),
        .expiry_seconds = (int64_t)ceil(cli_number(call, "expire-days", 30) * DAY_SECONDS),
        .remote = allowance_of(call, (allowance){100, 600, 250}),
        .local = allowance_of(call, (allowance){5000, 100000, 10000}),
        .report = report,
    };
}

static duru_status read_public_url(const char *given, char url[URL_SIZE], duru_error *error) {
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~:/[]%";
    const size_t length = strlen(given);
    const bool has_scheme =
        strncasecmp(given, "http://", 7) == 0 || strncasecmp(given, "https://", 8) == 0;
    const char *host = has_scheme ? strchr(given, '/') + 2 : "";
    if (strcspn(host, ":/") == 0 || strspn(given, allowed) < length || length + 2 > URL_SIZE) {
        return FAIL(
            error, DURU_BAD_INPUT,
            "--public-url must be a plain address such as https://example.org/duru/, not '%.64s'",
            given);
    }
    snprintf(url, URL_SIZE, "%s%s", given, given[length - 1] == '/' ? "" : "/");
    return DURU_OK;
}

static duru_status usual_data_path(char path[CLI_PATH_SIZE], duru_error *error) {
    const duru_status status = cli_make_data_folder("", path, error);
    return status == DURU_OK ? cli_data_path("rooms.sqlite", path, error) : status;
}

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

static duru_status serve_until_stopped(const cli_call *call, const server_options *options,
                                       duru_error *error) {
    listener place;
    server *running = NULL;
    duru_status status = listener_open(cli_text(call, "host", "127.0.0.1"),
                                       cli_int(call, "port", DEFAULT_PORT), &place, error);
    if (status == DURU_OK) {
        status = server_start(&place, options, &running, error);
    }
    if (status != DURU_OK) {
        return status;
    }
    if (!site_is_built_in()) {
        cli_warn("serving only the API: " SITE_ADVICE);
    }
    signal(SIGPIPE, SIG_IGN); /* the games outlive whatever reads the log */
    cli_catch_interrupt(NULL, NULL);
    status = announce(call, &place, error);
    while (status == DURU_OK && !cli_interrupted()) {
        server_serve(running);
    }
    server_stop(running);
    cli_release_interrupt();
    return status;
}

static duru_status run(const cli_call *call, duru_error *error) {
    char url[URL_SIZE];
    char path[CLI_PATH_SIZE] = "";
    server_options options = limits_of(call);
    duru_status status = DURU_OK;
    if (cli_given(call, "public-url")) {
        status = read_public_url(cli_text(call, "public-url", ""), url, error);
        options.public_url = url;
    }
    options.data = cli_text(call, "data", path);
    if (status == DURU_OK && !cli_given(call, "data")) {
        status = usual_data_path(path, error);
    }
    return status == DURU_OK ? serve_until_stopped(call, &options, error) : status;
}

static const cli_flag flags[] = {
    {"port", CLI_INTEGER, "N", "listen on this port (8080; 0 takes a free one)", .max = 65535},
    {"host", CLI_TEXT, "ADDRESS", .help = "listen here, not just on 127.0.0.1"},
    {"data", CLI_TEXT, "FILE", .help = "keep rooms here (rooms.sqlite in the data folder)"},
    {"public-url", CLI_TEXT, "URL", .help = "the address to put in links"},
    {"behind-proxy", CLI_SWITCH, .help = "take clients' addresses from X-Forwarded-For"},
    {"expire-days", CLI_NUMBER, "N", "remove a room left unchanged this long (30)",
     .least = 0.00001, .most = 36500},
    {"idle-timeout", CLI_INTEGER, "SECONDS", "close a connection silent this long (30)", .min = 1,
     .max = DAY_SECONDS},
    {"max-body", CLI_INTEGER, "BYTES", "the size of a request's body (4096)", .min = 64,
     .max = 1 << 20},
    {"max-rooms", CLI_INTEGER, "N", "rooms kept (100000)", .min = 1},
    {"max-revisions", CLI_INTEGER, "N", "moves and other changes in a room (5000)", .min = 1,
     .max = 100000},
    {"max-connections", CLI_INTEGER, "N", "connections at once (10000)", .min = 2, .max = 1000000},
    {"max-rate", CLI_INTEGER, "N", "requests a second from one address (100)", .min = 1},
    {"max-new-rooms", CLI_INTEGER, "N", "new rooms an hour from one address (600)", .min = 1},
    {"max-streams", CLI_INTEGER, "N", "event streams at once to one address (250)", .min = 1},
    {0},
};

const cli_command command_serve = {
    .name = "serve",
    .group = CLI_FOR_PLAY,
    .summary = "play in a browser, or with a friend by sending a link",
    .details =
        "Serves the page, which is built into this program, and referees games between browsers, "
        "until Ctrl-C. Only this computer "
        "can reach it, unless --host says otherwise: 0.0.0.0 opens it to the phones on your "
        "network. This computer's own address has higher limits than others, unless you set them.",
    .examples = "duru serve\n"
                "duru serve --host 0.0.0.0 --port 9000\n"
                "duru serve --behind-proxy --public-url https://example.org/",
    .flags = flags,
    .run = run,
};
