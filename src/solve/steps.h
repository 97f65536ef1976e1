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
/* Keeps the order of the rest. */
void steps_remove(Steps *steps, int index);
void steps_free(Steps *steps);

/* How much a reader must take in: the facts that the step rests on, and its inferences. */
int step_length(const Step *step);

#endif
