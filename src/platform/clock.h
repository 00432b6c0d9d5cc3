/* The time. */
#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

#include <stdint.h>

/* Seconds since some fixed moment; it never goes back. */
double clock_seconds(void);

/* By the calendar, which may be set back. */
uint64_t clock_nanoseconds_since_1970(void);

#endif
