#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

/* Seconds since some fixed moment; it never goes back. */
double clock_seconds(void);

#endif
