#include "platform/process.h"

#include "base/error.h"
#include "platform/clock.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BUFFER_SIZE = 4096 };

struct process {
    pid_t id;
    int socket; /* not a pipe, where writing to a dead reader raises SIGPIPE */
    char received[BUFFER_SIZE];
    size_t next, end;
    char line[BUFFER_SIZE];
};

/* Returns 0 or an errno. */
static int spawn_shell(const char *command, int socket, pid_t *id) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    int failure = posix_spawn_file_actions_init(&actions);
    if (failure) {
        return failure;
    }
    failure = posix_spawnattr_init(&attributes);
    if (!failure) {
        char *arguments[] = {"sh", "-c", (char *)command, NULL};
        posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        failure = posix_spawn(id, "/bin/sh", &actions, &attributes, arguments, environ);
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

duru_status process_start(const char *command, process **started, duru_error *error) {
    process *child = calloc(1, sizeof *child);
    if (!child) {
        return FAIL_NO_MEMORY(error);
    }
    int ends[2] = {-1, -1};
    int failure = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0
                      ? spawn_shell(command, ends[1], &child->id)
                      : errno;
    close(ends[1]);
    if (failure) {
        close(ends[0]);
        free(child);
        return FAIL(error, DURU_IO_ERROR, "cannot run '%.200s': %s", command, strerror(failure));
    }
    child->socket = ends[0];
    *started = child;
    return DURU_OK;
}

/* False if the deadline comes first. `stop` may be NULL. */
static bool wait_for(const process *child, short event, double deadline, const atomic_bool *stop) {
    const double longest_poll = 0.05;
    struct pollfd watched = {.fd = child->socket, .events = event};
    for (;;) {
        double left = deadline - clock_seconds();
        if (left <= 0 || (stop && *stop)) {
            return false;
        }
        if (poll(&watched, 1, (int)ceil(1000 * fmin(left, longest_poll))) > 0) {
            return true;
        }
    }
}

static bool worth_retrying(void) {
    return errno == EINTR || errno == EAGAIN;
}

process_outcome process_send(process *child, const char *text, double deadline) {
    for (size_t left = strlen(text); left > 0;) {
        if (!wait_for(child, POLLOUT, deadline, NULL)) {
            return PROCESS_LATE;
        }
        ssize_t sent = send(child->socket, text, left, MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent > 0) {
            text += sent;
            left -= (size_t)sent;
        } else if (!worth_retrying()) {
            return PROCESS_GONE;
        }
    }
    return PROCESS_OK;
}

static process_outcome receive_more(process *child, double deadline, const atomic_bool *stop) {
    while (wait_for(child, POLLIN, deadline, stop)) {
        ssize_t count = recv(child->socket, child->received, BUFFER_SIZE, MSG_DONTWAIT);
        if (count > 0) {
            child->next = 0;
            child->end = (size_t)count;
            return PROCESS_OK;
        }
        if (count == 0 || !worth_retrying()) {
            return PROCESS_GONE;
        }
    }
    return PROCESS_LATE;
}

process_outcome process_read_line(process *child, double deadline, const atomic_bool *stop,
                                  char **line) {
    for (size_t length = 0;;) {
        process_outcome outcome =
            child->next < child->end ? PROCESS_OK : receive_more(child, deadline, stop);
        if (outcome != PROCESS_OK) {
            return outcome;
        }
        char byte = child->received[child->next++];
        if (byte == '\n') {
            child->line[length] = '\0';
            *line = child->line;
            return PROCESS_OK;
        }
        if (length < BUFFER_SIZE - 1) {
            child->line[length++] = byte;
        }
    }
}

void process_end(process *child, double deadline) {
    if (!child) {
        return;
    }
    shutdown(child->socket, SHUT_WR);
    while (receive_more(child, deadline, NULL) == PROCESS_OK) {
    }
    /* It has not been waited for, so its id cannot have passed to another process. */
    kill(-child->id, SIGKILL);
    while (waitpid(child->id, NULL, 0) < 0 && errno == EINTR) {
    }
    close(child->socket);
    free(child);
}
