#include "platform/system_limits.h"

#include "base/minmax.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NO_LIMIT UINT64_MAX

static FILE *open_in(const char *folder, const char *name) {
    char path[PATH_MAX];
    const int length = snprintf(path, sizeof path, "%s/%s", folder, name);
    return length < (int)sizeof path ? fopen(path, "re") : NULL;
}

/* The number after the `label` that begins a line (" " asks for a line's second word), or else
 * `absent`. The kernel writes no limit as "max" or "-1". */
static uint64_t figure(const char *folder, const char *name, const char *label, uint64_t absent) {
    FILE *file = open_in(folder, name);
    uint64_t number = absent;
    for (char line[128]; file && fgets(line, sizeof line, file);) {
        const char *found = strstr(line, label);
        if (found == line || (found && *label == ' ')) {
            const long long read = strtoll(found + strlen(label), NULL, 10);
            number = read > 0 ? (uint64_t)read : absent;
            break;
        }
    }
    if (file) {
        fclose(file);
    }
    return number;
}

/* Cached files count against a limit too, but the kernel drops them before it kills. */
static uint64_t memory_left_in(const char *group, bool version_2) {
    const uint64_t limit = version_2 ? min_u64(figure(group, "memory.max", "", NO_LIMIT),
                                               figure(group, "memory.high", "", NO_LIMIT))
                                     : figure(group, "memory.limit_in_bytes", "", NO_LIMIT);
    if (limit == NO_LIMIT) {
        return NO_LIMIT;
    }
    const char *in_use = version_2 ? "anon " : "total_rss ";
    return limit - min_u64(figure(group, "memory.stat", in_use, 0), limit);
}

static uint64_t cores_of(const char *group, bool version_2) {
    const uint64_t quota = figure(group, version_2 ? "cpu.max" : "cpu.cfs_quota_us", "", 0);
    if (!quota) {
        return NO_LIMIT;
    }
    const uint64_t period =
        version_2 ? figure(group, "cpu.max", " ", 0) : figure(group, "cpu.cfs_period_us", "", 0);
    return period ? (quota + period - 1) / period : NO_LIMIT;
}

static bool is_listed(const char *word, char *list) {
    for (const char *each; (each = strsep(&list, ","));) {
        if (strcmp(each, word) == 0) {
            return true;
        }
    }
    return false;
}

/* Each line of /proc/self/cgroup is "ID:CONTROLLERS:PATH", with no controllers in version 2. A
 * container may see only its own group, at the top, so folders that are not there do no harm. */
static uint64_t tightest(const char *root, const char *controller,
                         uint64_t (*limit_of)(const char *group, bool version_2)) {
    uint64_t limit = NO_LIMIT;
    FILE *file = open_in(root, "proc/self/cgroup");
    for (char line[PATH_MAX], group[2 * PATH_MAX]; file && fgets(line, sizeof line, file);) {
        char *path = line;
        strsep(&path, ":");
        char *controllers = strsep(&path, ":");
        const bool version_2 = path && !*controllers;
        if (!path || !(version_2 || is_listed(controller, controllers))) {
            continue;
        }
        path[strcspn(path, "\n")] = '\0';
        for (char *end = strchr(path, '\0'); end; end = strrchr(path, '/')) {
            *end = '\0';
            snprintf(group, sizeof group, "%s/sys/fs/cgroup/%s%s", root,
                     version_2 ? "" : controller, path);
            limit = min_u64(limit_of(group, version_2), limit);
        }
    }
    if (file) {
        fclose(file);
    }
    return limit;
}

uint64_t system_memory_left(const char *root) {
    const uint64_t kilobytes = figure(root, "proc/meminfo", "MemAvailable: ", 0);
    return min_u64(kilobytes ? kilobytes << 10 : NO_LIMIT,
                   tightest(root, "memory", memory_left_in));
}

uint64_t system_cpu_quota(const char *root) {
    return tightest(root, "cpu", cores_of);
}
