/* The lessons themselves. web/src/strings/lessons.ar.ts translates them, step for step. */
#ifndef CORE_COURSE_H
#define CORE_COURSE_H

#include "duru/coach.h"

#define LESSON(name, game, title, steps)                                                           \
    { name, game, title, sizeof(steps) / sizeof *(steps), steps }

/* Each ends with a lesson whose name is NULL. */
extern const duru_lesson hawalis_course[];
extern const duru_lesson kalawacki_course[];

#endif
