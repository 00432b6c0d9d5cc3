#include "cli/setup/nets.h"

#include "cli/output.h"
#include "cli/setup/input_file.h"
#include "engine/net/file.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NET_BYTES = 64 << 20 };

static duru_status read_file(duru_nets *nets, const char *path, duru_error *error) {
    char *bytes = NULL;
    size_t size = 0;
    duru_status status = cli_read_file(path, NET_MAGIC_START, MOST_NET_BYTES, &bytes, &size, error);
    if (status == DURU_OK && (status = duru_nets_add(nets, bytes, size, error)) != DURU_OK) {
        error_set(error, status, "%.200s: %s", path, error->message);
    }
    free(bytes);
    return status;
}

duru_status cli_read_nets(cli_call *call, duru_error *error) {
    duru_status status = duru_nets_new(&call->nets, error);
    for (int i = 0; status == DURU_OK && i < call->value_count; i++) {
        if (strcmp(call->values[i].flag->name, "net-file") == 0) {
            status = read_file(call->nets, call->values[i].text, error);
        }
    }
    return status;
}

bool cli_takes_net_file(const cli_call *call, const duru_game *game) {
    return net_for(call->nets, game) != net_for(NULL, game);
}

bool cli_note_other_rules(const cli_call *call, const duru_game *game) {
    const char *rules = duru_nets_other_rules(call->nets, game);
    if (rules) {
        cli_warn(
            "estimates for %s come from a net fitted to other rules (%s); 'duru fit' trains one",
            duru_game_spec(game), rules);
    }
    return rules;
}

bool cli_note_net(const cli_call *call, const duru_game *game) {
    const bool unused = cli_given(call, "net-file") && !cli_takes_net_file(call, game);
    if (unused) {
        cli_warn("no --net-file was fitted to %s, so none is used", duru_game_spec(game));
    }
    return cli_note_other_rules(call, game) || unused;
}
