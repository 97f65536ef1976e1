/* A list of steps that owns them. A zeroed list is empty. */
#ifndef PM_SOLVE_STEPS_H
#define PM_SOLVE_STEPS_H

#include "step/step.h"

/* Items past `count` keep their memory, so a list that is used again seldom allocates. */
typedef struct Steps {
    Step *items;
    int count, capacity;
} Steps;

/* Adds a copy. False when out of memory. */
bool steps_add(Steps *steps, const Step *step);
void steps_free(Steps *steps);

#endif
