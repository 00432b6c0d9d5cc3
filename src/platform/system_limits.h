/* The limits that Linux puts on this process. A container's, a systemd unit's or a Slurm job's are
 * those of its control group (cgroup, version 1 or 2) and of every group above that.
 * `root` is where /proc and /sys are: "" but in tests. Not in WebAssembly. */
#ifndef PLATFORM_SYSTEM_LIMITS_H
#define PLATFORM_SYSTEM_LIMITS_H

#include <stdint.h>

/* The bytes that the machine and each group have left; UINT64_MAX if none says. */
uint64_t system_memory_left(const char *root);

/* The tightest CPU quota, in cores and rounded up; UINT64_MAX if there is none. */
uint64_t system_cpu_quota(const char *root);

#endif
