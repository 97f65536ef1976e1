/* Works out a path's rating. */
#ifndef PM_SOLVE_RATER_H
#define PM_SOLVE_RATER_H

#include "solve/rating.h"
#include "solve/solver.h"
#include "solve/steps.h"

/* The counts, and the value of the hardest step. */
Rating rate_steps(const Steps *steps);

/* Sudoku Explainer's scale orders the simple techniques otherwise than a teacher does, and charges
 * less for some when they give a single at once. Returns what a puzzle whose path is worth
 * `path_value` is worth when solved in the scale's own order. */
int rate_in_scale_order(Solver *solver, const Board *start, Techniques allowed, int path_value);

#endif
