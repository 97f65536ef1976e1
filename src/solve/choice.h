/* Which step to take next. The choice is left in `solver->chosen`, proved by the checker. */
#ifndef PM_SOLVE_CHOICE_H
#define PM_SOLVE_CHOICE_H

#include "solve/solver.h"
#include "step/step.h"

/* Of the simplest technique that has a step, the easiest step; among equals, the one that gets
 * furthest. All ratings up to `ceiling` count as equally easy. False if there is no step. */
bool choose_step(Solver *solver, const Board *board, Techniques allowed, int ceiling);

#endif
